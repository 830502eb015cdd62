import type {LabState} from '../../lab/state/lab-state.js';
import type {Lane} from '../../lab/lane.js';
import {numberOf} from '../../lab/words/narration.js';
import type {Overlays} from '../../lab/state/overlays.js';
import {estimatingRacer, isRace} from '../../lab/state/racers.js';
import {meaningOf} from '../../lab/words/symbols.js';
import {treeViewOf} from '../../lab/tree/tree-view.js';
import {algorithms, walk} from '../../search/algorithms.js';
import type {Mark} from '../../solve/marks.js';
import {markItem, roomLegend, type LegendItem} from '../legend.js';
import {someGoals, type Scene} from '../scene.js';
import {tilesOf} from '../maze-tiles.js';
import {floorTile, marked, wallTile, type Tile} from '../tile.js';
import {searchLegend, withThread} from './search-marks.js';
import {asNode, chainWiring, edgeLegend, exitWiring, graphWiring, parentWiring, type Wiring} from './wiring.js';

/** Adds something to the tile of a room. */
type Decorator = (room: number, tile: Tile) => Tile;

const unchanged: Decorator = (_room, tile) => tile;

/** The marks that the lab's help explains. */
export const labMarks: readonly LegendItem[] = searchLegend([algorithms.bfs, walk]);

/** What the numbers in the rooms are, if there are any. */
export function numbersInWords({racers, overlays}: LabState): string | undefined {
	if (overlays.numbers === undefined) return undefined;
	const estimating = estimatingRacer(racers);
	// A search without an estimate has only g.
	const symbol = estimating ? overlays.numbers : 'g';
	return `numbers: ${symbol} = ${meaningOf(symbol, estimating ?? racers[0]!)}`;
}

/** The legend under the board: of a log's fault or the graph's edges if one is on show, else of the marks and rooms. */
export function labLegend(state: LabState): LegendItem[] {
	const {problem, racers, lanes, playback, overlays} = state;
	const fault = lanes[0]!.faultAt(playback.step);
	const items: LegendItem[] = [];
	if (fault) {
		if (fault.room !== undefined) items.push(markItem('detour', 'wrong'));
		if (fault.missed !== undefined) items.push(markItem('hint', 'missed'));
		return [...items, markItem('frontier'), markItem('current'), markItem('examined')];
	}
	if (overlays.links === 'edges') return [...edgeLegend(problem.rules), ...searchLegend(racers, overlays.heat)];

	const numbers = numbersInWords(state);
	if (numbers) items.push({tiles: [], text: numbers});
	return [...items, ...searchLegend(racers, overlays.heat), ...roomLegend(problem.rules)];
}

/** The way is drawn over the marks, so that its rooms still look examined. */
function marksUnderWay(lane: Lane, step: number): (room: number) => Mark | undefined {
	const markAt = lane.marksAt(step);
	return room => {
		const mark = markAt(room);
		return mark === 'path' ? lane.searchMarkOf(room, step) : mark;
	};
}

/** What the board of one search shows at the lab's step. */
export function laneScene(state: LabState, lane: Lane): Scene {
	const {cursor, overlays} = state;
	const {rules} = state.problem;
	const {step} = state.playback;
	const walked = lane.walkedAt(step);
	const wrongRoom = lane.faultAt(step)?.room;
	const markedTileAt = tilesOf(rules, lane.positionAt(step), {markAt: marksUnderWay(lane, step), walked});
	const addThread = threadDecorator(overlays, lane, step);
	const addLinks = linkDecorator(state, lane);
	const addDistance = distanceDecorator(overlays, lane, step);

	function tileAt(room: number): Tile {
		let tile = markedTileAt(room);
		// A wall takes no mark, so one that a log walked into is drawn as floor.
		if (tile === wallTile && room === wrongRoom) return marked(floorTile, 'detour');
		if (tile !== wallTile) tile = addDistance(room, addLinks(room, addThread(room, tile)));
		return room === cursor ? {...tile, hasCursor: true} : tile;
	}

	const focus = cursor ?? lane.focusAt(step);
	return {
		maze: rules.maze,
		tileAt,
		focus,
		hasRulers: !isRace(state.racers),
		leastWidth: overlays.numbers && widthForNumbers(lane, overlays.numbers),
		walked,
		goals: someGoals(rules),
		beacons: [lane.recording.from.room, focus],
	};
}

/** Adds a walk's thread, unless links or numbers need its place. */
function threadDecorator({links, numbers}: Overlays, {tour}: Lane, step: number): Decorator {
	if (tour === undefined || links || numbers) return unchanged;
	return (room, tile) => withThread(tile, tour.linesAt(room, step));
}

/** Adds the graph's edges or the links to parents, and over those the links of the cursor's room. */
function linkDecorator(state: LabState, lane: Lane): Decorator {
	const overlayAt = overlayWiring(state, lane);
	const chosenAt = cursorWiring(state, lane);
	if (overlayAt === undefined && chosenAt === undefined) return unchanged;

	return (room, tile) => {
		// The way has arrows of its own, which the overlay would hide.
		const overlay = tile.way?.links ? undefined : overlayAt?.(room);
		const chosen = chosenAt?.(room);
		const layers = [overlay, chosen];
		const wires = layers.flatMap(layer => layer?.wires ?? []);
		const arcs = layers.flatMap(layer => layer?.arcs ?? []);
		if (wires.length + arcs.length === 0) return tile;
		const wired = {...tile, wires, arcs, highlight: chosen?.highlight ?? tile.highlight};
		return overlay && state.overlays.links === 'edges' ? asNode(wired) : wired;
	};
}

/** The exits of the cursor's room or, beside the search tree, its chain of parents. */
function cursorWiring(state: LabState, lane: Lane): Wiring | undefined {
	const {problem, playback, cursor, quiz} = state;
	if (cursor === undefined || quiz) return undefined;
	const view = treeViewOf(state);
	if (view?.isChosen) return chainWiring(lane.recording, view.focus);
	return exitWiring(problem.rules, lane.exitsOf(cursor, playback.step));
}

function overlayWiring({problem, playback, overlays}: LabState, lane: Lane): Wiring | undefined {
	if (overlays.links === 'edges') return graphWiring(problem.rules);
	if (overlays.links === 'parents') return parentWiring(lane, playback.step);
	return undefined;
}

/** Adds the heat map's colour and the room's number, to the rooms that have been reached. */
function distanceDecorator({heat, numbers}: Overlays, lane: Lane, step: number): Decorator {
	if (!heat && numbers === undefined) return unchanged;
	const {recording} = lane;
	const farthest = lane.depthAt(Infinity) + 1;

	return (room, tile) => {
		const entry = lane.cheapestIn(room, step);
		if (entry < 0) return tile;
		const showsHeat = heat && tile.highlight?.ground === 'examined';
		return {
			...tile,
			heat: showsHeat ? recording.costs.at(entry) / farthest : undefined,
			label: numbers && numberOf(recording, lane.numberedEntryIn(room, step), numbers),
		};
	};
}

/** Wide enough for the longest number and a space. The start's f stands for the largest estimate. */
function widthForNumbers({recording}: Lane, numbers: 'g' | 'h' | 'f'): number {
	const costWidth = String(recording.largestCost).length;
	const estimateWidth = numbers === 'g' ? 0 : numberOf(recording, 0, 'f').length;
	return Math.max(costWidth, estimateWidth) + 1;
}

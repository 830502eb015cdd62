import type {LabSession} from '../../lab/lab-session.js';
import type {Lane} from '../../lab/lab.js';
import {numberOf} from '../../lab/narration.js';
import {markItem, roomLegend, type LegendItem} from '../legend.js';
import {someGoals, type Scene} from '../scene.js';
import {tilesOf} from '../tiles/maze-tiles.js';
import {floorTile, marked, stains, wallTile, type Tile} from '../tiles/tiles.js';
import {edgeLegend, exitWiring, graphWiring, parentWiring} from './wiring.js';

export const labMarks: readonly LegendItem[] = (['frontier', 'current', 'examined', 'path'] as const).map(mark =>
	markItem(mark),
);

export function labLegend({rules, overlays, algorithms, lab, playback, numbers, estimated}: LabSession): LegendItem[] {
	const fault = lab.lanes[0]!.faultAt(playback.step);
	if (fault)
		return [
			...(fault.room === undefined ? [] : [markItem('detour', 'wrong')]),
			...(fault.missed === undefined ? [] : [markItem('hint', 'missed')]),
			...labMarks.slice(0, 3),
		];
	if (overlays.edges) return edgeLegend(rules);
	const hasTwo = algorithms.some(({frontier}) => frontier === 'two queues');
	return [
		...(numbers && estimated ? [{tiles: [], text: `numbers: ${numbers}`}] : []),
		...labMarks.toSpliced(1, 0, ...(hasTwo ? [markItem('backward', "goal's frontier")] : [])),
		...roomLegend(rules),
	];
}

export function laneScene(
	{rules, cursor, overlays, numbers, playback: {step}, isRace, quiz}: LabSession,
	lane: Lane,
): Scene {
	const walked = lane.walkedAt(step);
	const tileBelow = tilesOf(rules, lane.positionAt(step), {markAt: lane.marksAt(step), walked});
	const farthest = lane.depthAt(Infinity) + 1;
	const wiringAt = overlays.edges ? graphWiring(rules) : overlays.parents ? parentWiring(lane, step) : undefined;
	const exitsAt = cursor === undefined || quiz ? undefined : exitWiring(rules, lane.exitsOf(cursor, step));

	function withDistance(room: number, tile: Tile): Tile {
		const entry = overlays.heat || numbers ? lane.cheapestIn(room, step) : -1;
		if (entry < 0) return tile;
		const distance = lane.recording.costs.at(entry);
		return {
			...tile,
			heat: overlays.heat && tile.stain === stains.examined ? distance / farthest : undefined,
			label: numbers && numberOf(lane.recording, entry, numbers),
		};
	}

	function withWires(room: number, tile: Tile): Tile {
		// The way is drawn with arrows of its own, and the cursor's edges lie over the rest.
		const layers = [tile.way?.links ? undefined : wiringAt?.(room), exitsAt?.(room)];
		const [wires, arcs] = [layers.flatMap(each => each?.wires ?? []), layers.flatMap(each => each?.arcs ?? [])];
		return wires.length + arcs.length > 0 ? {...tile, wires, arcs} : tile;
	}

	const tileAt = (room: number): Tile => {
		let tile = tileBelow(room);
		if (tile === wallTile && room === lane.faultAt(step)?.room) return marked(floorTile, 'detour');
		if (tile !== wallTile) tile = withDistance(room, wiringAt || exitsAt ? withWires(room, tile) : tile);
		return room === cursor ? {...tile, hasCursor: true} : tile;
	};
	const focus = cursor ?? lane.focusAt(step);
	return {
		maze: rules.maze,
		tileAt,
		focus,
		hasRulers: !isRace,
		leastWidth:
			numbers &&
			Math.max(
				String(lane.recording.largestCost).length,
				numbers === 'g' ? 0 : numberOf(lane.recording, 0, 'f').length,
			) + 1,
		walked,
		goals: someGoals(rules),
		beacons: [lane.recording.from.room, focus],
	};
}

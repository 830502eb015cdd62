import {linkOf, type Exit} from '../../lab/exits.js';
import type {Lane} from '../../lab/lab.js';
import {Cell} from '../../maze/cells.js';
import type {Rules} from '../../maze/maze-rules.js';
import {crossesEdge, neighbour} from '../../maze/maze.js';
import {directions, isDirection, opposite, type Action} from '../../maze/moves.js';
import {entryMasks, hooks} from '../../maze/rooms.js';
import {isSlippery, roomsSlidOver} from '../../maze/slides.js';
import type {Passing} from '../../solve/manner.js';
import {firstIndex} from '../../support/numbers.js';
import type {LegendItem} from '../legend.js';
import type {Hue} from '../paint/palettes.js';
import {fixtureOf} from '../tiles/pieces.js';
import {floorTile, Prominence, type Tile, type Wire} from '../tiles/tiles.js';

export type Wiring = (room: number) => Pick<Tile, 'wires' | 'arcs'>;

const edgeHues: Record<Wire['line'], Hue> = {plain: 'muted', heavy: 'warning', double: 'accent', dashed: 'violet'};

const LONGEST_SLIDE_DRAWN = 40;

const edgeItem = (glyph: string, hue: Hue, text: string): LegendItem => ({
	tiles: [{...floorTile, stain: {glyph, hue, ground: 'floor', rank: Prominence.plain}}],
	text,
});

export function edgeLegend({maze, layers, hasPads, slides}: Rules): LegendItem[] {
	return [
		edgeItem('──', edgeHues.plain, 'both ways'),
		edgeItem('━►', edgeHues.heavy, 'one way'),
		...(maze.wrap ? [edgeItem('══', edgeHues.double, 'wraps')] : []),
		...(hasPads ? [edgeItem('••', 'pink', 'pads share edges')] : []),
		...(slides ? [edgeItem('──', 'sky', 'slides on')] : []),
		...(layers > 1 ? [edgeItem('╌╌', edgeHues.dashed, 'at times')] : []),
	];
}

/** Every edge that there is at any time, room by room. */
export function graphWiring(rules: Rules): Wiring {
	const {maze} = rules;
	const isEverOpen = (to: number, side: Action): boolean => (entryMasks[maze.cells[to]!]! & (1 << side)) > 0;
	const changes = (room: number): boolean => hooks.shuts[maze.cells[room]!] !== undefined || rules.isVisited(room);
	return room => {
		const wires = directions.flatMap((side): Wire[] => {
			const beside = neighbour(maze, room, side);
			if (beside < 0 || maze.cells[beside] === Cell.wall) return [];
			const [goes, comes] = [isEverOpen(beside, side), isEverOpen(room, opposite(side))];
			const wraps = crossesEdge(maze, room, side);
			const pad = [room, beside].find(each => (rules.linkedPads(each)?.length ?? 0) > 1);
			const isSteady = !changes(room) && !changes(beside);
			const line = goes !== comes ? 'heavy' : wraps ? 'double' : isSteady ? 'plain' : 'dashed';
			const tinted = pad ?? [room, beside].find(each => isSlippery(maze, each));
			const hue = tinted !== undefined && line === 'plain' ? fixtureOf(maze.cells[tinted]!)!.hue : edgeHues[line];
			return goes || comes ? [{side, flow: goes && comes ? 'both' : goes ? 'out' : 'in', hue, line, wraps}] : [];
		});
		// One arc to the next pad in reading order joins a whole group.
		const pads = rules.linkedPads(room) ?? new Int32Array(0);
		const nextPad = pads[firstIndex(pads.length, index => pads[index]! > room)];
		const above = rules
			.ridesFrom(room)
			.map(ride => neighbour(maze, room, ride))
			.find(each => each > room);
		return {wires, arcs: [nextPad ?? above ?? []].flat()};
	};
}

/** Some links as arrows: along their moves or, if `isTurned`, against them. */
function wiringOf({maze}: Rules, links: ReadonlyArray<Passing & {isTurned?: boolean}>, hue: Hue): Wiring {
	const slides = links.map(link => roomsSlidOver(maze, link));
	return room => {
		const [wires, arcs]: [Wire[], number[]] = [[], []];
		const wire = (side: Action, isOut: boolean): void => {
			const wraps = crossesEdge(maze, room, side);
			wires.push({side, flow: isOut ? 'out' : 'in', hue, wraps, line: wraps ? 'double' : 'plain'});
		};
		for (const [index, {from, off, action, to, isTurned = false}] of links.entries()) {
			const isSlid = slides[index]!.includes(room);
			if (isDirection(action) && (room === off || isSlid)) wire(action, !isTurned);
			if (isDirection(action) && (room === to || isSlid)) wire(opposite(action), isTurned);
			if (room === off && off !== from) arcs.push(from);
			if (room === to && !isDirection(action) && to !== from) arcs.push(from);
		}
		return {wires, arcs};
	};
}

export const exitWiring = (rules: Rules, exits: readonly Exit[]): Wiring =>
	wiringOf(
		rules,
		exits.filter(({refusal}) => !refusal),
		'cursor',
	);

/** The room beside and, over ice, those beyond it, as far as a screen could show. */
function withinSlide({maze}: Rules, room: number, side: Action): number[] {
	const rooms = [neighbour(maze, room, side)];
	while (isSlippery(maze, rooms.at(-1)!) && rooms.length < LONGEST_SLIDE_DRAWN)
		rooms.push(neighbour(maze, rooms.at(-1)!, side));
	return rooms;
}

/** The search's tree: an arrow from each room to its parent, by way of the pad stepped off. */
export function parentWiring(lane: Lane, step: number): Wiring {
	const {recording} = lane;
	const {rules} = recording;
	const known = new Map<number, Passing[]>();
	const linksOf = (room: number): Passing[] => {
		if (!known.has(room)) {
			const entry = room < 0 ? -1 : lane.cheapestIn(room, step);
			const link = entry < 0 ? undefined : linkOf(recording, entry);
			known.set(room, link ? [Object.assign(link, {isTurned: !recording.isBackward(entry)})] : []);
		}
		return known.get(room)!;
	};
	return room => {
		const near = new Set([room, ...directions.flatMap(side => withinSlide(rules, room, side))]);
		return wiringOf(rules, [...near].flatMap(linksOf), 'text')(room);
	};
}

// The lab's graph drawn over the board: *wires* through the sides of rooms, and *arcs* to rooms that are far off.

import {chainFrom} from '../../lab/tree/entry-tree.js';
import {linkOf, type Exit} from '../../lab/exits.js';
import type {Lane} from '../../lab/lane.js';
import {Cell} from '../../maze/cells.js';
import type {Rules} from '../../maze/maze-rules.js';
import {crossesEdge, neighbour} from '../../maze/maze.js';
import {Action, directions, opposite, rideActions} from '../../maze/moves.js';
import {hasJumped, hopsOf, type Hop, type MadeMove} from '../../maze/outcome.js';
import {canEnter, hooks} from '../../maze/rooms.js';
import {headingFrom, isSlippery} from '../../maze/slides.js';
import type {Recording} from '../../solve/recording.js';
import {signItem, type LegendItem} from '../legend.js';
import type {Hue} from '../paint/palettes.js';
import {fixtureOf, type Piece} from '../pieces.js';
import type {Highlight, Tile, Wire} from '../tile.js';

/** What to draw in each room. */
export type Wiring = (room: number) => Pick<Tile, 'wires' | 'arcs' | 'highlight'>;

const edgeHues: Record<Wire['line'], Hue> = {plain: 'muted', heavy: 'warning', double: 'accent', dashed: 'violet'};

/** No screen shows more of a slide than this. */
const LONGEST_SLIDE_DRAWN = 40;
/** A chain of parents is followed this far, which takes it off any screen but for the most winding. */
const LONGEST_CHAIN_DRAWN = 1000;
/** A digit may have thousands of pads, and the arcs of only a few can be told apart. */
const MOST_PADS_DRAWN = 8;

export function edgeLegend({maze, layers, hasPads, slides}: Rules): LegendItem[] {
	const items = [signItem('──', edgeHues.plain, 'both ways'), signItem('━►', edgeHues.heavy, 'one way')];
	if (maze.wrap) items.push(signItem('══', edgeHues.double, 'wraps'));
	if (hasPads) items.push(signItem('•►', 'pink', 'by a pad'));
	if (slides) items.push(signItem('──', 'sky', 'slides on'));
	if (layers > 1) items.push(signItem('╌╌', edgeHues.dashed, 'at times'));
	return items;
}

const noShapes: Piece['shapes'] = [];

/** A room as a node of the graph: what is built into it is only written, since its shapes would hide the edges. */
export function asNode(tile: Tile): Tile {
	const {fixture} = tile;
	if (fixture === undefined || fixture.isGround) return tile;
	return {...tile, fixture: {...fixture, shapes: noShapes, label: fixture.glyph, labelX: undefined}};
}

/** Every edge that there is at any time, room by room. */
export function graphWiring(rules: Rules): Wiring {
	return room => ({
		wires: directions.map(side => edgeWire(rules, room, side)).filter(wire => wire !== undefined),
		arcs: edgeArcs(rules, room),
	});
}

/** The wire through one side of a room, if a move can ever go through it either way. */
function edgeWire(rules: Rules, room: number, side: Action): Wire | undefined {
	const {maze} = rules;
	const beside = neighbour(maze, room, side);
	if (beside < 0 || maze.cells[beside] === Cell.wall) return undefined;
	const flow = flowOf(canEnter(maze.cells[beside]!, side), canEnter(maze.cells[room]!, opposite(side)));
	if (flow === undefined) return undefined;

	const wraps = crossesEdge(maze, room, side);
	let line: Wire['line'] = 'plain';
	if (flow !== 'both') line = 'heavy';
	else if (wraps) line = 'double';
	else if (isShutAtTimes(rules, room) || isShutAtTimes(rules, beside)) line = 'dashed';

	const hue = line === 'plain' ? plainHue(rules, [room, beside]) : edgeHues[line];
	return {side, flow, hue, line, wraps};
}

function flowOf(goesOut: boolean, comesIn: boolean): Wire['flow'] | undefined {
	if (goesOut) return comesIn ? 'both' : 'out';
	return comesIn ? 'in' : undefined;
}

function isShutAtTimes(rules: Rules, room: number): boolean {
	return hooks.shuts[rules.maze.cells[room]!] !== undefined || rules.isVisited(room);
}

/** A plain wire takes the colour of a linked pad at either of its ends, or else that of ice. */
function plainHue(rules: Rules, ends: readonly number[]): Hue {
	const pad = ends.find(room => (rules.linkedPads(room)?.length ?? 0) > 1);
	const special = pad ?? ends.find(room => isSlippery(rules.maze, room));
	return special === undefined ? edgeHues.plain : fixtureOf(rules.maze.cells[special]!)!.hue;
}

/** The far-off rooms that are one move away: by a jump, or by an elevator. */
function edgeArcs(rules: Rules, room: number): number[] {
	const floorsBeside = rules.ridesFrom(room).map(ride => neighbour(rules.maze, room, ride));
	return [...roomsBesideTwins(rules, room), ...floorsBeside];
}

/** A jump is not a step, so a pad's edges lead to the neighbours of its twins, and not to the twins themselves. */
function roomsBesideTwins(rules: Rules, room: number): number[] {
	const {maze} = rules;
	const pads = rules.linkedPads(room)?.slice(0, MOST_PADS_DRAWN) ?? [];
	const rooms = new Set<number>();
	for (const twin of pads) {
		if (twin === room) continue;
		for (const side of directions) {
			const beside = neighbour(maze, twin, side);
			const isOpen = beside >= 0 && maze.cells[beside] !== Cell.wall;
			if (isOpen && canEnter(maze.cells[beside]!, side)) rooms.add(beside);
		}
	}
	return [...rooms];
}

/**
 * A move to draw as an arrow, which points along it or, if `isReversed`, against it. A move that begins with a jump or
 * is a ride has a `leap`, which is drawn as an arc; `hops` are the rest of it.
 */
type Arrow = {readonly leap?: Leap; readonly hops: readonly Hop[]; readonly isReversed: boolean};
type Leap = {readonly from: number; readonly to: number};

function arrowOf(made: MadeMove, isReversed: boolean): Arrow {
	const from = made.from.room;
	if (rideActions.includes(made.move.action)) return {leap: {from, to: made.to.room}, hops: [], isReversed};
	const hops = hopsOf(made);
	if (!hasJumped(made)) return {hops, isReversed};
	return {leap: {from, to: hops[0]!.to}, hops: hops.slice(1), isReversed};
}

/** The parts of some arrows that lie in one room. */
function arrowsIn({maze}: Rules, room: number, arrows: readonly Arrow[], hue: Hue): ReturnType<Wiring> {
	const wires: Wire[] = [];
	const arcs: number[] = [];
	const addWire = (side: Action, pointsOut: boolean): void => {
		const wraps = crossesEdge(maze, room, side);
		wires.push({side, flow: pointsOut ? 'out' : 'in', hue, wraps, line: wraps ? 'double' : 'plain'});
	};

	for (const {leap, hops, isReversed} of arrows) {
		for (const hop of hops.filter(({from}) => from === room)) addWire(hop.direction, !isReversed);
		for (const hop of hops.filter(({to}) => to === room)) addWire(opposite(hop.direction), isReversed);
		if (!isReversed && leap?.from === room) arcs.push(leap.to);
		if (isReversed && leap?.to === room) arcs.push(leap.from);
	}
	return {wires, arcs};
}

/** An arrow for each exit of a room that is not refused. */
export function exitWiring(rules: Rules, exits: readonly Exit[]): Wiring {
	const arrows = exits.filter(exit => exit.kind === 'made').map(made => arrowOf(made, false));
	return room => arrowsIn(rules, room, arrows, 'cursor');
}

/** The search's tree: an arrow from each room to its parent. */
export function parentWiring(lane: Lane, step: number): Wiring {
	const {rules} = lane.recording;
	const arrowByRoom = new Map<number, Arrow | undefined>();
	const arrowFrom = (room: number): Arrow | undefined => {
		if (!arrowByRoom.has(room)) arrowByRoom.set(room, parentArrow(lane.recording, lane.cheapestIn(room, step)));
		return arrowByRoom.get(room);
	};

	return room => {
		// An arrow that passes through a room belongs to that room, or to one that a move from it could end in.
		const owners = new Set([room, ...directions.flatMap(side => roomsAhead(rules, room, side))]);
		const arrows = [...owners].map(arrowFrom).filter(arrow => arrow !== undefined);
		return arrowsIn(rules, room, arrows, 'text');
	};
}

const onChain: Highlight = {glyph: '•', hue: 'floor', ground: 'cursor'};

/** Lights the rooms of an entry, its parent, and so on back to the start, with an arrow from each to the next. */
export function chainWiring(recording: Recording, entry: number): Wiring {
	const arrowsByRoom = new Map<number, Arrow[]>();
	const chain = chainFrom(recording, entry, LONGEST_CHAIN_DRAWN);
	const rooms = new Set(chain.map(link => recording.roomOf(link)));
	for (const link of chain) {
		const arrow = parentArrow(recording, link);
		if (arrow === undefined) continue;
		for (const room of roomsOf(arrow)) arrowsByRoom.set(room, [...(arrowsByRoom.get(room) ?? []), arrow]);
	}
	return room => ({
		...arrowsIn(recording.rules, room, arrowsByRoom.get(room) ?? [], 'cursor'),
		highlight: rooms.has(room) ? onChain : undefined,
	});
}

function roomsOf({leap, hops}: Arrow): Set<number> {
	const parts = leap ? [leap, ...hops] : hops;
	return new Set(parts.flatMap(({from, to}) => [from, to]));
}

function parentArrow(recording: Recording, entry: number): Arrow | undefined {
	if (entry < 0) return undefined;
	const link = linkOf(recording, entry);
	return link && arrowOf(link, !recording.isBackward(entry));
}

/** The room on one side and, over ice, those beyond it. */
function roomsAhead({maze}: Rules, room: number, side: Action): number[] {
	const rooms: number[] = [];
	let heading = side;
	let next = neighbour(maze, room, heading);
	while (next >= 0 && rooms.length < LONGEST_SLIDE_DRAWN) {
		rooms.push(next);
		if (!isSlippery(maze, next)) break;
		heading = headingFrom(maze, next, heading);
		next = neighbour(maze, next, heading);
	}
	return rooms;
}

import {crossesEdge, neighbour} from '../../maze/maze.js';
import {directions, isDirection, opposite, type Action} from '../../maze/moves.js';
import {Cell, typeOf} from '../../maze/rooms.js';
import type {Rules} from '../../maze/rules.js';
import {linkOf, type Exit, type Link} from '../../play/exits.js';
import type {Lane} from '../../play/lab.js';
import {firstIndex} from '../../support/numbers.js';
import type {LegendItem} from '../legend.js';
import type {Hue} from '../palettes.js';
import {fixtureOf} from '../pieces.js';
import {floorTile, Rank, type Tile, type Wire} from '../tiles.js';

export type Wiring = (room: number) => Pick<Tile, 'wires' | 'arcs'>;

const edgeHues: Record<Wire['line'], Hue> = {plain: 'muted', heavy: 'warning', double: 'accent', dashed: 'gate'};

const edgeItem = (glyph: string, hue: Hue, text: string): LegendItem => ({
	tiles: [{...floorTile, stain: {glyph, hue, ground: 'floor', rank: Rank.plain}}],
	text,
});

export function edgeLegend({maze, layers, census}: Rules): LegendItem[] {
	return [
		edgeItem('──', edgeHues.plain, 'both ways'),
		edgeItem('━►', edgeHues.heavy, 'one way'),
		...(maze.wrap ? [edgeItem('══', edgeHues.double, 'wraps')] : []),
		...(census.has('pad') ? [edgeItem('••', 'pad1', 'pads share edges')] : []),
		...(layers > 1 ? [edgeItem('╌╌', edgeHues.dashed, 'at times')] : []),
	];
}

/** Every edge that there is at any time, room by room. */
export function graphWiring(rules: Rules): Wiring {
	const {maze} = rules;
	const isEverOpen = (from: number, to: number, side: Action): boolean =>
		!['edge', 'wall', 'one-way'].includes(rules.refusal(from, to, side, 0, false) ?? '');
	const changes = (room: number): boolean =>
		['timed', 'gate'].includes(typeOf(maze.cells[room]!)!.kind) || rules.critters.visits(room);
	return room => {
		const wires = directions.flatMap((side): Wire[] => {
			const beside = neighbour(maze, room, side);
			if (beside < 0 || maze.cells[beside] === Cell.wall) return [];
			const [goes, comes] = [isEverOpen(room, beside, side), isEverOpen(beside, room, opposite(side))];
			const wraps = crossesEdge(maze, room, side);
			const pad = [room, beside].find(each => (rules.linkedPads(each)?.length ?? 0) > 1);
			const isSteady = !changes(room) && !changes(beside);
			const line = goes !== comes ? 'heavy' : wraps ? 'double' : isSteady ? 'plain' : 'dashed';
			const hue = pad !== undefined && line === 'plain' ? fixtureOf(maze.cells[pad]!)!.hue : edgeHues[line];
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
function wiringOf({maze}: Rules, links: ReadonlyArray<Link & {isTurned?: boolean}>, hue: Hue): Wiring {
	return room => {
		const [wires, arcs]: [Wire[], number[]] = [[], []];
		for (const {from, off, action, to, isTurned} of links) {
			if (isDirection(action)) {
				const wraps = crossesEdge(maze, off, action);
				const look = {hue, wraps, line: wraps ? 'double' : 'plain'} as const;
				if (room === off) wires.push({side: action, flow: isTurned ? 'in' : 'out', ...look});
				if (room === to) wires.push({side: opposite(action), flow: isTurned ? 'out' : 'in', ...look});
			}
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

/** The search's tree: an arrow from each room to its parent, by way of the pad stepped off. */
export function parentWiring(lane: Lane, step: number): Wiring {
	const {recording} = lane;
	const {rules} = recording;
	const known = new Map<number, Link[]>();
	const linksOf = (room: number): Link[] => {
		if (!known.has(room)) {
			const entry = room < 0 ? -1 : lane.cheapestIn(room, step);
			const link = entry < 0 ? undefined : linkOf(recording, entry);
			known.set(room, link ? [Object.assign(link, {isTurned: !recording.isBackward(entry)})] : []);
		}
		return known.get(room)!;
	};
	return room => {
		const near = new Set([room, ...directions.map(side => neighbour(rules.maze, room, side))]);
		return wiringOf(rules, [...near].flatMap(linksOf), 'text')(room);
	};
}

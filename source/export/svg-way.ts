// A way through a maze, as the pieces of an SVG path.

import type {Rules} from '../maze/maze-rules.js';
import {crossesEdge, type Maze} from '../maze/maze.js';
import {opposite, type Action, type Route} from '../maze/moves.js';
import {hasJumped, hopsOf, type Hop, type MadeMove} from '../maze/outcome.js';
import {Replay} from '../maze/replay.js';
import {cornerOf, ROOM} from './svg-rooms.js';

/** The pen is lifted and put down again after this many steps, which gives a long path a place to be split. */
const LONGEST_STROKE = 2000;

/** By direction: from the centre of a room to its side. */
const toSide = [`0 -${ROOM / 2}`, `0 ${ROOM / 2}`, `-${ROOM / 2} 0`, `${ROOM / 2} 0`];

/** A straight part of a move. `wrap` is the hop by which it goes over an edge, if it does. */
type Leg = {readonly from: number; readonly direction: Action; to: number; wrap?: Hop};

/**
 * A line through the rooms' centres. It breaks at pads and elevators, and runs out to the edge where it wraps. In a path,
 * `M` moves the pen and `L` draws a line; `m` and `l` do the same by a distance.
 */
export function* wayPieces(rules: Rules, route: Route): Generator<string> {
	const {maze} = rules;
	const replay = new Replay(rules, route);
	yield `M${centreOf(maze, route.rooms[0]!)}`;
	for (let step = 0; step < replay.length; step++) {
		const liftsPen = (step + 1) % LONGEST_STROKE === 0;
		if (replay.isPlainStep(step) && !liftsPen) yield `L${centreOf(maze, route.rooms[step + 1]!)}`;
		else yield* movePieces(maze, replay.moveAt(step), liftsPen);
	}
}

/** A path for each move, so that any part of a way can be drawn. */
export function movePaths(rules: Rules, route: Route): string[] {
	const replay = new Replay(rules, route);
	return Array.from({length: replay.length}, (_, step) =>
		[...movePieces(rules.maze, replay.moveAt(step), true)].join(''),
	);
}

function* movePieces(maze: Maze, made: MadeMove, liftsPen: boolean): Generator<string> {
	const legs = legsOf(maze, made);
	if (legs.length === 0) yield `M${centreOf(maze, made.to.room)}`;
	for (const leg of legs) {
		const start = `M${centreOf(maze, leg.from)}`;
		const end = `L${centreOf(maze, leg.to)}`;
		if (leg.wrap) yield start + overTheEdge(maze, leg.from, leg.wrap) + end;
		else yield liftsPen || hasJumped(made) ? start + end : end;
	}
}

/** Draws from a room out to the edge, and then puts the pen down at the opposite edge. */
function overTheEdge(maze: Maze, from: number, wrap: Hop): string {
	const toLastRoom = wrap.from === from ? '' : `L${centreOf(maze, wrap.from)}`;
	const out = `l${toSide[wrap.direction]}`;
	const backIn = `M${centreOf(maze, wrap.to)}m${toSide[opposite(wrap.direction)]}`;
	return toLastRoom + out + backIn;
}

function legsOf(maze: Maze, made: MadeMove): Leg[] {
	const legs: Leg[] = [];
	for (const hop of hopsOf(made)) {
		if (legs.at(-1)?.direction !== hop.direction) legs.push({...hop});
		const leg = legs.at(-1)!;
		leg.to = hop.to;
		if (crossesEdge(maze, hop.from, hop.direction)) leg.wrap = hop;
	}
	return legs;
}

function centreOf(maze: Maze, room: number): string {
	const {x, y} = cornerOf(maze, room);
	return `${x + ROOM / 2} ${y + ROOM / 2}`;
}

// Checks what callers give the library, and turns its public values into those used inside, and back.
// Nothing here is exported from the package.

import {contains, NO_ROOM, placeOf, roomAt, type Maze as InternalMaze} from '../maze/maze.js';
import {actionNames, type Action, type Move as InternalMove} from '../maze/moves.js';
import {MazeError} from '../support/errors.js';
import {listed} from '../support/text.js';
import type {Maze, Move, Place, PlaceInput} from './types.js';

/**
 * Throws a TypeError unless each option has one of the types listed for it, as in `{start: 'object or string'}`.
 * A misspelt `goals`, or `wrap: 'no'`, would otherwise give the right answer to the wrong question.
 */
export function checkOptions(options: object, types: Readonly<Record<string, string>>): void {
	for (const [name, value] of Object.entries(options)) {
		if (!Object.hasOwn(types, name)) {
			throw new TypeError(`unknown option "${name}"; expected ${listed(Object.keys(types), 'or')}`);
		}
		const expected = types[name]!;
		const actual = Array.isArray(value) ? 'array' : typeof value;
		if (value !== undefined && !expected.split(' or ').includes(actual)) {
			throw new TypeError(`option ${name}: expected ${expected}, not ${actual}`);
		}
	}
}

/** A public maze is the internal one, under a type that hides most of its fields. */
export function internalMaze(maze: Maze): InternalMaze {
	const candidate = maze as Partial<InternalMaze> | undefined;
	if (candidate?.cells === undefined) throw new TypeError('expected a maze from parseMaze');
	return candidate as InternalMaze;
}

export function publicMaze(maze: InternalMaze): Maze {
	return maze as InternalMaze & Maze;
}

export function withFloor({row, col, floor = 0}: PlaceInput): Place {
	return {row, col, floor};
}

export function internalMove(maze: InternalMaze, {direction, pad}: Move): InternalMove {
	const action = actionNames.indexOf(direction) as Action | -1;
	if (action === -1) throw new MazeError(`unknown direction "${direction}"; expected ${listed(actionNames, 'or')}`);
	if (!pad) return {action};
	const place = withFloor(pad);
	// `NO_ROOM` is linked to no pad, so the rules refuse a pad outside the maze as they do any other wrong one.
	return {action, pad: contains(maze, place) ? roomAt(maze, place) : NO_ROOM};
}

export function publicMove(maze: InternalMaze, {action, pad}: InternalMove): Move {
	const direction = actionNames[action];
	return pad === undefined ? {direction} : {direction, pad: placeOf(maze, pad)};
}

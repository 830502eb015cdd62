import {parsePlace, roomAt, type Maze} from '../maze/maze.js';
import {withOverrides, type Overrides} from '../maze/overrides.js';
import {Cell} from '../maze/rooms.js';
import {MazeError} from '../support/errors.js';

export type ReadOptions = Overrides & {
	/** Names the format instead of recognising it. */
	readonly format?: string;
	/** Fixes a start that is picked at random. */
	readonly seed?: number;
	/** Pick two far-apart rooms where the file has no start or goal, rather than refuse it. */
	readonly pickEnds?: boolean;
	/** Accept a native maze with no start or goal, as the editor must. Its `start` is then -1. */
	readonly unfinished?: boolean;
};

export type Reading = {
	readonly maze: Maze;
	readonly format: string;
	/** What was guessed or assumed, a line each. */
	readonly notes: readonly string[];
	/** Steps to a move between cells, where the file drew its walls as lines. */
	readonly stepsPerCell?: number;
};

export function readMaze(input: string | Uint8Array, options: ReadOptions = {}): Reading {
	const lines = (typeof input === 'string' ? input : new TextDecoder().decode(input)).split(/\r?\n/).filter(Boolean);
	const [rows = 0, cols = 0, floors = 1] = (lines[0] ?? '').split(' ').map(Number);
	const cells = new TextEncoder().encode(lines.slice(1, 1 + rows * floors).join(''));
	if (cells.length === 0 || cells.length !== rows * cols * floors) throw new MazeError('the grid is not of its size');
	const settings = lines.slice(1 + rows * floors).map(line => line.split(/: (.*)/));
	const setting = (name: string): string | undefined => settings.find(([key]) => key === name)?.[1];
	const size = {rows, cols, floors};
	const routes = new Map<number, string>();
	for (const [key, value = ''] of settings) {
		const [place = '', route = ''] = value.split(' ');
		if (key === 'critter') routes.set(roomAt(size, parsePlace(place)!), route);
	}
	const [wrap, wait] = [setting('wrap') !== 'no', setting('wait') === 'yes'];
	const maze = {...size, cells, start: cells.indexOf(Cell.start), title: setting('title'), wrap, wait, routes};
	return {maze: withOverrides(maze, options), format: 'native', notes: []};
}

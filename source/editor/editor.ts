import {Cell, clearCells} from '../maze/cells.js';
import {contains, placeOf, roomAt, type Maze, type Place, type Size} from '../maze/maze.js';
import {singleCells} from '../maze/rooms.js';
import {followRoute} from '../maze/rules/critter-beats.js';
import {CRITTER} from '../maze/rules/critters.js';
import {LimitError} from '../support/errors.js';
import {limits} from '../support/limits.js';
import {clamp} from '../support/numbers.js';
import {grouped} from '../support/text.js';
import type {Clipping} from './clipping.js';
import {History} from './history.js';

/** A maze being drawn. Its `start` is -1 while it has none, and its routes are always sound. */
export class Editor {
	maze: Maze;
	cursor: Place;
	/** How many routes the last change broke and so dropped. */
	routesDropped = 0;
	/** The same again only when undo or redo comes back to the same maze. */
	revision = 0;
	private revisionsMade = 0;
	private readonly history = new History();

	/** A start or goal that shares its room with another symbol is dropped, since a file cannot hold one. */
	constructor(maze: Maze) {
		const start = maze.cells.indexOf(Cell.start);
		this.maze = {...maze, start, extraGoals: undefined};
		this.cursor = start >= 0 ? placeOf(maze, start) : within(maze, {row: 1, col: 1, floor: 0});
	}

	get room(): number {
		return roomAt(this.maze, this.cursor);
	}

	get hasHistory(): boolean {
		return !this.history.isEmpty;
	}

	moveBy(rows: number, cols: number, floors = 0): void {
		const {row, col, floor} = this.cursor;
		this.cursor = within(this.maze, {row: row + rows, col: col + cols, floor: floor + floors});
	}

	/** A room that there may be only one of, such as the start, is moved to the cursor. With `joins`, it is part of the change before. */
	paint(rooms: Iterable<number>, cell: number, joins = false): void {
		const {maze} = this;
		const cells = new Uint8Array(maze.cells);
		const isSingle = singleCells.includes(cell);
		if (isSingle) clearCells(cells, cell);
		let isChanged = false;
		for (const room of isSingle ? [this.room] : rooms) {
			isChanged ||= maze.cells[room] !== cell;
			cells[room] = cell;
		}
		if (!isChanged) return;
		const {cursor} = this;
		if (joins) this.undo();
		this.cursor = cursor;
		this.commit({...maze, cells});
	}

	/** Lays rooms down with their top left corner at the cursor. The maze grows if they do not fit. */
	paste(clipping: Clipping): void {
		const {maze, cursor} = this;
		const size = {
			rows: Math.max(maze.rows, cursor.row + clipping.rows),
			cols: Math.max(maze.cols, cursor.col + clipping.cols),
			floors: Math.max(maze.floors, cursor.floor + clipping.floors),
		};
		if (size.rows * size.cols * size.floors > Math.max(maze.cells.length, limits.editedRooms)) {
			throw new LimitError(`the editor stops at ${grouped(limits.editedRooms)} rooms`);
		}
		const next = reshaped(maze, size, floor => floor);
		const routes = new Map(next.routes);
		for (const cell of singleCells) if (clipping.cells.includes(cell)) clearCells(next.cells, cell);
		for (const [index, cell] of clipping.cells.entries()) {
			if (cell === 0) continue;
			const {row, col, floor} = placeOf(clipping, index);
			const room = roomAt(size, {row: cursor.row + row, col: cursor.col + col, floor: cursor.floor + floor});
			next.cells[room] = cell;
			if (clipping.routes.has(index)) routes.set(room, clipping.routes.get(index)!);
		}
		this.commit({...next, routes});
	}

	configure(settings: Partial<Pick<Maze, 'title' | 'wrap' | 'wait'>>): void {
		this.commit({...this.maze, ...settings});
	}

	/** An empty route leaves the critter to pace. */
	setRoute(room: number, route: string): void {
		const routes = new Map(this.maze.routes);
		if (route === '') routes.delete(room);
		else routes.set(room, route);
		this.commit({...this.maze, routes});
	}

	/** Keeps the top left corner. New rooms are empty. */
	resize(rows: number, cols: number): void {
		this.commit(reshaped(this.maze, {rows, cols, floors: this.maze.floors}, floor => floor));
	}

	/** Adds a walled, empty floor on top and goes there. */
	addFloor(): void {
		const {rows, cols, floors} = this.maze;
		const next = reshaped(this.maze, {rows, cols, floors: floors + 1}, floor => floor);
		next.cells.set(blankMaze(rows, cols).cells, this.maze.cells.length);
		this.commit(next);
		this.cursor = {...this.cursor, floor: floors};
	}

	removeFloor(): void {
		const gone = this.cursor.floor;
		const {rows, cols, floors} = this.maze;
		const newFloorOf = (floor: number): number => (floor === gone ? -1 : floor - Number(floor > gone));
		if (floors > 1) this.commit(reshaped(this.maze, {rows, cols, floors: floors - 1}, newFloorOf));
	}

	/** Puts another maze in place of this one, as a change that can be undone. */
	commit(next: Maze): void {
		const routes = new Map([...next.routes].filter(([room]) => next.cells[room] === CRITTER));
		const sound = new Map([...routes].filter(([room, route]) => followRoute(next, room, route) instanceof Int32Array));
		this.routesDropped = routes.size - sound.size;
		this.history.record({maze: this.maze, cursor: this.cursor, revision: this.revision}, next);
		// Unchanged routes stay one map, which every step of the history then shares.
		const kept = sound.size === next.routes.size ? next.routes : sound;
		this.maze = {...next, routes: kept, start: next.cells.indexOf(Cell.start)};
		this.revision = ++this.revisionsMade;
		this.cursor = within(next, this.cursor);
	}

	undo(): boolean {
		return this.travel('back');
	}

	redo(): boolean {
		return this.travel('on');
	}

	private travel(way: 'back' | 'on'): boolean {
		const version = this.history.travel(way, {maze: this.maze, cursor: this.cursor, revision: this.revision});
		if (version === undefined) return false;
		this.maze = version.maze;
		this.revision = version.revision;
		this.cursor = within(version.maze, version.cursor);
		this.routesDropped = 0;
		return true;
	}
}

/** Keeps the top left corner of each floor. New rooms are empty. */
function reshaped(maze: Maze, size: Size, newFloorOf: (floor: number) => number): Maze {
	const cells = new Uint8Array(size.rows * size.cols * size.floors).fill(Cell.empty);
	const moved = (room: number): number => {
		const place = placeOf(maze, room);
		const target = {...place, floor: newFloorOf(place.floor)};
		return contains(size, target) ? roomAt(size, target) : -1;
	};
	for (let first = 0; first < maze.cells.length; first += maze.cols) {
		if (moved(first) >= 0) cells.set(maze.cells.subarray(first, first + Math.min(maze.cols, size.cols)), moved(first));
	}
	return {...maze, ...size, cells, routes: new Map([...maze.routes].map(([room, route]) => [moved(room), route]))};
}

function within({rows, cols, floors}: Size, {row, col, floor}: Place): Place {
	return {row: clamp(row, 0, rows - 1), col: clamp(col, 0, cols - 1), floor: clamp(floor, 0, floors - 1)};
}

/** Empty rooms with a wall round them, if there is space for one. */
export function blankMaze(rows = 11, cols = 19): Maze {
	const cells = new Uint8Array(rows * cols).fill(Math.min(rows, cols) > 2 ? Cell.wall : Cell.empty);
	for (let row = 1; row < rows - 1; row++) cells.fill(Cell.empty, row * cols + 1, (row + 1) * cols - 1);
	return {rows, cols, floors: 1, cells, start: -1, wrap: true, wait: false, routes: new Map()};
}

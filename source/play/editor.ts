import {followRoute} from '../maze/critters.js';
import {contains, placeOf, roomAt, type Maze, type Place, type Size} from '../maze/maze.js';
import {Cell} from '../maze/rooms.js';
import {clamp} from '../support/numbers.js';

/** Undo keeps whole mazes, and forgets the oldest past this many rooms in all. */
const UNDO_ROOMS = 400_000_000;

type Draft = {readonly maze: Maze; readonly cursor: Place};

/** A maze being drawn. Its `start` is -1 while it has none, and its routes are always sound. */
export class Editor {
	maze: Maze;
	cursor: Place;
	/** How many routes the last change broke and so dropped. */
	routesDropped = 0;
	private readonly past: Draft[] = [];
	private readonly future: Draft[] = [];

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
		return this.past.length + this.future.length > 0;
	}

	moveBy(rows: number, cols: number, floors = 0): void {
		const {row, col, floor} = this.cursor;
		this.cursor = within(this.maze, {row: row + rows, col: col + cols, floor: floor + floors});
	}

	/** There is only one start, so typing `S` moves it to the cursor. */
	paint(rooms: Iterable<number>, cell: number): void {
		const {maze} = this;
		const cells = new Uint8Array(maze.cells);
		if (cell === Cell.start && maze.start >= 0) cells[maze.start] = Cell.empty;
		let isChanged = false;
		for (const room of cell === Cell.start ? [this.room] : rooms) {
			isChanged ||= maze.cells[room] !== cell;
			cells[room] = cell;
		}
		if (!isChanged) return;
		this.commit({...maze, cells});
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
		this.reshape({rows, cols, floors: this.maze.floors}, floor => floor);
	}

	/** Adds a walled, empty floor on top and goes there. */
	addFloor(): void {
		const {rows, cols, floors} = this.maze;
		this.reshape({rows, cols, floors: floors + 1}, floor => floor, blankMaze(rows, cols).cells);
		this.cursor = {...this.cursor, floor: floors};
	}

	removeFloor(): void {
		const gone = this.cursor.floor;
		const {rows, cols, floors} = this.maze;
		if (floors > 1)
			this.reshape({rows, cols, floors: floors - 1}, floor => (floor === gone ? -1 : floor - Number(floor > gone)));
	}

	/** Puts another maze in place of this one, as a change that can be undone. */
	commit(next: Maze): void {
		const routes = new Map([...next.routes].filter(([room]) => next.cells[room] === Cell.critter));
		const sound = new Map([...routes].filter(([room, route]) => followRoute(next, room, route) instanceof Int32Array));
		this.routesDropped = routes.size - sound.size;
		this.past.push({maze: this.maze, cursor: this.cursor});
		while (this.past.length > 1 && this.past.length * next.cells.length > UNDO_ROOMS) this.past.shift();
		this.future.length = 0;
		this.maze = {...next, routes: sound, start: next.cells.indexOf(Cell.start)};
		this.cursor = within(next, this.cursor);
	}

	undo(): boolean {
		return this.travel(this.past, this.future);
	}

	redo(): boolean {
		return this.travel(this.future, this.past);
	}

	private travel(from: Draft[], to: Draft[]): boolean {
		const draft = from.pop();
		if (draft === undefined) return false;
		to.push({maze: this.maze, cursor: draft.cursor});
		this.maze = draft.maze;
		this.cursor = within(draft.maze, draft.cursor);
		this.routesDropped = 0;
		return true;
	}

	private reshape(size: Size, newFloorOf: (floor: number) => number, topFloor?: Uint8Array): void {
		const {maze} = this;
		const cells = new Uint8Array(size.rows * size.cols * size.floors).fill(Cell.empty);
		if (topFloor) cells.set(topFloor, cells.length - topFloor.length);
		const moved = (room: number): number => {
			const place = placeOf(maze, room);
			const target = {...place, floor: newFloorOf(place.floor)};
			return contains(size, target) ? roomAt(size, target) : -1;
		};
		for (let first = 0; first < maze.cells.length; first += maze.cols) {
			if (moved(first) >= 0)
				cells.set(maze.cells.subarray(first, first + Math.min(maze.cols, size.cols)), moved(first));
		}
		this.commit({
			...maze,
			...size,
			cells,
			routes: new Map([...maze.routes].map(([room, route]) => [moved(room), route])),
		});
	}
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

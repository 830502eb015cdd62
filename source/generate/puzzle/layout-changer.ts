import {Cell, cellsOf, clearCells} from '../../maze/cells.js';
import {neighbour, neighbourWithin, placeOf, type Maze} from '../../maze/maze.js';
import {Action, directions, opposite} from '../../maze/moves.js';
import {typeOf} from '../../maze/rooms.js';
import {ELEVATOR} from '../../maze/rules/floors.js';
import {ICE} from '../../maze/rules/ice.js';
import {arrowCells} from '../../maze/rules/one-ways.js';
import {gate} from '../../maze/rules/switches.js';
import type {Random} from '../../support/random.js';
import {fillStubs} from './layout.js';
import {recipeFor, type Workbench} from './recipes.js';
import type {PuzzleSpec} from './standard.js';

/** Makes first drafts, and small random changes to them. It knows nothing of which are good. */
export class LayoutChanger implements Workbench {
	/** The draft being changed. */
	maze!: Maze;
	private readonly changes: ReadonlyArray<() => void>;

	constructor(
		private readonly spec: PuzzleSpec,
		readonly random: Random,
	) {
		const often = (times: number, change: () => void): Array<() => void> => Array<() => void>(times).fill(change);
		this.changes = [
			...often(5, () => this.dig()),
			...often(3, () => this.set(this.anyRoom(isOpen), Cell.wall)),
			...often(2, () => this.reroute()),
			...often(5, () => recipeFor(random.pick(spec.features)).add(this)),
			...often(4, () => this.move()),
			...often(2, () => this.remove()),
			...often(1, () => this.turn()),
			...often(spec.features.includes('ice') ? 4 : 0, () =>
				this.set(
					this.anyRoom(() => true),
					random.pick([ICE, ICE, Cell.empty]),
				),
			),
		];
	}

	/** A grid of streets, some of them blocked, with a little of every rule. */
	draft(): Maze {
		const {rows, cols, floors, features, hasMinotaur} = this.spec;
		const cells = new Uint8Array(rows * cols * floors).fill(Cell.wall);
		this.maze = {
			rows,
			cols,
			floors,
			cells,
			start: -1,
			wrap: features.includes('wrap'),
			wait: hasMinotaur,
			routes: new Map(),
		};
		for (const room of cells.keys()) {
			const {row, col} = placeOf(this.maze, room);
			const streets = (row % 2) + (col % 2);
			if (!this.isOnRim(room) && (streets === 2 || (streets === 1 && this.random.below(3) > 0)))
				cells[room] = Cell.empty;
		}
		for (const end of [Cell.start, Cell.goal]) this.set(this.anyRoom(isEmpty), end);
		if (features.includes('ice')) for (let floor = 0; floor < 2 * floors; floor++) this.freeze(rows - 3, cols >> 1);
		for (const feature of features) recipeFor(feature).add(this);
		return this.finished();
	}

	/** A changed copy. */
	vary(maze: Maze): Maze {
		this.maze = {...maze, cells: new Uint8Array(maze.cells)};
		do this.random.pick(this.changes)();
		while (this.random.below(3) === 0);
		const varied = this.finished();
		return varied.cells.every((cell, room) => cell === maze.cells[room]) ? this.vary(maze) : varied;
	}

	private finished(): Maze {
		fillStubs(this.maze, this.spec);
		return {...this.maze, start: this.maze.cells.indexOf(Cell.start)};
	}

	get pairs(): number {
		return this.spec.pairs;
	}

	put(...cells: number[]): void {
		for (const cell of cells) this.set(this.random.below(3) === 0 ? this.dig() : this.anyRoom(isEmpty), cell);
	}

	/** Tunnels from an open room until it breaks through or tires. Gives the last room dug, or -1. */
	private dig(from = this.anyRoom(isOpen), first = this.random.pick(directions)): number {
		const {random, maze} = this;
		let [room, heading, last] = [from, first, -1];
		for (let left = 1 + random.below(6); left > 0; left--) {
			room = neighbourWithin(maze, room, heading);
			if (room < 0 || this.isOnRim(room) || maze.cells[room] !== Cell.wall) break;
			maze.cells[(last = room)] = Cell.empty;
			if (random.below(3) === 0) heading = random.pick(directions);
		}
		return last;
	}

	private reroute(): void {
		this.dig();
		this.set(this.anyRoom(isEmpty), Cell.wall);
	}

	/** A gap in the rim and the one that faces it, each dug inwards to something open. */
	openEdge(): void {
		const {maze, random} = this;
		const side = random.pick(directions);
		let edge = this.anyRoom(isOpen);
		while (neighbourWithin(maze, edge, side) >= 0) edge = neighbourWithin(maze, edge, side);
		for (const [gap, inwards] of [
			[edge, opposite(side)],
			[neighbour(maze, edge, side), side],
		] as const) {
			for (let room = gap; maze.cells[room] === Cell.wall; room = neighbourWithin(maze, room, inwards))
				maze.cells[room] = Cell.empty;
		}
	}

	sinkShaft(): void {
		const room = this.anyRoom(isEmpty);
		const other = Math.max(neighbour(this.maze, room, Action.ascend), neighbour(this.maze, room, Action.descend));
		for (const each of [room, other]) this.set(each, ELEVATOR);
		this.dig(other);
	}

	/** A patch of ice with a few rocks in it. */
	freeze(mostRows: number, mostCols: number): void {
		const {maze, random} = this;
		const corner = placeOf(maze, this.anyRoom(isOpen));
		const [rows, cols] = [mostRows, mostCols].map(most => (most >> 1) + random.below((most >> 1) + 1));
		for (const room of maze.cells.keys()) {
			const {row, col, floor} = placeOf(maze, room);
			const isInside =
				floor === corner.floor && 2 * Math.abs(row - corner.row) <= rows! && 2 * Math.abs(col - corner.col) <= cols!;
			if (isInside && (isEmpty(maze.cells[room]!) || !isOpen(maze.cells[room]!)))
				this.set(room, random.below(7) === 0 ? Cell.wall : ICE);
		}
	}

	private move(): void {
		const {maze, random} = this;
		const from = this.anyRoom(cell => isPiece(cell) || isEnd(cell));
		const cell = maze.cells[from]!;
		const to = [() => neighbour(maze, from, random.pick(directions)), () => this.anyRoom(isEmpty), () => this.dig()][
			random.below(3)
		]!();
		if (
			from < 0 ||
			to < 0 ||
			this.isOnRim(to) ||
			isEnd(maze.cells[to]!) ||
			isPiece(maze.cells[to]!) ||
			cell === ELEVATOR
		)
			return;
		[maze.cells[from], maze.cells[to]] = [maze.cells[to] === ICE ? ICE : Cell.empty, cell];
	}

	private remove(): void {
		const room = this.anyRoom(isPiece);
		if (room >= 0) this.maze = withoutPiece(this.maze, room);
	}

	/** An arrow or a gate the other way round. */
	private turn(): void {
		const gates = cellsOf(gate);
		const room = this.anyRoom(cell => arrowCells.includes(cell) || gates.includes(cell));
		this.set(room, this.random.pick(gates.includes(this.maze.cells[room]!) ? gates : arrowCells));
	}

	clear(cell: number): void {
		clearCells(this.maze.cells, cell);
	}

	/** The ends are never built over, and the rim stays solid but for its gaps. */
	private set(room: number, cell: number): void {
		const {cells} = this.maze;
		if (room >= 0 && !isEnd(cells[room]!) && (cell === Cell.wall || !this.isOnRim(room))) cells[room] = cell;
	}

	/** -1 if many tries find none. */
	private anyRoom(suits: (cell: number) => boolean): number {
		const {cells} = this.maze;
		for (let tries = 0; tries < 4 * cells.length; tries++) {
			const room = this.random.below(cells.length);
			if (suits(cells[room]!)) return room;
		}
		return -1;
	}

	private isOnRim(room: number): boolean {
		const {row, col} = placeOf(this.maze, room);
		return row === 0 || col === 0 || row === this.maze.rows - 1 || col === this.maze.cols - 1;
	}
}

const isOpen = (cell: number): boolean => cell !== Cell.wall;
const isEmpty = (cell: number): boolean => cell === Cell.empty;
const isEnd = (cell: number): boolean => cell === Cell.start || cell === Cell.goal;

/** A room with a rule of its own, other than ice, which is ground. */
export const isPiece = (cell: number): boolean => isOpen(cell) && !isEmpty(cell) && !isEnd(cell) && cell !== ICE;

/** A pad or an elevator goes with its twin. */
export function withoutPiece(maze: Maze, room: number): Maze {
	const {does} = typeOf(maze.cells[room]!)!;
	const floorSize = maze.rows * maze.cols;
	const goes = (cell: number, other: number): boolean =>
		cell === maze.cells[room] &&
		(other === room || does?.sharesExits === true || (does?.rides !== undefined && (other - room) % floorSize === 0));
	return {...maze, cells: maze.cells.map((cell, other) => (goes(cell, other) ? Cell.empty : cell))};
}

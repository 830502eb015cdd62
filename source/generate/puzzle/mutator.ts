// Released seeds depend on every number here, and on the order of random choices.

import {Cell, cellsOf, clearCells} from '../../maze/cells.js';
import {neighbour, neighbourWithin, NO_ROOM, placeOf, type Maze} from '../../maze/maze.js';
import {Action, directions, opposite} from '../../maze/moves.js';
import {ELEVATOR} from '../../maze/rules/floors.js';
import {ICE} from '../../maze/rules/ice.js';
import {arrowCells} from '../../maze/rules/one-ways.js';
import {gate} from '../../maze/rules/switches.js';
import type {Random} from '../../support/random.js';
import {isEmpty, isOpen, isPiece, isStartOrGoal, withoutPiece} from './pieces.js';
import {recipeFor, type LayoutEditor} from './recipes.js';
import type {PuzzleSpec} from './spec.js';
import {fillDeadEnds} from './tidying.js';

const LONGEST_TUNNEL = 6;
const FIRST_ICE_PATCHES_PER_FLOOR = 2;
/** A random room of some kind is looked for this many times for each room that there is. */
const TRIES_PER_ROOM = 4;

type Mutation = () => void;

/** Makes random layouts for a puzzle, and small random changes to them. It knows nothing of which are good. */
export class Mutator implements LayoutEditor {
	/** The layout being changed. */
	maze!: Maze;
	readonly mostKeys: number;
	/** Each is listed as many times as its weight, so a random pick favours the heavy ones. */
	private readonly mutations: readonly Mutation[];

	constructor(
		private readonly spec: PuzzleSpec,
		readonly random: Random,
	) {
		this.mostKeys = spec.mostKeys;
		const weighted = [
			{weight: 5, mutate: () => this.digTunnel()},
			{weight: 3, mutate: () => this.set(this.randomRoom(isOpen), Cell.wall)},
			{weight: 2, mutate: () => this.reroute()},
			{weight: 5, mutate: () => recipeFor(random.pick(spec.features)).add(this)},
			{weight: 4, mutate: () => this.movePiece()},
			{weight: 2, mutate: () => this.removePiece()},
			{weight: 1, mutate: () => this.turnPiece()},
			{weight: spec.features.includes('ice') ? 4 : 0, mutate: () => this.freezeOrThaw()},
		];
		this.mutations = weighted.flatMap(({weight, mutate}) => Array<Mutation>(weight).fill(mutate));
	}

	/** A grid of corridors, some of them blocked, with a start, a goal and a little of every rule. */
	freshLayout(): Maze {
		const {rows, cols, floors, features, hasMinotaur} = this.spec;
		const cells = new Uint8Array(rows * cols * floors).fill(Cell.wall);
		const wrap = features.includes('wrap');
		this.maze = {rows, cols, floors, cells, start: NO_ROOM, wrap, wait: hasMinotaur, routes: new Map()};
		for (const room of cells.keys()) {
			if (this.startsOpen(room)) cells[room] = Cell.empty;
		}
		this.set(this.randomRoom(isEmpty), Cell.start);
		this.set(this.randomRoom(isEmpty), Cell.goal);
		if (features.includes('ice')) {
			const patches = FIRST_ICE_PATCHES_PER_FLOOR * floors;
			for (let patch = 0; patch < patches; patch++) this.addIce(rows - 3, Math.floor(cols / 2));
		}
		for (const feature of features) recipeFor(feature).add(this);
		return this.finished();
	}

	/** A copy with one change or a few. It always differs from the original. */
	mutated(original: Maze): Maze {
		this.maze = {...original, cells: new Uint8Array(original.cells)};
		do {
			const mutate = this.random.pick(this.mutations);
			mutate();
		} while (this.oneTimeIn(3));
		const result = this.finished();
		const isUnchanged = result.cells.every((cell, room) => cell === original.cells[room]);
		return isUnchanged ? this.mutated(original) : result;
	}

	/** Corridors run along the odd rows and columns. Their crossings are open, and so are most rooms between those. */
	private startsOpen(room: number): boolean {
		if (this.isOnBorder(room)) return false;
		const {row, col} = placeOf(this.maze, room);
		const isOddRow = row % 2 === 1;
		const isOddCol = col % 2 === 1;
		if (isOddRow && isOddCol) return true;
		return (isOddRow || isOddCol) && !this.oneTimeIn(3);
	}

	private finished(): Maze {
		fillDeadEnds(this.maze, this.spec);
		return {...this.maze, start: this.maze.cells.indexOf(Cell.start)};
	}

	// What the rules' recipes can do.

	put(cell: number): void {
		const room = this.oneTimeIn(3) ? this.digTunnel() : this.randomRoom(isEmpty);
		this.set(room, cell);
	}

	clear(cell: number): void {
		clearCells(this.maze.cells, cell);
	}

	/** A gap in the outer wall and the one that faces it, each dug inwards to something open. */
	addWrapGap(): void {
		const {maze} = this;
		const outwards = this.random.pick(directions);
		let gap = this.randomRoom(isOpen);
		while (neighbourWithin(maze, gap, outwards) !== NO_ROOM) gap = neighbourWithin(maze, gap, outwards);
		const facingGap = neighbour(maze, gap, outwards);
		this.digStraight(gap, opposite(outwards));
		this.digStraight(facingGap, outwards);
	}

	addElevator(): void {
		const room = this.randomRoom(isEmpty);
		// There are two floors, so one of these is a room and the other is `NO_ROOM`.
		const above = neighbour(this.maze, room, Action.ascend);
		const below = neighbour(this.maze, room, Action.descend);
		const twin = Math.max(above, below);
		this.set(room, ELEVATOR);
		this.set(twin, ELEVATOR);
		this.digTunnel(twin);
	}

	/** A patch of ice, laid over floor and walls alike, with a few rocks in it to stop a slide. */
	addIce(mostRows: number, mostCols: number): void {
		const {maze} = this;
		const centre = placeOf(maze, this.randomRoom(isOpen));
		const height = this.fromHalfOf(mostRows);
		const width = this.fromHalfOf(mostCols);
		for (const room of maze.cells.keys()) {
			const {row, col, floor} = placeOf(maze, room);
			const isInPatch =
				floor === centre.floor && Math.abs(row - centre.row) <= height / 2 && Math.abs(col - centre.col) <= width / 2;
			const isPlain = maze.cells[room] === Cell.empty || maze.cells[room] === Cell.wall;
			if (isInPatch && isPlain) this.set(room, this.oneTimeIn(7) ? Cell.wall : ICE);
		}
	}

	// The other mutations.

	/** Digs from an open room, turning now and then, until it breaks through or is long enough. Gives the last room dug, if any. */
	private digTunnel(from = this.randomRoom(isOpen)): number {
		const {random, maze} = this;
		let heading = random.pick(directions);
		const length = 1 + random.below(LONGEST_TUNNEL);
		let room = from;
		let lastDug = NO_ROOM;
		for (let step = 0; step < length; step++) {
			room = neighbourWithin(maze, room, heading);
			if (room === NO_ROOM || this.isOnBorder(room) || maze.cells[room] !== Cell.wall) break;
			maze.cells[room] = Cell.empty;
			lastDug = room;
			if (this.oneTimeIn(3)) heading = random.pick(directions);
		}
		return lastDug;
	}

	private digStraight(from: number, direction: Action): void {
		const {maze} = this;
		for (let room = from; maze.cells[room] === Cell.wall; room = neighbourWithin(maze, room, direction)) {
			maze.cells[room] = Cell.empty;
		}
	}

	private reroute(): void {
		this.digTunnel();
		this.set(this.randomRoom(isEmpty), Cell.wall);
	}

	/** Moves a piece, the start or the goal. An elevator stays, since it must be in line with its twin. */
	private movePiece(): void {
		const {cells} = this.maze;
		const isOccupied = (cell: number): boolean => isPiece(cell) || isStartOrGoal(cell);
		const from = this.randomRoom(isOccupied);
		const piece = cells[from]!;
		const to = this.destinationFrom(from);
		if (from === NO_ROOM || piece === ELEVATOR) return;
		if (to === NO_ROOM || this.isOnBorder(to) || isOccupied(cells[to]!)) return;
		cells[from] = cells[to] === ICE ? ICE : Cell.empty;
		cells[to] = piece;
	}

	/** A room next door, any empty room, or the end of a new tunnel. It may be `NO_ROOM`. */
	private destinationFrom(room: number): number {
		switch (this.random.pick(['next door', 'anywhere', 'tunnel'] as const)) {
			case 'next door':
				return neighbour(this.maze, room, this.random.pick(directions));
			case 'anywhere':
				return this.randomRoom(isEmpty);
			case 'tunnel':
				return this.digTunnel();
		}
	}

	private removePiece(): void {
		const room = this.randomRoom(isPiece);
		if (room !== NO_ROOM) this.maze = withoutPiece(this.maze, room);
	}

	/** Gives an arrow a random direction, or a gate a random setting. */
	private turnPiece(): void {
		const gateCells = cellsOf(gate);
		const room = this.randomRoom(cell => arrowCells.includes(cell) || gateCells.includes(cell));
		const isGate = gateCells.includes(this.maze.cells[room]!);
		this.set(room, this.random.pick(isGate ? gateCells : arrowCells));
	}

	private freezeOrThaw(): void {
		const room = this.randomRoom(() => true);
		this.set(room, this.random.pick([ICE, ICE, Cell.empty]));
	}

	// Helpers.

	/** Does nothing to `NO_ROOM`, to the start or the goal, or that would make a hole in the outer wall. */
	private set(room: number, cell: number): void {
		const {cells} = this.maze;
		if (room === NO_ROOM || isStartOrGoal(cells[room]!)) return;
		if (cell === Cell.wall || !this.isOnBorder(room)) cells[room] = cell;
	}

	/** A room whose cell suits, or `NO_ROOM` if many tries find none. */
	private randomRoom(suits: (cell: number) => boolean): number {
		const {cells} = this.maze;
		for (let tries = 0; tries < TRIES_PER_ROOM * cells.length; tries++) {
			const room = this.random.below(cells.length);
			if (suits(cells[room]!)) return room;
		}
		return NO_ROOM;
	}

	private oneTimeIn(times: number): boolean {
		return this.random.below(times) === 0;
	}

	/** A random whole number from half of `most` up to about `most`. */
	private fromHalfOf(most: number): number {
		const half = Math.floor(most / 2);
		return half + this.random.below(half + 1);
	}

	private isOnBorder(room: number): boolean {
		const {row, col} = placeOf(this.maze, room);
		return row === 0 || col === 0 || row === this.maze.rows - 1 || col === this.maze.cols - 1;
	}
}

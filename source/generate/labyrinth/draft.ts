import {Cell} from '../../maze/cells.js';
import {NO_ROOM, type Maze} from '../../maze/maze.js';
import {directions, type Action} from '../../maze/moves.js';
import {IntList} from '../../support/int-list.js';
import type {Junctions} from './junctions.js';

/** Putting each of `cells` into the same entry of `rooms`, in order, turns `initial` into the finished grid. */
export type Carving = {readonly initial: Uint8Array; readonly rooms: Int32Array; readonly cells: Uint8Array};

/** The passage that leads from a junction in a direction. */
export type Passage = {readonly from: number; readonly direction: Action};

/** What a task yields to pause between two stages of its work: the next stage has done nothing so far. */
export const NEW_STAGE = 0;

/** A long loop yields after so many turns, which take a millisecond or a few, so that a screen can answer keys. */
const TURNS_BETWEEN_PAUSES = 8192;

export function isTimeToPause(turn: number): boolean {
	return turn % TURNS_BETWEEN_PAUSES === TURNS_BETWEEN_PAUSES - 1;
}

/** A labyrinth that is being made. It starts as solid wall, and can record each change to be played back. */
export class Draft {
	readonly cells: Uint8Array;
	readonly routes = new Map<number, string>();
	start = NO_ROOM;
	wrap = false;
	wait = false;
	private log: {initial: Uint8Array; rooms: IntList; cells: IntList} | undefined;

	constructor(readonly junctions: Junctions) {
		this.cells = new Uint8Array(junctions.floorSize * junctions.size.floors).fill(Cell.wall);
	}

	/** It shares the draft's cells, so it holds only until the next change. */
	get maze(): Maze {
		const {cells, start, wrap, wait, routes} = this;
		return {...this.junctions.size, cells, start, wrap, wait, routes};
	}

	get carving(): Carving | undefined {
		const {log} = this;
		if (log === undefined) return undefined;
		return {initial: log.initial, rooms: log.rooms.toArray(), cells: new Uint8Array(log.cells.toArray())};
	}

	startRecording(): void {
		this.log = {initial: this.cells.slice(), rooms: new IntList(), cells: new IntList()};
	}

	/** A copy to try changes on. It records nothing. */
	copy(): Draft {
		const copy = new Draft(this.junctions);
		copy.cells.set(this.cells);
		for (const [room, route] of this.routes) copy.routes.set(room, route);
		copy.start = this.start;
		copy.wrap = this.wrap;
		copy.wait = this.wait;
		return copy;
	}

	set(room: number, cell: number): void {
		if (this.cells[room] === cell) return;
		this.cells[room] = cell;
		if (cell === Cell.start) this.start = room;
		this.log?.rooms.push(room);
		this.log?.cells.push(cell);
	}

	isEmpty(room: number): boolean {
		return this.cells[room] === Cell.empty;
	}

	/** Gives the junction at the passage's other end. */
	openPassage(from: number, direction: Action): number {
		return this.fillPassage(from, direction, Cell.empty);
	}

	blockPassage({from, direction}: Passage): void {
		this.fillPassage(from, direction, Cell.wall);
	}

	/** A passage is one room long, or two through a wall of double thickness. */
	private fillPassage(from: number, direction: Action, cell: number): number {
		const offset = this.junctions.offset(direction);
		const to = this.junctions.next(from, direction);
		for (let room = from + offset; room !== to; room += offset) this.set(room, cell);
		return to;
	}

	/** Opens a passage and the junction at its other end, and gives that junction. */
	dig(from: number, direction: Action): number {
		const to = this.openPassage(from, direction);
		this.set(to, Cell.empty);
		return to;
	}

	isOpen(junction: number, direction: Action): boolean {
		return this.cells[junction + this.junctions.offset(direction)] !== Cell.wall;
	}

	exits(junction: number): Action[] {
		return directions.filter(direction => this.isOpen(junction, direction));
	}

	isDeadEnd(junction: number): boolean {
		let exits = 0;
		for (const direction of directions) {
			if (this.isOpen(junction, direction)) exits += 1;
		}
		return exits === 1;
	}

	/** The passage between two rooms, if they are empty junctions next to one another. */
	private passageBetween(from: number, to: number): Passage | undefined {
		if (!this.isEmpty(from) || !this.isEmpty(to) || !this.junctions.isJunction(from)) return undefined;
		const direction = directions.find(each => this.junctions.next(from, each) === to);
		return direction === undefined ? undefined : {from, direction};
	}

	/** The passages along a walk that can be walled up without cutting off a special room. */
	plainPassagesAlong(walk: Iterable<number>): Passage[] {
		const passages: Passage[] = [];
		let lastJunction = NO_ROOM;
		for (const room of walk) {
			// A tunnel through the outer wall is no passage.
			if (!this.junctions.isInside(room)) lastJunction = NO_ROOM;
			if (!this.junctions.isJunction(room)) continue;
			const passage = lastJunction === NO_ROOM ? undefined : this.passageBetween(lastJunction, room);
			if (passage && this.isOpen(passage.from, passage.direction)) passages.push(passage);
			lastJunction = room;
		}
		return passages;
	}
}

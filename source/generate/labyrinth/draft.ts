import {Cell} from '../../maze/cells.js';
import type {Maze} from '../../maze/maze.js';
import {directions, type Action} from '../../maze/moves.js';
import {IntList} from '../../support/int-list.js';
import type {Junctions} from './junctions.js';

/** Putting each of `cells` into the same entry of `rooms`, in order, turns `initial` into the finished grid. */
export type Carving = {readonly initial: Uint8Array; readonly rooms: Int32Array; readonly cells: Uint8Array};

/** The passage that leads from a junction in a direction. */
export type Passage = {readonly from: number; readonly direction: Action};

/** Turns of a loop between pauses: a millisecond or a few. */
const SLICE = 8192;

export const isPause = (count: number): boolean => count % SLICE === SLICE - 1;

/** A maze in the making. */
export class Draft {
	readonly cells: Uint8Array;
	readonly routes = new Map<number, string>();
	start = -1;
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
		return log && {initial: log.initial, rooms: log.rooms.toArray(), cells: new Uint8Array(log.cells.toArray())};
	}

	startRecording(): void {
		this.log = {initial: this.cells.slice(), rooms: new IntList(), cells: new IntList()};
	}

	/** A copy to try changes on. It records nothing. */
	copy(): Draft {
		const copy = new Draft(this.junctions);
		copy.cells.set(this.cells);
		for (const [room, route] of this.routes) copy.routes.set(room, route);
		return Object.assign(copy, {start: this.start, wrap: this.wrap, wait: this.wait});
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

	/** Opens or walls up the passage from a junction, and gives the junction at its other end. */
	fill(from: number, direction: Action, cell: number): number {
		const stride = this.junctions.stride(direction);
		const to = this.junctions.next(from, direction);
		for (let room = from + stride; room !== to; room += stride) this.set(room, cell);
		return to;
	}

	/** Opens a passage and the junction at its other end. */
	dig(from: number, direction: Action): number {
		const to = this.fill(from, direction, Cell.empty);
		this.set(to, Cell.empty);
		return to;
	}

	isOpen(junction: number, direction: Action): boolean {
		return this.cells[junction + this.junctions.stride(direction)] !== Cell.wall;
	}

	exits(junction: number): Action[] {
		return directions.filter(direction => this.isOpen(junction, direction));
	}

	isDeadEnd(junction: number): boolean {
		let exits = 0;
		for (const direction of directions) if (this.isOpen(junction, direction)) exits++;
		return exits === 1;
	}

	/** The passage between two rooms, if they are empty junctions next to one another. */
	passageBetween(from: number, to: number): Passage | undefined {
		if (!this.isEmpty(from) || !this.isEmpty(to) || !this.junctions.isJunction(from)) return undefined;
		const direction = directions.find(each => this.junctions.next(from, each) === to);
		return direction === undefined ? undefined : {from, direction};
	}

	/** The passages along a walk that can be walled up without cutting off a special room. */
	plainPassagesAlong(walk: Iterable<number>): Passage[] {
		const passages: Passage[] = [];
		let last = -1;
		for (const room of walk) {
			if (!this.junctions.isInside(room)) last = -1;
			if (!this.junctions.isJunction(room)) continue;
			const passage = last < 0 ? undefined : this.passageBetween(last, room);
			if (passage && this.isOpen(last, passage.direction)) passages.push(passage);
			last = room;
		}
		return passages;
	}
}

// The indexes by which a `Recording` finds its entries quickly, among millions.

import {IntList} from '../support/int-list.js';
import {PairIndex} from '../support/pair-index.js';

/** Stands for no entry. */
export const NONE = -1;

/** Entries are numbered in order, and an era is this many of them. */
const ERA = 65_536;

/** Each room's entries, as a linked list from the newest back. */
export class EntriesByRoom {
	/** By room: its newest entry plus one, so that the 0 of a new array is none. */
	private readonly newest: Int32Array;
	/** By entry: the one before it in the same room. */
	private readonly previous = new IntList();
	/** By entry: its room's newest entry from an earlier era. It is a short cut through a room that is entered very often. */
	private readonly beforeEra = new IntList();

	constructor(roomCount: number) {
		this.newest = new Int32Array(roomCount);
	}

	/** Entries must be added in order, from 0. */
	add(entry: number, room: number): void {
		const previous = this.newestIn(room);
		this.previous.push(previous);
		this.beforeEra.push(previous < eraStartOf(entry) ? previous : this.beforeEra.at(previous));
		this.newest[room] = entry + 1;
	}

	newestIn(room: number): number {
		return this.newest[room]! - 1;
	}

	before(entry: number): number {
		return this.previous.at(entry);
	}

	/** A room's newest entry that had been added by a step. `addedAt` has the step of each entry. */
	newestAsOf(room: number, step: number, addedAt: IntList): number {
		let entry = this.newestIn(room);
		while (entry !== NONE && addedAt.at(entry) > step) {
			const isWholeEraLater = addedAt.at(eraStartOf(entry)) > step;
			entry = isWholeEraLater ? this.beforeEra.at(entry) : this.before(entry);
		}
		return entry;
	}
}

function eraStartOf(entry: number): number {
	return entry - (entry % ERA);
}

const BLOCK = 256;

/** When each block of entries had all left the frontier, so that a listing of the frontier can skip those long gone. */
export class EntryBlocks {
	private readonly waitingCounts: number[] = [];
	private readonly lastRemovals: number[] = [];

	add(entry: number): void {
		const block = Math.floor(entry / BLOCK);
		this.waitingCounts[block] = (this.waitingCounts[block] ?? 0) + 1;
		this.lastRemovals[block] ??= 0;
	}

	remove(entry: number, step: number): void {
		const block = Math.floor(entry / BLOCK);
		this.waitingCounts[block]! -= 1;
		this.lastRemovals[block] = step;
	}

	/** Lists the entries below `end` that may still be waiting after a step, until `visit` gives true. */
	forEachCandidate(step: number, end: number, isNewestFirst: boolean, visit: (entry: number) => boolean): void {
		const blockCount = Math.ceil(end / BLOCK);
		for (let index = 0; index < blockCount; index++) {
			const block = isNewestFirst ? blockCount - 1 - index : index;
			if (this.waitingCounts[block] === 0 && this.lastRemovals[block]! <= step) continue;

			const first = block * BLOCK;
			const size = Math.min(BLOCK, end - first);
			for (let offset = 0; offset < size; offset++) {
				if (visit(isNewestFirst ? first + size - 1 - offset : first + offset)) return;
			}
		}
	}
}

/**
 * Each state's entries, in the order in which they are due to be taken. Only a student's log needs this, since only that
 * can have a state waiting many times over.
 */
export class DueEntries {
	/** Numbers the states, for the next three lists. */
	private readonly states = new PairIndex();
	private readonly firsts = new IntList();
	private readonly lasts = new IntList();
	private readonly newests = new IntList();
	/** By entry: the one of the same state that is due after it. */
	private readonly nexts = new IntList();

	/** From a stack, the newest is due first. Otherwise the oldest is. */
	constructor(private readonly isStack: boolean) {}

	/** Entries must be added in order, from 0. */
	add(entry: number, state: number): void {
		const index = this.states.numberOf(state, 0);
		if (index === this.firsts.length) {
			for (const list of [this.firsts, this.lasts, this.newests]) list.push(NONE);
		}
		this.newests.set(index, entry);

		const first = this.firsts.at(index);
		this.nexts.push(this.isStack ? first : NONE);
		if (this.isStack || first === NONE) this.firsts.set(index, entry);
		else this.nexts.set(this.lasts.at(index), entry);
		this.lasts.set(index, entry);
	}

	/** The first of a state's entries that is still waiting or, if none is, its newest. */
	firstOf(state: number, isWaiting: (entry: number) => boolean): number {
		const index = this.states.numberOf(state, 0);
		let entry = this.firsts.at(index);
		while (entry !== NONE && !isWaiting(entry)) entry = this.nexts.at(entry);
		this.firsts.set(index, entry);
		return entry === NONE ? this.newests.at(index) : entry;
	}
}

// A recording's entries as a tree. The recording knows each entry's parent; this adds its children.

import type {Recording} from '../../solve/recording.js';
import {IntList} from '../../support/int-list.js';

const NONE = -1;

/** The children of every entry, as linked lists. They are brought up to date as they are asked for. */
class ChildIndex {
	readonly newestChild = new IntList();
	readonly olderSibling = new IntList();
	/** By entry: the depth of the tree once that entry has joined it. */
	readonly deepest = new IntList();

	extend({parents, depths}: Recording, entries: number): void {
		for (let entry = this.deepest.length; entry < entries; entry++) {
			const parent = parents.at(entry);
			const isRoot = parent === NONE;
			this.newestChild.push(NONE);
			this.olderSibling.push(isRoot ? NONE : this.newestChild.at(parent));
			this.deepest.push(isRoot ? 0 : Math.max(this.deepest.last(), depths.at(entry)));
			if (!isRoot) this.newestChild.set(parent, entry);
		}
	}
}

const indexes = new WeakMap<Recording, ChildIndex>();

/** The search tree as it stands after a step. Its nodes are entries, so a room that is reached twice has two. */
export class EntryTree {
	/** Entries are numbered as they are made, so those in the tree are the ones below this. */
	private readonly end: number;
	private readonly index: ChildIndex;

	constructor(
		readonly recording: Recording,
		readonly step: number,
	) {
		this.end = recording.entriesAt(step);
		this.index = indexes.get(recording) ?? new ChildIndex();
		indexes.set(recording, this.index);
		this.index.extend(recording, this.end);
	}

	/** How many nodes there are. Each round of iterative deepening grows a new tree. */
	get size(): number {
		const began = this.recording.roundBeganAt(this.step);
		return began === 0 ? this.end : this.end - this.recording.entriesAt(began - 1);
	}

	/** The level of the deepest node. The start is at level 0. */
	get depth(): number {
		return this.index.deepest.at(this.end - 1);
	}

	has(entry: number): boolean {
		return entry < this.end;
	}

	/** Oldest first. */
	childrenOf(entry: number): number[] {
		const {newestChild, olderSibling} = this.index;
		const children: number[] = [];
		for (let child = newestChild.at(entry); child !== NONE; child = olderSibling.at(child)) {
			if (this.has(child)) children.push(child);
		}
		return children.toReversed();
	}
}

/** An entry, its parent, and so on towards the start: at most `most` of them. */
export function chainFrom({parents}: Recording, entry: number, most: number): number[] {
	const chain: number[] = [];
	for (let link = entry; link !== NONE && chain.length < most; link = parents.at(link)) chain.push(link);
	return chain;
}

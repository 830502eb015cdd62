import {directions, type Action} from '../../../maze/moves.js';
import type {Random} from '../../../support/random.js';
import type {Task} from '../../../support/task.js';
import type {Draft} from '../draft.js';
import {isLink, offTrail, type MainWay} from '../main-way.js';

/** A rule that stands in the way. */
export type Obstacle = {
	/** Puts it where it changes the shortest length. False if there is no such place. */
	place(site: Site): boolean | Task<boolean>;
	/** Puts more of it off the trail, so that seeing it does not give the way away. */
	scatter(site: Site): void;
};

const JUNCTIONS_A_DECOY = [120, 70, 45];

/** A draft with its trail laid, and what the obstacles placed so far need to stay as it is. */
export class Site {
	/** Steps of the trail that no loop may lead round. */
	readonly posts = new Set<number>();
	/** Steps from here on belong to the last timed walls. */
	finale: number;
	private readonly reserved: Uint8Array;

	constructor(
		readonly draft: Draft,
		readonly mainWay: MainWay,
		/** 0 for easy, 1 for medium, 2 for hard. */
		readonly level: number,
		readonly random: Random,
	) {
		this.reserved = new Uint8Array(draft.cells.length);
		this.finale = this.steps;
		for (let step = 1; step < this.steps; step++) if (isLink(draft, mainWay.rooms[step]!)) this.posts.add(step);
	}

	get steps(): number {
		return this.mainWay.rooms.length - 1;
	}

	isFree(room: number | undefined): boolean {
		if (room === undefined) return false;
		return this.draft.isEmpty(room) && this.reserved[room] === 0 && this.draft.junctions.isInside(room);
	}

	/** Whether a room is free and has a wall on either side. */
	isFreePassage(room: number | undefined): boolean {
		return this.isFree(room) && !this.draft.junctions.isJunction(room!);
	}

	reserve(room: number): void {
		this.reserved[room] = 1;
	}

	/** Keeps the way from the trail to a room clear. */
	reserveWayTo(end: number): void {
		for (let room = end; offTrail(this.mainWay, room) > 0; room = this.mainWay.parents[room]!) this.reserve(room);
	}

	/** Cuts the steps before `end` into stretches of about `length`, at least one, and gives the steps of each. */
	stretches(length: number, end = this.steps): number[][] {
		const count = Math.max(1, Math.floor(end / length));
		const border = (index: number): number => 1 + Math.floor((index * (end - 1)) / count);
		return Array.from({length: count}, (_, index) =>
			Array.from({length: border(index + 1) - border(index)}, (_, offset) => border(index) + offset),
		);
	}

	/** Offers random junctions off the trail until `put` has taken as many as suit the size and the level. */
	scatter(put: (junction: number) => boolean): void {
		const {junctions} = this.draft.junctions;
		let left = Math.floor(junctions.length / JUNCTIONS_A_DECOY[this.level]!);
		for (let tries = 12 * left; tries > 0 && left > 0; tries--) {
			const junction = this.random.pick(junctions);
			if (offTrail(this.mainWay, junction) > 0 && put(junction)) left--;
		}
	}

	/** Scatters a room over the passages that lead away from the trail. */
	scatterInPassages(cellFor: (passage: number, junction: number) => number): void {
		this.scatter(junction => {
			const passage = this.mainWay.parents[junction]!;
			if (!this.isFreePassage(passage) || !this.isFree(junction)) return false;
			this.draft.set(passage, cellFor(passage, junction));
			return true;
		});
	}

	/** The direction of a step between two rooms that touch. */
	heading(from: number, to: number): Action {
		return directions.find(direction => from + this.draft.junctions.stride(direction) === to)!;
	}
}

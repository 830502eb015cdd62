import {directions, type Action} from '../../../maze/moves.js';
import type {Random} from '../../../support/random.js';
import type {Task} from '../../../support/task.js';
import type {Difficulty} from '../../difficulty.js';
import type {Draft} from '../draft.js';
import {isSpecial, stepsOffPath, type MainPath} from '../main-path.js';

/** A rule that stands in the player's way. */
export type Obstacle = {
	/** Puts it where it changes the length of the shortest way. Gives false if there is no such place. */
	place(site: ObstacleSite): boolean | Task<boolean>;
	/** Puts more of it off the main path, so that seeing it does not give the path away. */
	addDecoys(site: ObstacleSite): void;
};

const JUNCTIONS_PER_DECOY = {easy: 120, medium: 70, hard: 45};
const TRIES_PER_DECOY = 12;

/** A draft whose main path is laid, while obstacles are put on it. It keeps each from spoiling those placed before. */
export class ObstacleSite {
	/** The steps of the main path that have a link or an obstacle. No loop may lead round one. */
	readonly chokePoints = new Set<number>();
	/** Critters are put only before this step. The last timed walls come after it. */
	critterLimit: number;
	/** By room: 1 if an obstacle needs it to stay empty. */
	private readonly reserved: Uint8Array;

	constructor(
		readonly draft: Draft,
		readonly mainPath: MainPath,
		readonly difficulty: Difficulty,
		readonly random: Random,
	) {
		this.reserved = new Uint8Array(draft.cells.length);
		this.critterLimit = this.steps;
		for (let step = 1; step < this.steps; step++) {
			if (isSpecial(draft, this.roomAt(step))) this.chokePoints.add(step);
		}
	}

	/** The length of the main path. */
	get steps(): number {
		return this.mainPath.rooms.length - 1;
	}

	/** The room at a step of the main path. */
	roomAt(step: number): number {
		return this.mainPath.rooms[step]!;
	}

	/** Whether something may be put in a room. */
	isFree(room: number): boolean {
		return this.draft.isEmpty(room) && this.reserved[room] === 0 && this.draft.junctions.isInside(room);
	}

	/** Whether a room is free and has a wall on either side, so that it cannot be walked round. */
	isFreePassage(room: number): boolean {
		return this.isFree(room) && !this.draft.junctions.isJunction(room);
	}

	/** Whether the main path is free from one step to another, both included. */
	isFreeBetween(firstStep: number, lastStep: number): boolean {
		return this.mainPath.rooms.subarray(firstStep, lastStep + 1).every(room => this.isFree(room));
	}

	reserve(room: number): void {
		this.reserved[room] = 1;
	}

	/** Keeps the side branch from the main path to a room clear. */
	reserveBranchTo(end: number): void {
		const {mainPath} = this;
		for (let room = end; stepsOffPath(mainPath, room) > 0; room = mainPath.parents[room]!) this.reserve(room);
	}

	/**
	 * Cuts the main path, from step 1 to just before `end`, into stretches of about `length` steps, to spread obstacles
	 * along it. With a length of 3 and an end of 7, it gives `[[1, 2, 3], [4, 5, 6]]`. There is always at least one.
	 */
	stretches(length: number, end = this.steps): number[][] {
		const count = Math.max(1, Math.floor(end / length));
		const firstStepOf = (index: number): number => 1 + Math.floor((index * (end - 1)) / count);
		const stretches: number[][] = [];
		for (let index = 0; index < count; index++) {
			const steps: number[] = [];
			for (let step = firstStepOf(index); step < firstStepOf(index + 1); step++) steps.push(step);
			stretches.push(steps);
		}
		return stretches;
	}

	/** Offers `tryToPut` random junctions off the main path, until it has used as many as suit the size and difficulty. */
	scatterDecoys(tryToPut: (junction: number) => boolean): void {
		const junctions = this.draft.junctions.all;
		const wanted = Math.floor(junctions.length / JUNCTIONS_PER_DECOY[this.difficulty]);
		let placed = 0;
		for (let tries = 0; tries < TRIES_PER_DECOY * wanted && placed < wanted; tries++) {
			const junction = this.random.pick(junctions);
			if (stepsOffPath(this.mainPath, junction) > 0 && tryToPut(junction)) placed += 1;
		}
	}

	/** Scatters decoys of one room each. `cellFor` is given a passage, and the junction that it leads on to. */
	scatterInPassages(cellFor: (passage: number, junction: number) => number): void {
		this.scatterDecoys(junction => {
			const passage = this.mainPath.parents[junction]!;
			if (!this.isFreePassage(passage) || !this.isFree(junction)) return false;
			this.draft.set(passage, cellFor(passage, junction));
			return true;
		});
	}

	/** The direction of a step between two rooms that touch. */
	directionBetween(from: number, to: number): Action {
		return directions.find(direction => from + this.draft.junctions.offset(direction) === to)!;
	}
}

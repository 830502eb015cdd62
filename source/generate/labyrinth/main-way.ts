import {Action, opposite} from '../../maze/moves.js';
import type {Task} from '../../support/task.js';
import {isPause, type Draft, type Passage} from './draft.js';
import {survey, wayTo, type Survey} from './survey.js';

/** The one way from start to goal through a maze without loops, and how every other room hangs from it. */
export type MainWay = Survey & {
	readonly rooms: Int32Array;
	/** For each room, the step of the trail at which the way to it turns off. */
	readonly forks: Int32Array;
};

/** A wall whose opening would be another way from step `leaves` of the trail to the later step `rejoins`. */
export type Bypass = Passage & {
	readonly to: number;
	readonly leaves: number;
	readonly rejoins: number;
	/** How much longer that way is than the trail; below 0 for a short cut. */
	readonly extra: number;
};

export function* mainWayOf(draft: Draft, goal: number): Task<MainWay> {
	const found = yield* survey(draft.maze);
	const {order, parents, depths} = found;
	const rooms = wayTo(found, goal);
	const forks = new Int32Array(parents.length);
	for (let index = 0; index < order.length; index++) {
		const room = order[index]!;
		forks[room] = rooms[depths[room]!] === room ? depths[room]! : forks[parents[room]!]!;
		if (isPause(index)) yield index;
	}
	return {...found, rooms, forks};
}

/** Steps from the trail to a room. */
export function offTrail({depths, forks}: MainWay, room: number): number {
	return depths[room]! - forks[room]!;
}

/** Every bypass between two empty junctions. */
export function* bypasses(draft: Draft, mainWay: MainWay): Task<Bypass[]> {
	const {junctions} = draft;
	const {forks} = mainWay;
	const found: Bypass[] = [];
	const add = (from: number, direction: Action, to: number): void => {
		const [leaves, rejoins] = [forks[from]!, forks[to]!];
		const length = offTrail(mainWay, from) + junctions.distance(from, to) + offTrail(mainWay, to);
		found.push({from, direction, to, leaves, rejoins, extra: length - (rejoins - leaves)});
	};
	const forwards = [Action.down, Action.right];
	for (let index = 0; index < junctions.junctions.length; index++) {
		const here = junctions.junctions[index]!;
		for (const direction of forwards) {
			const next = junctions.next(here, direction);
			if (next < 0 || forks[here] === forks[next] || draft.isOpen(here, direction)) continue;
			if (!draft.isEmpty(here) || !draft.isEmpty(next)) continue;
			if (forks[here]! < forks[next]!) add(here, direction, next);
			else add(next, opposite(direction), here);
		}
		if (isPause(index)) yield index;
	}
	return found;
}

/** Whether a room of the trail is part of a link: a pad, an elevator or a tunnel through the outer wall. */
export function isLink(draft: Draft, room: number): boolean {
	return !draft.isEmpty(room) || !draft.junctions.isInside(room);
}

import {Cell} from '../maze/cells.js';
import {roomName} from '../maze/maze.js';
import {actionNames, directions} from '../maze/moves.js';
import {rankOf} from '../search/algorithms.js';
import type {Recording} from '../solve/recording.js';
import type {Notice} from '../support/notice.js';
import type {Lane} from './lab.js';
import {nameOf, shownEstimate} from './narration.js';

/** Asks which room a search takes next, and keeps the score. */
export class Quiz {
	/** By the step asked about: whether the first answer was right. */
	private readonly answers = new Map<number, boolean>();
	/** On the last answer, with the step that it led to. */
	verdict: (Notice & {readonly step: number}) | undefined;

	constructor(private readonly lane: Lane) {}

	get score(): string {
		return `${[...this.answers.values()].filter(Boolean).length} of ${this.answers.size}`;
	}

	/** The next step in which the search stands somewhere, if there is one. */
	questionAfter(step: number): number | undefined {
		const {recording} = this.lane;
		return [step + 1, step + 2].find(next => next <= recording.steps && recording.currentAt(next) >= 0);
	}

	/** Gives the step to go on to. */
	answer(room: number, step: number): number {
		const {recording} = this.lane;
		const next = this.questionAfter(step);
		if (next === undefined) return step;
		const entry = recording.currentAt(next);
		const isRight = recording.roomOf(entry) === room;
		if (!this.answers.has(next)) this.answers.set(next, isRight);
		const truth = `${nameOf(recording, entry)}: ${reasonFor(recording, next)}.`;
		const text = isRight
			? `Right, ${truth}`
			: `No, ${roomName(recording.rules.maze, room)} ${this.faultOf(room, step)}. It is ${truth}`;
		this.verdict = {text, tone: isRight ? 'good' : 'bad', step: next};
		return next;
	}

	private faultOf(room: number, step: number): string {
		const {lane} = this;
		const {rules, keepsPath, algorithm} = lane.recording;
		if (rules.maze.cells[room] === Cell.wall) return 'is a wall';
		if (keepsPath || algorithm.name === 'wall') return 'is not next';
		const mark = lane.marksAt(step)(room);
		if (mark === undefined) return 'is not in the frontier yet';
		return mark === 'frontier' || mark === 'backward' ? 'must wait' : 'has been taken';
	}
}

function reasonFor(recording: Recording, step: number): string {
	const {algorithm, order = directions} = recording;
	const entry = recording.subjectAt(step);
	if (recording.parents.at(entry) < 0 && !recording.isBackingAt(step) && !recording.isBackward(entry))
		return 'a search begins at the start';
	if (algorithm.name === 'wall') return 'it turns right if it can, else goes on, else left, else back';
	switch (algorithm.frontier) {
		case 'queue':
			return 'it has waited longest';
		case 'two queues':
			return `it has waited longest on the ${recording.isBackward(entry) ? "goal's" : "start's"} side, whose turn it is`;
		case 'list':
			return 'that is what the log says';
		case 'stack':
			return 'it was added last';
		case 'priority queue':
			return rankReason(recording, step);
		case 'path':
			if (recording.isBackingAt(step)) return `it can go no further from ${nameOf(recording, entry)}, so it backs up`;
			if (recording.space.layers > 1) return 'of the neighbours still worth entering, it is the least visited';
			return `it is the first still worth entering of ${order.map(action => actionNames[action]).join(', ')}`;
	}
}

function rankReason(recording: Recording, step: number): string {
	const {algorithm, costs} = recording;
	const [first, second] = recording.frontierAt(step - 1, 2).map(entry => {
		const estimate = recording.estimateOf(entry);
		return {estimate, rank: rankOf(algorithm, costs.at(entry), estimate)};
	});
	const least = `its ${algorithm.ranksBy} of ${shownEstimate(first!.rank)} is the least`;
	if (second?.rank !== first!.rank) return least;
	return `${least}, and of equals it ${second.estimate > first!.estimate ? 'has the lower h' : 'came first'}`;
}

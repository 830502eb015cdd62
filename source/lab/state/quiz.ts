import {Cell} from '../../maze/cells.js';
import {roomName} from '../../maze/maze.js';
import {actionNames, directions} from '../../maze/moves.js';
import {rankOf} from '../../search/algorithms.js';
import {frontierAt} from '../../solve/recorded-frontier.js';
import type {Recording} from '../../solve/recording.js';
import type {Notice} from '../../support/notice.js';
import type {Lane} from '../lane.js';
import {nameOf, shownEstimate} from '../words/narration.js';

/** The answers so far to the question "which room does the search take next?". */
export type Quiz = {
	/** For each step asked about, whether the first answer was right. */
	readonly answers: ReadonlyMap<number, boolean>;
	/** What is said of the last answer, and the step at which it is shown. */
	readonly verdict?: Notice & {readonly step: number};
};

/** The step on show, and how many there are. */
type Progress = {readonly step: number; readonly total: number};

export const newQuiz: Quiz = {answers: new Map()};

/** Such as "3 of 5". */
export function scoreOf({answers}: Quiz): string {
	const right = [...answers.values()].filter(isRight => isRight);
	return `${right.length} of ${answers.size}`;
}

/**
 * The step that the question is about, or undefined if the search is over. It is the next one, unless the search stands
 * in no room then, as between two rounds of iterative deepening.
 */
export function stepAskedAbout({recording}: Lane, {step, total}: Progress): number | undefined {
	const lastStep = Math.min(total, recording.steps);
	return [step + 1, step + 2].find(next => next <= lastStep && recording.currentAt(next) >= 0);
}

/** Marks an answer. A question that is answered again gets a new verdict, but keeps its first score. */
export function answerQuiz(quiz: Quiz, lane: Lane, progress: Progress, room: number): Quiz {
	const step = stepAskedAbout(lane, progress);
	if (step === undefined) return quiz;
	const {recording} = lane;
	const entry = recording.currentAt(step);
	const isRight = recording.roomOf(entry) === room;
	const answers = quiz.answers.has(step) ? quiz.answers : new Map(quiz.answers).set(step, isRight);

	const truth = `${nameOf(recording, entry)}: ${whyTaken(recording, step)}.`;
	if (isRight) return {answers, verdict: {text: `Right, ${truth}`, tone: 'good', step}};
	const mistake = `${roomName(recording.rules.maze, room)} ${whyNotTaken(lane, room, progress.step)}`;
	return {answers, verdict: {text: `No, ${mistake}. It is ${truth}`, tone: 'bad', step}};
}

function whyNotTaken(lane: Lane, room: number, step: number): string {
	const {rules, keepsPath, algorithm} = lane.recording;
	if (rules.maze.cells[room] === Cell.wall) return 'is a wall';
	if (keepsPath || algorithm.name === 'wall') return 'is not next';
	const mark = lane.marksAt(step)(room);
	if (mark === undefined) return 'is not in the frontier yet';
	return mark === 'frontier' || mark === 'backward' ? 'must wait' : 'has been taken';
}

function whyTaken(recording: Recording, step: number): string {
	const {algorithm} = recording;
	const entry = recording.subjectAt(step);
	if (takesTheStart(recording, step)) return 'a search begins at the start';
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
			return whyRankedFirst(recording, step);
		case 'path':
			return whyNextOnPath(recording, step);
	}
}

function takesTheStart(recording: Recording, step: number): boolean {
	const entry = recording.subjectAt(step);
	const hasParent = recording.parents.at(entry) >= 0;
	return !hasParent && !recording.isBackingAt(step) && !recording.isBackward(entry);
}

function whyRankedFirst(recording: Recording, step: number): string {
	const {algorithm, costs} = recording;
	const [first, second] = frontierAt(recording, step - 1, 2).map(entry => {
		const estimate = recording.estimateOf(entry);
		return {estimate, rank: rankOf(algorithm, costs.at(entry), estimate)};
	});
	const isLeast = `its ${algorithm.ranksBy} of ${shownEstimate(first!.rank)} is the least`;
	if (second?.rank !== first!.rank) return isLeast;
	const tieBreak = second.estimate > first!.estimate ? 'has the lower h' : 'came first';
	return `${isLeast}, and of equals it ${tieBreak}`;
}

function whyNextOnPath(recording: Recording, step: number): string {
	if (recording.isBackingAt(step)) {
		return `it can go no further from ${nameOf(recording, recording.subjectAt(step))}, so it backs up`;
	}
	if (recording.space.layers > 1) return 'of the neighbours still worth entering, it is the least visited';
	const order = (recording.order ?? directions).map(action => actionNames[action]);
	return `it is the first still worth entering of ${order.join(', ')}`;
}

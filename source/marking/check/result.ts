import {placeOf, type Maze, type Place} from '../../maze/maze.js';

/** The kinds of thing that can be wrong with an answer. */
export type AnswerFault =
	| 'malformed'
	| 'changed-grid'
	| 'gap'
	| 'illegal-move'
	| 'stray-mark'
	| 'too-long'
	| 'missed-solution'
	| 'missed-room'
	| 'last-line';

/** The verdict on one answer. */
export type CheckResult = {
	/** `unconfirmed`: nothing was found wrong, but the exact test would cost too much. */
	readonly verdict: 'right' | 'wrong' | 'unconfirmed';
	readonly message: string;
	readonly fault?: AnswerFault;
	/** The room at fault, where there is one. */
	readonly place?: Place;
	/** The line of the answer at fault, from 1. */
	readonly line?: number;
	/** Where a known mistake would give just this answer, a sentence that names it. */
	readonly diagnosis?: string;
};

/** A fault as the checker passes it round, with its room as an index into the maze's cells. */
export type Finding = {
	readonly fault: AnswerFault;
	readonly message: string;
	readonly room?: number;
	readonly line?: number;
};

/** The verdict on an answer that has this fault. It has no key for what is not known. */
export function wrong(maze: Maze, {fault, message, room, line}: Finding): CheckResult {
	let result: CheckResult = {verdict: 'wrong', fault, message};
	if (room !== undefined) result = {...result, place: placeOf(maze, room)};
	if (line !== undefined) result = {...result, line};
	return result;
}

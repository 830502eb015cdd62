// Judges a search log: its takes, how its program ended, and the result that it printed.
// To "take" a room is to remove it from the search's frontier, in order to look at its neighbours.

import type {Rules} from '../../maze/maze-rules.js';
import {roomName} from '../../maze/maze.js';
import {algorithms, usesEstimate, type Algorithm} from '../../search/algorithms.js';
import {run} from '../../solve/run.js';
import {finish, type Task} from '../../support/task.js';
import {plural} from '../../support/text.js';
import {explain, swapped} from './causes.js';
import {checkTakes, takesNearestFirst, takesNewestFirst, type CheckedTakes, type Trial} from './check-takes.js';
import {crashIn, judgeResults} from './ending.js';
import type {LogFault} from './faults.js';
import {mapRooms, type SearchLog} from './read-log.js';

/** The verdict on a search log. */
export type LogResult = {
	/** Whether nothing was found wrong. If some part could not be judged, `message` begins by saying so. */
	readonly right: boolean;
	readonly message: string;
	/** For a wrong log: the first take, from 1, that no right program could make, or one more than the last right one. */
	readonly step?: number;
	/** The line of the log at fault, from 1. */
	readonly line?: number;
};

export type JudgedLog = {
	/** The log as it was understood. */
	readonly log: SearchLog;
	readonly algorithm: Algorithm;
	readonly result: LogResult;
	readonly fault?: LogFault;
	/** The rooms of the takes that are right, up to the first goal. */
	readonly rooms: readonly number[];
};

/** The searches that a log can be judged as. */
export const judgeableAlgorithms: readonly Algorithm[] = [
	algorithms.bfs,
	algorithms.dijkstra,
	algorithms.dfs,
	algorithms.stack,
	algorithms.astar,
	algorithms.greedy,
];

export function judgeLog(rules: Rules, log: SearchLog, algorithm: Algorithm = algorithms.bfs): JudgedLog {
	return finish(judgingLog(rules, log, algorithm));
}

/** The same as `judgeLog`, with pauses. `trouble` says why the program did not end well, if it is known not to have. */
export function* judgingLog(rules: Rules, given: SearchLog, algorithm: Algorithm, trouble?: string): Task<JudgedLog> {
	const log = yield* bestReading({rules, log: given, algorithm});
	const trial = {rules, log, algorithm};
	if (log.takes.length === 0) return faulted(trial, [], {kind: 'no-log', step: 1, message: noLogMessage(log)});

	const checked = yield* checkTakes(trial);
	const {rooms, fault} = checked;
	const breakdown = breakdownOf(trial, rooms, trouble);
	// That a program stopped too soon is beside the point if it crashed or was stopped.
	if (breakdown && (fault === undefined || fault.kind === 'stops-too-soon')) return faulted(trial, rooms, breakdown);
	if (fault) {
		const message = (yield* isPathLogOfDfs(trial)) ? PATH_LOG_ADVICE : yield* explain(trial, fault);
		return faulted(trial, rooms, {...fault, message: message + forgetfulHint(rules, rooms, fault)});
	}

	const printed = yield* judgeResults(rules, log, algorithm);
	if (printed.fault) {
		const {text, line} = printed.fault;
		return faulted(trial, rooms, {kind: 'bad-ending', step: rooms.length + 1, message: text, line});
	}
	const message = yield* praise(trial, checked, printed.doubt);
	return {log, algorithm, rooms, result: {right: true, message}};
}

function faulted({log, algorithm}: Trial, rooms: readonly number[], fault: LogFault): JudgedLog {
	const {message, step, line} = fault;
	return {log, algorithm, rooms, fault, result: {right: false, message, step, line}};
}

/** Settles what the lines alone leave open: what `push` means, what a third number is, and whether x is the row. */
function* bestReading(trial: Trial): Task<SearchLog> {
	const {rules, algorithm} = trial;
	const isDepthFirst = algorithm.dives && !usesEstimate(algorithm);
	let log = (isDepthFirst && trial.log.asPath) || trial.log;
	// In a program's own words, a third number may well be a distance.
	if (log.isFreeForm && rules.maze.floors === 1) log = mapRooms(log, room => ({...room, floor: 0}));
	if (!log.usesXY) return log;

	const other = mapRooms(log, swapped);
	const withYAsRow = yield* checkTakes({...trial, log});
	if (withYAsRow.fault === undefined) return log;
	const withXAsRow = yield* checkTakes({...trial, log: other});
	return withXAsRow.fault === undefined || withXAsRow.rooms.length > withYAsRow.rooms.length ? other : log;
}

const PATH_LOG_ADVICE =
	'it pushes each room that it enters and pops it to back out, which is right as depth-first search (--algorithm dfs)';

function* isPathLogOfDfs({rules, log}: Trial): Task<boolean> {
	if (log.asPath === undefined) return false;
	const {fault} = yield* checkTakes({rules, log: log.asPath, algorithm: algorithms.dfs});
	return fault === undefined;
}

function noLogMessage({nearestMiss, asPath}: SearchLog): string {
	const advice =
		'Print a line such as "take 3 4", with the row and then the column, for each room as it is taken from the queue';
	if (asPath)
		return `there are only pushes here, which are a log of depth-first search alone (--algorithm dfs). ${advice}`;
	const miss = nearestMiss ? `; the nearest thing to one is line ${nearestMiss.line}, "${nearestMiss.text}"` : '';
	return `there is no search log here${miss}. ${advice}`;
}

/** The fault of a program that crashed or had to be stopped. */
function breakdownOf({rules, log}: Trial, rooms: readonly number[], trouble?: string): LogFault | undefined {
	const crash = crashIn(log);
	const cause = trouble ?? (crash && `it crashed, with "${crash.text.trim()}"`);
	if (cause === undefined) return undefined;
	const fault = {kind: 'bad-ending', step: rooms.length + 1, line: crash?.line, message: cause} as const;
	const hint = forgetfulHint(rules, rooms, fault);
	return {...fault, message: cause + (hint || '. Its search was right until then')};
}

/** More moves than this seldom lead into one state. */
const USUAL_MOVES_IN = 8;

/** Where repeats cannot be judged exactly, a search that never finished may still show plainly why. */
function forgetfulHint(rules: Rules, rooms: readonly number[], {kind}: LogFault): string {
	if (kind !== 'bad-ending' && kind !== 'stops-too-soon') return '';
	const counts = new Map<number, number>();
	let busiest = rooms[0]!;
	for (const room of rooms) {
		counts.set(room, (counts.get(room) ?? 0) + 1);
		if (counts.get(room)! > counts.get(busiest)!) busiest = room;
	}
	const takes = counts.get(busiest)!;
	if (takes <= USUAL_MOVES_IN * Math.max(2, rules.layers)) return '';
	return `. It took ${roomName(rules.maze, busiest)} ${takes} times: does it mark what it has seen, and skip it?`;
}

/** The message for a log in which nothing was found wrong. What could not be judged comes first. */
function* praise(trial: Trial, checked: CheckedTakes, resultDoubt: string | undefined): Task<string> {
	const {rules, log, algorithm} = trial;
	const {rooms} = checked;
	const doubts = [orderDoubt(trial), repeatsDoubt(checked), resultDoubt].filter(doubt => doubt !== undefined);
	const verdict = doubts.length > 0 ? 'every take is legal' : `a right ${algorithm.name} search`;
	let count = plural(rooms.length, 'take');
	if (usesEstimate(algorithm)) {
		const ours = yield* run(rules, algorithm);
		count += `, where ours takes ${ours.expanded}`;
	}

	const parts = [...doubts, `${verdict}: ${count}`];
	// Where a room has several states, a right search takes it once for each, so that is not counted as a repeat.
	const repeats = rules.layers > 1 ? 0 : rooms.length - new Set(rooms).size;
	if (repeats > 0) parts.push(`${repeats} of them took a room again${wasteAdvice(algorithm, checked)}`);
	const afterGoal = log.takes.length - rooms.length;
	if (afterGoal > 0) parts.push(`it went on for ${plural(afterGoal, 'take')} after the goal`);
	return parts.join('; ');
}

function orderDoubt({rules, algorithm}: Trial): string | undefined {
	if (takesNearestFirst(algorithm)) return undefined;
	if (usesEstimate(algorithm)) return 'the order is not judged, since the estimate is not known';
	if (!takesNewestFirst(algorithm, rules)) return 'the order is not judged among critters';
	return rules.layers > 1 ? 'the order is judged only in part, since a log does not show states' : undefined;
}

function repeatsDoubt({hasUnjudgedRepeats}: CheckedTakes): string | undefined {
	return hasUnjudgedRepeats ? 'rooms that are taken again are not judged' : undefined;
}

/** Only breadth-first search may mark a room as it adds it. One with a priority queue may yet find a cheaper way there. */
function wasteAdvice({name}: Algorithm, {hasWastedTakes}: CheckedTakes): string {
	return name === 'bfs' && hasWastedTakes
		? ', which is wasted work: mark a room when it is added, not when it is taken'
		: '';
}

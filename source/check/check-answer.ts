import {roomName, type Maze} from '../maze/maze.js';
import {Cell} from '../maze/rooms.js';
import {rulesOf} from '../maze/rules.js';
import {MARK, markedCells, markedGrid} from '../search/marking.js';
import {runShortest, solutionLine} from '../search/run.js';
import {LimitError, MazeError} from '../support/errors.js';
import {limits} from '../support/limits.js';
import {finish, type Task} from '../support/task.js';
import {plural} from '../support/text.js';
import {findCover} from './cover.js';
import {strayMark, whyBlocked} from './diagnose.js';
import {MarkedGraph} from './marked-graph.js';
import {readReport, type Report} from './report.js';
import {wrong, type CheckResult, type Finding} from './result.js';

export type {AnswerFault, CheckResult} from './result.js';

/** Our own answer. `steps` is undefined where there is no way. */
type Key = {readonly steps: number | undefined; readonly grid: Uint8Array};
/** What is known of an answer's X's: a fault, that they are right, or neither. */
type Judgement = Finding | 'right' | 'unconfirmed';

/** Moves to allow for each room that the answer leaves open, so that size alone never leaves one unconfirmed. */
const MOVES_A_ROOM = 12;

const keys = new WeakMap<Maze, Key>();

/** Solves a maze once for all its answers. Throws a MazeError if that is past a limit. */
export function* findKey(maze: Maze): Task<Key> {
	let key = keys.get(maze);
	if (key === undefined) {
		const {search} = yield* runShortest(rulesOf(maze));
		const route = search.route();
		keys.set(maze, (key = {steps: route?.actions.length, grid: markedGrid(search, route)}));
	}
	return key;
}

const keyOf = (maze: Maze): Key => finish(findKey(maze));

/** Judges another program's report: right if its X's are those of any shortest way and all else is as it should be. */
export function checkAnswer(maze: Maze, answer: string | Uint8Array): CheckResult {
	const key = keyOf(maze);
	const report = tryReading(maze, answer);
	if ('fault' in report) return wrong(maze, report);
	const judgement =
		key.steps === undefined ? judgeReachable(maze, report, key) : judgeWay(maze, report, key, key.steps);
	if (typeof judgement !== 'string') {
		return wrong(maze, {line: judgement.room === undefined ? undefined : report.lineOf(judgement.room), ...judgement});
	}
	const expected = solutionLine(key.steps);
	if (report.lastLine !== expected) {
		const claimed = claimedSteps(report);
		const fault = claimed === undefined || claimed === key.steps ? 'the last line is' : 'wrong count:';
		const message = `${fault} "${report.lastLine}"; expected "${expected}"`;
		return wrong(maze, {fault: 'last-line', message, line: report.lastLineNumber});
	}
	if (judgement === 'unconfirmed') {
		const message =
			"the grid and the count are right, but there are too many ways among the X's to confirm that one shortest way takes in just those";
		return {verdict: 'unconfirmed', message};
	}
	return {verdict: 'right', message: key.steps === undefined ? 'no solution' : plural(key.steps, 'step')};
}

function tryReading(maze: Maze, answer: string | Uint8Array): Report | Finding {
	try {
		return readReport(maze, answer);
	} catch (error) {
		if (error instanceof MazeError) return {fault: 'malformed', message: error.message, line: error.place?.line};
		throw error;
	}
}

function claimedSteps({lastLine}: Report): number | undefined {
	const [, digits] = /(\d+) step/i.exec(lastLine) ?? [];
	return digits === undefined ? undefined : Number(digits);
}

function firstDifference(first: Uint8Array, second: Uint8Array): number {
	return first.findIndex((symbol, room) => symbol !== second[room]);
}

function judgeReachable(maze: Maze, report: Report, key: Key): Judgement {
	const room = firstDifference(report.grid, key.grid);
	if (room < 0) return 'right';
	if (claimedSteps(report) !== undefined) {
		const graph = graphOf(maze, report, 0);
		const blocked = graph && whyBlocked(graph.graph);
		return {fault: 'gap', ...blocked, message: `the maze has no solution${blocked ? `: ${blocked.message}` : ''}`};
	}
	const name = roomName(maze, room);
	if (report.grid[room] === MARK)
		return {fault: 'stray-mark', message: `stray X at ${name}, which cannot be reached`, room};
	return {fault: 'missed-room', message: `${name} can be reached but has no X`, room};
}

function judgeWay(maze: Maze, report: Report, key: Key, shortest: number): Judgement {
	if (/not found/i.test(report.lastLine)) {
		const message = `it finds no solution, but there is one of ${plural(shortest, 'step')}`;
		return {fault: 'missed-solution', message, line: report.lastLineNumber};
	}
	if (firstDifference(report.grid, key.grid) < 0) return 'right';
	const claimed = claimedSteps(report) ?? shortest;
	const built = graphOf(maze, report, Math.max(shortest, claimed));
	if (built === undefined || built.graph.wholeTo < shortest) return 'unconfirmed';
	const {graph, budget, deepest} = built;
	if (graph.goal < 0) return whyBlocked(graph);

	const least = graph.depths.at(graph.goal);
	const toGoal = graph.stepsToGoal();
	const cover = least === shortest ? findCover(graph, toGoal, shortest, budget) : 'impossible';
	if (cover !== 'impossible') return cover === 'found' ? 'right' : 'unconfirmed';
	// A long way that brushes past itself holds a shorter one, so the answer's own count is tried first.
	const isAsClaimed =
		claimed > least && claimed <= deepest && findCover(graph, toGoal, claimed, budget / 4) === 'found';
	if (!isAsClaimed && least === shortest) return strayMark(graph, toGoal, shortest);
	const steps = isAsClaimed ? claimed : least;
	const message = `the way is legal but ${plural(steps - shortest, 'step')} too long: ${steps}, where the shortest takes ${shortest}`;
	return {fault: 'too-long', message};
}

/** Undefined if the maze's states pass their limit. */
function graphOf(
	maze: Maze,
	{grid}: Report,
	steps: number,
): {graph: MarkedGraph; budget: number; deepest: number} | undefined {
	let openRooms = 0;
	for (let room = 0; room < grid.length; room++) {
		if (grid[room] === MARK || (grid[room] !== Cell.wall && markedCells[grid[room]!] !== MARK)) openRooms++;
	}
	const budget = limits.checkMoves + MOVES_A_ROOM * openRooms;
	// Far enough for a way that goes over every room several times, yet an end to critters that never repeat.
	const deepest = (keyOf(maze).steps ?? 0) + 4 * openRooms + 100;
	try {
		return {
			graph: new MarkedGraph(rulesOf(maze), grid, {depth: Math.min(steps, deepest), deepest, budget}),
			budget,
			deepest,
		};
	} catch (error) {
		if (error instanceof LimitError) return undefined;
		throw error;
	}
}

// Judges an answer that is a status grid. A search leaves 3 on its way and 5 on the other rooms that it examined. A walk
// of every room leaves 3 on a room visited once, and 4 on one revisited.
import type {Line} from '../../formats/text/lines/line.js';
import {isVerdict} from '../../formats/text/lines/prose.js';
import {Cell} from '../../maze/cells.js';
import {rulesOf} from '../../maze/maze-rules.js';
import {neighbour, placeOf, roomAt, type Maze} from '../../maze/maze.js';
import {directions} from '../../maze/moves.js';
import {withOverrides} from '../../maze/overrides.js';
import {markedCells} from '../../solve/marking.js';
import {solutionLine} from '../../solve/solving.js';
import {Status} from '../../solve/statuses.js';
import {plural} from '../../support/text.js';
import {verdictAmong} from './claim.js';
import {faultInAnyWay, judgeReport, answerKeyOf, lastLineFault, wayInWords} from './judge.js';
import type {Mission} from './mission-names.js';
import {endingOf, type Marked, type Report} from './report.js';
import {wrong, type CheckResult} from './result.js';
import {
	checkAllExamined,
	checkForWalk,
	checkForWayOut,
	checkNoWayShown,
	firstRoomFault,
	roomsWalkedTo,
} from './status-rooms.js';
import {statusRowsIn} from './status-rows.js';

export type StatusOptions = {
	/** The maze's start was picked at random, so the answer's own is taken. */
	readonly hasAnyStart?: boolean;
	/** The task that was set. Without one, an answer with a 4 in it is a walk, and any other a shortest way. */
	readonly mission?: Mission;
	/** Without a mission, the task was still to solve the maze, which a walk does not do. */
	readonly refusesWalks?: boolean;
};

type StatusAnswer = {
	/** Its number for each room. */
	readonly statuses: Uint8Array;
	/** Its line such as "Solution takes 4 steps.", which it need not have. */
	readonly verdict: Line | undefined;
	readonly mission: Mission;
};

/** A start that was picked at random is looked for among this many rooms. */
const STARTS_TRIED = 4;
/** Stands for any number that is too high to be a status, so that each fits in a byte. */
const NO_STATUS = 9;

export function judgeStatuses(maze: Maze, lines: readonly Line[], options: StatusOptions): Marked {
	const written = statusRowsIn(lines);
	// The grid may be printed as it was given first.
	const rows = written.length % maze.rows === 0 ? written.slice(-maze.rows) : written;
	const sizeFault = sizeFaultIn(maze, rows);
	if (sizeFault) return {result: wrong(maze, {fault: 'malformed', message: sizeFault})};

	const statuses = Uint8Array.from(rows.flat(), status => Math.min(status, NO_STATUS));
	const isWalk = statuses.includes(Status.revisited);
	const mission = options.mission ?? (isWalk && !options.refusesWalks ? 'walk' : 'shortest');
	if (isWalk && mission === 'shortest') {
		const message = "the status grid has 4's, so it is a walk; expected a shortest way in 3's";
		return {result: wrong(maze, {fault: 'malformed', message})};
	}
	const answer = {statuses, verdict: verdictAmong(lines), mission};
	const marked = options.hasAnyStart ? judgeFromOwnStart(maze, answer) : judgeFromGivenStart(maze, answer);
	return {...marked, statuses};
}

function sizeFaultIn(maze: Maze, rows: readonly number[][]): string | undefined {
	const cols = rows[0]?.length ?? 0;
	if (rows.length === maze.rows && cols === maze.cols && maze.floors === 1) return undefined;
	return `the status grid is ${rows.length} by ${cols}; expected the maze's ${maze.rows} by ${maze.cols}, on one floor`;
}

/** A search for a shortest way examines the start first, and may leave it as a 5 when it lays its 3's. */
function judgeFromGivenStart(maze: Maze, answer: StatusAnswer): Marked {
	const {statuses, mission} = answer;
	if (mission !== 'shortest' || statuses[maze.start] !== Status.examined) return judgeAnswer(maze, answer);
	return judgeAnswer(maze, {...answer, statuses: statuses.with(maze.start, Status.visited)});
}

/** The answer does not say where it began, so it is right if it is right from any likely start. */
function judgeFromOwnStart(maze: Maze, answer: StatusAnswer): Marked {
	const {statuses} = answer;
	const roomsWith = (status: number): number[] =>
		[...statuses.keys()].filter(room => statuses[room] === status && canBeStart(maze, room));
	const visited = roomsWith(Status.visited);
	const looseEnds = visited.filter(room => isLooseEnd(maze, statuses, room));
	const choices = [roomsWith(Status.revisited), looseEnds, visited, roomsWith(Status.examined)];
	const starts = choices.find(rooms => rooms.length > 0);
	if (starts === undefined) return judgeAnswer(maze, answer);

	// A shortest way has a loose end, so without one a single try is enough to name the fault.
	const hasNoLooseEnd = starts === visited;
	const tries = starts.slice(0, hasNoLooseEnd ? 1 : STARTS_TRIED).map(start => {
		const fromThere = withOverrides(maze, {start: placeOf(maze, start)});
		return judgeAnswer(fromThere, answer);
	});
	const best = tries.find(({result}) => result.verdict === 'right') ?? tries[0]!;
	if (hasNoLooseEnd && hasSpareThrees(maze, statuses, best.result)) return {...best, result: TOUCHES_ITSELF};
	return best;
}

/** With no loose end, 3's do not show their start, so no count can be given and no one 3 can be blamed. */
const TOUCHES_ITSELF: CheckResult = {
	verdict: 'wrong',
	fault: 'too-long',
	message: "the 3's run beside themselves or in a loop, so they are not a shortest way from any start",
};

/** Whether all that is wrong is that the 3's are more than a shortest way needs. */
function hasSpareThrees(maze: Maze, statuses: Uint8Array, {fault, place}: CheckResult): boolean {
	if (fault === 'too-long') return true;
	return fault === 'stray-mark' && place !== undefined && statuses[roomAt(maze, place)] === Status.visited;
}

const canBeStart = ({cells}: Maze, room: number): boolean => cells[room] !== Cell.wall && cells[room] !== Cell.goal;

/** Whether the way stops at a room: at most one of its neighbours is a 3 or a goal. */
function isLooseEnd(maze: Maze, statuses: Uint8Array, room: number): boolean {
	const neighbours = directions.map(direction => neighbour(maze, room, direction));
	return neighbours.filter(next => statuses[next] === Status.visited || maze.cells[next] === Cell.goal).length <= 1;
}

function judgeAnswer(maze: Maze, answer: StatusAnswer): Marked {
	const report = asReport(maze, answer);
	if (answer.mission === 'walk') return {result: judgeWalk(maze, answer, report), report};
	if (answerKeyOf(maze).way === undefined) return {result: judgeNoWay(maze, answer, report), report};
	return {result: judgeWayOut(maze, answer, report), report};
}

/** The same answer with X's, so that it can be judged and drawn as any other is. */
function asReport(maze: Maze, {statuses, verdict, mission}: StatusAnswer): Report {
	const {way} = answerKeyOf(maze);
	const showsWay = way !== undefined && mission !== 'walk';
	const isMarked = (status: number): boolean => (showsWay ? status === Status.visited : status >= Status.visited);
	const grid = maze.cells.map((cell, room) => (isMarked(statuses[room]!) ? markedCells[cell]! : cell));
	const ending = verdict ? endingOf(verdict.head, verdict.number) : endingOf(solutionLine(way));
	return {grid, showing: new Set(), ...ending, extraLines: 0, lineOf: () => 1};
}

function judgeWalk(maze: Maze, {statuses}: StatusAnswer, report: Report): CheckResult {
	const walked = roomsWalkedTo(maze, statuses);
	let fault = firstRoomFault(maze, statuses, checkForWalk(maze, walked));
	// A walk may end in words of its own, but not in a false verdict.
	if (isVerdict(report.lastLine)) fault ??= lastLineFault(report, answerKeyOf(maze).way);
	return fault ? wrong(maze, fault) : {verdict: 'right', message: `a walk of ${plural(walked.size, 'room')}`};
}

function judgeNoWay(maze: Maze, {statuses, mission}: StatusAnswer, report: Report): CheckResult {
	const check = mission === 'way' ? checkAllExamined(maze) : checkNoWayShown(maze);
	const fault = firstRoomFault(maze, statuses, check) ?? lastLineFault(report, undefined);
	return fault ? wrong(maze, fault) : {verdict: 'right', message: wayInWords(undefined)};
}

function judgeWayOut(maze: Maze, {statuses, verdict, mission}: StatusAnswer, report: Report): CheckResult {
	const roomFault = firstRoomFault(maze, statuses, checkForWayOut(maze));
	if (roomFault) return wrong(maze, roomFault);

	// The start is a 3 and the goal is not counted, so a way has as many steps as 3's.
	const rules = rulesOf(maze);
	const steps = statuses.filter((status, room) => status === Status.visited && !rules.isGoal(room)).length;
	if (mission === 'way') return judgeAnyWay(maze, report, steps);

	const result = judgeShortestWay(maze, report, steps);
	if (verdict && (result.fault === 'last-line' || result.fault === 'missed-solution')) return result;
	// The rooms of a status grid have no known line.
	const {line: _line, ...withoutLine} = result;
	return {...withoutLine, message: withThrees(result.message)};
}

function judgeAnyWay(maze: Maze, report: Report, steps: number): CheckResult {
	const fault = faultInAnyWay(maze, report, steps);
	if (fault === undefined) return {verdict: 'right', message: `a way of ${plural(steps, 'step')}`};
	return wrong(maze, {...fault, message: withThrees(fault.message).replace('shortest ', '')});
}

/** A status grid need give no count, so a way with too many 3's is first judged as if it had counted them. */
function judgeShortestWay(maze: Maze, report: Report, steps: number): CheckResult {
	if (steps > answerKeyOf(maze).way!.steps && !rulesOf(maze).hasCosts) {
		const byOwnCount = judgeReport(maze, {...report, ...endingOf(solutionLine({steps}))});
		if (byOwnCount.fault === 'too-long') return byOwnCount;
	}
	return judgeReport(maze, report);
}

/** Rewords a message about a report's X's for a status grid. */
const withThrees = (message: string): string => message.replaceAll(/\bX\b/g, '3');

import {Cell} from '../../maze/cells.js';
import {MazeGraph} from '../../maze/maze-graph.js';
import {rulesOf} from '../../maze/maze-rules.js';
import {roomAt, roomName, type Maze} from '../../maze/maze.js';
import {MARK, markedCells, markedGrid} from '../../solve/marking.js';
import {runChosen} from '../../solve/run.js';
import {measure, solutionLine, type Measure} from '../../solve/solving.js';
import {LimitError} from '../../support/errors.js';
import {limits} from '../../support/limits.js';
import {finish, type Task} from '../../support/task.js';
import {plural} from '../../support/text.js';
import {isClear} from './claim.js';
import {findCover, type Cover} from './cover.js';
import {MarkedGraph} from './marked-graph.js';
import type {Report} from './report.js';
import {wrong, type CheckResult, type Finding} from './result.js';
import {strayMark, whyBlocked} from './way-faults.js';

/** Our own answer. */
type Key = {readonly way: Measure | undefined; readonly grid: Uint8Array};
/** What is known of an answer's X's: a fault; or the way that they should be counted as, and whether that is certain. */
type Judgement = Finding | {readonly way: Measure | undefined; readonly isConfirmed: boolean};
/** The ways that keep to an answer's X's, with how many moves may be tried on them and how long one may be. */
type Ways = {readonly graph: MarkedGraph; readonly budget: number; readonly deepest: number};

const costOf = ({steps, cost = steps}: Measure): number => cost;

/** Moves to allow for each room that the answer leaves open, so that size alone never leaves one unconfirmed. */
const MOVES_A_ROOM = 12;

const keys = new WeakMap<Maze, Key>();

/** Solves a maze once for all its answers. Throws a MazeError if that is past a limit. */
export function* findKey(maze: Maze): Task<Key> {
	let key = keys.get(maze);
	if (key === undefined) {
		const solving = yield* runChosen(rulesOf(maze));
		const route = solving.route();
		keys.set(maze, (key = {way: route && measure(solving.rules, route), grid: markedGrid(solving, route)}));
	}
	return key;
}

export const keyOf = (maze: Maze): Key => finish(findKey(maze));

export function judgeReport(maze: Maze, report: Report): CheckResult {
	const key = keyOf(maze);
	const judgement =
		report.changed ?? (key.way ? judgeWay(maze, report, key, key.way) : judgeReachable(maze, report, key));
	if ('fault' in judgement) {
		return wrong(maze, {line: judgement.room === undefined ? undefined : report.lineOf(judgement.room), ...judgement});
	}
	const {way, isConfirmed} = judgement;
	const fault = lastLineFault(report, way);
	if (fault) return wrong(maze, fault);
	if (!isConfirmed) {
		const message =
			"the grid and the count are right, but there are too many ways among the X's to confirm that one shortest way takes in just those";
		return {verdict: 'unconfirmed', message};
	}
	return {
		verdict: 'right',
		message: way ? plural(way.steps, 'step') + (way.cost === undefined ? '' : `, cost ${way.cost}`) : 'no solution',
	};
}

export function lastLineFault(
	{claim, lastLine, lastLineNumber}: Report,
	way: Measure | undefined,
): Finding | undefined {
	// Without mud a cost need not be given, and is the steps.
	const isCostRight = way?.cost === undefined ? [undefined, way?.steps].includes(claim.cost) : claim.cost === way.cost;
	if (isClear(claim) && claim.steps === way?.steps && isCostRight) return undefined;
	const what = claim.steps === undefined || claim.steps === way?.steps ? 'the last line is' : 'wrong count:';
	return {fault: 'last-line', message: `${what} "${lastLine}"; expected "${solutionLine(way)}"`, line: lastLineNumber};
}

/** The first room at which two grids differ, or -1. */
export function firstDifference(first: Uint8Array, second: Uint8Array): number {
	return first.findIndex((symbol, room) => symbol !== second[room]);
}

/** The first room at which an answer is not this grid, apart from the X's that it may leave out; or -1. */
export const firstDeparture = ({grid, showing}: Report, expected: Uint8Array): number =>
	grid.findIndex((symbol, room) => symbol !== expected[room] && !(expected[room] === MARK && showing.has(symbol)));

function judgeReachable(maze: Maze, report: Report, key: Key): Judgement {
	const room = firstDeparture(report, key.grid);
	if (room < 0) return {way: undefined, isConfirmed: true};
	if (report.claim.steps !== undefined) {
		const ways = waysAmongMarks(maze, report, 0);
		const blocked = ways && whyBlocked(ways.graph);
		return {fault: 'gap', ...blocked, message: `the maze has no solution${blocked ? `: ${blocked.message}` : ''}`};
	}
	const name = roomName(maze, room);
	if (report.grid[room] === MARK)
		return {fault: 'stray-mark', message: `stray X at ${name}, which cannot be reached`, room};
	return {fault: 'missed-room', message: `${name} can be reached but has no X`, room};
}

function judgeWay(maze: Maze, report: Report, key: Key, best: Measure): Judgement {
	const {claim} = report;
	if (claim.saysNotFound) {
		const message = `it finds no solution, but there is one of ${plural(best.steps, 'step')}`;
		return {fault: 'missed-solution', message, line: report.lastLineNumber};
	}
	const hasCosts = best.cost !== undefined;
	// Ways that are equally cheap can differ in their steps, so with mud the answer's own count is tried first.
	const steps = hasCosts ? (claim.steps ?? best.steps) : best.steps;
	if (steps === best.steps && firstDeparture(report, key.grid) < 0) return {way: best, isConfirmed: true};

	const unconfirmed = {way: {...best, steps}, isConfirmed: false};
	const claimedCost = (hasCosts ? claim.cost : claim.steps) ?? costOf(best);
	const ways = waysAmongMarks(maze, report, Math.max(costOf(best), claimedCost));
	if (ways === undefined || ways.graph.wholeTo < costOf(best)) return unconfirmed;
	if (ways.graph.goal < 0) return whyBlocked(ways.graph);

	const toGoal = ways.graph.explicit.costsToGoal();
	const cover = shortestCover(ways, toGoal, best, steps);
	if (cover === 'too-costly') return unconfirmed;
	if (cover === 'impossible') return whyNotShortest(ways, toGoal, best, claimedCost);
	return {way: {...best, steps: cover}, isConfirmed: true};
}

/** For the task of finding any way out: whether the X's are one way of so many steps. */
export function faultInAnyWay(maze: Maze, report: Report, steps: number): Finding | undefined {
	const ways = waysAmongMarks(maze, report, steps);
	if (ways === undefined) return undefined;
	if (ways.graph.goal < 0) return whyBlocked(ways.graph);
	const toGoal = ways.graph.explicit.costsToGoal();
	// X's that hold a way out, but are too tangled to put in order, have still shown one.
	return findCover(ways.graph, toGoal, steps, ways.budget / 10) === 'impossible'
		? strayMark(ways.graph, toGoal, ways.graph.explicit.depths[ways.graph.goal]!)
		: undefined;
}

/** A way through every X that is as good as the best: of `steps` steps or, with mud, failing that of any number. */
function shortestCover({graph, budget}: Ways, toGoal: readonly number[], best: Measure, steps: number): Cover {
	if (graph.explicit.depths[graph.goal]! > costOf(best)) return 'impossible';
	const cover = findCover(graph, toGoal, costOf(best), budget, steps);
	return cover === 'impossible' && best.cost !== undefined ? findCover(graph, toGoal, best.cost, budget) : cover;
}

/** X's that reach a goal, but are not those of a shortest way, are a longer way or have one to spare. */
function whyNotShortest(
	{graph, budget, deepest}: Ways,
	toGoal: readonly number[],
	best: Measure,
	claimedCost: number,
): Finding {
	const [shortest, least] = [costOf(best), graph.explicit.depths[graph.goal]!];
	// A long way that brushes past itself holds a shorter one, so the answer's own count is tried first.
	const isAsClaimed =
		claimedCost > least &&
		claimedCost <= deepest &&
		typeof findCover(graph, toGoal, claimedCost, budget / 4) === 'number';
	if (!isAsClaimed && least === shortest) return strayMark(graph, toGoal, shortest);
	const length = isAsClaimed ? claimedCost : least;
	const message =
		best.cost === undefined
			? `the way is legal but ${plural(length - shortest, 'step')} too long: ${length}, where the shortest takes ${shortest}`
			: `the way is legal but costs ${length}, where the cheapest costs ${shortest}`;
	return {fault: 'too-long', message};
}

/** Undefined if the maze's states pass their limit. */
function waysAmongMarks(maze: Maze, report: Report, steps: number): Ways | undefined {
	const rules = rulesOf(maze);
	const {grid, showing} = report;
	let openRooms = 0;
	for (let room = 0; room < grid.length; room++) {
		if (
			grid[room] === MARK ||
			showing.has(grid[room]!) ||
			(grid[room] !== Cell.wall && markedCells[grid[room]!] !== MARK)
		)
			openRooms += rules.costOf(room);
	}
	const budget = limits.checkMoves + MOVES_A_ROOM * openRooms;
	// Far enough for a way that goes over every room several times, yet an end to critters that never repeat.
	const deepest = costOf(keyOf(maze).way ?? {steps: 0}) + 4 * openRooms + 100;
	try {
		return {
			graph: new MarkedGraph(new MazeGraph(rules), report, {depth: Math.min(steps, deepest), deepest, budget}),
			budget,
			deepest,
		};
	} catch (error) {
		if (error instanceof LimitError) return undefined;
		throw error;
	}
}

/** The room at fault or, where no one room is, the first at which an answer differs from ours. */
export function firstBadRoom(
	maze: Maze,
	{fault, place}: CheckResult,
	grid: Uint8Array | undefined,
): number | undefined {
	if (place) return roomAt(maze, place);
	// With any other fault the X's may well be right, though they are not ours.
	const isWayAtFault = fault !== undefined && fault !== 'last-line' && fault !== 'malformed';
	const own = keyOf(maze).grid;
	const stray = grid && isWayAtFault ? grid.findIndex((symbol, room) => symbol === MARK && own[room] !== MARK) : -1;
	return stray < 0 ? undefined : stray;
}

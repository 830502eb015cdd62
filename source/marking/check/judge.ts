// Judges a report once it has been read: first its X's, and then its last line.
import {MazeGraph} from '../../maze/maze-graph.js';
import {rulesOf} from '../../maze/maze-rules.js';
import {roomAt, roomName, type Maze} from '../../maze/maze.js';
import {MARK, markedGrid} from '../../solve/marking.js';
import {runChosen} from '../../solve/run.js';
import {measure, solutionLine, type Measure} from '../../solve/solving.js';
import {LimitError} from '../../support/errors.js';
import {limits} from '../../support/limits.js';
import {finish, type Task} from '../../support/task.js';
import {plural} from '../../support/text.js';
import {isClear, type Claim} from './claim.js';
import {findCover, type Cover} from './cover.js';
import {MarkedGraph, mayBeOnWay} from './marked-graph.js';
import type {Report} from './report.js';
import {wrong, type CheckResult, type Finding} from './result.js';
import {hasDeadEnd, strayMark, whyBlocked} from './way-faults.js';

/** The answer key: amaze's own way, if the maze has one, and its marked grid. */
type AnswerKey = {readonly way: Measure | undefined; readonly grid: Uint8Array};

/** X's in which no fault was found: the way that the last line must describe, and whether they are surely right. */
type Accepted = {readonly way: Measure | undefined; readonly isConfirmed: boolean};

/** The ways that keep to an answer's X's. */
type Ways = {
	readonly graph: MarkedGraph;
	/** The moves that may be tried in looking for one way through every X. */
	readonly budget: number;
	/** The highest cost that is looked at. */
	readonly deepest: number;
};

/** Moves to allow for each room that the answer leaves open, so that size alone never leaves one unconfirmed. */
const MOVES_FOR_EACH_ROOM = 12;
// A way is followed far enough to go over every room several times, but not for ever: critters may never repeat.
const PASSES_OVER_EACH_ROOM = 4;
const SPARE_STEPS = 100;
// Where the verdict does not depend on finding the order of the X's, only a share of the budget is spent on it.
const BUDGET_SHARE_FOR_LONG_WAY = 1 / 4;
const BUDGET_SHARE_FOR_ANY_WAY = 1 / 10;

const UNCONFIRMED =
	"the grid and the count are right, but there are too many ways among the X's to confirm that one shortest way takes in just those";

/** Without mud, a way's cost is its steps. */
const costOf = ({steps, cost}: Measure): number => cost ?? steps;

const answerKeys = new WeakMap<Maze, AnswerKey>();

/** Solves a maze, once for all its answers. Throws a MazeError if that is past a limit. */
export function* findAnswerKey(maze: Maze): Task<AnswerKey> {
	const known = answerKeys.get(maze);
	if (known) return known;
	const solving = yield* runChosen(rulesOf(maze));
	const route = solving.route();
	const key = {way: route && measure(solving.rules, route), grid: markedGrid(solving, route)};
	answerKeys.set(maze, key);
	return key;
}

/** The same as `findAnswerKey`, without pausing. */
export const answerKeyOf = (maze: Maze): AnswerKey => finish(findAnswerKey(maze));

/** Right if the X's are those of any shortest way, or of every reachable room where there is none, and the count agrees. */
export function judgeReport(maze: Maze, report: Report): CheckResult {
	const judged = report.changed ?? judgeMarks(maze, report);
	if ('fault' in judged) {
		const line = judged.room === undefined ? undefined : report.lineOf(judged.room);
		return wrong(maze, {line, ...judged});
	}
	const fault = lastLineFault(report, judged.way);
	if (fault) return wrong(maze, fault);
	if (!judged.isConfirmed) return {verdict: 'unconfirmed', message: UNCONFIRMED};
	return {verdict: 'right', message: wayInWords(judged.way)};
}

export function wayInWords(way: Measure | undefined): string {
	if (way === undefined) return 'no solution';
	const steps = plural(way.steps, 'step');
	return way.cost === undefined ? steps : `${steps}, cost ${way.cost}`;
}

export function lastLineFault(report: Report, way: Measure | undefined): Finding | undefined {
	const {claim, lastLine, lastLineNumber} = report;
	const isCountRight = claim.steps === way?.steps;
	if (isClear(claim) && isCountRight && isCostRight(claim, way)) return undefined;
	const opening = claim.steps === undefined || isCountRight ? 'the last line is' : 'wrong count:';
	const message = `${opening} "${lastLine}"; expected "${solutionLine(way)}"`;
	return {fault: 'last-line', message, line: lastLineNumber};
}

function isCostRight(claim: Claim, way: Measure | undefined): boolean {
	if (way?.cost !== undefined) return claim.cost === way.cost;
	// Without mud a cost need not be given, and is the steps.
	return claim.cost === undefined || claim.cost === way?.steps;
}

/** The first room at which two grids differ, or -1. */
export function firstDifference(first: Uint8Array, second: Uint8Array): number {
	return first.findIndex((symbol, room) => symbol !== second[room]);
}

/** The first room at which an answer is not the expected grid, apart from the X's that it may leave out; or -1. */
export function firstDeparture({grid, showing}: Report, expected: Uint8Array): number {
	return grid.findIndex((symbol, room) => {
		if (symbol === expected[room]) return false;
		const mayStayShowing = expected[room] === MARK && showing.has(symbol);
		return !mayStayShowing;
	});
}

function judgeMarks(maze: Maze, report: Report): Accepted | Finding {
	const {way} = answerKeyOf(maze);
	if (way === undefined) return judgeReachable(maze, report);
	if (report.claim.saysNotFound) {
		const message = `it finds no solution, but there is one of ${plural(way.steps, 'step')}`;
		return {fault: 'missed-solution', message, line: report.lastLineNumber};
	}
	return judgeWay(maze, report, way);
}

/** In a maze with no solution there is only one right grid. */
function judgeReachable(maze: Maze, report: Report): Accepted | Finding {
	const room = firstDeparture(report, answerKeyOf(maze).grid);
	if (room < 0) return {way: undefined, isConfirmed: true};

	const claimsAWay = report.claim.steps !== undefined;
	if (claimsAWay) {
		const ways = waysAmongMarks(maze, report, 0);
		if (ways === undefined) return {fault: 'gap', message: 'the maze has no solution'};
		const obstacle = whyBlocked(ways.graph);
		return {...obstacle, message: `the maze has no solution: ${obstacle.message}`};
	}
	const name = roomName(maze, room);
	if (report.grid[room] === MARK) {
		return {fault: 'stray-mark', message: `stray X at ${name}, which cannot be reached`, room};
	}
	return {fault: 'missed-room', message: `${name} can be reached but has no X`, room};
}

function judgeWay(maze: Maze, report: Report, best: Measure): Accepted | Finding {
	const {steps, claimedCost} = countsToTry(report.claim, best);
	const isOurWay = steps === best.steps && firstDeparture(report, answerKeyOf(maze).grid) < 0;
	if (isOurWay) return {way: best, isConfirmed: true};

	const unconfirmed = {way: {...best, steps}, isConfirmed: false};
	const ways = waysAmongMarks(maze, report, Math.max(costOf(best), claimedCost));
	if (ways === undefined || ways.graph.completeDepth < costOf(best)) return unconfirmed;
	if (ways.graph.goal < 0) return whyBlocked(ways.graph);

	const cover = shortestCover(ways, best, steps);
	if (cover === 'too-costly') return unconfirmed;
	if (cover === 'impossible') return whyNotShortest(ways, best, claimedCost);
	return {way: {...best, steps: cover}, isConfirmed: true};
}

/** The steps that a right way through the X's should have, and what the answer says that its way costs. */
function countsToTry(claim: Claim, best: Measure): {steps: number; claimedCost: number} {
	if (best.cost === undefined) return {steps: best.steps, claimedCost: claim.steps ?? best.steps};
	// With mud, ways that are equally cheap can differ in their steps, so the answer's own count is tried first.
	return {steps: claim.steps ?? best.steps, claimedCost: claim.cost ?? best.cost};
}

/** For the task of finding any way out: what keeps the X's from being one way of so many steps, if anything does. */
export function faultInAnyWay(maze: Maze, report: Report, steps: number): Finding | undefined {
	const ways = waysAmongMarks(maze, report, steps);
	if (ways === undefined) return undefined;
	const {graph, budget} = ways;
	if (graph.goal < 0) return whyBlocked(graph);
	const cover = findCover(graph, {cost: steps, budget: budget * BUDGET_SHARE_FOR_ANY_WAY});
	// X's that hold a way out, but are too tangled to put in order, have still shown one.
	return cover === 'impossible' ? strayMark(graph) : undefined;
}

/** A way through every X that is as good as the best: of `steps` steps or, with mud, failing that of any number. */
function shortestCover({graph, budget}: Ways, best: Measure, steps: number): Cover {
	const cost = costOf(best);
	if (graph.leastCost > cost) return 'impossible';
	const cover = findCover(graph, {cost, steps, budget});
	if (cover === 'impossible' && best.cost !== undefined) return findCover(graph, {cost, budget});
	return cover;
}

/** X's that reach a goal, but are not those of a shortest way, are a longer way or have one to spare. */
function whyNotShortest({graph, budget, deepest}: Ways, best: Measure, claimedCost: number): Finding {
	// A long way that runs beside itself holds a shorter one, so the answer's own count is tried first.
	if (claimedCost > graph.leastCost && claimedCost <= deepest) {
		const cover = findCover(graph, {cost: claimedCost, budget: budget * BUDGET_SHARE_FOR_LONG_WAY});
		if (typeof cover === 'number') return tooLong(claimedCost, best, {isSurelyLegal: true});
		// A way that fills a hall can be too tangled to put in order. It is too long in any order, and no X is to blame.
		if (cover === 'too-costly' && !hasDeadEnd(graph)) return tooLong(claimedCost, best, {isSurelyLegal: false});
	}
	if (graph.leastCost === costOf(best)) return strayMark(graph);
	return tooLong(graph.leastCost, best, {isSurelyLegal: true});
}

function tooLong(cost: number, best: Measure, {isSurelyLegal}: {isSurelyLegal: boolean}): Finding {
	if (best.cost !== undefined) {
		const opening = isSurelyLegal ? 'the way is legal but' : 'the way';
		return {fault: 'too-long', message: `${opening} costs ${cost}, where the cheapest costs ${best.cost}`};
	}
	const excess = plural(cost - best.steps, 'step');
	const opening = isSurelyLegal ? 'the way is legal but' : 'the way is';
	return {fault: 'too-long', message: `${opening} ${excess} too long: ${cost}, where the shortest takes ${best.steps}`};
}

/** Lays out the ways among an answer's X's that cost up to `cost`. Undefined if the maze's states pass their limit. */
function waysAmongMarks(maze: Maze, report: Report, cost: number): Ways | undefined {
	const rules = rulesOf(maze);
	let costOfOpenRooms = 0;
	for (let room = 0; room < maze.cells.length; room++) {
		if (mayBeOnWay(report, maze.cells[room]!, room)) costOfOpenRooms += rules.costOf(room);
	}
	const budget = limits.checkMoves + MOVES_FOR_EACH_ROOM * costOfOpenRooms;
	const bestCost = costOf(answerKeyOf(maze).way ?? {steps: 0});
	const deepest = bestCost + PASSES_OVER_EACH_ROOM * costOfOpenRooms + SPARE_STEPS;
	try {
		const graph = new MarkedGraph(new MazeGraph(rules), report, {depth: Math.min(cost, deepest), deepest, budget});
		return {graph, budget, deepest};
	} catch (error) {
		if (error instanceof LimitError) return undefined;
		throw error;
	}
}

/** The room at fault or, where no one room is, the first at which an answer has an X and ours has none. */
export function firstBadRoom(maze: Maze, result: CheckResult, grid: Uint8Array | undefined): number | undefined {
	const {fault, place} = result;
	if (place) return roomAt(maze, place);
	// With these faults the X's may well be right, though they are not ours.
	if (grid === undefined || fault === undefined || fault === 'last-line' || fault === 'malformed') return undefined;
	const ours = answerKeyOf(maze).grid;
	const stray = grid.findIndex((symbol, room) => symbol === MARK && ours[room] !== MARK);
	return stray < 0 ? undefined : stray;
}

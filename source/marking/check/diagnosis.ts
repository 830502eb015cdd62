// Whether a wrong answer is exactly what a known mistake would give.
import {rulesOf} from '../../maze/maze-rules.js';
import type {Maze} from '../../maze/maze.js';
import {padCells} from '../../maze/rules/teleports.js';
import {isClear, type Claim} from './claim.js';
import {findCover} from './cover.js';
import {firstDeparture, judgeReport, answerKeyOf} from './judge.js';
import {MarkedGraph} from './marked-graph.js';
import {knownOutput, MistakenGraph, tieBreaks, type Output} from './mistaken-output.js';
import {isDepthFirst, mistakes, type Mistake} from './mistakes.js';
import type {Report} from './report.js';

// Past these sizes a diagnosis would take long, and none is tried.
const MOST_STATES = 20_000;
const MOST_STATES_FOR_ONE_MISTAKE = 200_000;
const MOST_PADS = 60;
/** The moves that may be tried in looking for a way through an answer's X's. */
const COVER_BUDGET = 200_000;
/** The most mistakes that one diagnosis names. */
const MOST_NAMED = 3;

/** Whether a maze is small enough. It may be larger if only one mistake, which is suspected already, is to be tried. */
export function canDiagnose(maze: Maze, isOneMistake = false): boolean {
	const {layers, census} = rulesOf(maze);
	const states = layers * maze.cells.length;
	const pads = padCells.reduce((sum, cell) => sum + census.count(cell), 0);
	return states <= (isOneMistake ? MOST_STATES_FOR_ONE_MISTAKE : MOST_STATES) && pads <= MOST_PADS;
}

/** Whether one program with this mistake could print all of these reports. */
export function couldGiveAll(mistake: Mistake, answers: ReadonlyArray<readonly [Maze, Report]>): boolean {
	if (!isDepthFirst(mistake)) return answers.every(([maze, report]) => couldGive(maze, mistake, report));
	// Depth-first search can give very many ways, so it is held to one order of directions for all the mazes.
	return tieBreaks.some(tieBreak => answers.every(([maze, report]) => couldGive(maze, mistake, report, [tieBreak])));
}

/** Whether a program with this mistake could print this report, if it broke ties in one of the ways `tried`. */
export function couldGive(maze: Maze, mistake: Mistake, report: Report, tried = tieBreaks): boolean {
	const {claim} = report;
	if (!isClear(claim)) return false;
	const comparesCosts = rulesOf(maze).hasCosts && !mistake.counts;
	const hasSameCount = (output: Output): boolean => agreesWith(claim, output, comparesCosts);
	const isSame = (output: Output): boolean => hasSameCount(output) && firstDeparture(report, output.grid) < 0;
	const isSameWithSomeTieBreak = (): boolean => tried.some(tieBreak => isSame(knownOutput(maze, mistake, tieBreak)));
	if (mistake.search) return isSameWithSomeTieBreak();

	// Any other program finds a shortest way by its own rules, so its count does not depend on ties.
	const usual = knownOutput(maze, mistake, tried[0]);
	if (!hasSameCount(usual)) return false;
	if (mistake.marks ?? mistake.marksAllSeen) return isSameWithSomeTieBreak();
	if (isSame(usual)) return true;
	if (report.changed || usual.cost === undefined) return false;
	return marksAWay(new MistakenGraph(maze, mistake), report, usual.cost);
}

function agreesWith(claim: Claim, {steps, cost}: Output, comparesCosts: boolean): boolean {
	if (steps !== claim.steps) return false;
	// A program that knows nothing of mud gives no cost.
	return !comparesCosts || claim.cost === undefined || claim.cost === cost;
}

/** Whether a report's X's are those of any way of this cost through a graph. */
function marksAWay(graph: MistakenGraph, report: Report, cost: number): boolean {
	const marked = new MarkedGraph(graph, report, {depth: cost, deepest: cost, budget: COVER_BUDGET});
	if (marked.goal < 0) return false;
	return typeof findCover(marked, {cost, budget: COVER_BUDGET}) === 'number';
}

/** Whether its grid and its count of steps are right. No mistake in the rules explains what else may be wrong. */
export function hasRightWay(maze: Maze, report: Report): boolean {
	const claim = {...report.claim, cost: answerKeyOf(maze).way?.cost};
	return judgeReport(maze, {...report, claim}).verdict !== 'wrong';
}

/** The mistakes that would give a wrong answer, the commonest first. */
export function mistakesFitting(maze: Maze, report: Report): Mistake[] {
	if (!canDiagnose(maze) || hasRightWay(maze, report)) return [];
	const {census} = rulesOf(maze);
	const possible = mistakes.filter(({needs}) => needs === undefined || census.has(needs));
	return possible.filter(mistake => couldGive(maze, mistake, report));
}

/** A sentence on what may have led to one wrong answer, if any known mistake would give it. */
export function diagnosisOf(maze: Maze, report: Report): string | undefined {
	const fitting = mistakesFitting(maze, report);
	const hasPartThatFits = ({parts = []}: Mistake): boolean => parts.some(part => fitting.includes(part));
	// One long way is no evidence of depth-first search: many searches give the same.
	const likely = fitting.filter(mistake => !isDepthFirst(mistake) && !hasPartThatFits(mistake));
	if (likely.length === 0) return undefined;
	const conditions = likely.slice(0, MOST_NAMED).map(({condition}) => `if ${condition}`);
	return `Your answer would be right ${conditions.join('; or ')}.`;
}

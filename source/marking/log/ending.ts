// What a program printed as it ended: its result, or the trace of a crash.

import type {Rules} from '../../maze/maze-rules.js';
import type {Route} from '../../maze/moves.js';
import {hasJumped} from '../../maze/outcome.js';
import {Replay} from '../../maze/replay.js';
import {algorithms, type Algorithm} from '../../search/algorithms.js';
import {run} from '../../solve/run.js';
import type {Task} from '../../support/task.js';
import {plural} from '../../support/text.js';
import {claimIn, type Claim} from '../check/claim.js';
import type {NumberedLine, SearchLog} from './read-log.js';

/** How the runtimes of Python, Java, Node, C, C++, C#, Rust and Go begin to tell of a crash. */
const crashOpening =
	/^Traceback \(most recent call last\)|^Exception in thread |^Node\.js v\d|Segmentation fault|^terminate called |^Unhandled exception|^thread '.*panicked at|^panic: /;
/** Such as "RecursionError: maximum recursion depth exceeded". */
const errorName = /^[\w.]*(?:Error|Exception)\b/;

/** The line that best tells of a crash, if the program printed one. */
export function crashIn({ownLines}: SearchLog): NumberedLine | undefined {
	const opening = ownLines.find(({text}) => crashOpening.test(text));
	return opening && (ownLines.findLast(({text}) => errorName.test(text)) ?? opening);
}

export type PrintedResult = NumberedLine & {readonly claim: Claim};

/** A result is looked for among this many of the last lines. */
const LINES_SEARCHED = 20;
const reportLine = /^\s*solution (?:takes \d|not found)/i;
const aboutTheWay = /\b(?:solution|solved|shortest|minimum|path|way|route|goal|exit|answer)\b/i;
/** "Explored 57 rooms in 57 steps" counts the steps of the search, and not those of its way. */
const aboutTheSearch = /\b(?:explor|visit|expan|search|iterat|examin|nodes|queue|stack|frontier|time|so far|max)/i;

/** The lines in which the program says how long the way is, or that there is none. */
export function resultsIn({ownLines, takes}: SearchLog): PrintedResult[] {
	const report = ownLines.findLast(({text}) => reportLine.test(text));
	if (report) return [{...report, claim: claimIn(report.text.trim())}];

	const lastTake = takes.at(-1)?.room.line ?? 0;
	const lastLines = ownLines.slice(-LINES_SEARCHED).filter(({line}) => line > lastTake);
	const results = lastLines.map(each => ({...each, claim: claimIn(each.text.trim())})).filter(isResult);
	if (results.length === 0) return results;

	// A line such as "steps: 3" that is printed at every take is no result.
	const duringSearch = new Set(ownLines.filter(({line}) => line < lastTake).map(shapeOf));
	return results.filter(result => !duringSearch.has(shapeOf(result)));
}

function isResult({text, claim}: PrintedResult): boolean {
	if (claim.saysNotFound) return true;
	// A number alone could be anything.
	if (claim.steps === undefined || !/[a-z]/i.test(text)) return false;
	return aboutTheWay.test(text) || !aboutTheSearch.test(text);
}

function shapeOf({text}: NumberedLine): string {
	return text.replaceAll(/\d+/g, '0');
}

/** What is wrong with a printed result, or what could not be judged of it. Neither is set for a right one. */
export type ResultVerdict = {readonly fault?: NumberedLine; readonly doubt?: string};

/** A program may print several counts, such as its rooms and its steps. One that is right is enough. */
export function* judgeResults(rules: Rules, log: SearchLog, algorithm: Algorithm): Task<ResultVerdict> {
	const results = resultsIn(log);
	if (results.length === 0) return {};

	// A* finds the cheapest way among the fewest states, but only breadth-first search ignores mud.
	const ignoresCosts = rules.hasCosts && algorithm.least !== 'cost';
	const solving = yield* run(rules, ignoresCosts ? algorithms.bfs : algorithms.astar);
	const best = yield* solving.traceRoute();
	const verdicts = results.map(result => judgeResult(rules, algorithm, result, best));
	return verdicts.find(({fault}) => fault === undefined) ?? verdicts.at(-1)!;
}

function judgeResult(rules: Rules, algorithm: Algorithm, result: PrintedResult, best?: Route): ResultVerdict {
	const {claim, line} = result;
	const wrong = (truth: string): ResultVerdict => ({
		fault: {text: `it prints "${result.text.trim()}", but ${truth}`, line},
	});

	if (best === undefined) return claim.steps === undefined ? {} : wrong('there is no way out');
	const least = best.actions.length;
	if (claim.steps === undefined) return wrong(`there is a way of ${plural(least, 'step')}`);
	if (algorithm.least === undefined) {
		return claim.steps < least ? wrong(`no way takes fewer than ${plural(least, 'step')}`) : {};
	}
	if (rules.hasCosts && algorithm.least === 'cost') return judgeCost(claim, least, rules.costAlong(best), wrong);

	// The length of a path may be given in rooms, which are one more than its steps.
	const countsRooms = claim.steps === least + 1 && !/\b(?:step|move)/i.test(result.text);
	if (claim.steps === least || countsRooms) return {};
	const hint = hintFor(rules, algorithm, best, claim.steps - least);
	return wrong(`the shortest way takes ${plural(least, 'step')}${hint}`);
}

/** With mud, two cheapest ways can differ in their steps, so only the cost is certain. */
function judgeCost(
	claim: Claim,
	ourSteps: number,
	leastCost: number,
	wrong: (truth: string) => ResultVerdict,
): ResultVerdict {
	const isCostWrong = claim.cost === undefined ? claim.steps! > leastCost : claim.cost !== leastCost;
	if (isCostWrong) return wrong(`the cheapest way costs ${leastCost}`);
	const isKnownRight = claim.cost !== undefined || claim.steps === ourSteps || claim.steps === leastCost;
	return isKnownRight ? {} : {doubt: 'its count of steps is not judged, since it prints no cost'};
}

function hintFor(rules: Rules, algorithm: Algorithm, best: Route, extraSteps: number): string {
	if (algorithm.ranksBy === 'g+h' && extraSteps > 0) return ': is its estimate ever more than the steps that are left?';
	const jumps = rules.hasPads ? new Replay(rules, best).moves().filter(hasJumped).length : 0;
	if (extraSteps === jumps) {
		return ': does it count the jump between pads as a step? If not, look at how it reads the way back';
	}
	return '. Its takes were right, so look at how it counts the steps, or reads the way back';
}

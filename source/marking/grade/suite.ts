// The problems that `amaze grade` sets unless it is given others, and the topics that any maze is about.

import {gridText} from '../../formats/write.js';
import {rulesOf} from '../../maze/maze-rules.js';
import type {Maze} from '../../maze/maze.js';
import {ruleNamed, ruleNames} from '../../maze/rooms.js';
import type {RuleName} from '../../maze/rules/index.js';
import type {Mission} from '../check/mission-names.js';
import {drawings, drawnMaze} from './drawings.js';
import {costOf, largeMaze, longWayMaze, mazeForPair} from './made-mazes.js';

/** One maze for a program to solve. */
export type Problem = {
	readonly name: string;
	/** The columns of the table of results that it counts in. */
	readonly topics: readonly string[];
	readonly maze: Maze;
	/** For a status grid: the task. The program is told the start. */
	readonly mission?: Mission;
	/** The name of the problem that this one is a disguise (a changed copy) of. */
	readonly disguises?: string;
};

const classicRules: readonly RuleName[] = ['wrap', 'teleports', 'one-ways'];
const extraRules = ruleNames.filter(name => !classicRules.includes(name));
const drawnTopics = Object.keys(drawings).flatMap(topic => topic.split('+'));

/** In the order of the table's columns. */
export const everyTopic = [...new Set([...drawnTopics, ...ruleNames])];

/** `topic` may be two, as in `wrap+goals`. */
function problemOf(topic: string, point: string, maze: Maze): Problem {
	return {name: `${topic}-${point}`, topics: topic.split('+'), maze};
}

function drawnProblems(leftOut: readonly string[]): Problem[] {
	const problems: Problem[] = [];
	for (const [topic, points] of Object.entries(drawings)) {
		if (leftOut.includes(topic)) continue;
		for (const [point, drawing] of Object.entries(points)) problems.push(problemOf(topic, point, drawnMaze(drawing)));
	}
	return problems;
}

/** A problem for each extra rule together with each rule before it. */
function pairProblems(extras: readonly RuleName[]): Problem[] {
	const problems: Problem[] = [];
	const earlier = [...classicRules];
	for (const extra of extras) {
		for (const other of earlier) {
			problems.push(problemOf(`${other}+${extra}`, 'both-matter', mazeForPair([other, extra])));
		}
		earlier.push(extra);
	}
	return problems;
}

/** Problems for the classic rules, and for any others that are asked for: each alone, and with every other. */
export function builtInProblems(asked: readonly RuleName[] = []): Problem[] {
	const extras = extraRules.filter(name => asked.includes(name));
	const leftOut = extraRules.filter(name => !asked.includes(name));
	return [
		...drawnProblems(leftOut),
		...pairProblems(extras),
		problemOf('shapes', 'large', largeMaze()),
		problemOf('shapes', 'long-way', longWayMaze()),
	];
}

/** Two mazes with the same fingerprint are the same problem. */
function fingerprintOf(maze: Maze): string {
	return `${maze.wrap} ${maze.wait} ${maze.routes.size} ${gridText(maze, maze.cells)}`;
}

/** Making the built-in problems takes time, so they are kept: by their extra rules, and then by fingerprint. */
const builtInCache = new Map<string, ReadonlyMap<string, Problem>>();

function builtInProblemLike(maze: Maze): Problem | undefined {
	const {inUse} = rulesOf(maze);
	const extras = extraRules.filter(name => inUse.includes(ruleNamed(name)));
	let problems = builtInCache.get(extras.join());
	if (problems === undefined) {
		problems = new Map(builtInProblems(extras).map(problem => [fingerprintOf(problem.maze), problem]));
		builtInCache.set(extras.join(), problems);
	}
	return problems.get(fingerprintOf(maze));
}

/** For a teacher's own maze: the rules that make a difference to its answer. A copy of a built-in one keeps that one's. */
export function topicsOf(maze: Maze): readonly string[] {
	const builtIn = builtInProblemLike(maze);
	if (builtIn) return builtIn.topics;

	const {goals, inUse} = rulesOf(maze);
	const cost = costOf(maze);
	const topics: string[] = [];
	// A critter's route may need the edges to wrap, so such a maze cannot be tried without that.
	if (maze.wrap && maze.routes.size === 0 && costOf({...maze, wrap: false}) !== cost) topics.push('wrap');
	if (goals.length > 1) topics.push('goals');
	topics.push(...inUse.map(({name}) => name));
	if (cost === undefined) topics.push('unsolvable');
	return topics.length > 0 ? topics : ['walls'];
}

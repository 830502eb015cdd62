import {Rules, rulesOf} from '../maze/maze-rules.js';
import {roomName, type Maze} from '../maze/maze.js';
import {Cell, cellsOf, symbolOf} from '../maze/rooms.js';
import {RouteIndex} from '../solve/route-index.js';
import {findShortest} from '../solve/run.js';
import {LimitError, mazeErrorOrThrow} from '../support/errors.js';
import type {Task} from '../support/task.js';

/** What can be said of a maze being drawn, short of searching it. */
export type MazeStatus = {readonly rules: Rules; readonly problems: readonly string[]; readonly isPlayable: boolean};

export function statusOf(maze: Maze): MazeStatus {
	try {
		const rules = rulesOf(maze);
		return {rules, problems: problemsOf(rules), isPlayable: maze.start >= 0 && rules.census.has('goal')};
	} catch (error) {
		if (!(error instanceof LimitError)) throw error;
		// A maze with too many critters must still be drawn, so that the change can be seen and undone.
		return {rules: new Rules(maze, undefined, new Int32Array(0)), problems: [error.message], isPlayable: false};
	}
}

/** Its shortest way, or what is wrong if there is none. */
export function* wayThrough({rules, isPlayable}: MazeStatus): Task<{way?: RouteIndex; par?: number; problem?: string}> {
	if (!isPlayable) return {};
	try {
		const route = yield* findShortest(rules);
		return route
			? {way: yield* RouteIndex.of(rules, route), par: rules.costAlong(route)}
			: {problem: 'no way from the start to a goal'};
	} catch (thrown) {
		return {problem: mazeErrorOrThrow(thrown).message};
	}
}

function problemsOf(rules: Rules): string[] {
	const {maze, census} = rules;
	const problems: string[] = [];
	if (maze.start < 0) problems.push('no start (type S)');
	if (!census.has('goal')) problems.push('no goal (type G)');
	for (const cell of cellsOf('pad')) {
		const pads = census.rooms(cell);
		if (pads.length === 1) problems.push(`lone pad ${symbolOf(cell)} at ${roomName(maze, pads[0]!)}`);
	}
	const lone = census.rooms(Cell.elevator).find(room => rules.ridesFrom(room).length === 0);
	if (lone !== undefined) problems.push(`lone elevator at ${roomName(maze, lone)}`);
	if (census.has('switch') !== census.has('gate')) {
		problems.push(census.has('gate') ? 'gates but no switch' : 'a switch but no gates');
	}
	for (const [index, key] of cellsOf('key').entries()) {
		const door = cellsOf('door')[index]!;
		if (census.count(door) > 0 && census.count(key) === 0)
			problems.push(`door ${symbolOf(door)} has no key ${symbolOf(key)}`);
		if (census.count(key) > 0 && census.count(door) === 0)
			problems.push(`key ${symbolOf(key)} has no door ${symbolOf(door)}`);
	}
	return problems;
}

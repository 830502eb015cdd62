// The grader's problems on status grids. A mission is one of three tasks: walk every room, find any way, or the shortest.

import {rulesOf} from '../../maze/maze-rules.js';
import type {Maze} from '../../maze/maze.js';
import {algorithms, walk} from '../../search/algorithms.js';
import {Status, statusesAfter} from '../../solve/statuses.js';
import {finish} from '../../support/task.js';
import type {Mission} from '../check/mission-names.js';
import {drawnMaze} from './drawings.js';
import type {Problem} from './suite.js';

/** Each name begins with its topic. The exit is in the perimeter, and the grader's start is the S. */
const drawings: Readonly<Record<string, string>> = {
	'walls-a-corridor': '##### #S..G #####',
	'walls-a-bend': '##### #S..# ###.# #...# #G###',
	'walls-dead-ends': '######### #.#...#.# #.#.#.#.# #..S#...G #.###.#.# #...#.#.# #########',
	'walls-a-loop': '####### #.....# #.###.# #S#.#.G #.#.#.# #.....# #######',
	'walls-the-long-way-first': '####### #.....# #.###.# #.###.# #S....# ##G####',
	'walls-a-hall': '####### #.....# #..S..# #.....# G.....# #######',
	'walls-a-sealed-room': '####### #S..#.# #.#.### #.....G #######',
	'walls-beside-the-exit': '##G## #.S.# #.#.# #####',
	'unsolvable-walled-off': '####### #S..#.G #.#.#.# #...#.# #######',
	'shapes-tall': '### #S# #.# #.# #.# #.# #.# #G#',
};

export function missionProblems(mission: Mission): Problem[] {
	return Object.entries(drawings).map(([name, drawing]) => ({
		name,
		topics: [name.split('-')[0]!],
		maze: {...drawnMaze(drawing), wrap: false},
		mission,
	}));
}

const searchFor = {walk, way: algorithms.dfs, shortest: algorithms.bfs};

/** One right answer, from the maze's own start. */
export function modelStatuses(maze: Maze, mission: Mission): Uint8Array {
	return finish(statusesAfter(rulesOf(maze), {algorithm: searchFor[mission]})).statuses;
}

/** The grid as a program is given it, with nothing marked. */
export function blankStatuses(maze: Maze): Uint8Array {
	return modelStatuses(maze, 'shortest').map(status => {
		const isMark = status >= Status.visited && status !== Status.exit;
		return isMark ? Status.path : status;
	});
}

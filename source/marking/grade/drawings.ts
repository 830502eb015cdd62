// The grader's small mazes, each drawn to expose one mistake.

import {Cell} from '../../maze/cells.js';
import type {Maze, Size} from '../../maze/maze.js';

/** By topic, and then by the point that each makes. Spaces part the rows, and ` / ` the floors. */
export const drawings: Readonly<Record<string, Readonly<Record<string, string>>>> = {
	walls: {
		'one-step': '#### #SG# ####',
		'round-a-bend': '##### #S..# ###.# #G..# #####',
		'no-diagonals': '##### #S#G# #.#.# #...# #####',
		'no-squeezing': '###### #S.#G# #.#..# #...## ######',
		'hall-to-the-left': '####### #.....# #.....# #G..S.# #.....# #.....# #######',
		'hall-to-the-right': '####### #.....# #.....# #.S..G# #.....# #.....# #######',
		'short-way-up': '####### #..G..# #.#.#.# #.#.#.# #..S..# #######',
		'short-way-down': '####### #..S..# #.#.#.# #.#.#.# #..G..# #######',
	},
	goals: {
		'nearest-is-first': '######### #G.S...G# #########',
		'nearest-is-last': '######### #G...S.G# #########',
		'nearest-by-walking': '####### #S#G..# #.###.# #..G..# #######',
	},
	wrap: {
		'left-edge': '####### .S...G. #######',
		'right-edge': '####### .G...S. #######',
		'top-edge': '#.# #S# #.# #.# #.# #G# #.#',
		'bottom-edge': '#.# #G# #.# #.# #.# #S# #.#',
		'stays-in-its-row': '###### ###S.. G...## ######',
		'both-ways-at-a-corner': 'S#### ##### .###G',
	},
	teleports: {
		'jump-is-free': '######### #S1###1G# #########',
		'may-be-walked-over': '######### #S1.G#1.# #########',
		'three-of-a-digit': '############### #S1#1.#1G#1..1# ###############',
		'digits-do-not-mix': '########### #S1#2G...1# ###########',
		'one-after-another': '############ #S9#92#2..G# ############',
		'a-pad-with-no-twin': '###### #S5.G# ######',
	},
	'one-ways': {
		'along-the-arrows': '####### #S.>..# #####v# #G###.# #^.<..# #######',
		'not-against-left-or-right': '######### #G>.S.<G# #.#.#.#.# #...#...# #########',
		'not-against-up-or-down': '##### #G..# #v#.# #S..# #^#.# #G..# #####',
		'in-from-the-side': '###### #S^vG# ######',
		'out-backwards': '##### ##S## #G>## #####',
		'in-backwards-out-sideways': '##### #S<## #.G## #####',
		'no-way-through-backwards': '###### #S<.## #.#.## #.#G## #...## ######',
	},
	unsolvable: {
		'walled-in': '##### #S#G# #####',
		'marks-all-it-reaches': '####### #S..#G# #.#.### #...#.# #######',
		'behind-an-arrow': '######## #.S^.<G# ########',
		'through-pads-and-edges': '#####.# #S1#1.# ####### #G##..#',
	},
	shapes: {
		'one-row': 'G.#..S.',
		'one-column': '. S . . # G .',
		'two-rooms': 'SG',
		'more-rows-than-columns': '### #S# #.# #.# #.# #.# #.# #.# #.# #.# #G# ###',
	},
	'wrap+teleports': {
		'off-the-far-pad-over-an-edge': '####### #S1#### G#####1 #######',
	},
	'wrap+one-ways': {
		'arrow-across-the-edge': '###### S...G> ######',
	},
	'wrap+goals': {
		'nearest-is-over-the-edge': '######### S...G..G. #########',
	},
	'teleports+one-ways': {
		'arrow-beside-the-far-pad': '######## #S1#1<G# ####...# ########',
	},
	'teleports+goals': {
		'nearest-is-through-a-pad': '########### #G..S1#1G## ###########',
	},
	'one-ways+goals': {
		'nearest-is-behind-an-arrow': '######### #G>S...G# #########',
	},
	floors: {
		'up-and-down-again': '###### #SE#EG ###### / ###### ##E.E# ######',
		'needs-an-elevator-there': '##### #SE.E ##### / ##### ##G.E #####',
	},
	timed: {
		'open-on-odd-turns': '###### #SD.DG ######',
		'shut-on-even-turns': '####### #S.DG## #.###.# #.....# #######',
		'an-odd-loop-changes-the-turn': '##### .S... ##.## ##D## ##G## #####',
	},
	switches: {
		'there-and-back': '####### #Z.S@G# #######',
		'shuts-gates-too': '######## #SZ*G### ##.##### ########',
		'twice-undoes-it': '######## #SZZ@G## ########',
	},
	critters: {
		'no-changing-places': '####### #S.C.G# #######',
		'duck-aside': '######## #S...CG# ###v#### ########',
	},
	mud: {
		'the-long-way-is-cheaper': '###### #S~~G# #....# ######',
		'no-way-round': '##### #S~G# #####',
	},
	ice: {
		'a-slide-is-one-step': '####### #S===G# #######',
		'no-stopping-halfway': '####### #S===.# #.#G### #...### #######',
		'a-wall-stops-it': '##### #S==# ###=# ###G# #####',
		'never-ending': '#S## ==== ###G',
	},
	keys: {
		'fetch-it-first': '######## #k.S.KG# ########',
		'each-its-own-door': '######### #l.SkLKG# #########',
		'behind-its-own-door': '####### #S.KkG# #######',
	},
	minotaur: {
		'he-is-too-quick': '######## #G..S.&# ########',
		'he-shuns-the-goal': '####### #&G..S# #######',
		'across-comes-first': '####### #G...S# #.#.### #.#&..# #######',
		'lure-him-away': '####### #S...G# #.#.### #.#.&.# #...### #######',
	},
};

/** A maze with the default settings. */
export function mazeOfCells(size: Size, cells: Uint8Array): Maze {
	return {...size, cells, start: cells.indexOf(Cell.start), wrap: true, wait: false, routes: new Map()};
}

export function drawnMaze(drawing: string): Maze {
	const floors = drawing.split(' / ').map(floor => floor.split(' '));
	const rows = floors[0]!;
	const cells = new TextEncoder().encode(floors.flat().join(''));
	return mazeOfCells({rows: rows.length, cols: rows[0]!.length, floors: floors.length}, cells);
}

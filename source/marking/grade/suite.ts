// The mazes that `amaze grade` uses unless it is given others. They are plain files: a header and a grid.
import {gridText} from '../../formats/write.js';
import {Cell, cellsOf} from '../../maze/cells.js';
import {rulesOf} from '../../maze/maze-rules.js';
import type {Maze} from '../../maze/maze.js';
import {ruleNamed, ruleNames, singleCells, without} from '../../maze/rooms.js';
import type {RuleName} from '../../maze/rules/index.js';
import {oneWay} from '../../maze/rules/one-ways.js';
import {gate} from '../../maze/rules/switches.js';
import {findShortest} from '../../solve/run.js';
import {Random} from '../../support/random.js';
import {finish} from '../../support/task.js';
import type {Mission} from '../check/statuses.js';

/** `topics` are the columns of the table of results that it counts in. */
export type Problem = {
	readonly name: string;
	readonly topics: readonly string[];
	readonly maze: Maze;
	/** For a status grid: the task. The program is told the start. */
	readonly mission?: Mission;
	/** The name of the problem that this one is a disguise of. */
	readonly disguises?: string;
};

const classic: readonly RuleName[] = ['wrap', 'teleports', 'one-ways'];
const extraFeatures = ruleNames.filter(feature => !classic.includes(feature));

/** By topic and point. Spaces part the rows, and ` / ` the floors. */
// prettier-ignore
const drawings: Readonly<Record<string, Readonly<Record<string, string>>>> = {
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
	shapes: {'one-row': 'G.#..S.', 'one-column': '. S . . # G .', 'two-rooms': 'SG', 'more-rows-than-columns': '### #S# #.# #.# #.# #.# #.# #.# #.# #.# #G# ###'},
	'wrap+teleports': {'off-the-far-pad-over-an-edge': '####### #S1#### G#####1 #######'},
	'wrap+one-ways': {'arrow-across-the-edge': '###### S...G> ######'},
	'wrap+goals': {'nearest-is-over-the-edge': '######### S...G..G. #########'},
	'teleports+one-ways': {'arrow-beside-the-far-pad': '######## #S1#1<G# ####...# ########'},
	'teleports+goals': {'nearest-is-through-a-pad': '########### #G..S1#1G## ###########'},
	'one-ways+goals': {'nearest-is-behind-an-arrow': '######### #G>S...G# #########'},
	floors: {'up-and-down-again': '###### #SE#EG ###### / ###### ##E.E# ######', 'needs-an-elevator-there': '##### #SE.E ##### / ##### ##G.E #####'},
	timed: {'open-on-odd-turns': '###### #SD.DG ######', 'shut-on-even-turns': '####### #S.DG## #.###.# #.....# #######', 'an-odd-loop-changes-the-turn': '##### .S... ##.## ##D## ##G## #####'},
	switches: {'there-and-back': '####### #Z.S@G# #######', 'shuts-gates-too': '######## #SZ*G### ##.##### ########', 'twice-undoes-it': '######## #SZZ@G## ########'},
	critters: {'no-changing-places': '####### #S.C.G# #######', 'duck-aside': '######## #S...CG# ###v#### ########'},
	mud: {'the-long-way-is-cheaper': '###### #S~~G# #....# ######', 'no-way-round': '##### #S~G# #####'},
	ice: {'a-slide-is-one-step': '####### #S===G# #######', 'no-stopping-halfway': '####### #S===.# #.#G### #...### #######', 'a-wall-stops-it': '##### #S==# ###=# ###G# #####', 'never-ending': '#S## ==== ###G'},
	keys: {'fetch-it-first': '######## #k.S.KG# ########', 'each-its-own-door': '######### #l.SkLKG# #########', 'behind-its-own-door': '####### #S.KkG# #######'},
	minotaur: {'he-is-too-quick': '######## #G..S.&# ########', 'he-shuns-the-goal': '####### #&G..S# #######', 'across-comes-first': '####### #G...S# #.#.### #.#&..# #######', 'lure-him-away': '####### #S...G# #.#.### #.#.&.# #...### #######'},
};

export function drawnMaze(drawing: string): Maze {
	const floors = drawing.split(' / ').map(floor => floor.split(' '));
	const cells = new TextEncoder().encode(floors.flat().join(''));
	return {
		rows: floors[0]!.length,
		cols: floors[0]![0]!.length,
		floors: floors.length,
		cells,
		start: cells.indexOf(Cell.start),
		wrap: true,
		wait: false,
		routes: new Map(),
	};
}

/** Open ground with a quarter of it walls: too deep for recursion, and too wide for a list in place of a set. */
function largeMaze(): Maze {
	const [rows, cols] = [200, 300];
	const random = new Random(1);
	const cells = Uint8Array.from({length: rows * cols}, () => (random.below(4) === 0 ? Cell.wall : Cell.empty));
	const [start, goal] = [cols + 1, (rows / 2) * cols + cols / 2];
	for (const end of [start, goal]) cells.fill(Cell.empty, end - 1, end + 5);
	[cells[start], cells[goal]] = [Cell.start, Cell.goal];
	return {rows, cols, floors: 1, cells, start, wrap: true, wait: false, routes: new Map()};
}

/** One corridor of some 5,000 steps, which is too long to read back by recursion. */
function longWay(): Maze {
	const [lanes, width] = [41, 121];
	const rows = Array.from({length: lanes}, (_, lane) => [
		`#${'.'.repeat(width)}#`,
		lane % 2 === 0 ? `${'#'.repeat(width)}.#` : `#.${'#'.repeat(width)}`,
	]).flat();
	const walls = '#'.repeat(width + 2);
	return drawnMaze(
		[walls, ...rows.slice(0, -1), walls]
			.join(' ')
			.replace('.', 'S')
			.replace(/\.(?=[# ]*$)/, 'G'),
	);
}

function costOf(maze: Maze): number | undefined {
	const route = finish(findShortest(rulesOf(maze)));
	return route && rulesOf(maze).costAlong(route);
}

/** The first small random maze with a way out that changes if either rule is taken away. */
function pairMaze(pair: readonly RuleName[]): Maze {
	const random = new Random(1);
	const [rows, cols, floors] = [4, 6, pair.includes('floors') ? 2 : 1];
	// One pair of pads, or one key and its door, is enough.
	const specials = pair.flatMap(name =>
		ruleNamed(name).rooms.flatMap(type => cellsOf(type).slice(0, type === oneWay || type === gate ? 4 : 1)),
	);
	for (;;) {
		const isRim = (room: number): boolean =>
			!pair.includes('wrap') && (room % cols === 0 || room % (rows * cols) < cols);
		const cells = Uint8Array.from({length: rows * cols * floors}, (_, room) =>
			isRim(room) || random.below(3) === 0 ? Cell.wall : random.below(3) === 0 ? random.pick(specials) : Cell.empty,
		);
		for (const cell of singleCells)
			while (cells.indexOf(cell) !== cells.lastIndexOf(cell)) cells[cells.indexOf(cell)] = Cell.empty;
		const [start, goal] = random.shuffle([...cells.keys()].filter(room => !isRim(room))) as [number, number];
		[cells[start], cells[goal]] = [Cell.start, Cell.goal];
		const maze = {rows, cols, floors, cells, start, wrap: true, wait: false, routes: new Map()};
		const cost = costOf(maze);
		if (cost !== undefined && pair.every(feature => costOf(without(maze, ruleNamed(feature))) !== cost)) return maze;
	}
}

/** The classic rules, and any others that are asked for: each alone, and with every other. */
export function builtInProblems(asked: readonly RuleName[] = []): Problem[] {
	const extras = extraFeatures.filter(feature => asked.includes(feature));
	const problemOf = (topic: string, point: string, maze: Maze): Problem => ({
		name: `${topic}-${point}`,
		topics: topic.split('+'),
		maze,
	});
	const drawn = Object.entries(drawings).filter(
		([topic]) => !extraFeatures.some(feature => feature === topic) || extras.some(feature => feature === topic),
	);
	const pairs = extras.flatMap((feature, index) =>
		[...classic, ...extras.slice(0, index)].map(other => [other, feature]),
	);
	return [
		...drawn.flatMap(([topic, points]) =>
			Object.entries(points).map(([point, drawing]) => problemOf(topic, point, drawnMaze(drawing))),
		),
		...pairs.map(pair => problemOf(pair.join('+'), 'both-matter', pairMaze(pair))),
		problemOf('shapes', 'large', largeMaze()),
		problemOf('shapes', 'long-way', longWay()),
	];
}

/** The order of the table's columns. */
export const everyTopic = [...new Set([...Object.keys(drawings).flatMap(topic => topic.split('+')), ...ruleNames])];

const topicsByRules = new Map<string, ReadonlyMap<string, readonly string[]>>();
const rowsOf = (maze: Maze): string => `${maze.wrap} ${maze.wait} ${maze.routes.size} ${gridText(maze, maze.cells)}`;

/** Making the built-in mazes takes time, so only those of the rules in use are looked among. */
function builtInTopicsOf(maze: Maze): readonly string[] | undefined {
	const extras = extraFeatures.filter(name => rulesOf(maze).inUse.includes(ruleNamed(name)));
	if (!topicsByRules.has(String(extras)))
		topicsByRules.set(String(extras), new Map(builtInProblems(extras).map(each => [rowsOf(each.maze), each.topics])));
	return topicsByRules.get(String(extras))!.get(rowsOf(maze));
}

/** For a teacher's own maze: the rules that make a difference to its answer. A copy of a built-in one keeps that one's. */
export function topicsOf(maze: Maze): readonly string[] {
	const builtIn = builtInTopicsOf(maze);
	if (builtIn) return builtIn;
	const cost = costOf(maze);
	const wrapMatters = maze.wrap && maze.routes.size === 0 && costOf({...maze, wrap: false}) !== cost;
	const topics = [
		...(wrapMatters ? ['wrap'] : []),
		...(rulesOf(maze).goals.length > 1 ? ['goals'] : []),
		...rulesOf(maze).inUse.map(({name}) => name),
	];
	return cost === undefined ? [...topics, 'unsolvable'] : topics.length > 0 ? topics : ['walls'];
}

// An answer that is a status grid: 3 on the way and 5 examined or, after a walk of every room, 3 visited and 4 revisited.
import type {Line} from '../../formats/text/lines/line.js';
import {isVerdict} from '../../formats/text/lines/prose.js';
import {Cell} from '../../maze/cells.js';
import {SEEN} from '../../maze/fast/room-bits.js';
import {MazeGraph} from '../../maze/maze-graph.js';
import {rulesOf} from '../../maze/maze-rules.js';
import {neighbour, placeOf, roomName, type Maze} from '../../maze/maze.js';
import {directions} from '../../maze/moves.js';
import {withOverrides} from '../../maze/overrides.js';
import {flood} from '../../search/algorithms.js';
import {BreadthFirst} from '../../search/breadth-first.js';
import {markedCells} from '../../solve/marking.js';
import {run} from '../../solve/run.js';
import {solutionLine} from '../../solve/solving.js';
import {Status} from '../../solve/statuses.js';
import {finish} from '../../support/task.js';
import {plural} from '../../support/text.js';
import {verdictAmong} from './claim.js';
import {faultInAnyWay, judgeReport, keyOf, lastLineFault} from './judge.js';
import {endingOf, type Marked} from './report.js';
import {wrong, type Finding} from './result.js';

export const missions = ['walk', 'way', 'shortest'] as const;
export type Mission = (typeof missions)[number];

export type StatusOptions = {
	/** The maze's start was picked at random, so the answer's own is taken. */
	readonly hasAnyStart?: boolean;
	/** The task that was set. Without one, an answer with a 4 in it is a walk, and any other a shortest way. */
	readonly mission?: Mission;
	/** Without a mission, the task was still to solve the maze, which a walk does not do. */
	readonly refusesWalks?: boolean;
};

/** A start that was picked at random is looked for among this many rooms. */
const STARTS_TRIED = 4;

/** The rows of numbers in an answer, in brackets or on lines of their own. Shorter ones are counts, places or a header. */
function rowsIn(lines: readonly Line[]): number[][] {
	const text = lines.map(({raw}) => raw).join('\n');
	const written = [...(text.match(/\[\s*\d[\d\s,]*\]/g) ?? []), ...(text.match(/^[\t |]*\d[\d\t ,|]*$/gm) ?? [])];
	const rows = written.map(row => row.match(/\d[\s,|]+\d/.test(row) ? /\d+/g : /\d/g)!.map(Number));
	const longest = rows.reduce((most, {length}) => Math.max(most, length), 0);
	return rows.filter(({length}) => length === longest);
}

/** A report, which may have a table among its extra lines, has a row with the start in it. */
export const isStatusAnswer = (lines: readonly Line[]): boolean =>
	!lines.some(({head}) => /^[^\sa-z]*S[^\sa-z]*$/.test(head)) &&
	rowsIn(lines).some(
		row => row.length > 2 && row.some(status => status === Status.wall || status === Status.perimeter),
	);

export function judgeStatuses(
	maze: Maze,
	lines: readonly Line[],
	{hasAnyStart, mission, refusesWalks}: StatusOptions,
): Marked {
	const verdict = verdictAmong(lines);
	const written = rowsIn(lines);
	// The grid may be printed as it was given first.
	const table = written.length % maze.rows === 0 ? written.slice(-maze.rows) : written;
	const [rows, cols] = [table.length, table[0]?.length ?? 0];
	if (rows !== maze.rows || cols !== maze.cols || maze.floors > 1) {
		return {
			result: wrong(maze, {
				fault: 'malformed',
				message: `the status grid is ${rows} by ${cols}; expected the maze's ${maze.rows} by ${maze.cols}, on one floor`,
			}),
		};
	}
	const statuses = Uint8Array.from(table.flat(), status => Math.min(status, 9));
	if ((mission ? mission === 'shortest' : refusesWalks) && statuses.includes(Status.revisited)) {
		const message =
			"the status grid has 4's, so it is a walk; expected a shortest way in 3's or, with none, all that can be reached in 5's";
		return {result: wrong(maze, {fault: 'malformed', message})};
	}
	const starts = hasAnyStart ? likelyStarts(maze, statuses) : [];
	const tried = (
		starts.length > 0 ? starts.map(room => withOverrides(maze, {start: placeOf(maze, room)})) : [maze]
	).map(each => judgeFrom(each, statuses, verdict, mission));
	return {...(tried.find(({result}) => result.verdict === 'right') ?? tried[0]!), statuses};
}

/** The loose ends of the 3's or, failing those, any room that was examined or revisited. */
function likelyStarts(maze: Maze, statuses: Uint8Array): number[] {
	const isOnWay = (room: number): boolean => statuses[room] === Status.visited || maze.cells[room] === Cell.goal;
	const rooms = [...statuses.keys()].filter(room => maze.cells[room] !== Cell.wall && maze.cells[room] !== Cell.goal);
	const ends = rooms.filter(
		room => isOnWay(room) && directions.filter(side => isOnWay(neighbour(maze, room, side))).length <= 1,
	);
	const others = rooms.filter(
		room => statuses[room] === (statuses.includes(Status.revisited) ? Status.revisited : Status.examined),
	);
	return (statuses.includes(Status.revisited) || ends.length === 0 ? others : ends).slice(0, STARTS_TRIED);
}

function judgeFrom(maze: Maze, statuses: Uint8Array, verdict: Line | undefined, mission?: Mission): Marked {
	const {cells} = maze;
	const rules = rulesOf(maze);
	const {reached} = finish(run(rules, flood)).trail;
	const {way} = keyOf(maze);
	const isWalk = mission ? mission === 'walk' : statuses.includes(Status.revisited);
	const walked = isWalk ? roomsWalkedThrough(maze, statuses) : undefined;

	function faultIn(room: number): Pick<Finding, 'fault' | 'message'> | undefined {
		const status = statuses[room]!;
		const at = `${status <= Status.exit ? status : 'something else'} at ${roomName(maze, room)}`;
		const isWall = status === Status.wall || status === Status.perimeter;
		if (
			status > Status.exit ||
			isWall !== (cells[room] === Cell.wall) ||
			(status === Status.exit && !rules.isGoal(room))
		) {
			return {
				fault: 'changed-grid',
				message: `the grid has ${at}, which the maze has as ${cells[room] === Cell.wall ? 'a wall' : 'path'}`,
			};
		}
		if (isWall || rules.isGoal(room)) return undefined;
		if (!(reached[room]! & SEEN))
			return status === Status.path
				? undefined
				: {fault: 'stray-mark', message: `stray ${at}, which cannot be reached`};
		if (isWalk && status === Status.examined)
			return {fault: 'stray-mark', message: `stray ${at}: a walk leaves only 3 and 4`};
		if (status === Status.path && (isWalk || !way))
			return {fault: 'missed-room', message: `${roomName(maze, room)} can be reached but is still 0`};
		if (walked && !walked.has(room))
			return {
				fault: 'gap',
				message: `the only ways to the ${at} go through a 3, which the walk must have come back to; expected a 4 there`,
			};
		if (!isWalk && !way && status === Status.visited && mission !== 'way')
			return {fault: 'gap', message: `the maze has no solution, yet there is a ${at}; expected 5`};
		return !isWalk && way && room === maze.start && status !== Status.visited
			? {fault: 'gap', message: `the start has ${at}; expected 3`}
			: undefined;
	}

	const isMarked = (status: number): boolean => (way && !isWalk ? status === Status.visited : status >= Status.visited);
	const grid = cells.map((cell, room) => (isMarked(statuses[room]!) ? markedCells[cell]! : cell));
	const ending = verdict ? endingOf(verdict.head, verdict.number) : endingOf(solutionLine(way));
	const report = {grid, showing: new Set<number>(), ...ending, extraLines: 0, lineOf: () => 1};
	const room = statuses.findIndex((_, each) => faultIn(each) !== undefined);
	if (room >= 0) return {result: wrong(maze, {...faultIn(room)!, room}), report};
	if (walked) {
		// A walk may end in words of its own, but not in a false verdict.
		const fault = isVerdict(report.lastLine) ? lastLineFault(report, way) : undefined;
		return {
			result: fault ? wrong(maze, fault) : {verdict: 'right', message: `a walk of ${plural(walked.size, 'room')}`},
			report,
		};
	}
	// A status grid need give no count, so a way that is plainly longer is judged by its own.
	const steps = statuses.filter((status, each) => status === Status.visited && !rules.isGoal(each)).length;
	if (mission === 'way' && way) {
		const fault = faultInAnyWay(maze, report, steps);
		const result = fault
			? wrong(maze, {...fault, message: fault.message.replaceAll(/\bX\b/g, '3').replace('shortest ', '')})
			: {verdict: 'right' as const, message: `a way of ${plural(steps, 'step')}`};
		return {result, report};
	}

	const own =
		way && steps > way.steps && !rules.hasCosts
			? judgeReport(maze, {...report, ...endingOf(solutionLine({steps}))})
			: undefined;
	const judged = own?.fault === 'too-long' ? own : judgeReport(maze, report);
	if (verdict && (judged.fault === 'last-line' || judged.fault === 'missed-solution')) return {result: judged, report};
	const {line: _, ...result} = judged;
	return {result: {...result, message: result.message.replaceAll(/\bX\b/g, '3')}, report};
}

/** A walk goes on only from a room that it comes back to. */
function roomsWalkedThrough(maze: Maze, statuses: Uint8Array): Set<number> {
	const graph = new MazeGraph(rulesOf(maze));
	const rooms = new Set<number>();
	const isPassed = (node: number): boolean =>
		node === graph.start || statuses[graph.space.roomOf(node)] !== Status.visited || graph.isGoal(node);
	new BreadthFirst({
		graph: {
			start: graph.start,
			isGoal: () => false,
			forEachEdge: (node, visit) => (isPassed(node) ? graph.forEachEdge(node, visit) : undefined),
		},
		observer: {added: node => void rooms.add(graph.space.roomOf(node))},
	}).advance(Infinity);
	return rooms;
}

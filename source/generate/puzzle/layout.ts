import {Cell} from '../../maze/cells.js';
import {ACTION} from '../../maze/fast/room-bits.js';
import {isOpenBeside, neighbour, placeOf, type Maze} from '../../maze/maze.js';
import {directions, type Action} from '../../maze/moves.js';
import {hooks, typeOf} from '../../maze/rooms.js';
import {ICE} from '../../maze/rules/ice.js';
import {roomsSlidOver, steppedOff} from '../../maze/slides.js';
import type {Chart} from './chart.js';
import type {PuzzleSpec} from './standard.js';

export const waysOutOf = (maze: Maze, room: number): Action[] =>
	directions.filter(side => isOpenBeside(maze, room, side));

/** A dead end with nothing in it. One at the end of a slide is a place to stop, and so is not. */
export function isStub(maze: Maze, room: number): boolean {
	// The rooms that an X leaves showing are those worth going to.
	if (maze.cells[room] === Cell.wall || !typeOf(maze.cells[room]!)!.takesMark) return false;
	let only = -1;
	for (let side = 0; side < directions.length; side++) {
		const next = neighbour(maze, room, directions[side]!);
		if (next < 0 || maze.cells[next] === Cell.wall) continue;
		if (only >= 0) return false;
		only = next;
	}
	return only < 0 || maze.cells[only] !== ICE;
}

/** Fills dead ends back to their junctions or, to leave somewhere to dodge a critter, to one room short of them. */
export function fillStubs(maze: Maze, {features, hasMinotaur}: PuzzleSpec): void {
	if (hasMinotaur) return;
	const sparesAlcoves = features.includes('critters');
	for (let first = 0; first < maze.cells.length; first++) {
		for (let room = first; room >= 0 && isStub(maze, room);) {
			const [side] = waysOutOf(maze, room);
			const next = side === undefined ? -1 : neighbour(maze, room, side);
			if (sparesAlcoves && next >= 0 && waysOutOf(maze, next).length > 2) break;
			maze.cells[room] = Cell.wall;
			room = next;
		}
	}
}

/** The open rooms that nobody can ever enter, slide over or step off. */
export function deadRooms({rules, rooms, graph}: Chart): number[] {
	const {maze} = rules;
	const isLive = Array<number>(maze.cells.length).fill(0);
	for (let node = 0; node < rooms.length; node++) {
		const room = rooms[node]!;
		isLive[room] = 1;
		if (!rules.slides && !rules.linkedPads(room)) continue;
		graph.forEachEdge(node, (next, _cost, move) => {
			const [action, to] = [(move & ACTION) as Action, rooms[next]!];
			const off = steppedOff(maze, room, action, to);
			isLive[off] = 1;
			if (neighbour(maze, off, action) !== to)
				for (const each of roomsSlidOver(maze, {off, action, to})) isLive[each] = 1;
		});
	}
	const dead: number[] = [];
	for (let room = 0; room < isLive.length; room++)
		if (!isLive[room] && maze.cells[room] !== Cell.wall && !rules.isVisited(room)) dead.push(room);
	return dead;
}

/** Squares of four rooms: `halls` of floor, in which no step matters, and `blocks` of wall, which are dead space. */
export function squaresIn({cells, cols, rows}: Maze): {halls: number; blocks: number} {
	const isFloor = (room: number): boolean => cells[room] !== Cell.wall && cells[room] !== ICE;
	const isWall = (room: number): boolean => cells[room] === Cell.wall;
	let [halls, blocks] = [0, 0];
	for (let room = 0; room < cells.length; room++) {
		const [row, col] = [Math.floor(room / cols) % rows, room % cols];
		if (row === rows - 1 || col === cols - 1) continue;
		if (isFloor(room) && isFloor(room + 1) && isFloor(room + cols) && isFloor(room + cols + 1)) halls++;
		if (row === 0 || col === 0 || row === rows - 2 || col === cols - 2) continue;
		if (isWall(room) && isWall(room + 1) && isWall(room + cols) && isWall(room + cols + 1)) blocks++;
	}
	return {halls, blocks};
}

/** Open rooms that are more than `reach` rooms from any that is used: a decoy so far off tempts nobody. */
export function remoteRooms({cells, cols, rows}: Maze, isUsed: Uint8Array, reach: number): number {
	const isNear = (room: number): boolean => {
		const [row, col] = [Math.floor(room / cols) % rows, room % cols];
		for (let down = Math.max(-reach, -row); down <= Math.min(reach, rows - 1 - row); down++) {
			const span = reach - Math.abs(down);
			for (let along = Math.max(-span, -col); along <= Math.min(span, cols - 1 - col); along++)
				if (isUsed[room + down * cols + along]) return true;
		}
		return false;
	};
	let count = 0;
	for (let room = 0; room < cells.length; room++)
		if (cells[room] !== Cell.wall && !isUsed[room] && !isNear(room)) count++;
	return count;
}

/** Pairs of doors of any kind that stand side by side, and so are only one. */
export function doubledBars({cells, cols}: Maze): number {
	const isBar = (room: number): boolean => room < cells.length && hooks.shuts[cells[room]!] !== undefined;
	let count = 0;
	for (let room = 0; room < cells.length; room++)
		if (isBar(room)) count += Number(isBar(room + 1)) + Number(isBar(room + cols));
	return count;
}

/** Without the solid rows and columns round it, but for one of each. A way over an edge keeps its length. */
export function cropped(maze: Maze): Maze {
	const open = [...maze.cells.keys()].filter(room => maze.cells[room] !== Cell.wall).map(room => placeOf(maze, room));
	const spanOf = (lines: readonly number[], count: number): [number, number] => [
		Math.max(0, Math.min(...lines) - 1),
		Math.min(count - 1, Math.max(...lines) + 1),
	];
	const [top, bottom] = spanOf(
		open.map(({row}) => row),
		maze.rows,
	);
	const [left, right] = spanOf(
		open.map(({col}) => col),
		maze.cols,
	);
	const cells = maze.cells.filter((_, room) => {
		const {row, col} = placeOf(maze, room);
		return row >= top && row <= bottom && col >= left && col <= right;
	});
	return {...maze, rows: bottom - top + 1, cols: right - left + 1, cells, start: cells.indexOf(Cell.start)};
}

// Judging a search log should take time in step with the length of the log.
import {checkLog, parseMaze, stepSearch} from '../../dist/index.js';
import {median, ms, table, times} from '../measure.js';

const ROUNDS = 3;

/** An open maze of `floors` squares, with the start in its first room and the goal in its last. `symbolAt` gives the rest. */
function openMaze(size, floors, symbolAt) {
	const grids = [];
	for (let floor = 0; floor < floors; floor++) {
		const rows = [];
		for (let row = 0; row < size; row++) {
			rows.push(Array.from({length: size}, (_, col) => symbolAt(row, col, floor)).join(''));
		}
		grids.push(rows.join('\n'));
	}
	const rooms = grids.join('\n\n').slice(1, -1);
	return parseMaze(`${size} ${size} ${floors}\nS${rooms}G\n\nwrap: no\n`);
}

/** The goal is walled in, so that a search takes every room. */
const isBesideGoal = (size, row, col) => row + col === 2 * size - 3;

function amongPads(size) {
	return openMaze(size, 1, (row, col) => {
		if (isBesideGoal(size, row, col)) return '#';
		return row % 9 === 4 && col % 9 === 4 ? '1' : '.';
	});
}

function onFloors(floors) {
	const size = 30;
	return openMaze(size, floors, (row, col, floor) => {
		if (floor === floors - 1 && isBesideGoal(size, row, col)) return '#';
		return row % 10 === 5 && col % 10 === 5 ? 'E' : '.';
	});
}

/** Short walls all over give him many places to be stuck in, and so give each room many states. */
function withMinotaur(size) {
	return openMaze(size, 1, (row, col) => {
		if (row === size >> 1 && col === size >> 1) return '&';
		const isWall = row > 0 && (row * 7 + col * col * 3 + row * col) % 5 === 0;
		return isWall || isBesideGoal(size, row, col) ? '#' : '.';
	});
}

function logOf(maze, algorithm) {
	const lines = [];
	for (const {action, state} of stepSearch(maze, {algorithm})) {
		if (action !== 'leave') lines.push(`take ${state.row} ${state.col} ${state.floor}`);
	}
	return lines;
}

/** Processor time, in milliseconds. */
function timeToJudge(maze, log, algorithm) {
	const before = process.cpuUsage();
	const {right, message} = checkLog(maze, log, {algorithm});
	const {user, system} = process.cpuUsage(before);
	if (!right) throw new Error(`a right log was faulted: ${message}`);
	return (user + system) / 1000;
}

function measure(maze, algorithm) {
	const lines = logOf(maze, algorithm);
	const log = lines.join('\n');
	const rounds = Array.from({length: ROUNDS}, () => timeToJudge(maze, log, algorithm));
	return {takes: lines.length, time: median(rounds)};
}

export function logs() {
	const pairs = {
		'among pads': [amongPads(90), amongPads(285)],
		'on floors': [onFloors(10), onFloors(100)],
		'with the Minotaur': [withMinotaur(30), withMinotaur(51)],
	};
	const rows = [];
	for (const [name, mazes] of Object.entries(pairs)) {
		for (const algorithm of ['bfs', 'dfs', 'astar']) {
			const [small, large] = mazes.map(maze => measure(maze, algorithm));
			const growth = [times(large.takes / small.takes), times(large.time / small.time)];
			rows.push([`${algorithm} ${name}`, small.takes, ms(small.time), large.takes, ms(large.time), ...growth]);
		}
	}
	table('Ten times the log', ['log', 'takes', 'time', 'takes', 'time', 'longer', 'slower'], rows);
}

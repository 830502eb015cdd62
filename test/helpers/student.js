// A student's program for the classic rules, with any of the usual mistakes ("slips"). It shares no code with source/.
// node student.js [--order=UDLR] [--slip=NAME,...] [FILE]
import {readFileSync} from 'node:fs';
import {fileURLToPath} from 'node:url';

const straightMoves = {
	U: {way: 'U', down: -1, across: 0},
	D: {way: 'D', down: 1, across: 0},
	L: {way: 'L', down: 0, across: -1},
	R: {way: 'R', down: 0, across: 1},
};
const diagonalMoves = [
	{way: 'U', down: -1, across: -1},
	{way: 'U', down: -1, across: 1},
	{way: 'D', down: 1, across: -1},
	{way: 'D', down: 1, across: 1},
];
const arrows = {'^': 'U', v: 'D', '<': 'L', '>': 'R'};
const opposite = {U: 'D', D: 'U', L: 'R', R: 'L'};
/** For each slip, the ways in which it does not wrap. */
const waysNotWrapped = {
	'no-wrap': 'UDLR',
	'wrap-sideways': 'UD',
	'wrap-upright': 'LR',
	'wrap-forwards': 'UL',
	'wrap-backwards': 'DR',
};
/** For each slip, the symbols that it wrongly covers with X. */
const alsoMarked = {'marks-pads': '123456789', 'marks-ends': 'SG', 'marks-start': 'S', 'marks-goal': 'G'};

/** The maze and its moves, as a student with these slips understands them. A room is an index into `cells`. */
class Maze {
	constructor(text, slips, order) {
		this.slips = slips;
		this.moves = order.split('').map(way => straightMoves[way]);
		const [first, second, ...words] = text.trim().split(/\s+/);
		this.rows = Number(this.has('size-swapped') ? second : first);
		this.cols = Number(this.has('size-swapped') ? first : second);
		this.lines = words.slice(0, this.rows);
		this.cells = this.lines.join('');
		this.start = this.cells.indexOf('S');

		const rooms = [...Array(this.rows * this.cols).keys()];
		this.goals = rooms.filter(room => this.cells[room] === 'G');
		this.pads = rooms.filter(room => this.isPad(room));
	}

	has(slip) {
		return this.slips.includes(slip);
	}

	rowOf(room) {
		return Math.floor(room / this.cols);
	}

	colOf(room) {
		return room % this.cols;
	}

	isGoal(room) {
		if (this.has('first-goal')) return room === this.goals[0];
		if (this.has('last-goal')) return room === this.goals.at(-1);
		return this.cells[room] === 'G';
	}

	isPad(room) {
		if (this.has('pads-ignored')) return false;
		const digits = this.has('pads-no-nine') ? /[1-8]/ : /\d/;
		return digits.test(this.cells[room]);
	}

	twinsOf(room) {
		if (!this.isPad(room)) return [];
		const isTwin = pad => this.cells[pad] === this.cells[room] || this.has('pads-any-digit');
		const twins = this.pads.filter(pad => pad !== room && isTwin(pad));
		if (this.has('pads-first-only')) return twins.slice(0, 1);
		if (this.has('pads-last-only')) return twins.slice(-1);
		return twins;
	}

	arrowAt(room) {
		if (this.has('arrows-ignored')) return undefined;
		const arrow = arrows[this.cells[room]];
		const isUpsideDown = this.has('arrows-upside-down') && 'UD'.includes(arrow);
		return this.has('arrows-reversed') || isUpsideDown ? opposite[arrow] : arrow;
	}

	mayWrap(way, isJump) {
		if (isJump && this.has('pads-no-wrap')) return false;
		return !this.slips.some(slip => waysNotWrapped[slip]?.includes(way));
	}

	mayLeave(room, way) {
		const arrow = this.arrowAt(room);
		if (arrow === undefined || arrow === way) return true;
		if (this.has('arrows-push')) return false;
		const judgesLeaving = this.has('arrows-on-leaving') || this.has('arrows-no-way-back');
		return !(judgesLeaving && arrow === opposite[way]);
	}

	mayEnter(room, way, {wraps, isJump}) {
		if (this.cells[room] === '#') return false;
		const arrow = this.arrowAt(room);
		if (arrow === undefined) return true;
		if (this.has('arrows-are-walls')) return false;
		if (this.has('arrows-no-side-entry')) return arrow === way;
		if (arrow !== opposite[way]) return true;
		if (wraps && this.has('arrows-after-wrap')) return true;
		if (isJump && this.has('pads-past-arrows')) return true;
		return this.has('arrows-on-leaving');
	}

	/** Where a move leads, or undefined if it is refused. `isJump` means that `from` is the twin of the pad stood on. */
	step(from, {way, down, across}, isJump) {
		const {rows, cols} = this;
		const row = this.rowOf(from) + down;
		const col = this.colOf(from) + across;
		const wraps = row < 0 || col < 0 || row >= rows || col >= cols;
		if (wraps && !this.mayWrap(way, isJump)) return undefined;

		let to = ((row + rows) % rows) * cols + ((col + cols) % cols);
		if (this.has('wrap-to-next-row') && across !== 0) to = (from + across + rows * cols) % (rows * cols);
		return this.mayLeave(from, way) && this.mayEnter(to, way, {wraps, isJump}) ? to : undefined;
	}

	neighbours(room) {
		const twins = this.twinsOf(room);
		const stepsFrom = (from, moves, isJump) => moves.map(move => this.step(from, move, isJump));
		const found = [];
		const mustJump = twins.length > 0 && this.has('pads-compulsory');
		if (!mustJump) found.push(...stepsFrom(room, this.moves, false));
		if (this.has('diagonals')) found.push(...[room, ...twins].flatMap(from => stepsFrom(from, diagonalMoves, false)));
		if (this.has('pads-cost-a-step')) found.push(...twins);
		else found.push(...twins.flatMap(twin => stepsFrom(twin, this.moves, true)));
		return found.filter(to => to !== undefined);
	}

	/** The rows and columns between a room and the nearest goal. */
	distanceToGoal(room) {
		const distances = this.goals.map(
			goal => Math.abs(this.rowOf(room) - this.rowOf(goal)) + Math.abs(this.colOf(room) - this.colOf(goal)),
		);
		return Math.min(...distances);
	}
}

/** The rooms from `room` back to the start. It is empty if `room` is undefined. */
function wayBack(room, parents) {
	const way = [];
	for (let each = room; each !== undefined; each = parents.get(each)) way.push(each);
	return way;
}

// Each search fills in `parents`, and gives the goal that it found, if any.

function searchDepthFirst(maze, parents, room) {
	if (maze.isGoal(room)) return room;
	for (const to of maze.neighbours(room)) {
		if (parents.has(to)) continue;
		parents.set(to, room);
		const goal = searchDepthFirst(maze, parents, to);
		if (goal !== undefined) return goal;
	}
	return undefined;
}

function takeNext(maze, parents, frontier) {
	function rank(room) {
		const steps = maze.has('greedy') ? 0 : wayBack(room, parents).length;
		return steps + maze.distanceToGoal(room);
	}

	if (maze.has('manhattan') || maze.has('greedy')) frontier.sort((a, b) => rank(a) - rank(b));
	return maze.has('stack-for-queue') ? frontier.pop() : frontier.shift();
}

function searchWithFrontier(maze, parents) {
	const frontier = [maze.start];
	const taken = new Set();
	const seen = maze.has('late-mark') ? taken : parents;
	while (frontier.length > 0) {
		const room = takeNext(maze, parents, frontier);
		if (taken.has(room)) continue;
		taken.add(room);
		if (maze.isGoal(room)) return room;
		for (const to of maze.neighbours(room)) {
			if (seen.has(to)) continue;
			parents.set(to, room);
			frontier.push(to);
		}
	}
	return undefined;
}

function roomsToMark(maze, way, parents) {
	if (way.length > 0) return maze.has('marks-all-seen') ? parents.keys() : way;
	return maze.has('marks-nothing-unsolved') ? [] : parents.keys();
}

function markedGrid(maze, marked) {
	let covered = maze.has('marks-no-arrows') ? '.' : '.^v<>';
	for (const slip of maze.slips) covered += alsoMarked[slip] ?? '';
	const mark = (symbol, room) => (marked.has(room) && covered.includes(symbol) ? 'X' : symbol);
	return maze.lines.map((line, row) => line.replaceAll(/./g, (symbol, col) => mark(symbol, row * maze.cols + col)));
}

function lastLine(maze, way) {
	if (way.length === 0) return 'Solution not found';
	let steps = way.length - 1;
	if (maze.has('counts-rooms')) steps += 1;
	if (maze.has('counts-marks')) steps -= 1;
	return `Solution takes ${steps} steps.`;
}

/** What the program prints for a maze's file. */
export function student(text, slips = [], order = 'UDLR') {
	const maze = new Maze(text, slips, order);
	const parents = new Map([[maze.start, undefined]]);
	const goal = maze.has('depth-first')
		? searchDepthFirst(maze, parents, maze.start)
		: searchWithFrontier(maze, parents);
	const way = wayBack(goal, parents);
	const grid = markedGrid(maze, new Set(roomsToMark(maze, way, parents)));
	return [...maze.lines, '', ...grid, lastLine(maze, way), ''].join('\n');
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
	const words = process.argv.slice(2);
	const flag = name => words.find(word => word.startsWith(`--${name}=`))?.split('=')[1];
	const file = words.find(word => !word.startsWith('--'));
	const standardInput = 0;
	process.stdout.write(student(readFileSync(file ?? standardInput, 'utf8'), flag('slip')?.split(','), flag('order')));
}

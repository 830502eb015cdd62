// node solve-with.js SOLVER FILE [ROUNDS]: builds a solver's own structures, solves, and prints each round's time.
// Reading the file, loading the solver and preparing its input are left out of the time for every solver.
import {readFileSync} from 'node:fs';

const [name, file, rounds = 1] = process.argv.slice(2);
const text = readFileSync(file, 'latin1');

function asMatrix() {
	const lines = text.split('\n').slice(1, 1 + Number.parseInt(text, 10));
	const find = symbol => {
		const y = lines.findIndex(line => line.includes(symbol));
		return [lines[y].indexOf(symbol), y];
	};
	return {
		matrix: lines.map(line => Array.from(line, symbol => Number(symbol === '#'))),
		start: find('S'),
		goal: find('G'),
	};
}

async function pathfinding(finder) {
	const {default: library} = await import('pathfinding');
	const {matrix, start, goal} = asMatrix();
	return () => new library[finder]().findPath(...start, ...goal, new library.Grid(matrix));
}

async function amaze(algorithm) {
	const {parseMaze, solve} = await import('../../dist/index.js');
	return () => solve(parseMaze(text), {algorithm}).path;
}

const solvers = {
	'amaze-bfs': () => amaze('bfs'),
	'amaze-astar': () => amaze('astar'),
	async 'l1-path-finder'() {
		const [{default: createPlanner}, {default: ndarray}] = await Promise.all([
			import('l1-path-finder'),
			import('ndarray'),
		]);
		const {matrix, start, goal} = asMatrix();
		const grid = ndarray(Uint8Array.from(matrix.flat()), [matrix.length, matrix[0].length]);
		// It gives only the corners of its way, so the length stands for the rooms.
		return () => ({length: createPlanner(grid).search(...start.toReversed(), ...goal.toReversed(), []) + 1});
	},
	'pathfinding-astar': () => pathfinding('AStarFinder'),
	'pathfinding-bfs': () => pathfinding('BreadthFirstFinder'),
	async easystarjs() {
		const {default: library} = await import('easystarjs');
		const {matrix, start, goal} = asMatrix();
		return () => {
			let found;
			const finder = new library.js();
			finder.setGrid(matrix);
			finder.setAcceptableTiles([0]);
			finder.enableSync();
			finder.findPath(...start, ...goal, path => (found = path));
			finder.calculate();
			return found;
		};
	},
	async 'fast-astar'() {
		const {Astar, Grid} = await import('fast-astar');
		const {matrix, start, goal} = asMatrix();
		const walls = matrix.flatMap((row, y) => row.flatMap((isWall, x) => (isWall ? [[x, y]] : [])));
		return () => {
			const grid = new Grid({col: matrix[0].length, row: matrix.length});
			grid.setObstacles(walls);
			// Only this mode gives four-way paths.
			return new Astar(grid, {prefer: 'master'}).search(start, goal, {rightAngle: true, optimalResult: true});
		};
	},
};

// fast-astar greets on standard output as it loads.
console.log = () => {};

const solve = await solvers[name]();
const results = [];
for (let round = 0; round < Number(rounds); round++) {
	const began = performance.now();
	const path = await solve();
	results.push({milliseconds: performance.now() - began, steps: path?.length ? path.length - 1 : null});
}
process.stdout.write(JSON.stringify(results));

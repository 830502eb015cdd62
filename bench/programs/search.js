// node search.js FILE ROUNDS [ALGORITHM]: searches one maze several times, and prints each round's time and result.
import {readFileSync} from 'node:fs';
import {parseMaze, solve} from '../../dist/index.js';

const [file, rounds, algorithm] = process.argv.slice(2);
const maze = parseMaze(readFileSync(file));
const results = [];
for (let round = 0; round < Number(rounds); round++) {
	const began = performance.now();
	const {expanded, steps} = solve(maze, {algorithm});
	results.push({milliseconds: performance.now() - began, expanded, steps});
}
process.stdout.write(JSON.stringify(results));

// A table of the built-in answers must not pass, so each run also has copies of the mazes that nobody has seen.

import {Cell} from '../../maze/cells.js';
import {rulesOf} from '../../maze/maze-rules.js';
import {placeOf, roomAt, type Maze} from '../../maze/maze.js';
import {padCells} from '../../maze/rules/teleports.js';
import {Random} from '../../support/random.js';
import {knownOutput} from '../check/diagnosis.js';
import {keyOf} from '../check/judge.js';
import {mistakes, type Mistake} from '../check/mistakes.js';
import type {Problem} from './suite.js';

const TRIES = 40;
/** A larger maze makes its point by its size alone. */
const LARGEST_COMPARED = 1000;

/** With one more row or column, in which the `solid` rooms are walls and all else is empty floor. */
function stretched(maze: Maze, axis: 'row' | 'col', line: number, solid: readonly number[]): Maze {
	const size = {
		rows: maze.rows + Number(axis === 'row'),
		cols: maze.cols + Number(axis === 'col'),
		floors: maze.floors,
	};
	const cells = Uint8Array.from({length: size.rows * size.cols * size.floors}, (_, room) => {
		const place = placeOf(size, room);
		const cell = maze.cells[roomAt(maze, {...place, [axis]: place[axis] - Number(place[axis] > line)})]!;
		return place[axis] === line + 1 ? (solid.includes(cell) ? Cell.wall : Cell.empty) : cell;
	});
	return {...maze, ...size, cells, start: cells.indexOf(Cell.start)};
}

function changed({maze, mission}: Problem, random: Random): Maze {
	const digits = random.shuffle([...padCells]);
	let result: Maze = {...maze, cells: maze.cells.map(cell => digits[padCells.indexOf(cell)] ?? cell)};
	for (let count = 1 + random.below(3); count > 0; count--) {
		// A maze of one row stays so, and a status grid keeps its perimeter whole but for the exit.
		const axis = maze.rows === 1 || (maze.cols > 1 && random.below(2) === 0) ? 'col' : 'row';
		const margin = mission ? 1 : 0;
		result = stretched(
			result,
			axis,
			margin + random.below(result[`${axis}s`] - 2 * margin),
			mission ? [Cell.wall, Cell.goal] : [Cell.wall],
		);
	}

	return result;
}

/** The mistakes that would give a wrong count on a maze. */
function mistakesShown(maze: Maze): Mistake[] {
	const {way} = keyOf(maze);
	const {census} = rulesOf(maze);
	return mistakes.filter(mistake => {
		const isAboutRules = !mistake.marks && !mistake.marksAllSeen && mistake.miscount === undefined;
		return (
			isAboutRules && (!mistake.needs || census.has(mistake.needs)) && knownOutput(maze, mistake).steps !== way?.steps
		);
	});
}

/** Each problem again, stretched and with other digits, but showing every mistake that it showed. */
export function disguisesOf(problems: readonly Problem[], seed: number): Problem[] {
	const random = new Random(seed);
	return problems.flatMap(problem => {
		const {name, maze} = problem;
		const shown = maze.cells.length > LARGEST_COMPARED ? [] : mistakesShown(maze);
		for (let count = 0; count < TRIES; count++) {
			const disguise = changed(problem, random);
			const {way} = keyOf(disguise);
			const isAlike =
				!way === !keyOf(maze).way && shown.every(mistake => knownOutput(disguise, mistake).steps !== way?.steps);
			if (isAlike) return {...problem, name: `${name}-disguised`, maze: disguise, disguises: name};
		}

		return [];
	});
}

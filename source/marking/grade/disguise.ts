// A table of the built-in answers must not pass, so each run also has disguises: changed copies that nobody has seen.

import {Cell} from '../../maze/cells.js';
import {rulesOf} from '../../maze/maze-rules.js';
import {placeOf, roomAt, type Maze} from '../../maze/maze.js';
import {padCells} from '../../maze/rules/teleports.js';
import {Random} from '../../support/random.js';
import {knownOutput} from '../check/mistaken-output.js';
import {answerKeyOf} from '../check/judge.js';
import {mistakes, type Mistake} from '../check/mistakes.js';
import type {Problem} from './suite.js';

const TRIES = 40;
const MOST_STRETCHES = 3;
/** A maze with more rooms than this makes its point by its size alone. */
const LARGEST_COMPARED = 1000;

type Axis = 'row' | 'col';

/**
 * The maze with a new row or column after `line`. It is a wall beside each `solid` room of that line, and empty floor
 * beside the rest. So `#S>G#`, stretched after column 2, becomes `#S>.G#`.
 */
function stretch(maze: Maze, axis: Axis, line: number, solid: readonly number[]): Maze {
	const size = {rows: maze.rows, cols: maze.cols, floors: maze.floors};
	if (axis === 'row') size.rows += 1;
	else size.cols += 1;

	const cells = new Uint8Array(size.rows * size.cols * size.floors);
	for (const room of cells.keys()) {
		const place = placeOf(size, room);
		const oldLine = place[axis] > line ? place[axis] - 1 : place[axis];
		const cell = maze.cells[roomAt(maze, {...place, [axis]: oldLine})]!;
		if (place[axis] === line + 1) cells[room] = solid.includes(cell) ? Cell.wall : Cell.empty;
		else cells[room] = cell;
	}
	return {...maze, ...size, cells, start: cells.indexOf(Cell.start)};
}

function shuffleDigits(maze: Maze, random: Random): Maze {
	const digits = random.shuffle([...padCells]);
	return {...maze, cells: maze.cells.map(cell => digits[padCells.indexOf(cell)] ?? cell)};
}

/** A maze of one row, or of one column, stays so. */
function randomAxis(maze: Maze, random: Random): Axis {
	if (maze.rows === 1) return 'col';
	if (maze.cols === 1) return 'row';
	return random.below(2) === 0 ? 'col' : 'row';
}

function changeAtRandom({maze, mission}: Problem, random: Random): Maze {
	// A status grid keeps its perimeter whole, but for the one exit.
	const margin = mission ? 1 : 0;
	const solid = mission ? [Cell.wall, Cell.goal] : [Cell.wall];

	let changed = shuffleDigits(maze, random);
	const stretches = 1 + random.below(MOST_STRETCHES);
	for (let count = 0; count < stretches; count++) {
		const axis = randomAxis(maze, random);
		const length = axis === 'row' ? changed.rows : changed.cols;
		changed = stretch(changed, axis, margin + random.below(length - 2 * margin), solid);
	}
	return changed;
}

function givesWrongCount(maze: Maze, mistake: Mistake): boolean {
	return knownOutput(maze, mistake).steps !== answerKeyOf(maze).way?.steps;
}

/** The mistakes in the rules or the search that this maze exposes. */
function mistakesShown(maze: Maze): Mistake[] {
	if (maze.cells.length > LARGEST_COMPARED) return [];
	const {census} = rulesOf(maze);
	return mistakes.filter(mistake => {
		const isAboutPrinting = mistake.marks || mistake.marksAllSeen || mistake.miscount !== undefined;
		const lacksItsRoom = mistake.needs && !census.has(mistake.needs);
		return !isAboutPrinting && !lacksItsRoom && givesWrongCount(maze, mistake);
	});
}

function hasWayOut(maze: Maze): boolean {
	return answerKeyOf(maze).way !== undefined;
}

function disguiseOf(problem: Problem, random: Random): Problem | undefined {
	const shown = mistakesShown(problem.maze);
	for (let count = 0; count < TRIES; count++) {
		const maze = changeAtRandom(problem, random);
		if (hasWayOut(maze) === hasWayOut(problem.maze) && shown.every(mistake => givesWrongCount(maze, mistake))) {
			return {...problem, name: `${problem.name}-disguised`, maze, disguises: problem.name};
		}
	}
	return undefined;
}

/** Each problem again, stretched and with other digits, but exposing every mistake that it exposed. */
export function disguisesOf(problems: readonly Problem[], seed: number): Problem[] {
	const random = new Random(seed);
	return problems.map(problem => disguiseOf(problem, random)).filter(disguise => disguise !== undefined);
}

import type {Reading} from '../formats/read.js';
import {gridChunks} from '../formats/write.js';
import {print, printNotes} from '../io/output.js';
import {withProgress} from '../io/counter.js';
import {placesOf, type Maze} from '../maze/maze.js';
import type {Route} from '../maze/moves.js';
import {rulesOf} from '../maze/rules.js';
import {algorithmNamed, type Algorithm} from '../search/algorithms.js';
import {markedGrid} from '../search/marking.js';
import {runChosen, verdict} from '../search/run.js';
import type {Search} from '../search/search.js';
import {jsonLine, plural, printable} from '../support/text.js';
import {ExitStatus, withFile} from './file-errors.js';
import {expandWildcards, readFile} from './files.js';
import type {Flags} from './flags.js';
import {readOptions, speedOption, UsageError} from './options.js';

type Solved = {file: string; reading: Reading; algorithm: Algorithm; search: Search; route: Route | undefined};

export default async function solve(input: readonly string[], flags: Flags): Promise<number> {
	const files = await expandWildcards(input);
	if (files.length === 0) throw new UsageError('expected a maze file, or - for standard input: amaze solve FILE');
	const options = readOptions(flags);
	// The report has no use for a speed, but a bad one is refused here as it is in the player.
	speedOption(flags);
	const chosen = flags.algorithm === undefined ? undefined : algorithmNamed(flags.algorithm);
	let status: number = ExitStatus.success;
	let hasPrinted = false;

	async function solveOne(file: string): Promise<number> {
		const reading = await readFile(file, options);
		const {algorithm, search} = await withProgress(file, runChosen(rulesOf(reading.maze), chosen));
		const solved = {file, reading, algorithm, search, route: search.route()};
		const own = search.found ? ExitStatus.success : ExitStatus.failure;
		// Set before printing, in case the reader hangs up part way.
		process.exitCode = Math.max(status, own);
		const cellMoves = cellMovesOf(solved);
		printNotes(file, [
			...reading.notes,
			...(cellMoves === undefined ? [] : [`the way is ${plural(cellMoves, 'cell move')}`]),
		]);
		if (flags.json) printJson(solved);
		else {
			if (files.length > 1) print(`${hasPrinted ? '\n' : ''}==> ${printable(file)} <==\n`);
			printReport(solved, flags.echo ?? true);
		}
		hasPrinted = true;
		return own;
	}

	for (const file of files) {
		status = Math.max(status, await withFile(file, () => solveOne(file), flags));
	}
	return status;
}

function cellMovesOf({reading, route}: Solved): number | undefined {
	return route && reading.stepsPerCell ? Math.floor(route.actions.length / reading.stepsPerCell) : undefined;
}

function printReport({reading: {maze}, algorithm, search, route}: Solved, echo: boolean): void {
	if (echo) {
		for (const chunk of gridChunks(maze, maze.cells)) print(chunk);
		print('\n');
	}
	for (const chunk of gridChunks(maze, markedGrid(search, route))) print(chunk);
	print(`${verdict(algorithm, search, route)}\n`);
}

function printJson(solved: Solved): void {
	const {file, reading, algorithm, search, route} = solved;
	const details = {
		algorithm: algorithm.name,
		expanded: search.expanded,
		format: reading.format,
		...(reading.notes.length > 0 && {notes: reading.notes}),
		...(reading.stepsPerCell && {cellMoves: cellMovesOf(solved) ?? null}),
	};
	if (route === undefined) {
		print(jsonLine({file, solved: false, steps: null, reachable: search.roomsReached, ...details}));
		return;
	}
	// The path is written in pieces: it can be longer than a string may be.
	print(`${jsonLine({file, solved: true, steps: route.actions.length}).slice(0, -2)},"path":[`);
	printPath(reading.maze, route.rooms);
	print(`],${jsonLine(details).slice(1)}`);
}

function printPath(maze: Maze, rooms: Int32Array): void {
	const piece = 10_000;
	for (let first = 0; first < rooms.length; first += piece) {
		const places = placesOf(maze, rooms.subarray(first, first + piece));
		print(`${first > 0 ? ',' : ''}${JSON.stringify(places).slice(1, -1)}`);
	}
}

import {ownPixel, type Overlay} from '../formats/picture/floor-plan.js';
import type {Pixel} from '../formats/picture/raster.js';
import {wayLines} from '../formats/picture/way-line.js';
import type {Reading} from '../formats/read.js';
import {gridChunks} from '../formats/write.js';
import {withProgress} from '../io/counter.js';
import {print, printNotes} from '../io/output.js';
import {rulesOf} from '../maze/maze-rules.js';
import {placesOf, type Maze} from '../maze/maze.js';
import type {Route} from '../maze/moves.js';
import {algorithms, walk} from '../search/algorithms.js';
import {markedGrid} from '../solve/marking.js';
import {runChosen} from '../solve/run.js';
import type {Solving} from '../solve/solving.js';
import {statusesAfter, statusLines} from '../solve/statuses.js';
import {wrapNotes} from '../solve/wrap-note.js';
import {jsonLine, plural, printable} from '../support/text.js';
import {ExitStatus, withFile} from './running/file-errors.js';
import {expandWildcards, readFile} from './running/files.js';
import type {Flags} from './usage/flags.js';
import {algorithmOption, readOptions} from './usage/options.js';
import {UsageError} from './usage/usage-error.js';

type Solved = {file: string; reading: Reading; solving: Solving; route: Route | undefined};

export default async function solveCommand(input: readonly string[], flags: Flags): Promise<number> {
	const files = await expandWildcards(input);
	if (files.length === 0) throw new UsageError('expected a maze file, or - for standard input: amaze solve FILE');
	const options = readOptions(flags);
	const known = [...Object.values(algorithms), ...(flags.statuses ? [walk] : [])];
	const algorithm = algorithmOption(flags, known);
	const order = flags.order;
	let status: number = ExitStatus.success;
	let hasPrinted = false;

	async function solveOne(file: string): Promise<number> {
		const reading = await readFile(file, options);
		const rules = rulesOf(reading.maze);
		const {solving, statuses} = flags.statuses
			? await withProgress(file, statusesAfter(rules, {algorithm, order, perimeter: reading.perimeter}))
			: {solving: await withProgress(file, runChosen(rules, algorithm, {order})), statuses: undefined};
		const route = solving.route();
		const notes = [...reading.notes, ...(await withProgress(file, wrapNotes(reading, route)))];
		const solved = {file, reading: {...reading, notes}, solving, route};
		const own = solving.found || algorithm?.explores ? ExitStatus.success : ExitStatus.failure;
		// Set before printing, in case the reader hangs up part way.
		process.exitCode = Math.max(status, own);
		printNotes(file, notesOn(solved));
		if (flags.json) printJson(solved);
		else {
			if (files.length > 1) print(`${hasPrinted ? '\n' : ''}==> ${printable(file)} <==\n`);
			if (statuses) for (const line of statusLines(reading.maze, statuses)) print(line);
			else printReport(solved, flags.echo ?? true);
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

function notesOn(solved: Solved): string[] {
	const {file, reading, solving, route} = solved;
	const {name, least} = solving.algorithm;
	const cellMoves = cellMovesOf(solved);
	const ignoresMud = route && least === 'steps' && solving.rules.hasCosts;
	return [
		...reading.notes,
		...(cellMoves === undefined ? [] : [`the way is ${plural(cellMoves, 'cell move')}`]),
		...(route && reading.overlay
			? [`to see it: amaze export ${/^[\w./-]+$/.test(file) ? file : 'FILE'} --solution --out way.png`]
			: []),
		...(ignoresMud ? [`${name} finds the fewest steps, which with mud need not cost least; dijkstra finds that`] : []),
	];
}

function printReport({reading: {maze}, solving, route}: Solved, echo: boolean): void {
	if (echo) {
		for (const chunk of gridChunks(maze, maze.cells)) print(chunk);
		print('\n');
	}
	for (const chunk of gridChunks(maze, markedGrid(solving, route, true))) print(chunk);
	print(`${solving.verdict(route)}\n`);
}

function printJson(solved: Solved): void {
	const {file, reading, solving, route} = solved;
	const details = {
		...(solving.rules.hasCosts && {cost: route ? solving.rules.costAlong(route) : null}),
		algorithm: solving.algorithm.name,
		expanded: solving.expanded,
		format: reading.format,
		...(reading.notes.length > 0 && {notes: reading.notes}),
		...(reading.stepsPerCell && {cellMoves: cellMovesOf(solved) ?? null}),
		...(route && reading.overlay && {line: lineOf(reading.overlay, route)}),
	};
	if (route === undefined) {
		print(jsonLine({file, solved: false, steps: null, reachable: solving.roomsReached, ...details}));
		return;
	}
	// The path is written in pieces: it can be longer than a string may be.
	print(`${jsonLine({file, solved: true, steps: route.actions.length}).slice(0, -2)},"path":[`);
	printPath(reading.maze, route.rooms);
	print(`],${jsonLine(details).slice(1)}`);
}

/** A way that wraps round an edge is no one line. */
function lineOf(overlay: Overlay, {rooms}: Route): Pixel[] | null {
	const [line, rest] = wayLines(overlay, rooms);
	return rest ? null : line!.map(point => ownPixel(overlay, point));
}

function printPath(maze: Maze, rooms: Int32Array): void {
	const piece = 10_000;
	for (let first = 0; first < rooms.length; first += piece) {
		const places = placesOf(maze, rooms.subarray(first, first + piece));
		print(`${first > 0 ? ',' : ''}${JSON.stringify(places).slice(1, -1)}`);
	}
}

// What `amaze solve` prints for one file: the report, a line of JSON, or a status grid.

import {ownPixel, type Overlay} from '../formats/picture/floor-plan.js';
import type {Pixel} from '../formats/picture/raster.js';
import {wayLines} from '../formats/picture/way-line.js';
import type {Reading} from '../formats/read.js';
import {gridChunks} from '../formats/write.js';
import {print} from '../io/output.js';
import {placesOf, type Maze} from '../maze/maze.js';
import type {Route} from '../maze/moves.js';
import {markedGrid} from '../solve/marking.js';
import type {Solving} from '../solve/solving.js';
import {statusLines} from '../solve/statuses.js';
import {jsonLine, plural} from '../support/text.js';
import type {Flags} from './usage/flags.js';

const ROOMS_PER_WRITE = 10_000;

/** A file that has been read and searched. */
export type Solved = {
	readonly file: string;
	readonly reading: Reading;
	readonly solving: Solving;
	/** Undefined if there is no way. */
	readonly route: Route | undefined;
	/** Only with `--statuses`: each room's status after the search. */
	readonly statuses?: Uint8Array;
};

/** The lines for standard error. */
export function notesOn(solved: Solved): string[] {
	const {file, reading, solving, route} = solved;
	const notes = [...reading.notes];
	if (route === undefined) return notes;

	const cellMoves = cellMovesOf(solved);
	if (cellMoves !== undefined) notes.push(`the way is ${plural(cellMoves, 'cell move')}`);
	if (reading.overlay) {
		const isSafeInShell = /^[\w./-]+$/.test(file);
		notes.push(`to see it: amaze export ${isSafeInShell ? file : 'FILE'} --solution --out way.png`);
	}
	const {name, least} = solving.algorithm;
	if (least === 'steps' && solving.rules.hasCosts) {
		notes.push(`${name} finds the fewest steps, which with mud need not cost least; dijkstra finds that`);
	}
	return notes;
}

/** Where a file draws its walls as lines, a move from one of its cells to the next is several steps. */
function cellMovesOf({reading, route}: Solved): number | undefined {
	if (route === undefined || !reading.stepsPerCell) return undefined;
	return Math.floor(route.actions.length / reading.stepsPerCell);
}

export function printSolved(solved: Solved, flags: Flags): void {
	if (flags.json) {
		printJson(solved);
	} else if (solved.statuses) {
		for (const line of statusLines(solved.reading.maze, solved.statuses)) print(line);
	} else {
		printReport(solved, flags.echo ?? true);
	}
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
	const details = detailsOf(solved);
	if (route === undefined) {
		print(jsonLine({file, solved: false, steps: null, reachable: solving.roomsReached, ...details}));
		return;
	}
	// The path can be longer than a string may be, so it is written in pieces, between the object's two halves.
	const opening = jsonLine({file, solved: true, steps: route.actions.length}).slice(0, -'}\n'.length);
	const closing = jsonLine(details).slice('{'.length);
	print(`${opening},"path":[`);
	printPath(reading.maze, route.rooms);
	print(`],${closing}`);
}

/** The keys that end the JSON, in order. Those that do not apply to this maze are left out. */
function detailsOf(solved: Solved): Record<string, unknown> {
	const {reading, solving, route} = solved;
	const details: Record<string, unknown> = {};
	if (solving.rules.hasCosts) details.cost = route ? solving.rules.costAlong(route) : null;
	details.algorithm = solving.algorithm.name;
	details.expanded = solving.expanded;
	details.format = reading.format;
	if (reading.notes.length > 0) details.notes = reading.notes;
	if (reading.stepsPerCell) details.cellMoves = cellMovesOf(solved) ?? null;
	if (route && reading.overlay) details.line = lineOf(reading.overlay, route);
	return details;
}

/** The way in a picture's own pixels. Null if it wraps round an edge, and so is no one line. */
function lineOf(overlay: Overlay, {rooms}: Route): Pixel[] | null {
	const lines = wayLines(overlay, rooms);
	if (lines.length > 1) return null;
	return lines[0]!.map(point => ownPixel(overlay, point));
}

function printPath(maze: Maze, rooms: Int32Array): void {
	for (let first = 0; first < rooms.length; first += ROOMS_PER_WRITE) {
		const places = placesOf(maze, rooms.subarray(first, first + ROOMS_PER_WRITE));
		const withoutBrackets = JSON.stringify(places).slice(1, -1);
		print(first === 0 ? withoutBrackets : `,${withoutBrackets}`);
	}
}

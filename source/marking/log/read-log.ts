// Finds the search log in all that a program printed. docs/search-logs.md says what is read.
// To "take" a room is to remove it from the search's frontier, in order to look at its neighbours.

import {textOf} from '../../formats/text/lines/decode.js';
import type {Place} from '../../maze/maze.js';
import type {SearchStep} from '../../solve/trace.js';
import {finish, type Task} from '../../support/task.js';
import {withoutColours} from '../../support/text.js';
import {nearness, readExactLine, readFreeLine, takeWords, type LogLine, type LogWord} from './log-line.js';

/** A room as a log gives it, which may not be in the maze at all. `line` counts from 1. */
export type LoggedRoom = Place & {readonly line: number};

/** One room taken from the frontier, with what the program added and printed before it took the next. */
export type Take = {readonly room: LoggedRoom; readonly added: LoggedRoom[]; readonly printed: string[]};

export type NumberedLine = {readonly text: string; readonly line: number};

export type SearchLog = {
	/** What came before the first take. */
	readonly opening: Omit<Take, 'room'>;
	readonly takes: readonly Take[];
	/** The program's own lines, in which its result or the trace of a crash may be found. */
	readonly ownLines: readonly NumberedLine[];
	/** No line had the exact form, so the log was picked out of the program's own words. */
	readonly isFreeForm: boolean;
	/** Its rooms were given as x and y. They have been read with y as the row. */
	readonly usesXY: boolean;
	/** The same output read with `push` as entering a room and `pop` as backing out of it, if it can be read so. */
	readonly asPath?: SearchLog;
	/** Where there are no takes: the line that came nearest to being one. */
	readonly nearestMiss?: NumberedLine;
};

/** One take or add. A line of `amaze trace` holds several. */
type Entry = {readonly word: LogWord; readonly room: LoggedRoom; readonly usesXY?: boolean};

/** The lines of the output, and what was read from them. */
type Reading = {readonly lines: readonly string[]; readonly entries: readonly Entry[]; readonly isFreeForm: boolean};

/** More of a program's own lines than this, at one step, could not be shown. */
const LINES_KEPT = 40;
const CHARACTERS_KEPT = 200;
const LINES_BETWEEN_PAUSES = 1024;
/** How many lines are looked through for the nearest miss. */
const LINES_SEARCHED = 2000;
const TRACE_OPENING = '{"step":';

/** Whether a line is a take or an add, in any form that can be read. */
export function isLogLine(line: string): boolean {
	return (readExactLine(line) ?? readFreeLine(line)) !== undefined;
}

export function readLog(output: string | Uint8Array): SearchLog {
	return finish(readingLog(output));
}

/** The same as `readLog`, with pauses. */
export function* readingLog(output: string | Uint8Array): Task<SearchLog> {
	const lines = withoutColours(textOf(output)).split(/\r\n?|\n/);
	const exact = yield* entriesIn(lines, exactEntries);
	const isFreeForm = !exact.some(isTake);
	const found = isFreeForm ? yield* entriesIn(lines, freeEntries) : exact;
	const entries = withoutEchoes(found);
	const log = yield* assemble({lines, entries, isFreeForm});

	const asPath = isPathLog(entries) ? yield* assemble({lines, entries: pushesAsTakes(entries), isFreeForm}) : undefined;
	const nearestMiss = log.takes.length === 0 ? nearestMissIn(lines) : undefined;
	return {...log, asPath, nearestMiss};
}

function isTake({word}: Entry): boolean {
	return word !== 'add' && word !== 'push';
}

function* entriesIn(lines: readonly string[], read: (text: string, line: number) => Entry[]): Task<Entry[]> {
	const entries: Entry[] = [];
	for (const [index, text] of lines.entries()) {
		for (const entry of read(text.trim(), index + 1)) entries.push(entry);
		if (index % LINES_BETWEEN_PAUSES === 0) yield index;
	}
	return entries;
}

function entryFor({word, place, usesXY}: LogLine, line: number): Entry {
	return {word, room: {row: place.row, col: place.col, floor: place.floor, line}, usesXY};
}

function exactEntries(text: string, line: number): Entry[] {
	const exact = readExactLine(text);
	if (exact) return [entryFor(exact, line)];

	const step = traceStepIn(text);
	if (step === undefined || step.action === 'leave') return [];
	const adds = step.added.map(place => entryFor({word: 'add', place}, line));
	return [entryFor({word: 'take', place: step.state}, line), ...adds];
}

function freeEntries(text: string, line: number): Entry[] {
	const read = readExactLine(text) ?? readFreeLine(text);
	return read ? [entryFor(read, line)] : [];
}

/** A line of `amaze trace`. */
function traceStepIn(text: string): SearchStep | undefined {
	if (!text.startsWith(TRACE_OPENING)) return undefined;
	try {
		const step = JSON.parse(text) as SearchStep;
		return isPlace(step.state) && step.added.every(isPlace) ? step : undefined;
	} catch {
		return undefined;
	}
}

function isPlace({row, col, floor}: Place): boolean {
	return Number.isInteger(row) && Number.isInteger(col) && Number.isInteger(floor);
}

/**
 * A program may print two words for each room, as in "dequeued (3, 4)" and then "visiting (3, 4)". Only one of them is
 * the take. It is a word that names the first room, and any other word that names the same rooms is dropped.
 */
function withoutEchoes(entries: readonly Entry[]): readonly Entry[] {
	const words = takeWords.filter(word => entries.some(entry => entry.word === word));
	if (words.length < 2) return entries;

	const roomsByWord = new Map<LogWord, string[]>(words.map(word => [word, []]));
	for (const {word, room} of entries) roomsByWord.get(word)?.push(placeKey(room));
	const firstRoom = placeKey(entries.find(isTake)!.room);
	const mainWord = words.find(word => roomsByWord.get(word)![0] === firstRoom)!;
	const echoes: LogWord[] = words.filter(
		word => word !== mainWord && isEcho(roomsByWord.get(word)!, roomsByWord.get(mainWord)!),
	);
	return entries.filter(({word}) => !echoes.includes(word));
}

function placeKey({row, col, floor}: Place): string {
	return `${row},${col},${floor}`;
}

/** An echo names only rooms that were taken, or else all of them, though it may leave out the start. */
function isEcho(rooms: readonly string[], taken: readonly string[]): boolean {
	const takenSet = new Set(taken);
	if (rooms.every(room => takenSet.has(room))) return true;
	const roomSet = new Set(rooms);
	return taken.length > 1 && taken.slice(1).every(room => roomSet.has(room));
}

/** A search with a frontier pops the start before it pushes anything else. One whose stack is its path does not. */
function isPathLog(entries: readonly Entry[]): boolean {
	const isOnlyPushAndPop = entries.every(({word}) => word === 'push' || word === 'pop');
	return isOnlyPushAndPop && entries[0]?.word === 'push' && entries[1]?.word !== 'pop';
}

function pushesAsTakes(entries: readonly Entry[]): Entry[] {
	return entries.filter(({word}) => word === 'push').map(entry => ({...entry, word: 'take'}));
}

/** Gives each take the adds and the other lines that follow it. */
function* assemble({lines, entries, isFreeForm}: Reading): Task<SearchLog> {
	const opening = {added: [], printed: []};
	const takes: Take[] = [];
	const ownLines: NumberedLine[] = [];
	let next = 0;
	for (const [index, text] of lines.entries()) {
		const line = index + 1;
		if (entries[next]?.room.line !== line && isOwnLine(text)) {
			const {printed}: Omit<Take, 'room'> = takes.at(-1) ?? opening;
			const kept = text.trimEnd().slice(0, CHARACTERS_KEPT);
			if (printed.length < LINES_KEPT) printed.push(kept);
			ownLines.push({text: kept, line});
		}
		for (; entries[next]?.room.line === line; next++) {
			const entry = entries[next]!;
			const {added}: Omit<Take, 'room'> = takes.at(-1) ?? opening;
			if (isTake(entry)) takes.push({room: entry.room, added: [], printed: []});
			else added.push(entry.room);
		}
		if (index % LINES_BETWEEN_PAUSES === 0) yield index;
	}

	const result = traceResultIn(lines);
	if (result) ownLines.push(result);
	return {opening, takes, ownLines, isFreeForm, usesXY: entries.some(({usesXY}) => usesXY)};
}

function isOwnLine(text: string): boolean {
	return text.trim() !== '' && traceStepIn(text) === undefined;
}

/** The last step of a trace holds its result. "Found a way in 40 steps" is left out, since it promises nothing. */
function traceResultIn(lines: readonly string[]): NumberedLine | undefined {
	const index = lines.findLastIndex(text => text.startsWith(TRACE_OPENING));
	const result: unknown = traceStepIn(lines[index] ?? '')?.result;
	return typeof result === 'string' && result.startsWith('Solution') ? {text: result, line: index + 1} : undefined;
}

function nearestMissIn(lines: readonly string[]): NumberedLine | undefined {
	let miss: NumberedLine | undefined;
	let best = 0;
	for (const [index, text] of lines.slice(0, LINES_SEARCHED).entries()) {
		const score = nearness(text);
		if (score <= best) continue;
		best = score;
		miss = {text: text.trim().slice(0, CHARACTERS_KEPT), line: index + 1};
	}
	return miss;
}

/** The same log with every room changed. */
export function mapRooms(log: SearchLog, change: (room: LoggedRoom) => LoggedRoom): SearchLog {
	return {
		...log,
		opening: {...log.opening, added: log.opening.added.map(change)},
		takes: log.takes.map(take => ({room: change(take.room), added: take.added.map(change), printed: take.printed})),
	};
}

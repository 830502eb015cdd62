import {textOf} from '../../formats/text/lines/decode.js';
import type {Place} from '../../maze/maze.js';
import type {SearchStep} from '../../solve/trace.js';
import {withoutColours} from '../../support/text.js';

/** A room as a log gives it, which may not be in the maze at all. */
export type LoggedRoom = Place & {readonly line: number};

/** One room taken from the frontier, with what the program added and printed before it took the next. */
export type Take = {readonly room: LoggedRoom; readonly added: LoggedRoom[]; readonly printed: string[]};

export type SearchLog = {
	/** What came before the first take. */
	readonly opening: Omit<Take, 'room'>;
	readonly takes: readonly Take[];
};

const logLine = /^(?:(take|visit|pop|expand)|add|push)[\s:]*[([]?\s*(-?\d+)[\s,]+(-?\d+)(?:[\s,]+(-?\d+))?\s*[)\]]?$/i;
/** More of a program's own lines than this, at one step, could not be shown. */
const LINES_KEPT = 40;

export const isLogLine = (line: string): boolean => logLine.test(line);

/** A line of `amaze trace`, as the take and the adds that it stands for. */
function traceStepIn(line: string): Pick<SearchStep, 'action' | 'state' | 'added'> | undefined {
	if (!line.startsWith('{"step":')) return undefined;
	try {
		const step = JSON.parse(line) as Partial<SearchStep>;
		const places = [step.state, ...(Array.isArray(step.added) ? (step.added as Place[]) : [undefined])];
		return places.every(place => [place?.row, place?.col, place?.floor].every(Number.isInteger))
			? (step as SearchStep)
			: undefined;
	} catch {
		return undefined;
	}
}

/** Every line that is no take and no add is the program's own. */
export function readLog(output: string | Uint8Array): SearchLog {
	const opening = {added: [], printed: []};
	const takes: Take[] = [];
	for (const [index, raw] of withoutColours(textOf(output))
		.split(/\r\n?|\n/)
		.entries()) {
		const [text, line] = [raw.trim(), index + 1];
		const current: Omit<Take, 'room'> = takes.at(-1) ?? opening;
		const [match, traced] = [logLine.exec(text), traceStepIn(text)];
		if (match) {
			const room = {row: Number(match[2]), col: Number(match[3]), floor: Number(match[4] ?? 0), line};
			if (match[1]) takes.push({room, added: [], printed: []});
			else current.added.push(room);
		} else if (traced) {
			const logged = ({row, col, floor}: Place): LoggedRoom => ({row, col, floor, line});
			if (traced.action !== 'leave')
				takes.push({room: logged(traced.state), added: traced.added.map(logged), printed: []});
		} else if (text !== '' && current.printed.length < LINES_KEPT) current.printed.push(raw.trimEnd().slice(0, 200));
	}

	return {opening, takes};
}

/** The same log with every room changed. */
export function mapRooms({opening, takes}: SearchLog, change: (room: LoggedRoom) => LoggedRoom): SearchLog {
	return {
		opening: {...opening, added: opening.added.map(change)},
		takes: takes.map(take => ({...take, room: change(take.room), added: take.added.map(change)})),
	};
}

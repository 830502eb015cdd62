import {symbolOf} from '../maze/cells.js';
import {contains, parsePlace, roomAt, roomName, type Maze} from '../maze/maze.js';
import {followRoute} from '../maze/rules/critter-beats.js';
import {CRITTER} from '../maze/rules/critters.js';
import {LimitError} from '../support/errors.js';
import {limits} from '../support/limits.js';
import {grouped} from '../support/text.js';
import type {Line} from './text/lines/line.js';
import {switchWords} from './text/lines/prose.js';

const EXPECTED_SETTING = 'expected title:, wrap:, wait: or critter:';
/** How much of a wrong name or value an error quotes. */
const QUOTED_LENGTH = 20;

type Shape = Pick<Maze, 'rows' | 'cols' | 'floors' | 'wrap' | 'cells'>;

/** Collects the `name: value` lines of a file, and refuses any that is wrong. */
export class Settings {
	title: string | undefined;
	wrap: boolean | undefined;
	wait: boolean | undefined;
	/** Whether a comment follows a setting on its line. */
	hasRemarks = false;
	/** The value of each `critter:` line. They can be checked only once the grid is known. */
	private readonly critterValues: Line[] = [];

	add(line: Line): void {
		if (line.text.length > limits.settingBytes) {
			throw line.error(`this line passes the limit of ${grouped(limits.settingBytes)} bytes`, undefined, LimitError);
		}
		const entry = line.slice(line.indent, line.end);
		const match = /^([A-Za-z][\w-]*)\s*:\s*/.exec(entry.text);
		if (match === null) throw entry.error(`this is not a setting; ${EXPECTED_SETTING}`, 0);
		const typedName = match[1]!;
		const name = typedName.toLowerCase();
		const value = entry.slice(match[0].length);

		if (name === 'title') {
			// A title is kept as it was typed, with its own spaces and any `#` in it.
			const title = line.raw.slice(line.raw.indexOf(':') + 1).trim();
			this.title = setOnce(entry, name, this.title, title || undefined);
			return;
		}
		if (withoutRemark(value.text) !== value.text) this.hasRemarks = true;
		if (name === 'critter') this.critterValues.push(value);
		else if (name === 'wrap' || name === 'wait') this[name] = setOnce(entry, name, this[name], yesOrNo(name, value));
		else throw entry.error(`unknown setting "${typedName.slice(0, QUOTED_LENGTH)}"; ${EXPECTED_SETTING}`, 0);
	}

	/** The critters' routes by their rooms, checked against the grid as it finally wraps. */
	routesIn(grid: Shape): Map<number, string> {
		const routes = new Map<number, string>();
		for (const value of this.critterValues) {
			const {room, route} = readCritter(value, grid);
			if (routes.has(room) && routes.get(room) !== route) {
				const name = roomName(grid, room);
				throw value.error(`the critter at ${name} has a route already; expected one for each critter`, 0);
			}
			routes.set(room, route);
		}
		return routes;
	}
}

/** Reads `ROW,COL[,FLOOR] ROUTE`. */
function readCritter(value: Line, grid: Shape): {room: number; route: string} {
	const text = withoutRemark(value.text);
	const placeText = /^\d+\s*,\s*\d+(\s*,\s*\d+)?(\s+|$)/.exec(text)?.[0] ?? '';
	const place = parsePlace(placeText);
	if (place === undefined) throw value.error('this is not a place; expected critter: ROW,COL[,FLOOR] ROUTE', 0);
	if (!contains(grid, place)) {
		const last = roomName(grid, grid.cells.length - 1);
		throw value.error(`this place is outside the maze; expected one from ${roomName(grid, 0)} to ${last}`, 0);
	}
	const room = roomAt(grid, place);
	if (grid.cells[room] !== CRITTER) {
		const found = symbolOf(grid.cells[room]!);
		throw value.error(`room ${roomName(grid, room)} is "${found}"; expected a C there (places count from 0)`, 0);
	}
	const route = text.slice(placeText.length).replaceAll(/[udlr]+/g, letters => letters.toUpperCase());
	const followed = followRoute(grid, room, route);
	if (!(followed instanceof Int32Array)) throw value.error(followed.message, placeText.length + followed.index);
	return {room, route};
}

function yesOrNo(name: string, value: Line): boolean {
	const word = withoutRemark(value.text).toLowerCase();
	if (Object.hasOwn(switchWords, word)) return switchWords[word]!;
	throw value.error(`${name} is "${value.text.slice(0, QUOTED_LENGTH)}"; expected yes or no`, 0);
}

function withoutRemark(value: string): string {
	const remark = value.search(/\s(#|\/\/)/);
	return remark < 0 ? value : value.slice(0, remark).trimEnd();
}

/** A setting may be repeated, but not changed. */
function setOnce<Value>(entry: Line, name: string, earlier: Value | undefined, value: Value): Value {
	if (earlier === undefined || earlier === value) return value;
	throw entry.error(`${name} is set twice, to different things; expected it once`, 0);
}

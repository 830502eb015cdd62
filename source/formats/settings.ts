import {symbolOf} from '../maze/cells.js';
import {contains, parsePlace, roomAt, roomName, type Maze} from '../maze/maze.js';
import {followRoute} from '../maze/rules/critter-beats.js';
import {CRITTER} from '../maze/rules/critters.js';
import {LimitError, MazeError} from '../support/errors.js';
import {limits} from '../support/limits.js';
import {grouped} from '../support/text.js';
import type {Line} from './text/lines/line.js';
import {switchWords} from './text/lines/prose.js';

const EXPECTED_SETTING = 'expected title:, wrap:, wait: or critter:';

type RouteEntry = {readonly entry: Line; readonly valueIndex: number};

/** The `name: value` lines of a file. */
export class Settings {
	title: string | undefined;
	wrap: boolean | undefined;
	wait: boolean | undefined;
	/** Whether a comment follows a setting on its line. */
	hasRemarks = false;
	private readonly critters: RouteEntry[] = [];

	add(line: Line): void {
		if (line.text.length > limits.settingBytes)
			throw line.error(`this line passes the limit of ${grouped(limits.settingBytes)} bytes`, undefined, LimitError);
		const entry = line.slice(line.indent, line.end);
		const [opening = '', typedName = ''] = /^([A-Za-z][\w-]*)\s*:\s*/.exec(entry.text) ?? [];
		const name = typedName.toLowerCase();
		const value = entry.text.slice(opening.length);
		this.hasRemarks ||= name !== 'title' && withoutRemark(value) !== value;
		if (name === 'critter') this.critters.push({entry, valueIndex: opening.length});
		else if (name === 'title')
			this.title = agreed(entry, name, this.title, line.raw.slice(line.raw.indexOf(':') + 1).trim() || undefined);
		else if (name === 'wrap' || name === 'wait') {
			const word = withoutRemark(value).toLowerCase();
			if (!Object.hasOwn(switchWords, word)) {
				throw new MazeError(`${name} is "${value.slice(0, 20)}"; expected yes or no`, entry.placeAt(opening.length));
			}
			this[name] = agreed(entry, name, this[name], switchWords[word]);
		} else {
			const fault = opening ? `unknown setting "${typedName.slice(0, 20)}"` : 'this is not a setting';
			throw new MazeError(`${fault}; ${EXPECTED_SETTING}`, entry.placeAt(0));
		}
	}

	/** The critters' routes, checked against the grid as it finally wraps. */
	routesIn(grid: Pick<Maze, 'rows' | 'cols' | 'floors' | 'wrap' | 'cells'>): Map<number, string> {
		const routes = new Map<number, string>();
		for (const {entry, valueIndex} of this.critters) {
			const fault = (index: number, message: string): MazeError =>
				new MazeError(message, entry.placeAt(valueIndex + index));
			const value = withoutRemark(entry.text.slice(valueIndex));
			const [opening = ''] = /^\d+\s*,\s*\d+(\s*,\s*\d+)?(\s+|$)/.exec(value) ?? [];
			const place = parsePlace(opening);
			if (place === undefined) throw fault(0, 'this is not a place; expected critter: ROW,COL[,FLOOR] ROUTE');
			if (!contains(grid, place)) {
				const last = roomName(grid, grid.cells.length - 1);
				throw fault(0, `this place is outside the maze; expected one from ${roomName(grid, 0)} to ${last}`);
			}
			const room = roomAt(grid, place);
			if (grid.cells[room] !== CRITTER) {
				const found = symbolOf(grid.cells[room]!);
				throw fault(0, `room ${roomName(grid, room)} is "${found}"; expected a C there (places count from 0)`);
			}
			const route = value.slice(opening.length).replaceAll(/[udlr]+/g, letters => letters.toUpperCase());
			const rooms = followRoute(grid, room, route);
			if (!(rooms instanceof Int32Array)) throw fault(opening.length + rooms.index, rooms.message);
			if ((routes.get(room) ?? route) !== route) {
				throw fault(0, `the critter at ${roomName(grid, room)} has a route already; expected one for each critter`);
			}
			routes.set(room, route);
		}
		return routes;
	}
}

function withoutRemark(value: string): string {
	const remark = value.search(/\s(#|\/\/)/);
	return remark < 0 ? value : value.slice(0, remark).trimEnd();
}

function agreed<Value>(entry: Line, name: string, earlier: Value | undefined, value: Value): Value {
	if (earlier === undefined || earlier === value) return value;
	throw new MazeError(`${name} is set twice, to different things; expected it once`, entry.placeAt(0));
}

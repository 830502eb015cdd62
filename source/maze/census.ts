import {IntList} from '../support/int-list.js';
import {Cell} from './cells.js';
import {skipPlain} from './fast/plain-rooms.js';
import {hooks, ruleOf} from './rooms.js';
import type {Census} from './rules/rule.js';

/** Every room's symbol is an ASCII character. */
const ASCII_CODES = 128;
const noRooms = new Int32Array(0);

/** Whether the census keeps a list of the rooms with this cell. Others, such as ice, may be too many to be worth it. */
function isListed(cell: number): boolean {
	const isWaypoint = hooks.sharesExits[cell] !== undefined || hooks.rides[cell] !== undefined;
	return cell === Cell.goal || isWaypoint || ruleOf(cell)?.actors !== undefined;
}

/** Counts the special rooms of a maze in one pass, and notes where its goals, pads, elevators and actors are. */
export function takeCensus(cells: Uint8Array): Census {
	const counts = Array<number>(ASCII_CODES).fill(0);
	const growing: Array<IntList | undefined> = [];
	const view = new DataView(cells.buffer, cells.byteOffset, cells.length);
	const end = cells.length;
	for (let room = skipPlain(view, 0, end); room < end; room = skipPlain(view, room + 1, end)) {
		const cell = cells[room]!;
		if (counts[cell] === 0 && isListed(cell)) growing[cell] = new IntList();
		counts[cell]! += 1;
		growing[cell]?.push(room);
	}

	const lists = growing.map(list => list?.toArray());
	return {
		count: cell => counts[cell]!,
		has({symbols}) {
			for (let index = 0; index < symbols.length; index++) {
				if (counts[symbols.charCodeAt(index)]! > 0) return true;
			}
			return false;
		},
		rooms: cell => lists[cell] ?? noRooms,
	};
}

import {IntList} from '../support/int-list.js';
import {Cell} from './cells.js';
import {skipPlain} from './fast/plain-rooms.js';
import {hooks, ruleOf} from './rooms.js';
import type {Census} from './rules/rule.js';

const none = new Int32Array(0);

const isListed = (cell: number): boolean =>
	cell === Cell.goal || Boolean(hooks.sharesExits[cell] ?? hooks.rides[cell] ?? ruleOf(cell)?.actors);

export function takeCensus(cells: Uint8Array): Census {
	const counts = Array<number>(128).fill(0);
	const growing: Array<IntList | undefined> = [];
	const view = new DataView(cells.buffer, cells.byteOffset, cells.length);
	const end = cells.length;
	for (let room = skipPlain(view, 0, end); room < end; room = skipPlain(view, room + 1, end)) {
		const cell = cells[room]!;
		if (counts[cell]!++ === 0 && isListed(cell)) growing[cell] = new IntList();
		growing[cell]?.push(room);
	}

	const lists = growing.map(list => list?.toArray());
	return {
		count: cell => counts[cell]!,
		has({symbols}) {
			for (let index = 0; index < symbols.length; index++) if (counts[symbols.charCodeAt(index)]! > 0) return true;
			return false;
		},
		rooms: cell => lists[cell] ?? none,
	};
}

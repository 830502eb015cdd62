import {Cell, cellOf, isSpecial, roomTypes} from '../maze/rooms.js';
import {listed} from '../support/text.js';
import type {Draft} from './format.js';
import type {Legend, Tally} from './sheet.js';

const ONE = cellOf('1');

/** Names the special rooms of a grid with no header, whose writer may have meant something else by them. */
export function specialRoomNotes(tally: Tally, legend: Legend): string[] {
	const used = legend.flatMap(([symbols]) => symbols.split('')).filter(symbol => tally.has(symbol));
	const cellFor = (symbol: string): number => legend.find(([symbols]) => symbols.includes(symbol))![1];
	const kinds = roomTypes.filter(isSpecial).flatMap(({name, symbols}) => {
		const found = [...new Set(used)].filter(symbol => symbols.includes(String.fromCodePoint(cellFor(symbol))));
		return found.length > 0 ? [`${found.join(' ')} (${name})`] : [];
	});
	return kinds.length > 0 ? [`special rooms: ${listed(kinds)}`] : [];
}

/** Whether a native grid is walled with 1 and has nothing else but its ends, as a 0/1 table under a size may be. */
export function looksLikeTable({rows, cols, floors, cells}: Draft): boolean {
	const isBorder = (room: number): boolean =>
		room < cols || room >= (rows - 1) * cols || room % cols === 0 || room % cols === cols - 1;
	return (
		floors === 1 &&
		cells.every((cell, room) => cell === ONE || ((cell === Cell.start || cell === Cell.goal) && !isBorder(room)))
	);
}

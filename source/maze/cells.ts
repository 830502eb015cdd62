/** A room is stored as a cell: the character code of its symbol in amaze's own kind of maze file. */
export const cellOf = (symbol: string): number => symbol.codePointAt(0)!;
export const symbolOf = (cell: number): string => String.fromCodePoint(cell);
export const cellsOf = ({symbols}: {readonly symbols: string}): number[] => Array.from(symbols, cellOf);

/** A cell is one byte, so a table by cell has this many entries. */
export const CELL_VALUES = 256;

/** The four kinds of room that every maze has: `.`, `#`, `S` and `G`. Each other room belongs to a rule. */
export const Cell = {empty: 0x2e, wall: 0x23, start: 0x53, goal: 0x47} as const;

/** Makes every room that holds `cell` empty. */
export function clearCells(cells: Uint8Array, cell: number): void {
	let room = cells.indexOf(cell);
	while (room >= 0) {
		cells[room] = Cell.empty;
		room = cells.indexOf(cell, room + 1);
	}
}

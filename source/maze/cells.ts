/** A room is stored as a cell: the character code of its symbol in the native file. */
export const cellOf = (symbol: string): number => symbol.codePointAt(0)!;
export const symbolOf = (cell: number): string => String.fromCodePoint(cell);
export const cellsOf = ({symbols}: {readonly symbols: string}): number[] => Array.from(symbols, cellOf);

/** The four rooms that every maze has: `.`, `#`, `S` and `G`. Each other room belongs to a rule. */
export const Cell = {empty: 0x2e, wall: 0x23, start: 0x53, goal: 0x47} as const;

/** Makes every room with a symbol empty. */
export function clearCells(cells: Uint8Array, cell: number): void {
	for (let room = cells.indexOf(cell); room >= 0; room = cells.indexOf(cell, room + 1)) cells[room] = Cell.empty;
}

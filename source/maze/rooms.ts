// Tables made from the list of rules, which say what any room does. Each is indexed by cell, the code of a room's symbol.

import {Cell, CELL_VALUES, cellsOf, symbolOf} from './cells.js';
import type {Maze} from './maze.js';
import {directions, type Action} from './moves.js';
import {basicRooms, type AnyRoomType} from './rules/basics.js';
import {everyRule, type RuleName} from './rules/index.js';
import type {Behaviour, RoomType, Rule} from './rules/rule.js';

export const specialRoomTypes: readonly RoomType[] = everyRule.flatMap(rule => rule.rooms);
export const roomTypes: readonly AnyRoomType[] = [...basicRooms, ...specialRoomTypes];
/** The cells of which a maze may have only one. */
export const singleCells = roomTypes.filter(({isSingle}) => isSingle).flatMap(cellsOf);
export const ruleNames = everyRule.map(({name}) => name);

const typeByCell = Array.from({length: CELL_VALUES}, (_, cell) =>
	roomTypes.find(type => type.symbols.includes(symbolOf(cell))),
);
const ruleByCell = typeByCell.map(type => everyRule.find(rule => rule.rooms.includes(type as RoomType)));

/** Undefined for a byte that is no room. */
export const typeOf = (cell: number): AnyRoomType | undefined => typeByCell[cell];
/** Undefined for the four rooms that every maze has. */
export const ruleOf = (cell: number): Rule | undefined => ruleByCell[cell];
export const ruleNamed = (name: RuleName): Rule => everyRule.find(rule => rule.name === name)!;

const MOST_SYMBOLS_LISTED = 4;

/** Such as `* @` or, where there are many, `1-9`. */
export function symbolsInWords({symbols}: AnyRoomType): string {
	return symbols.length > MOST_SYMBOLS_LISTED ? `${symbols[0]}-${symbols.at(-1)}` : symbols.split('').join(' ');
}

function hookByCell<Name extends keyof Behaviour>(name: Name): Array<Behaviour[Name]> {
	return typeByCell.map(type => type?.does?.[name]);
}

/** For each thing that a room can do, a table by cell. `hooks.slides[cell]` is undefined unless that room slides. */
export const hooks = {
	bars: hookByCell('bars'),
	shuts: hookByCell('shuts'),
	refusesWaiting: hookByCell('refusesWaiting'),
	afterEntry: hookByCell('afterEntry'),
	slides: hookByCell('slides'),
	steers: hookByCell('steers'),
	sharesExits: hookByCell('sharesExits'),
	rides: hookByCell('rides'),
};

/** By cell: the cost of a move that ends there. */
export const entryCosts = Uint8Array.from(hookByCell('cost'), cost => cost ?? 1);

/** By cell: the bit `1 << direction` for each direction in which it can be entered when it is not shut. */
export const entryMasks = Uint8Array.from(typeByCell, (type, cell) => {
	if (type === undefined) return 0;
	let mask = 0;
	for (const direction of directions) {
		if (!type.does?.bars?.(cell, direction)) mask |= 1 << direction;
	}
	return mask;
});

/** Whether a room can be entered by a move in some direction, when it is not shut. */
export function canEnter(cell: number, direction: Action): boolean {
	return (entryMasks[cell]! & (1 << direction)) !== 0;
}

/** By cell: 1 if it does anything but these. A short cut names what it understands, and leaves the rest to the rules. */
export function doesMoreThan(...understood: ReadonlyArray<keyof Behaviour>): Uint8Array {
	return Uint8Array.from(typeByCell, type => {
		const behaviours = Object.keys(type?.does ?? {}) as Array<keyof Behaviour>;
		return behaviours.every(behaviour => understood.includes(behaviour)) ? 0 : 1;
	});
}

/** By cell: 1 if a move that is let in may do more than end there. */
export const actsOnEntry = doesMoreThan('cost', 'bars', 'shuts', 'refusesWaiting', 'sharesExits', 'rides');

/** The maze with a rule taken out, and its rooms made empty. */
export function without(maze: Maze, rule: Rule): Maze {
	const changed = rule.without?.(maze) ?? maze;
	if (rule.rooms.length === 0) return {...changed};
	const cells = new Uint8Array(maze.cells);
	for (let room = 0; room < cells.length; room++) {
		if (ruleByCell[cells[room]!] === rule) cells[room] = Cell.empty;
	}
	return {...changed, cells};
}

// What the list of rules comes to: tables by cell, which are what the rest of the program reads.

import {Cell, cellsOf, symbolOf} from './cells.js';
import type {Maze} from './maze.js';
import {directions, type Action} from './moves.js';
import {basicRooms, type AnyRoomType} from './rules/basics.js';
import {everyRule, type RuleName} from './rules/index.js';
import type {Behaviour, RoomType, Rule} from './rules/rule.js';

export const specialRoomTypes: readonly RoomType[] = everyRule.flatMap(rule => rule.rooms);
export const roomTypes: readonly AnyRoomType[] = [...basicRooms, ...specialRoomTypes];
export const singleCells = roomTypes.filter(({isSingle}) => isSingle).flatMap(cellsOf);
export const ruleNames = everyRule.map(({name}) => name);

const typeByCell = Array.from({length: 256}, (_, cell) =>
	roomTypes.find(type => type.symbols.includes(symbolOf(cell))),
);
const ruleByCell = typeByCell.map(type => everyRule.find(rule => rule.rooms.includes(type as RoomType)));

/** Undefined for a byte that is no room. */
export const typeOf = (cell: number): AnyRoomType | undefined => typeByCell[cell];
/** Undefined for the four rooms that every maze has. */
export const ruleOf = (cell: number): Rule | undefined => ruleByCell[cell];
export const ruleNamed = (name: RuleName): Rule => everyRule.find(rule => rule.name === name)!;

/** Such as `1-9`, or `* @`. */
export const symbolsInWords = ({symbols}: AnyRoomType): string =>
	symbols.length > 4 ? `${symbols[0]}-${symbols.at(-1)}` : symbols.split('').join(' ');

const hookByCell = <Name extends keyof Behaviour>(name: Name): Array<Behaviour[Name]> =>
	typeByCell.map(type => type?.does?.[name]);

/** For each thing that a room can do, a table by cell. */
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

export const entryCosts = Uint8Array.from(hookByCell('cost'), cost => cost ?? 1);

/** By cell: a bit for each direction in which it can be entered when it is not shut. */
export const entryMasks = Uint8Array.from(hooks.bars, (bars, cell) =>
	directions.reduce<number>(
		(mask, direction) => (!typeOf(cell) || bars?.(cell, direction) ? mask : mask | (1 << direction)),
		0,
	),
);

/** By cell: 1 if it does anything but these. A short cut names what it understands, and leaves the rest to the rules. */
export const doesMoreThan = (...understood: ReadonlyArray<keyof Behaviour>): Uint8Array =>
	Uint8Array.from(typeByCell, type =>
		Number(Object.keys(type?.does ?? {}).some(name => !understood.includes(name as keyof Behaviour))),
	);

/** The maze with a rule taken out, and its rooms made empty. */
export function without(maze: Maze, rule: Rule): Maze {
	const cells = rule.rooms.length > 0 ? new Uint8Array(maze.cells) : maze.cells;
	for (let room = 0; room < cells.length; room++) if (ruleByCell[cells[room]!] === rule) cells[room] = Cell.empty;
	return {...(rule.without?.(maze) ?? maze), cells};
}

/** Whether a room can be entered by a move in some direction, when it is not shut. */
export function canEnter(cell: number, direction: Action): boolean {
	return (entryMasks[cell]! & (1 << direction)) !== 0;
}

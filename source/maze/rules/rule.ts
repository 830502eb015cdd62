// What a rule can say about itself. docs/architecture.md shows how to add one.

import type {Maze} from '../maze.js';
import type {Action, Stride} from '../moves.js';
import type {Refusal} from '../outcome.js';
import type {Look} from './look.js';

export type {Refusal};

export type Rule = {
	/** As `--with` takes it. `alias` will do there too. */
	readonly name: string;
	readonly alias?: string;
	readonly rooms: readonly RoomType[];
	/** The number of turns after which its rooms are the same again, if they change with time. */
	readonly period?: number;
	/** What it remembers of the moves made. */
	readonly part?: WorldPart;
	/** Those that move about. Its rooms are where they start, and are otherwise empty. */
	readonly actors?: (maze: Maze, census: Census) => Actors | undefined;
	/** The maze without this rule, if that takes more than making its rooms empty. */
	readonly without?: (maze: Maze) => Maze;

	/** What changes under it, as in "the gates". */
	readonly changes?: string;
	/** Why a room is not the same on this turn as on another. */
	readonly describeTurn?: (turn: number) => string;
	/** What the editor should warn of. */
	readonly problems?: (maze: Maze, census: Census) => string[];
	/** What a way makes of this rule, to follow "the best way" in a hint. */
	readonly hint?: (way: HintedWay) => string | undefined;
	/** Stands for a rule that has no rooms. */
	readonly emblem?: Look;
};

export type RoomType = {
	readonly symbols: string;
	readonly name: string;
	readonly help: string;
	/** Whether the report's X takes the place of the symbol. */
	readonly takesMark: boolean;
	/** A maze may have only one. */
	readonly isSingle?: true;
	readonly does?: Behaviour;
	/** `rides` are the floors that it leads to. */
	readonly look: (room: {cell: number; isShut: boolean; rides: readonly Action[]}) => Look;
	/** Whether it is now drawn as empty floor. */
	readonly isUsedUp?: (cell: number, now: Now) => boolean;
	/** Follows its name in the legend, where there is space. */
	readonly detail?: string;
	/** Stands for it in the caption of an SVG drawing, where its symbols would not do. */
	readonly printedAs?: string;
};

/** How a room differs from empty floor. */
export type Behaviour = {
	/** Of a move that ends here, if not 1. */
	readonly cost?: number;
	/** Refuses a move in from one direction, at all times. */
	readonly bars?: (cell: number, direction: Action) => Refusal | undefined;
	/** Refuses every move in, as things stand now. */
	readonly shuts?: (cell: number, now: Now) => Refusal | undefined;
	readonly refusesWaiting?: Refusal;
	/** The new value of its rule's part of the world, after a move that ends here. */
	readonly afterEntry?: (cell: number, value: number, action: Action) => number;
	/** A move that enters it goes on the same way. `endless` refuses one that would never stop. */
	readonly slides?: {readonly endless: Refusal};
	/** For a room that slides: the direction in which it sends a move on, whichever way that came in. */
	readonly steers?: (cell: number) => Action;
	/** A move from here may step off any room with the same symbol. */
	readonly sharesExits?: true;
	/** A move leads to the same symbol one floor up or down. `noStop` refuses it where there is none. */
	readonly rides?: {readonly noStop: (action: Action) => Refusal};
};

export const isRefusal = (result: number | object): result is Refusal =>
	typeof result === 'object' && 'words' in result;

/** How things stand as a move is made. */
export type Now = {
	/** Moves made so far. */
	readonly turn: number;
	/** 0 for the part of a rule that this maze lacks. */
	valueIn(part: WorldPart): number;
	/** Whether a room neither bars a move in that direction nor is shut. */
	admits(room: number, direction: Action): boolean;
};

/** A rule's part of the changing world: one whole number, which with the room and the turn makes a state. */
export type WorldPart = {
	/** Heads its column in the lab. */
	readonly name: string;
	/** Every value that it can have in a maze, beginning with the one that it starts with. */
	values(maze: Maze, census: Census): ArrayLike<number>;
	inWords(value: number, maze: Maze): string;
	/** A few characters, to stand under its name. */
	inBrief(value: number, maze: Maze): string;
	/** Follows a room's name in `amaze graph`. It is empty where there is nothing to tell. */
	tag(value: number, maze: Maze): string;
	/** Its keys in the JSON of a state. */
	toJson(value: number, maze: Maze): object;
	/** Whether the player's header shows it, since the board does not. */
	readonly isInHeader?: boolean;
};

export type Actors = {
	/** Turns until they repeat themselves; Infinity if that is astronomical. */
	readonly period: number;
	/** Whether one of them can ever be in a room. Only such rooms are asked about. */
	visits(room: number): boolean;
	/** Why the player may not go from one room to the next. */
	refusal(from: number, to: number, action: Action, now: Now): Refusal | undefined;
	readonly chase?: Chase;
	figureIn(room: number, now: Now): Look | undefined;
	/** For those that keep to a timetable: whether one will be in a room after the next move. */
	isDueIn?(room: number, now: Now): boolean;
	/** Also for those: the rooms of the one that starts here. */
	beatOf?(start: number): Iterable<number>;
};

/** How an actor follows the player after each move. The room that it stands in is its rule's part of the world. */
export type Chase = {
	readonly steps: number;
	/** The room that one step takes it to. */
	step(playerRoom: number, from: number, now: Now): number;
	/** Refuses a move after which it would reach the player. */
	readonly caught: Refusal;
	/** Said when every move is refused, and some of them so. */
	readonly cornered: string;
};

/** Which special rooms a maze has. */
export type Census = {
	/** How many rooms hold a symbol other than `.` and `#`. */
	count(cell: number): number;
	has(type: Pick<RoomType, 'symbols'>): boolean;
	/** In reading order. They are kept only for goals, the starts of actors, and rooms that share exits or ride. */
	rooms(cell: number): Int32Array;
};

/** A shortest way from where the player stands. `rooms[i]` is the room stood in before `strides[i]`. */
export type HintedWay = {
	readonly maze: Maze;
	readonly rooms: Int32Array;
	readonly strides: readonly Stride[];
	readonly now: Now;
};

/** A hint such as "flips the gates twice", from the moves that do so. */
export const countingHint =
	(deed: string, isDone: (stride: Stride, step: number, way: HintedWay) => boolean) =>
	(way: HintedWay): string | undefined => {
		const count = way.strides.filter((stride, step) => isDone(stride, step, way)).length;
		return count === 0 ? undefined : `${deed} ${['once', 'twice'][count - 1] ?? `${count} times`}`;
	};

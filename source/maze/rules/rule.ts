// What a rule can say about itself. docs/architecture.md shows how to add one.

import type {Maze} from '../maze.js';
import type {Action} from '../moves.js';
import type {MadeMove, Refusal} from '../outcome.js';
import type {Look} from './look.js';

export type {Refusal};

/** One rule of the game, such as ice or keys: its rooms, what it remembers, and its words. */
export type Rule = {
	/** As `--with` takes it. `alias` will do there too. */
	readonly name: string;
	readonly alias?: string;
	readonly rooms: readonly RoomType[];
	/** The number of turns after which its rooms are the same again, if they change with time. */
	readonly period?: number;
	/** What it remembers of the moves made. */
	readonly part?: WorldPart;
	/** Makes those that move about, such as critters. The rule's rooms are where they start, and are otherwise empty. */
	readonly actors?: (maze: Maze, census: Census) => Actors | undefined;
	/** The maze without this rule, if that takes more than making its rooms empty. */
	readonly without?: (maze: Maze) => Maze;

	/** The whole rule in words, for someone who has only a worksheet. */
	readonly inFull?: string;
	/** What changes under it, as in "the gates". */
	readonly changes?: string;
	/** Why a room is not the same on this turn as on another. */
	readonly describeTurn?: (turn: number) => string;
	/** What the editor should warn of. */
	readonly problems?: (maze: Maze, census: Census) => string[];
	/** What a way makes of this rule, to follow "the best way" in a hint. */
	readonly hint?: (way: HintedWay) => string | undefined;
	/** The picture for a rule that has no rooms, in a list of rules. */
	readonly emblem?: Look;
};

/** One kind of room: how it is written, what it does and how it looks. */
export type RoomType = {
	/** Each of these characters stands for a room of this kind in a native file. */
	readonly symbols: string;
	readonly name: string;
	readonly help: string;
	/** Whether the report's X takes the place of the symbol. */
	readonly takesMark: boolean;
	/** A maze may have only one. */
	readonly isSingle?: true;
	readonly does?: Behaviour;
	/** How it is drawn as things stand. `rides` are the moves to another floor that can be made from it. */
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
	/** What a move that ends here costs, if that is not 1. */
	readonly cost?: number;
	/** Refuses a move in from one direction, at all times. */
	readonly bars?: (cell: number, direction: Action) => Refusal | undefined;
	/** Refuses every move in, as things stand now. */
	readonly shuts?: (cell: number, now: Now) => Refusal | undefined;
	/** Refuses a wait here, in a maze that allows waiting. */
	readonly refusesWaiting?: Refusal;
	/** The new value of its rule's part of the world, after a move that ends here. */
	readonly afterEntry?: (cell: number, value: number, action: Action) => number;
	/** A move that enters it goes on, the same way unless it `steers`. `endless` refuses one that would never stop. */
	readonly slides?: {readonly endless: Refusal};
	/** For a room that slides: the direction in which it sends a move on, whichever way that came in. */
	readonly steers?: (cell: number) => Action;
	/** A move from here may step off any room with the same symbol. */
	readonly sharesExits?: true;
	/** A move leads to the same symbol one floor up or down. `noStop` refuses it where there is none. */
	readonly rides?: {readonly noStop: (action: Action) => Refusal};
};

export function isRefusal(result: number | object): result is Refusal {
	return typeof result === 'object' && 'words' in result;
}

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

/** Those of one rule that move about a maze, such as all its critters. */
export type Actors = {
	/** Turns until they repeat themselves; Infinity if that is astronomical. */
	readonly period: number;
	/** Whether one of them can ever be in a room. Only such rooms are asked about. */
	visits(room: number): boolean;
	/** Why the player may not go from one room to the next. */
	refusal(from: number, to: number, action: Action, now: Now): Refusal | undefined;
	readonly chase?: Chase;
	/** The look of the one that stands in a room, if one does. */
	figureIn(room: number, now: Now): Look | undefined;
	/** For those that keep to a timetable: whether one will be in a room after the next move. */
	isDueIn?(room: number, now: Now): boolean;
	/** For those that keep to a timetable: all the rooms that the one that starts here goes through. */
	beatOf?(start: number): Iterable<number>;
	/** For those that keep to a timetable: a sentence for each, which says where it goes. */
	timetables?(): string[];
};

/** How an actor follows the player after each move. The room that it stands in is its rule's part of the world. */
export type Chase = {
	readonly steps: number;
	/** The room that one step takes it to. */
	step(playerRoom: number, from: number, now: Now): number;
	/** Refuses a move after which it would reach the player. */
	readonly caught: Refusal;
	/** Said when the player has no legal move, and at least one would end in being caught. */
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

/** A shortest way from where the player stands. `now` is how things stand before its first move. */
export type HintedWay = {readonly maze: Maze; readonly moves: readonly MadeMove[]; readonly now: Now};

/** Makes a hint such as "flips the gates twice", which counts the moves of a way that do the deed. */
export function countingHint(
	deed: string,
	doesDeed: (made: MadeMove, step: number, way: HintedWay) => boolean,
): (way: HintedWay) => string | undefined {
	return way => {
		const count = way.moves.filter((made, step) => doesDeed(made, step, way)).length;
		if (count === 0) return undefined;
		if (count === 1) return `${deed} once`;
		return count === 2 ? `${deed} twice` : `${deed} ${count} times`;
	};
}

// The data that the library gives out, which is also what the commands print as JSON. These types are the library's
// contract, so they import nothing: the code behind them can change while they stay as they are.

/** A room of a maze. */
export type Place = {
	/** From 0, at the top. */
	readonly row: number;
	/** From 0, at the left. */
	readonly col: number;
	/** From 0, the first floor in the file. */
	readonly floor: number;
};

/** A room of a maze, whose floor may be left out. */
export type PlaceInput = {
	/** From 0, at the top. */
	readonly row: number;
	/** From 0, at the left. */
	readonly col: number;
	/** From 0, which is the default. */
	readonly floor?: number;
};

/** What a move can be: a step, a ride in an elevator or, where the maze allows it, standing still for a turn. */
export type Direction = 'up' | 'down' | 'left' | 'right' | 'floor-up' | 'floor-down' | 'wait';

/** One move of a game. */
export type Move = {
	/** Which way to go. */
	readonly direction: Direction;
	/** The linked teleport pad to step off, where that is not the room stood in. */
	readonly pad?: PlaceInput;
};

/** The formats of maze files, which `docs/formats.md` describes. Only the command can read a `picture`. */
export type FormatName =
	| 'native'
	| 'status'
	| 'grid'
	| 'wide'
	| 'table'
	| 'pacman'
	| 'movingai'
	| 'drawing'
	| 'box'
	| 'underscores'
	| 'hex'
	| 'picture';

/**
 * The searches.
 *
 * - `dijkstra`, `astar` and `relax` find the way that costs least.
 * - `bfs`, `bidirectional` and `iddfs` find the way of fewest steps. Where every step costs 1, that is the same.
 * - `dfs`, `stack` and `greedy` find some way.
 */
export type AlgorithmName =
	'bfs' | 'dfs' | 'relax' | 'astar' | 'greedy' | 'dijkstra' | 'stack' | 'bidirectional' | 'iddfs';

/** What tells two visits to one room apart. Each field is there only in a maze in which it can change. */
export type WorldState = {
	/** With switches: whether the gates are the other way round from how they began. */
	readonly flipped?: boolean;
	/** With keys: the letters of those held. */
	readonly keys?: string;
	/** Where the Minotaur stands. */
	readonly minotaur?: Place;
};

/** How far a search has come at some node. */
export type SearchCosts = {
	/** The cost from the start. Where every step costs 1, that is the steps made. */
	readonly g: number;
	/** Set where `bidirectional` came to the node from a goal, from which `g` then counts. */
	readonly backward?: true;
	/** For `astar` and `greedy`: the estimated cost to a goal, or null where none can be reached. */
	readonly h?: number | null;
	/** For `astar` and `greedy`: the node's priority, which is `g + h` or just `h`. Null where `h` is. */
	readonly f?: number | null;
};

/** A room as a search met it. */
export type SearchState = Place & WorldState & SearchCosts;

/** A node of the caller's own graph, as a search met it. */
export type GraphState<Node> = SearchCosts & {
	/** The value that the graph gave for it. */
	readonly node: Node;
};

/** One step of a search, which is one line of `amaze trace`. */
export type SearchStep<State = SearchState> = {
	/** Counts from 1. */
	readonly step: number;
	/** `take` from the frontier; or, for a search that keeps a path, `enter` a state or `leave` it. */
	readonly action: 'take' | 'enter' | 'leave';
	/** What was taken, entered or left. */
	readonly state: State;
	/** What `take` put on the frontier, in order. */
	readonly added: readonly State[];
	/** The size of the queue, stack or priority queue after this step. */
	readonly frontier: number;
	/** How many states have been taken from the frontier so far. */
	readonly expanded: number;
	/** On the last step only: the length of the way found, or null if there is none. */
	readonly steps?: number | null;
	/** On the last step of a graph, or of a maze with mud: what that way costs, or null. */
	readonly cost?: number | null;
	/** On the last step of a maze: the report's last line, such as `Solution takes 4 steps.` */
	readonly result?: string;
};

/** A node of a maze's graph: a room, in some state of the maze. */
export type GraphNode = Place &
	WorldState & {
		/** With timed walls or critters: the moves made, counted from 0 again each time that those repeat. */
		readonly turn?: number;
	};

/** An edge of a maze's graph: one legal move. */
export type GraphEdge = {
	/** The index in `nodes` of where it starts. */
	readonly from: number;
	/** The index in `nodes` of where it ends. */
	readonly to: number;
	/** 5 if it ends in mud, and otherwise 1. */
	readonly cost: number;
	/** Which way it goes. */
	readonly move: Direction;
	/** The teleport pad stepped off, where that is not the room stood in. */
	readonly pad?: Place;
	/** Set if it leaves one edge of the maze and enters at the opposite one. */
	readonly wraps?: true;
	/** Set if it goes on over ice, past the room that it enters. */
	readonly slides?: true;
};

/** A maze's whole graph, as `amaze graph --json` prints it. */
export type GraphListing = {
	/** Every state that can be reached, through goals too, in breadth-first order. */
	readonly nodes: readonly GraphNode[];
	/** Every legal move between them. */
	readonly edges: readonly GraphEdge[];
	/** The index in `nodes` of the start. */
	readonly start: number;
	/** The indexes in `nodes` of the states whose room is a goal. */
	readonly goals: readonly number[];
};

/**
 * The kinds of thing that can be wrong with an answer.
 *
 * - `malformed`: it is not a report of this size.
 * - `changed-grid`: a room is changed, or an X is where none may be.
 * - `gap`: the X's stop short of a goal.
 * - `illegal-move`: the X's make a move that the rules refuse.
 * - `stray-mark`: an X is off the way, or on a room that cannot be reached.
 * - `too-long`: the way is legal, but not a shortest one.
 * - `missed-solution`: it says that there is no solution, and there is one.
 * - `missed-room`: there is no solution, and a reachable room has no X.
 * - `last-line`: the last line is missing, or its count is wrong.
 */
export type AnswerFault =
	| 'malformed'
	| 'changed-grid'
	| 'gap'
	| 'illegal-move'
	| 'stray-mark'
	| 'too-long'
	| 'missed-solution'
	| 'missed-room'
	| 'last-line';

/** The verdict on another program's report. */
export type CheckResult = {
	/** `unconfirmed` means that nothing was found wrong, but that the exact test would cost too much. */
	readonly verdict: 'right' | 'wrong' | 'unconfirmed';
	/** The reason for the verdict, for a person to read. */
	readonly message: string;
	/** For a wrong answer: what kind of thing is wrong. */
	readonly fault?: AnswerFault;
	/** The room at fault, where there is one. */
	readonly place?: Place;
	/** The line of the answer at fault, from 1. */
	readonly line?: number;
	/** Where a known mistake would give just this answer, a sentence that names it. */
	readonly diagnosis?: string;
};

/** The verdict on another program's search log. */
export type LogResult = {
	/** Whether nothing was found wrong. If some part could not be judged, `message` begins by saying so. */
	readonly right: boolean;
	/** The reason for the verdict, for a person to read. */
	readonly message: string;
	/** For a wrong log: the first take, from 1, that no right program could make, or one more than the last right one. */
	readonly step?: number;
	/** The line of the log at fault, from 1. */
	readonly line?: number;
};

declare const parsed: unique symbol;

/** A maze from `parseMaze`. It never changes. Only these fields are public. */
export type Maze = {
	/** The height of each floor, in rooms. */
	readonly rows: number;
	/** The width of each floor, in rooms. */
	readonly cols: number;
	/** How many floors it has. */
	readonly floors: number;
	/** The file's `title` setting, if it has one. */
	readonly title?: string;
	/** Whether leaving one edge enters the opposite one. */
	readonly wrap: boolean;
	/** Whether standing still for a turn is a move. */
	readonly wait: boolean;
	/** Not a real field: it keeps an object of your own from passing for a maze. */
	readonly [parsed]: true;
};

import {formatNames} from '../../formats/format-names.js';

type Flag = {
	/** What stands for its value in the help. A flag without one is a switch. */
	readonly value?: string;
	readonly help: string;
	/** How the help spells a switch, where that is not just its name. */
	readonly spelling?: string;
	readonly isMultiple?: true;
};

// prettier-ignore
export const flagTable = {
	format: {value: 'NAME', help: `Read as one of ${formatNames.join(', ')}`},
	wrap: {spelling: '--wrap, --no-wrap', help: 'Whether the edges wrap, overriding the file'},
	wait: {spelling: '--wait, --no-wait', help: 'Whether waiting is a move, overriding the file'},
	start: {value: 'ROW,COL[,FLOOR]', help: 'Replace the start, counted from 0; or the symbol that marks it'},
	goal: {value: 'ROW,COL[,FLOOR]', help: 'Replace the goals, or the symbol that marks them; may be repeated', isMultiple: true},
	'start-pixel': {value: 'X,Y', help: "The start in a picture, counted in pixels from its top left"},
	'goal-pixel': {value: 'X,Y', help: 'The goal in a picture'},
	wall: {value: 'SYMBOLS', help: "The symbols that are walls in a grid of its own making"},
	open: {value: 'SYMBOLS', help: 'The symbols that are floor'},
	seed: {value: 'N', help: 'Fix everything random'},

	algorithm: {value: 'NAME', help: 'bfs (the default), dijkstra (with mud), astar, greedy, dfs, stack, relax, iddfs or bidirectional'},
	estimate: {value: 'NAME', help: 'For astar and greedy: rules (the default), manhattan or zero'},
	weight: {value: 'W', help: 'What that estimate is multiplied by'},
	log: {value: 'FILE', help: 'Your own search: a line such as "take 3 4" for each room that it takes'},
	order: {value: 'UDLR', help: 'The order in which a search tries directions; N, S, W and E will do too'},
	echo: {spelling: '--no-echo', help: 'Leave the first grid out of the report'},
	json: {help: 'Print one line of JSON for each file'},
	statuses: {help: 'Print the status grid after the search: 5 examined, 3 on the way'},
	dot: {help: 'Print it for Graphviz, with each node in its place'},

	speed: {value: 'N', help: 'Animation steps a second'},
	ascii: {spelling: '--ascii, --no-ascii', help: 'Whether to draw with ASCII only; by default the locale decides'},
	theme: {value: 'NAME', help: 'dark, light, contrast, or auto to follow the terminal; it is remembered'},
	mouse: {spelling: '--no-mouse', help: 'Leave the mouse to the terminal, for selecting text'},
	'screen-reader': {help: 'Say the game in plain lines, and draw nothing; so does INK_SCREEN_READER=true'},
	fog: {help: 'Show only what you have seen'},
	paused: {help: 'Open the lab at step 0, paused'},

	out: {value: 'FILE', help: 'Write here instead of standard output, which is -'},
	force: {help: 'Let --out overwrite a file'},
	solution: {help: 'Draw the way out'},
	step: {value: 'N', help: 'Draw the search as it stands after this step'},

	steps: {help: 'Write one page that steps through the search'},
	puzzle: {help: 'Search for a small, dense puzzle, rather than carving a labyrinth'},
	size: {value: 'ROWSxCOLS', help: 'Size in rooms, walls included'},
	braid: {value: 'PERCENT', help: 'Open this share of dead ends into loops'},
	with: {value: 'RULES', help: 'Any of wrap,teleports,one-ways,floors,timed,switches,critters, or all; in a puzzle also mud,ice,keys,minotaur', isMultiple: true},
	difficulty: {value: 'LEVEL', help: 'easy, medium or hard'},
	play: {help: 'Open the new maze in the player'},
	watch: {help: 'Show the maze being carved'},
	count: {value: 'N', help: 'Make this many different mazes, in the folder that --out names'},
	bare: {help: 'Write only the header and the grid'},

	strict: {help: 'Want the exact report, with its echoed maze'},
	show: {help: 'Open the answer on the board, beside a right one'},
	run: {value: 'COMMAND', help: "Runs a program, in its folder, with a maze's file as one more argument"},
	stdin: {help: 'Give the maze on standard input instead'},
	build: {value: 'COMMAND', help: 'Run this in each folder first'},
	timeout: {value: 'SECONDS', help: 'For each run; 10 by default'},
	shrink: {value: 'SECONDS', help: 'To spend on making a failing maze smaller; 3 by default'},
	jobs: {value: 'N', help: 'Folders to grade at once; by default one for each processor'},
	mission: {value: 'NAME', help: 'Grade on status grids: walk, way or shortest. The program gets FILE ROW COL'},
	marks: {value: 'SCHEME', help: 'Such as wrap=2 for a weight, ice=+1 for a bonus, miscount=0.5 for part marks', isMultiple: true},
	unconfined: {help: "Run the folders' programs with your own rights, and not in a sandbox"},
	mazes: {value: 'FOLDER', help: 'Use these mazes in place of the built-in ones'},
	'write-mazes': {value: 'FOLDER', help: 'Write the built-in mazes there, and grade nothing'},
	feedback: {value: 'FOLDER', help: "Write each student's feedback there"},
	csv: {help: 'Print the table for a spreadsheet'},
	gradescope: {help: "Print Gradescope's results.json"},

	help: {help: 'Show help; after a command, the help for that command'},
	version: {help: 'Show the version'},
} as const satisfies Record<string, Flag>;

export type FlagName = keyof typeof flagTable;

export const describeFlag = (name: FlagName): Flag => flagTable[name];

/** The flags as typed. Those not given are undefined. */
export type Flags = {
	readonly [Name in FlagName]?: (typeof flagTable)[Name] extends {isMultiple: true}
		? readonly string[]
		: (typeof flagTable)[Name] extends {value: string}
			? string
			: boolean;
};

/** For every command that reads a maze file. */
export const readingFlags = [
	'format',
	'wrap',
	'wait',
	'start',
	'goal',
	'start-pixel',
	'goal-pixel',
	'wall',
	'open',
	'seed',
] as const;

/** For every command that can open a screen. */
export const screenFlags = ['speed', 'ascii', 'theme', 'mouse', 'screen-reader'] as const;

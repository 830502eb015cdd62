import {themeNames} from '../../board/paint/palettes.js';
import {formatNames} from '../../formats/format-names.js';
import {difficulties} from '../../generate/difficulty.js';
import {carverNames} from '../../generate/labyrinth/carvers/names.js';
import {missions} from '../../marking/check/mission-names.js';
import {parseOrder} from '../../maze/moves.js';
import {limits} from '../../support/limits.js';
import {
	anyText,
	commaList,
	estimateList,
	oneOf,
	percentage,
	pixel,
	placeOrSymbol,
	rowsByCols,
	ruleList,
	seconds,
	stepsPerSecond,
	weightList,
	wholeNumber,
	type Parser,
} from './parsers.js';

/** A flag without a value. `--name` gives true, and `--no-name` false. */
type Switch = {
	readonly help: string;
	/** Set where `--no-name` matters: `either` form overrides a default, or it is the `usual` form, of what is on by default. */
	readonly negation?: 'either' | 'usual';
};

export type ValueFlag = {
	/** What is typed after the dashes, where that is not its key in the table. */
	readonly name?: string;
	/** What stands for its value in the help. */
	readonly placeholder: string;
	readonly parse: Parser<unknown>;
	readonly help: string;
	/** If it is repeated, the lists that `parse` gives are joined. Of any other flag, the last value counts. */
	readonly isRepeatable?: true;
};

export type Flag = Switch | ValueFlag;

/** Every flag, with its help and how its value is parsed. `table.ts` says which of them each command takes. */
const flagTable = {
	// Reading a maze. The reader checks the format, and reports a bad one as it does a bad file.
	format: {placeholder: 'NAME', parse: anyText, help: `Read as one of ${formatNames.join(', ')}`},
	wrap: {negation: 'either', help: 'Whether the edges wrap, overriding the file'},
	wait: {negation: 'either', help: 'Whether waiting is a move, overriding the file'},
	start: {
		placeholder: 'ROW,COL[,FLOOR]',
		parse: placeOrSymbol,
		help: 'Replace the start, counted from 0; or the symbol that marks it',
	},
	goal: {
		placeholder: 'ROW,COL[,FLOOR]',
		parse: (text, flag) => [placeOrSymbol(text, flag)],
		help: 'Replace the goals, or the symbol that marks them; may be repeated',
		isRepeatable: true,
	},
	'start-pixel': {
		placeholder: 'X,Y',
		parse: pixel,
		help: 'The start in a picture, counted in pixels from its top left',
	},
	'goal-pixel': {placeholder: 'X,Y', parse: pixel, help: 'The goal in a picture'},
	wall: {placeholder: 'SYMBOLS', parse: anyText, help: 'The symbols that are walls in a grid of its own making'},
	open: {placeholder: 'SYMBOLS', parse: anyText, help: 'The symbols that are floor'},
	seed: {placeholder: 'N', parse: wholeNumber(0), help: 'Fix everything random'},

	// Searching. Which algorithms are allowed depends on the command: see `algorithmOption`.
	algorithm: {
		placeholder: 'NAME',
		parse: commaList,
		help: 'bfs (the default), dijkstra (with mud), astar, greedy, dfs, stack, relax, iddfs or bidirectional',
	},
	estimate: {
		placeholder: 'NAME',
		parse: estimateList,
		help: 'For astar and greedy: rules (the default), manhattan or zero',
	},
	weight: {placeholder: 'W', parse: weightList, help: 'What that estimate is multiplied by'},
	log: {
		placeholder: 'FILE',
		parse: anyText,
		help: 'Your own search: a line such as "take 3 4" for each room that it takes',
	},
	order: {
		placeholder: 'UDLR',
		parse: parseOrder,
		help: 'The order in which a search tries directions; N, S, W and E will do too',
	},
	echo: {negation: 'usual', help: 'Leave the first grid out of the report'},
	json: {help: 'Print one line of JSON for each file'},
	statuses: {help: 'Print the status grid after the search: 5 examined, 3 on the way'},
	dot: {help: 'Print it for Graphviz, with each node in its place'},

	// Screens
	speed: {placeholder: 'N', parse: stepsPerSecond, help: 'Animation steps a second'},
	ascii: {negation: 'either', help: 'Whether to draw with ASCII only; by default the locale decides'},
	theme: {
		placeholder: 'NAME',
		parse: oneOf('theme', [...themeNames, 'auto' as const]),
		help: 'dark, light, contrast, or auto to follow the terminal; it is remembered',
	},
	mouse: {negation: 'usual', help: 'Leave the mouse to the terminal, for selecting text'},
	'screen-reader': {help: 'Say the game in plain lines, and draw nothing; so does INK_SCREEN_READER=true'},
	fog: {help: 'Show only what you have seen'},
	paused: {help: 'Open the lab at step 0, paused'},

	// Writing and drawing
	out: {placeholder: 'FILE', parse: anyText, help: 'Write here instead of standard output, which is -'},
	force: {help: 'Let --out overwrite a file'},
	solution: {help: 'Draw the way out'},
	step: {placeholder: 'N', parse: wholeNumber(0), help: 'Draw the search as it stands after this step'},
	steps: {help: 'Write one page that steps through the search'},

	// Generating
	puzzle: {help: 'Search for a small, dense puzzle, rather than carving a labyrinth'},
	size: {
		placeholder: 'ROWSxCOLS',
		parse: rowsByCols,
		help: 'Size in rooms, walls included; 21x41 by default. For a puzzle, the most that it may take',
	},
	carver: {
		name: 'algorithm',
		placeholder: 'NAME',
		parse: oneOf('algorithm', carverNames),
		help: 'backtracker (the default), prim, kruskal, wilson or division',
	},
	braid: {placeholder: 'PERCENT', parse: percentage, help: 'Open this share of dead ends into loops'},
	with: {
		placeholder: 'RULES',
		parse: ruleList,
		help: 'Any of wrap, teleports, one-ways, floors, timed, switches and critters, as in wrap,timed, or all; in a puzzle also mud, ice, keys and minotaur',
		isRepeatable: true,
	},
	difficulty: {placeholder: 'LEVEL', parse: oneOf('difficulty', difficulties), help: 'easy, medium or hard'},
	play: {help: 'Open the new maze in the player'},
	watch: {help: 'Show the maze being carved'},
	count: {
		placeholder: 'N',
		parse: wholeNumber(1, limits.generatedMazes),
		help: 'Make this many different mazes, in the folder that --out names',
	},
	bare: {help: 'Write only the header and the grid'},

	// Marking
	strict: {help: 'Want the exact report, with its echoed maze'},
	show: {help: 'Open the answer on the board, beside a right one'},
	run: {
		placeholder: 'COMMAND',
		parse: anyText,
		help: "Runs a program, in its folder, with a maze's file as one more argument",
	},
	stdin: {help: 'Give the maze on standard input instead'},
	build: {placeholder: 'COMMAND', parse: anyText, help: 'Run this in each folder first'},
	timeout: {placeholder: 'SECONDS', parse: seconds, help: 'For each run; 10 by default'},
	shrink: {placeholder: 'SECONDS', parse: seconds, help: 'To spend on making a failing maze smaller; 3 by default'},
	jobs: {placeholder: 'N', parse: wholeNumber(1), help: 'Folders to grade at once; by default one for each processor'},
	mission: {
		placeholder: 'NAME',
		parse: oneOf('mission', missions),
		help: 'Grade on status grids: walk, way or shortest. The program gets FILE ROW COL',
	},
	marks: {
		placeholder: 'SCHEME',
		parse: commaList,
		help: 'Such as wrap=2 for a weight, ice=+1 for a bonus, miscount=0.5 for part marks',
		isRepeatable: true,
	},
	unconfined: {help: 'Run the programs with your own rights, and with no sandbox or limits'},
	mazes: {placeholder: 'FOLDER', parse: anyText, help: 'Use these mazes in place of the built-in ones'},
	'write-mazes': {placeholder: 'FOLDER', parse: anyText, help: 'Write the built-in mazes there, and grade nothing'},
	feedback: {placeholder: 'FOLDER', parse: anyText, help: "Write each student's feedback there"},
	csv: {help: 'Print the table for a spreadsheet'},
	gradescope: {help: "Print Gradescope's results.json"},

	// Every command
	help: {help: 'Show help; after a command, the help for that command'},
	version: {help: 'Show the version'},
} as const satisfies Record<string, Flag>;

export type FlagKey = keyof typeof flagTable;

type ValueOf<Entry> = Entry extends {parse: Parser<infer Value>} ? Value : boolean;

/** The parsed value of each flag that was given, such as `{seed: 7, size: {rows: 9, cols: 15}, wrap: false}`. */
export type Flags = {readonly [Key in FlagKey]?: ValueOf<(typeof flagTable)[Key]>};

export const flagKeys = Object.keys(flagTable) as FlagKey[];

export function flagOf(key: FlagKey): Flag {
	return flagTable[key];
}

export function takesValue(flag: Flag): flag is ValueFlag {
	return 'parse' in flag;
}

/** What is typed after the dashes. */
export function nameOf(key: FlagKey): string {
	const flag = flagOf(key);
	return takesValue(flag) ? (flag.name ?? key) : key;
}

/** The flag as it is usually typed, such as `--json` or `--no-echo`. */
export function spellingOf(key: FlagKey): string {
	const flag = flagOf(key);
	const isNegated = !takesValue(flag) && flag.negation === 'usual';
	return isNegated ? `--no-${key}` : `--${nameOf(key)}`;
}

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

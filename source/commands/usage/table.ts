import type {Conflict, Requirement} from './combinations.js';
import {readingFlags, screenFlags, type FlagKey, type Flags} from './flags.js';
import {namesWebPage} from './options.js';

/** Runs a command on the words that follow its name, and gives the exit status. */
export type Runner = (input: readonly string[], flags: Flags) => number | Promise<number>;

/** All that is known of a command before it is loaded: its help, and which command lines it accepts. */
export type Command = {
	readonly name: string;
	readonly usage: string;
	readonly summary: string;
	/** It is one of the three that `amaze --help` opens with. */
	readonly isMainUse?: true;
	readonly flags: readonly FlagKey[];
	/** Help for flags that mean something else here. */
	readonly flagHelp?: Partial<Record<FlagKey, string>>;
	/** Flags that may not be given together. */
	readonly conflicts?: readonly Conflict[];
	/** Flags that make sense only with another. */
	readonly requirements?: readonly Requirement[];
	readonly examples: readonly string[];
	readonly exitStatus?: string;
	/** Commands are loaded on demand, so that each pays only for its own code. */
	load(): Promise<{default: Runner}>;
};

const RUN_HELP = "Runs your program on the maze's file, and shows the search that it logs";
const WATCHABLE_HELP = 'Any that amaze solve takes, walk or wall';

const statusesOrJson: Conflict = {flag: 'statuses', excludes: ['json']};
const runOrLog: Conflict = {flag: 'run', excludes: ['log']};

/** `amaze play`, which also runs when no command is named. */
export const defaultCommand: Command = {
	name: 'play',
	usage: '[FILE | FOLDER]',
	summary: 'Play. Without a terminal, print the shortest way as amaze solve does',
	isMainUse: true,
	flags: [...readingFlags, ...screenFlags, 'fog', 'algorithm', 'order', 'echo', 'json', 'statuses'],
	conflicts: [statusesOrJson],
	examples: ['', 'maze.txt', 'my-mazes --fog'],
	exitStatus: '0 solved or left normally, 1 no solution, 2 bad input or usage.',
	load: () => import('../play.js'),
};

export const commands: readonly Command[] = [
	defaultCommand,
	{
		name: 'solve',
		usage: 'FILE...',
		summary: "Print the shortest way as X's; - is standard input",
		isMainUse: true,
		flags: [...readingFlags, 'algorithm', 'estimate', 'weight', 'order', 'echo', 'json', 'statuses', 'speed', 'ascii'],
		conflicts: [statusesOrJson],
		examples: ['maze.txt', '--json --no-wrap *.txt', 'city.map --start 3,4 --goal 40,12 --algorithm astar'],
		exitStatus: '0 solved, 1 no solution, 2 bad input or usage; with several files, the highest.',
		load: () => import('../solve.js'),
	},
	{
		name: 'watch',
		usage: 'FILE',
		summary: 'Watch a search step by step: ours, yours, or a race',
		isMainUse: true,
		flags: [
			...readingFlags,
			'algorithm',
			'estimate',
			'weight',
			'order',
			'run',
			'log',
			'stdin',
			'timeout',
			'paused',
			...screenFlags,
		],
		flagHelp: {
			algorithm: `${WATCHABLE_HELP}; two to four with commas race`,
			estimate: 'For astar and greedy: rules, manhattan or zero; several with commas race',
			run: RUN_HELP,
		},
		conflicts: [runOrLog],
		examples: [
			'maze.txt --algorithm bfs,astar',
			'maze.txt --estimate rules,manhattan --paused',
			"maze.txt --run 'python3 bfs.py'",
		],
		load: () => import('../watch.js'),
	},
	{
		name: 'trace',
		usage: 'FILE',
		summary: 'Print one line of JSON for each step of a search',
		flags: [...readingFlags, 'algorithm', 'estimate', 'weight', 'order'],
		flagHelp: {algorithm: WATCHABLE_HELP},
		examples: ['maze.txt --algorithm astar | head'],
		exitStatus: '0 solved, 1 no solution, 2 bad input or usage.',
		load: () => import('../trace.js'),
	},
	{
		name: 'graph',
		usage: 'FILE',
		summary: "Print a maze's graph: each state, and the moves out of it",
		flags: [...readingFlags, 'order', 'json', 'dot'],
		flagHelp: {json: 'Print it as one object of nodes and edges', order: "The order of each node's edges"},
		conflicts: [{flag: 'json', excludes: ['dot']}],
		examples: ['maze.txt', 'maze.txt --dot | neato -Tsvg > graph.svg'],
		load: () => import('../graph.js'),
	},
	{
		name: 'export',
		usage: 'FILE...',
		summary: 'Draw a maze or a search as SVG, or several as a worksheet',
		flags: [
			...readingFlags,
			'out',
			'force',
			'solution',
			'step',
			'steps',
			'algorithm',
			'estimate',
			'weight',
			'order',
			'run',
			'log',
			'stdin',
			'timeout',
		],
		flagHelp: {
			algorithm: WATCHABLE_HELP,
			run: RUN_HELP,
			step: 'Draw the search after this step; on a worksheet, ask for so many steps',
		},
		conflicts: [
			runOrLog,
			{flag: 'steps', excludes: ['step', 'solution'], reason: '--steps has every step'},
			// A worksheet has both: it asks for the steps, and has an answer key.
			{flag: 'solution', excludes: ['step'], unless: ({out}) => namesWebPage(out)},
		],
		requirements: [{flags: ['run', 'log'], needs: 'steps', reason: '--run and --log make a page of steps'}],
		examples: [
			'maze.txt --solution --out maze.svg',
			'maze.txt --algorithm astar --step 12 --out step.svg',
			'photo.jpg --solution --out way.png',
			'maze.txt --steps --algorithm bfs,astar --out lesson.html',
			'homework/*.txt --out sheet.html',
		],
		exitStatus: '0 success, 1 --solution found none, 2 bad input or usage.',
		load: () => import('../export.js'),
	},
	{
		name: 'edit',
		usage: 'FILE',
		summary: 'Draw a new maze or change one',
		flags: ['format', 'seed', 'start', 'goal', 'start-pixel', 'goal-pixel', 'wall', 'open', ...screenFlags],
		examples: ['my-maze.txt'],
		load: () => import('../edit.js'),
	},
	{
		name: 'generate',
		usage: '',
		summary: 'Make a maze or a puzzle in which every rule asked for matters',
		flags: [
			'puzzle',
			'size',
			'seed',
			'braid',
			'carver',
			'with',
			'difficulty',
			'count',
			'bare',
			'out',
			'force',
			'play',
			'watch',
			...screenFlags,
			'fog',
		],
		conflicts: [
			{flag: 'puzzle', excludes: ['carver', 'braid', 'watch'], reason: 'a puzzle is not carved'},
			{flag: 'count', excludes: ['play', 'watch'], reason: '--count writes files'},
		],
		examples: [
			'--puzzle --with ice,keys --difficulty hard --play',
			'--with teleports,switches --difficulty hard --play',
			'--size 31x61 --algorithm wilson --braid 30 --out maze.txt',
			'--algorithm division --watch',
			'--count 20 --bare --out homework',
		],
		exitStatus: '0 success, 2 bad usage or a request that cannot be met.',
		load: () => import('../generate.js'),
	},
	{
		name: 'share',
		usage: 'FILE',
		summary: 'Print a maze as one word, which any command takes for a file',
		flags: readingFlags,
		examples: ['maze.txt'],
		load: () => import('../share.js'),
	},
	{
		name: 'check',
		usage: 'MAZE ANSWER...',
		summary: "Mark other programs' reports; any shortest way is right",
		flags: [...readingFlags, 'log', 'algorithm', 'json', 'strict', 'show', 'ascii', 'theme', 'mouse', 'screen-reader'],
		flagHelp: {
			json: 'Print one line of JSON for each answer',
			algorithm: 'What a log is judged as: bfs (the default), dijkstra, dfs, astar or greedy',
		},
		conflicts: [
			{
				flag: 'log',
				excludes: ['show', 'strict'],
				reason: '--show and --strict are about reports, and amaze watch --log shows a log',
			},
			{flag: 'show', excludes: ['json']},
		],
		requirements: [{flags: ['algorithm'], needs: 'log', reason: '--algorithm says what a log is judged as'}],
		examples: ['maze.txt answers/*.txt', '--json --no-wrap maze.txt report.txt', 'maze.txt --log search.log'],
		exitStatus: '0 all right, 1 any wrong or unconfirmed, 2 a bad maze or usage.',
		load: () => import('../check.js'),
	},
	{
		name: 'grade',
		usage: '[FOLDER | ZIP]...',
		summary: "Run students' programs on telling mazes, and name their mistakes",
		flags: [
			'run',
			'stdin',
			'build',
			'timeout',
			'jobs',
			'shrink',
			'unconfined',
			'strict',
			'with',
			'mission',
			'seed',
			'marks',
			'mazes',
			'wrap',
			'wait',
			'write-mazes',
			'feedback',
			'json',
			'csv',
			'gradescope',
			'out',
			'force',
		],
		flagHelp: {
			with: 'Add mazes for any of floors,timed,switches,critters,mud,ice,keys, or all; also minotaur',
			json: 'Print one line of JSON for each folder',
			seed: 'Use the same disguises and starts as an earlier run',
			wrap: 'Whether the edges of the --mazes wrap',
			wait: 'Whether waiting is a move in the --mazes',
		},
		conflicts: [
			{flag: 'mission', excludes: ['with'], reason: 'a status grid has only walls'},
			{flag: 'with', excludes: ['mazes'], reason: '--with adds to the built-in mazes'},
			{flag: 'write-mazes', excludes: ['run', 'mazes'], reason: '--write-mazes only writes the built-in mazes'},
			{flag: 'json', excludes: ['csv', 'gradescope']},
			{flag: 'csv', excludes: ['gradescope']},
		],
		requirements: [{flags: ['wrap', 'wait'], needs: 'mazes', reason: 'the built-in mazes always wrap, and never wait'}],
		examples: [
			"--run 'python3 amaze.py'",
			"--build 'javac Amaze.java' --run 'java Amaze' class/*",
			"--run 'python3 amaze.py' class/* --feedback feedback",
			'--write-mazes mazes',
		],
		exitStatus: '0 all right, 1 any not, 2 bad usage.',
		load: () => import('../grade.js'),
	},
	{
		name: 'convert',
		usage: 'FILE',
		summary: 'Write a maze in any format as a native file',
		flags: [...readingFlags, 'out', 'force'],
		examples: ['tiny.lay --out tiny.txt', 'city.map --start 3,4 --goal 40,12'],
		load: () => import('../convert.js'),
	},
];

export function commandNamed(name: string | undefined): Command | undefined {
	return commands.find(command => command.name === name);
}

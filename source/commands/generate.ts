import {createHash} from 'node:crypto';
import {mazeChunks} from '../formats/write.js';
import {fitted, floorsFor, type Fit} from '../generate/fitting.js';
import {generate, type Generated} from '../generate/labyrinth/labyrinth.js';
import {defaultSize, labyrinthRules} from '../generate/labyrinth/request.js';
import {makePuzzle} from '../generate/puzzle/puzzle.js';
import {allRules} from '../generate/puzzle/recipes.js';
import {withProgress} from '../io/counter.js';
import {writeAll, writeOut} from '../io/write-out.js';
import {hasFacingGaps, type Maze} from '../maze/maze.js';
import {MazeError} from '../support/errors.js';
import {freshSeed} from '../support/random.js';
import type {Task} from '../support/task.js';
import {listed, plural} from '../support/text.js';
import {ExitStatus} from './running/file-errors.js';
import {hasTerminal, loadScreens, requireTerminal} from './running/terminal.js';
import type {Flags} from './usage/flags.js';
import {rulesOption} from './usage/options.js';
import {UsageError} from './usage/usage-error.js';

/** `--count` gives up after this many seeds in a row that each repeat a maze. */
const MOST_REPEATS = 200;

type Made = Generated | {maze: Maze};
type Maker = (seed: number) => Task<Made>;

/** `amaze generate`: makes a labyrinth or a puzzle, and writes it or opens it on a screen. */
export default async function generateCommand([extra]: readonly string[], flags: Flags): Promise<number> {
	if (extra !== undefined) {
		throw new UsageError('amaze generate takes only flags; expected --size ROWSxCOLS or --out FILE', extra);
	}
	const make = flags.puzzle ? puzzleMaker(flags) : labyrinthMaker(flags);
	if (flags.count !== undefined) return generateMany(make, flags.count, flags);
	if (wantsScreen(flags)) return generateAndShow(make, flags);
	const {maze} = await generateOne(make, flags);
	await writeOut(mazeChunks(asWritten(maze, flags)), flags);
	return ExitStatus.success;
}

function wantsScreen(flags: Flags): boolean {
	return flags.play === true || flags.watch === true;
}

function generateOne(make: Maker, flags: Flags): Promise<Made> {
	return withProgress('generating', make(flags.seed ?? freshSeed()), flags.puzzle ? 'layouts' : 'steps');
}

async function generateAndShow(make: Maker, flags: Flags): Promise<number> {
	requireTerminal(flags.watch ? '--watch' : '--play', 'leaving it out to print the maze', flags);
	const {showGenerated} = await loadScreens();
	const made = await generateOne(make, flags);
	if (flags.out !== undefined) await writeOut(mazeChunks(asWritten(made.maze, flags)), flags);
	return showGenerated(made, flags);
}

async function generateMany(make: Maker, count: number, flags: Flags): Promise<number> {
	const folder = flags.out;
	if (folder === undefined || folder === '-') {
		throw new UsageError('--count writes files; expected --out FOLDER', '--count');
	}
	const mazes = await differentMazes(make, count, flags);
	await writeAll(
		folder,
		mazes.map((maze, index) => ({name: numberedFileName(index + 1, count), chunks: mazeChunks(maze)})),
		flags,
	);
	return ExitStatus.success;
}

/** Seeds count up from the first, and one that repeats a maze is passed over. */
async function differentMazes(make: Maker, count: number, flags: Flags): Promise<Maze[]> {
	const mazesByHash = new Map<string, Maze>();
	let repeatsInARow = 0;
	for (let seed = flags.seed ?? freshSeed(); mazesByHash.size < count; seed++) {
		const {maze} = await withProgress(`maze ${mazesByHash.size + 1}`, make(seed), 'steps');
		const hash = createHash('sha256').update(maze.cells).digest('hex');
		if (mazesByHash.has(hash)) {
			repeatsInARow += 1;
		} else {
			repeatsInARow = 0;
			mazesByHash.set(hash, asWritten(maze, flags));
		}
		if (repeatsInARow === MOST_REPEATS) {
			throw new MazeError(`found only ${plural(mazesByHash.size, 'different maze')} of this kind; try a larger size`);
		}
	}
	return [...mazesByHash.values()];
}

/** Padded with zeros, so that the names sort in order: `maze-07.txt` of 20. */
function numberedFileName(number: number, count: number): string {
	const digits = String(count).length;
	return `maze-${String(number).padStart(digits, '0')}.txt`;
}

/** With `--bare`, the maze loses its settings. Throws if it would be another maze without them. */
function asWritten(maze: Maze, flags: Flags): Maze {
	if (!flags.bare) return maze;
	const needed: string[] = [];
	if (maze.wait) needed.push('wait: yes');
	if (maze.routes.size > 0) needed.push("critters' routes");
	if (!maze.wrap && hasFacingGaps(maze)) needed.push('wrap: no');
	if (needed.length > 0) {
		throw new MazeError(`this maze needs ${listed(needed)}, which --bare would leave out; try fewer rules`);
	}
	return {...maze, title: undefined, wrap: true};
}

/** The terminal that the maze should fit. There is none with `--seed`, which must give one maze on any terminal. */
function terminalToFit(flags: Flags): Fit | undefined {
	if (!wantsScreen(flags) || flags.seed !== undefined || !hasTerminal(flags)) return undefined;
	return {width: process.stdout.columns, height: process.stdout.rows};
}

function labyrinthMaker(flags: Flags): Maker {
	const rules = rulesOption(flags, labyrinthRules) ?? [];
	const puzzleRule = rules.find(rule => !labyrinthRules.includes(rule));
	if (puzzleRule)
		throw new UsageError(`${puzzleRule} is a rule for puzzles alone; expected --puzzle as well`, '--with');
	const size = flags.size ?? fitted(defaultSize, floorsFor(rules), terminalToFit(flags));
	const request = {
		...size,
		algorithm: flags.carver,
		braid: flags.braid,
		features: rules,
		difficulty: flags.difficulty,
		record: flags.watch,
	};
	return seed => generate({...request, seed});
}

function puzzleMaker(flags: Flags): Maker {
	const request = {
		size: flags.size,
		features: rulesOption(flags, allRules),
		difficulty: flags.difficulty,
		fit: terminalToFit(flags),
	};
	return function* (seed) {
		const maze = yield* makePuzzle({...request, seed});
		return {maze};
	};
}

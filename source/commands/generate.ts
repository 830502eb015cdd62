import {createHash} from 'node:crypto';
import {mazeChunks} from '../formats/write.js';
import {difficulties, type Difficulty} from '../generate/difficulty.js';
import {fitted, type Fit} from '../generate/fitting.js';
import {carverNames} from '../generate/labyrinth/carvers/table.js';
import {generate, type Generated} from '../generate/labyrinth/labyrinth.js';
import {defaultSize, labyrinthRules} from '../generate/labyrinth/request.js';
import {makePuzzle} from '../generate/puzzle/puzzle.js';
import {allRules, puzzleRules} from '../generate/puzzle/recipes.js';
import {withProgress} from '../io/counter.js';
import {writeAll, writeOut} from '../io/write-out.js';
import {hasFacingGaps, type Maze} from '../maze/maze.js';
import {MazeError} from '../support/errors.js';
import {limits} from '../support/limits.js';
import {freshSeed} from '../support/random.js';
import type {Task} from '../support/task.js';
import {listed, plural} from '../support/text.js';
import {ExitStatus} from './running/file-errors.js';
import {hasTerminal, loadScreens, requireTerminal} from './running/terminal.js';
import type {Flags} from './usage/flags.js';
import {oneOf, rulesIn, UsageError, wholeNumber} from './usage/options.js';

const MOST_REPEATS = 200;

type Maker = (seed: number) => Task<Generated | {maze: Maze}>;

export default async function generateCommand([extra]: readonly string[], flags: Flags): Promise<number> {
	if (extra !== undefined) {
		throw new UsageError('amaze generate takes only flags; expected --size ROWSxCOLS or --out FILE', extra);
	}
	const wantsScreen = flags.play === true || flags.watch === true;
	const seed = wholeNumber('seed', flags.seed);
	// A seed or a size must give one maze on any terminal.
	const fit =
		wantsScreen && seed === undefined && hasTerminal(flags)
			? {width: process.stdout.columns, height: process.stdout.rows}
			: undefined;
	const make = flags.puzzle ? puzzleMaker(flags, fit) : labyrinthMaker(flags, fit);
	if (flags.count !== undefined) return generateMany(make, seed ?? freshSeed(), flags);
	if (wantsScreen) requireTerminal(flags.watch ? '--watch' : '--play', 'leaving it out to print the maze', flags);
	const screens = wantsScreen ? await loadScreens() : undefined;
	const made = await withProgress('generating', make(seed ?? freshSeed()), flags.puzzle ? 'layouts' : 'steps');
	if (!wantsScreen || flags.out !== undefined)
		await writeOut(mazeChunks(flags.bare ? bare(made.maze) : made.maze), flags);
	return screens ? screens.showGenerated(made, flags) : ExitStatus.success;
}

/** Seeds count up from the first, and one that repeats a maze is passed over. */
async function generateMany(make: Maker, firstSeed: number, flags: Flags): Promise<number> {
	const count = wholeNumber('count', flags.count)!;
	if (count < 1 || count > limits.generatedMazes)
		throw new UsageError(`--count is ${count}; expected 1 to ${limits.generatedMazes}`, flags.count);
	if ((flags.out ?? '-') === '-' || flags.play || flags.watch)
		throw new UsageError('--count writes files; expected --out FOLDER, and no --play or --watch', '--count');
	const mazes = new Map<string, Maze>();
	for (let seed = firstSeed, repeats = 0; mazes.size < count; seed++) {
		const {maze} = await withProgress(`maze ${mazes.size + 1}`, make(seed), 'steps');
		const key = createHash('sha256').update(maze.cells).digest('hex');
		repeats = mazes.has(key) ? repeats + 1 : 0;
		if (repeats === 0) mazes.set(key, flags.bare ? bare(maze) : maze);
		if (repeats === MOST_REPEATS)
			throw new MazeError(`found only ${plural(mazes.size, 'different maze')} of this kind; try a larger size`);
	}
	const nameOf = (index: number): string => `maze-${String(index + 1).padStart(String(count).length, '0')}.txt`;
	await writeAll(
		flags.out!,
		Array.from(mazes.values(), (maze, index) => [nameOf(index), mazeChunks(maze)]),
		flags,
	);
	return ExitStatus.success;
}

/** The maze as a header and a grid alone would give it. */
function bare(maze: Maze): Maze {
	const needed = [
		...(maze.wait ? ['wait: yes'] : []),
		...(maze.routes.size > 0 ? ["critters' routes"] : []),
		...(!maze.wrap && hasFacingGaps(maze) ? ['wrap: no'] : []),
	];
	if (needed.length > 0)
		throw new MazeError(`this maze needs ${listed(needed)}, which --bare would leave out; try fewer rules`);
	return {...maze, title: undefined, wrap: true};
}

function labyrinthMaker(flags: Flags, fit: Fit | undefined): Maker {
	const {size, algorithm} = flags;
	const asked = rulesIn(flags.with, puzzleRules, labyrinthRules);
	const later = asked?.find(feature => !labyrinthRules.includes(feature));
	if (later) throw new UsageError(`${later} is a rule for puzzles alone; expected --puzzle as well`, '--with');
	const request = {
		...(size === undefined ? fitted(defaultSize, asked?.includes('floors') ? 2 : 1, fit) : sizeOf(size)),
		algorithm: algorithm === undefined ? undefined : oneOf('algorithm', algorithm, carverNames),
		braid: flags.braid === undefined ? undefined : percentOf(flags.braid),
		features: asked,
		difficulty: difficultyOf(flags),
		record: flags.watch,
	};
	return seed => generate({...request, seed});
}

function puzzleMaker(flags: Flags, fit: Fit | undefined): Maker {
	const carving = (['algorithm', 'braid', 'watch'] as const).find(name => flags[name] !== undefined);
	if (carving) throw new UsageError(`a puzzle is not carved; expected no --${carving} with --puzzle`, `--${carving}`);
	const request = {
		size: flags.size === undefined ? undefined : sizeOf(flags.size),
		features: rulesIn(flags.with, puzzleRules, allRules),
		difficulty: difficultyOf(flags),
		fit,
	};
	return function* (seed) {
		return {maze: yield* makePuzzle({...request, seed})};
	};
}

const difficultyOf = ({difficulty}: Flags): Difficulty | undefined =>
	difficulty === undefined ? undefined : oneOf('difficulty', difficulty, difficulties);

function sizeOf(text: string): {rows: number; cols: number} {
	const match = /^(\d+)[x×](\d+)$/i.exec(text);
	if (match) return {rows: Number(match[1]), cols: Number(match[2])};
	throw new UsageError(`--size is "${text}"; expected ROWSxCOLS, such as 21x41`, text);
}

function percentOf(text: string): number {
	const percent = Number(/^(\d+)%?$/.exec(text)?.[1]);
	if (percent <= 100) return percent;
	throw new UsageError(`--braid is "${text}"; expected a whole percentage from 0 to 100`, text);
}

// The mazes to grade on: the built-in ones, or a teacher's own.

import {errorLine} from '../../formats/describe-error.js';
import type {ReadOptions} from '../../formats/read.js';
import {mazeChunks} from '../../formats/write.js';
import {allRules} from '../../generate/puzzle/recipes.js';
import {withProgress} from '../../io/counter.js';
import {listFolder, type Listed} from '../../io/folder.js';
import {loadBytes} from '../../io/load.js';
import {printError} from '../../io/output.js';
import type {Programs} from '../../io/programs/program.js';
import {writeAll} from '../../io/write-out.js';
import {findAnswerKey} from '../../marking/check/judge.js';
import type {Mission} from '../../marking/check/mission-names.js';
import {disguisesOf} from '../../marking/grade/disguise.js';
import {hasNativeRows, statusFile} from '../../marking/grade/maze-files.js';
import {missionProblems} from '../../marking/grade/missions.js';
import {builtInProblems, topicsOf, type Problem} from '../../marking/grade/suite.js';
import {MazeError, mazeErrorOrThrow} from '../../support/errors.js';
import {plural, printable} from '../../support/text.js';
import {readAndNote} from '../running/files.js';
import type {Flags} from '../usage/flags.js';
import {readOptions, rulesOption} from '../usage/options.js';
import {UsageError} from '../usage/usage-error.js';

/** One of a teacher's own mazes, with its file as it is. */
type OwnMaze = {readonly problem: Problem; readonly path: string; readonly bytes: Uint8Array};

/** With a seed, their disguises follow them. */
function builtInFor(flags: Flags, seed: number | undefined): Problem[] {
	const problems = flags.mission ? missionProblems(flags.mission) : builtInProblems(rulesOption(flags, allRules));
	return seed === undefined ? problems : [...problems, ...disguisesOf(problems, seed)];
}

export async function writeMazes(folder: string, flags: Flags): Promise<void> {
	const problems = builtInFor(flags, flags.seed);
	await writeAll(
		folder,
		problems.map(({name, maze, mission}) => ({
			name: `${name}.txt`,
			chunks: mission ? [statusFile(maze)] : mazeChunks(maze),
		})),
		flags,
	);
	printError(printable(`${folder}: wrote ${plural(problems.length, 'maze')}`));
}

async function readOwnMaze({name, path}: Listed, options: ReadOptions, mission?: Mission): Promise<OwnMaze> {
	try {
		const {maze, format} = await readAndNote(path, options);
		const isStatusGrid = format === 'status';
		if (mission && !isStatusGrid) throw new MazeError('this is no status grid; expected only those with --mission');
		// It is solved now, so that a maze past a limit is refused before any program is run.
		await withProgress(path, findAnswerKey(maze));
		const problem = {
			name: name.replace(/\.txt$/, ''),
			topics: topicsOf(maze),
			maze,
			mission: isStatusGrid ? (mission ?? 'shortest') : undefined,
		};
		return {problem, path, bytes: loadBytes(path)};
	} catch (thrown) {
		throw new MazeError(errorLine(path, mazeErrorOrThrow(thrown)));
	}
}

function warnOfOtherSymbols(mazes: readonly OwnMaze[]): void {
	// A status grid can be answered in its own numbers.
	const [first, ...others] = mazes.filter(
		({problem, bytes}) => !problem.mission && !hasNativeRows(problem.maze, bytes),
	);
	if (first === undefined) return;
	const files = others.length > 0 ? `${first.path} and ${others.length} more` : first.path;
	const warning = `${files}: not in the native symbols, in which answers are judged, so a program that prints the rows as given will fail; amaze convert writes native files`;
	printError(printable(warning));
}

/** The problems that the flags ask for. `programs` is told to hand on each of a teacher's own files as it is. */
export async function problemsFor(flags: Flags, seed: number, programs: Programs): Promise<Problem[]> {
	const folder = flags.mazes;
	if (folder === undefined) return builtInFor(flags, seed);

	const options = {...readOptions(flags), seed};
	const mazes: OwnMaze[] = [];
	for (const file of listFolder(folder)) {
		if (!file.isFolder) mazes.push(await readOwnMaze(file, options, flags.mission));
	}
	if (mazes.length === 0) throw new UsageError(`${folder} has no maze files; expected some`, folder);

	warnOfOtherSymbols(mazes);
	for (const {problem, bytes} of mazes) programs.setFile(problem.maze, bytes);
	return mazes.map(({problem}) => problem);
}

import {existsSync} from 'node:fs';
import {availableParallelism} from 'node:os';
import {basename, join, resolve} from 'node:path';
import {stringify} from 'csv-stringify/sync';
import pLimit from 'p-limit';
import {errorLine} from '../formats/describe-error.js';
import type {ReadOptions} from '../formats/read.js';
import {mazeChunks} from '../formats/write.js';
import {allRules} from '../generate/puzzle/recipes.js';
import {showProgress, withProgress} from '../io/counter.js';
import {isFolder, listFolder} from '../io/folder.js';
import {loadBytes} from '../io/load.js';
import {printError} from '../io/output.js';
import {Programs} from '../io/programs/program.js';
import {makeFolder, refuseUnwritable, writeAll, writeOut} from '../io/write-out.js';
import {findKey} from '../marking/check/judge.js';
import {missions, type Mission} from '../marking/check/statuses.js';
import {tableOf} from '../marking/grade/class-table.js';
import {disguisesOf} from '../marking/grade/disguise.js';
import {feedbackFor} from '../marking/grade/feedback.js';
import {grade, type Grade} from '../marking/grade/grade.js';
import {schemeOf} from '../marking/grade/marks.js';
import {hasNativeRows, statusFile} from '../marking/grade/maze-files.js';
import {missionProblems} from '../marking/grade/missions.js';
import {gradescopeOf, jsonOf, rowsOf} from '../marking/grade/records.js';
import {builtInProblems, everyTopic, topicsOf, type Problem} from '../marking/grade/suite.js';
import {ruleNames} from '../maze/rooms.js';
import {MazeError, mazeErrorOrThrow} from '../support/errors.js';
import {freshSeed} from '../support/random.js';
import {jsonLine, plural, printable} from '../support/text.js';
import {sandboxFor} from './running/confining.js';
import {ExitStatus} from './running/file-errors.js';
import {expandWildcards, readAndNote} from './running/files.js';
import type {Flags} from './usage/flags.js';
import {
	itemsOf,
	oneOf,
	readOptions,
	rulesIn,
	secondsOption,
	timeoutOption,
	UsageError,
	wholeNumber,
} from './usage/options.js';

const DEFAULT_SHRINK = 3;
/** Gradescope gives no marks at all after ten minutes. */
const GRADESCOPE_MILLISECONDS = 8 * 60_000;

export default async function gradeCommand(input: readonly string[], given: Flags): Promise<number> {
	// Gradescope's results file is there to be replaced.
	const flags = {...given, force: given.force ?? given.gradescope};
	const deadline = flags.gradescope ? Date.now() + GRADESCOPE_MILLISECONDS : undefined;
	const mission = flags.mission === undefined ? undefined : oneOf('mission', flags.mission, missions);
	if (mission && flags.with)
		throw new UsageError('a status grid has only walls; expected no --with beside --mission', '--with');
	if (flags.mazes !== undefined && flags.with)
		throw new UsageError('--with adds to the built-in mazes; expected it or --mazes, not both', '--with');
	if (flags.mazes === undefined && (flags.wrap ?? flags.wait) !== undefined)
		throw new UsageError('--wrap and --wait are about --mazes; the built-in ones always wrap, and never wait');
	const seed = wholeNumber('seed', flags.seed) ?? freshSeed();
	const builtIn =
		flags.mazes === undefined
			? mission
				? missionProblems(mission)
				: builtInProblems(rulesIn(flags.with, ruleNames, allRules))
			: [];
	const disguised = (): Problem[] => [...builtIn, ...disguisesOf(builtIn, seed)];
	if (flags['write-mazes'] !== undefined)
		return writeMazes(flags['write-mazes'], flags.seed === undefined ? builtIn : disguised(), flags);
	if (!flags.run?.trim())
		throw new UsageError("expected the command that runs a program: amaze grade --run 'java Amaze' [FOLDER...]");
	const folders = await foldersIn(input);
	const forms = (['json', 'csv', 'gradescope'] as const).filter(form => flags[form]);
	if (forms.length > 1) throw new UsageError(`expected --${forms[0]} or --${forms[1]}, not both`, `--${forms[1]}`);
	if (flags.gradescope && folders.length > 1)
		throw new UsageError('--gradescope is for one submission; expected one folder', '--gradescope');

	const milliseconds = timeoutOption(flags);
	if (milliseconds === 0) throw new UsageError(`--timeout is "${flags.timeout}"; expected more than 0`, flags.timeout);
	const shrinkMilliseconds = 1000 * (secondsOption('shrink', flags.shrink) ?? DEFAULT_SHRINK);
	const limit = pLimit(wholeNumber('jobs', flags.jobs, 1) ?? availableParallelism());
	const sandbox = await sandboxFor(input.length > 0 ? folders : [], flags);
	const programs = new Programs({
		run: flags.run,
		build: flags.build,
		usesStdin: flags.stdin ?? false,
		milliseconds,
		sandbox,
	});
	const problems =
		flags.mazes === undefined
			? disguised()
			: await problemsIn(flags.mazes, programs, {...readOptions(flags), seed}, mission);
	const scheme =
		flags.marks &&
		schemeOf(
			flags.marks.flatMap(itemsOf),
			everyTopic.filter(topic => problems.some(({topics}) => topics.includes(topic))),
		);
	prepareOutput(folders, flags);

	let done = 0;
	const onResult = (): void => showProgress(`${++done} of ${folders.length * problems.length} runs, Ctrl-C stops`);
	const options = {
		strict: flags.strict,
		shrinkMilliseconds,
		onResult,
		scheme,
		deadline,
		hidesDisguises: flags.gradescope,
	};
	const grades = await Promise.all(
		folders.map(folder => limit(() => programs.using(folder, program => grade(folder, program, problems, options)))),
	);
	showProgress('');

	const status = grades.every(({passed}) => passed === problems.length) ? ExitStatus.success : ExitStatus.failure;
	process.exitCode = status;
	if (flags.feedback !== undefined)
		await writeAll(
			flags.feedback,
			feedbackNames(folders).map((name, index) => [name, [feedbackFor(grades[index]!)]]),
			flags,
		);
	await writeOut(
		[gradesText(grades, flags, problems.some(problem => problem.disguises ?? problem.mission) ? seed : undefined)],
		flags,
	);
	return status;
}

/** What cannot be written is refused now, rather than after the whole class has been run. */
function prepareOutput(folders: readonly string[], {out, feedback, force}: Flags): void {
	if (feedback !== undefined) {
		// First, since --out may be in it.
		makeFolder(feedback);
		for (const file of feedbackNames(folders).map(name => join(feedback, name))) {
			if (out !== undefined && resolve(out) === resolve(file))
				throw new UsageError(`${out} is where a student's feedback goes; expected another name after --out`, out);
			refuseUnwritable({out: file, force});
		}
	}
	refuseUnwritable({out, force});
}

/** `seed` is given where it made a difference. */
function gradesText(
	grades: readonly Grade[],
	{json, csv, gradescope, feedback, marks}: Flags,
	seed: number | undefined,
): string {
	if (json) return grades.map(each => jsonLine(jsonOf(each, seed))).join('');
	if (gradescope) return jsonLine(gradescopeOf(grades[0]!, seed));
	const repeat = seed === undefined ? [] : [`--seed ${seed} gives the same mazes again.\n`];
	if (csv) {
		for (const line of repeat) printError(line.trim());
		// Without this mark Excel reads accents in the machine's old code page.
		return stringify(rowsOf(grades, marks !== undefined), {
			escape_formulas: true,
			bom: grades.some(({folder}) => /[^ -~]/.test(printable(folder))),
		});
	}

	const failed = feedback === undefined ? grades.filter(({passed, results}) => passed < results.length) : [];
	return [...failed.map(each => feedbackFor(each)), tableOf(grades, marks !== undefined), ...repeat].join('\n');
}

/** Files that a wildcard took in are passed over. */
async function foldersIn(input: readonly string[]): Promise<string[]> {
	const words = input.length > 0 ? await expandWildcards(input, true) : ['.'];
	const folders = [...new Set(words.filter(isFolder))];
	const other = words.find(word => !folders.includes(word));
	if (other !== undefined && (folders.length === 0 || !existsSync(other)))
		throw new UsageError(`"${other}" is not a folder; expected one for each student`, other);
	if (other !== undefined) printError(printable(`${other}: passed over, since it is not a folder`));
	return folders;
}

/** Each folder's own name or, where two share one, their whole paths. */
function feedbackNames(folders: readonly string[]): string[] {
	const own = folders.map(folder => basename(resolve(folder)));
	return (
		new Set(own).size === own.length
			? own
			: folders.map((folder, index) => `${index + 1}-${folder.replaceAll(/[\\/:]+/g, '-')}`)
	).map(name => `${name}.txt`);
}

async function writeMazes(folder: string, problems: readonly Problem[], flags: Flags): Promise<number> {
	if (flags.run !== undefined || flags.mazes !== undefined)
		throw new UsageError(
			'--write-mazes only writes the built-in mazes; expected no --run or --mazes with it',
			'--write-mazes',
		);
	await writeAll(
		folder,
		problems.map(({name, maze, mission}) => [`${name}.txt`, mission ? [statusFile(maze)] : mazeChunks(maze)]),
		flags,
	);
	printError(printable(`${folder}: wrote ${plural(problems.length, 'maze')}`));
	return ExitStatus.success;
}

/** A teacher's own. Programs get each file as it is. */
async function problemsIn(
	folder: string,
	programs: Programs,
	reading: ReadOptions,
	mission: Mission | undefined,
): Promise<Problem[]> {
	const problems: Problem[] = [];
	const foreign: string[] = [];
	for (const {name, path} of listFolder(folder).filter(each => !each.isFolder)) {
		try {
			const {maze, format} = await readAndNote(path, reading);
			if (mission && format !== 'status')
				throw new MazeError('this is no status grid; expected only those with --mission');
			await withProgress(path, findKey(maze));
			const bytes = loadBytes(path);
			programs.setFile(maze, bytes);
			// A status grid can be answered in its own numbers.
			if (format !== 'status' && !hasNativeRows(maze, bytes)) foreign.push(path);
			problems.push({
				name: name.replace(/\.txt$/, ''),
				topics: topicsOf(maze),
				maze,
				mission: format === 'status' ? (mission ?? 'shortest') : undefined,
			});
		} catch (thrown) {
			throw new MazeError(errorLine(path, mazeErrorOrThrow(thrown)));
		}
	}
	if (problems.length === 0) throw new UsageError(`${folder} has no maze files; expected some`, folder);
	if (foreign.length > 0) {
		const files = foreign.length > 1 ? `${foreign[0]} and ${foreign.length - 1} more` : foreign[0];
		printError(
			printable(
				`${files}: not in the native symbols, in which answers are judged, so a program that prints the rows as given will fail; amaze convert writes native files`,
			),
		);
	}
	return problems;
}

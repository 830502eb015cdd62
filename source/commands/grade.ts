import {availableParallelism} from 'node:os';
import pLimit from 'p-limit';
import {showProgress} from '../io/counter.js';
import {Programs} from '../io/programs/program.js';
import {withHandIn} from '../io/programs/student-program.js';
import {gradeCandidates, type Grade, type GradeOptions} from '../marking/grade/grade.js';
import {schemeOf, type Scheme} from '../marking/grade/marks.js';
import {everyTopic, type Problem} from '../marking/grade/suite.js';
import {freshSeed} from '../support/random.js';
import {handInsAmong} from './grading/hand-ins.js';
import {prepareOutput, writeGrades} from './grading/output.js';
import {problemsFor, writeMazes} from './grading/problems.js';
import {sandboxFor} from './running/confining.js';
import {ExitStatus} from './running/file-errors.js';
import type {Flags} from './usage/flags.js';
import {timeoutOption} from './usage/options.js';
import {UsageError} from './usage/usage-error.js';

const DEFAULT_SHRINK_SECONDS = 3;
/** Gradescope gives no marks at all after ten minutes. */
const GRADESCOPE_MILLISECONDS = 8 * 60_000;

/** `amaze grade`: runs each student's program on a set of mazes, and writes their marks and feedback. */
export default async function gradeCommand(input: readonly string[], given: Flags): Promise<number> {
	// Gradescope's results file is there to be replaced.
	const flags = {...given, force: given.force ?? given.gradescope};
	const deadline = flags.gradescope ? Date.now() + GRADESCOPE_MILLISECONDS : undefined;
	if (flags['write-mazes'] !== undefined) {
		await writeMazes(flags['write-mazes'], flags);
		return ExitStatus.success;
	}

	const handIns = await handInsAmong(input);
	// On Gradescope, even the working folder is somebody else's work.
	const isOwnFolder = input.length === 0 && !flags.gradescope;
	const programs = await programsFor(handIns, isOwnFolder, flags);
	const seed = flags.seed ?? freshSeed();
	const problems = await problemsFor(flags, seed, programs);
	const options = gradeOptions(flags, problems, progressCounter(handIns.length * problems.length), deadline);
	prepareOutput(handIns, flags);

	function gradeHandIn(path: string): Promise<Grade> {
		return withHandIn(programs, {path, isOwnFolder}, candidates =>
			gradeCandidates(path, candidates, problems, options),
		);
	}

	const limit = pLimit(flags.jobs ?? availableParallelism());
	const grades = await Promise.all(handIns.map(path => limit(gradeHandIn, path)));
	showProgress('');

	const status = grades.every(({passed}) => passed === problems.length) ? ExitStatus.success : ExitStatus.failure;
	// The status stands even if the reader of the output goes away before its end.
	process.exitCode = status;
	const isSeedUsed = problems.some(({disguises, mission}) => disguises ?? mission);
	await writeGrades(grades, flags, isSeedUsed ? seed : undefined);
	return status;
}

async function programsFor(handIns: readonly string[], isOwnFolder: boolean, flags: Flags): Promise<Programs> {
	const {run, build} = flags;
	if (!run?.trim()) {
		throw new UsageError("expected the command that runs a program: amaze grade --run 'java Amaze' [FOLDER...]");
	}
	if (flags.gradescope && handIns.length > 1) {
		throw new UsageError('--gradescope is for one submission; expected one folder', '--gradescope');
	}
	const milliseconds = timeoutOption(flags);
	if (milliseconds === 0) throw new UsageError('--timeout is "0"; expected more than 0', String(flags.timeout));

	const sandbox = isOwnFolder || flags.unconfined ? undefined : await sandboxFor(handIns, flags);
	return new Programs({run, build, usesStdin: flags.stdin ?? false, milliseconds, sandbox});
}

/** Gives a function to call as each run is done. */
function progressCounter(total: number): () => void {
	let done = 0;
	return () => {
		done += 1;
		showProgress(`${done} of ${total} runs, Ctrl-C stops`);
	};
}

function schemeFor({marks}: Flags, problems: readonly Problem[]): Scheme | undefined {
	if (marks === undefined) return undefined;
	const topicsInUse = everyTopic.filter(topic => problems.some(({topics}) => topics.includes(topic)));
	return schemeOf(marks, topicsInUse);
}

function gradeOptions(
	flags: Flags,
	problems: readonly Problem[],
	onResult: () => void,
	deadline: number | undefined,
): GradeOptions {
	return {
		strict: flags.strict,
		shrinkMilliseconds: 1000 * (flags.shrink ?? DEFAULT_SHRINK_SECONDS),
		scheme: schemeFor(flags, problems),
		hidesDisguises: flags.gradescope,
		onResult,
		deadline,
	};
}

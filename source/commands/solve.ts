import type {ReadOptions} from '../formats/read.js';
import {withProgress} from '../io/counter.js';
import {print, printNotes} from '../io/output.js';
import {rulesOf} from '../maze/maze-rules.js';
import {algorithms, walk, type Algorithm} from '../search/algorithms.js';
import {runChosen} from '../solve/run.js';
import {statusesAfter} from '../solve/statuses.js';
import {wrapNotes} from '../solve/wrap-note.js';
import {printable} from '../support/text.js';
import {ExitStatus, withFile} from './running/file-errors.js';
import {expandWildcards, readFile} from './running/files.js';
import {notesOn, printSolved, type Solved} from './solve-output.js';
import type {Flags} from './usage/flags.js';
import {algorithmOption, readOptions} from './usage/options.js';
import {UsageError} from './usage/usage-error.js';

/** `amaze solve`: prints a report on each file. A bad one does not stop the rest, and the highest exit status counts. */
export default async function solveCommand(input: readonly string[], flags: Flags): Promise<number> {
	const files = await expandWildcards(input);
	if (files.length === 0) throw new UsageError('expected a maze file, or - for standard input: amaze solve FILE');
	const options = readOptions(flags);
	const allowed = Object.values(algorithms);
	// The walk looks for no way, so only a status grid can show it.
	if (flags.statuses) allowed.push(walk);
	const algorithm = algorithmOption(flags, allowed);
	const hasHeadings = files.length > 1 && !flags.json;
	let highestStatus: number = ExitStatus.success;
	let hasPrinted = false;

	async function reportOn(file: string): Promise<number> {
		const solved = await solveFile(file, options, algorithm, flags);
		const status = solved.solving.found || algorithm?.explores ? ExitStatus.success : ExitStatus.failure;
		// Set before printing, since the command ends at once if the program reading its output closes the pipe.
		process.exitCode = Math.max(highestStatus, status);
		printNotes(file, notesOn(solved));
		if (hasHeadings) print(`${hasPrinted ? '\n' : ''}==> ${printable(file)} <==\n`);
		printSolved(solved, flags);
		hasPrinted = true;
		return status;
	}

	for (const file of files) {
		const status = await withFile(file, () => reportOn(file), flags);
		highestStatus = Math.max(highestStatus, status);
	}
	return highestStatus;
}

async function solveFile(
	file: string,
	options: ReadOptions,
	algorithm: Algorithm | undefined,
	flags: Flags,
): Promise<Solved> {
	const reading = await readFile(file, options);
	const rules = rulesOf(reading.maze);
	const {order} = flags;
	let search: Pick<Solved, 'solving' | 'statuses'>;
	if (flags.statuses) {
		search = await withProgress(file, statusesAfter(rules, {algorithm, order, perimeter: reading.perimeter}));
	} else {
		search = {solving: await withProgress(file, runChosen(rules, algorithm, {order}))};
	}
	const route = search.solving.route();
	const notesOnWrapping = await withProgress(file, wrapNotes(reading, route));
	return {...search, file, route, reading: {...reading, notes: [...reading.notes, ...notesOnWrapping]}};
}

import {printLines} from '../io/output.js';
import {rulesOf} from '../maze/maze-rules.js';
import {watchable} from '../search/algorithms.js';
import {defaultAlgorithm} from '../solve/run.js';
import {trace, type SearchStep} from '../solve/trace.js';
import {ExitStatus, withFile} from './running/file-errors.js';
import {readAndNote} from './running/files.js';
import type {Flags} from './usage/flags.js';
import {algorithmOption, oneFile, readOptions} from './usage/options.js';

/** `amaze trace`: prints a line of JSON for each step of a search, as it runs. */
export default function traceCommand(input: readonly string[], flags: Flags): Promise<number> {
	const file = oneFile('trace', input);
	const options = readOptions(flags);
	const chosen = algorithmOption(flags, watchable);
	return withFile(file, async () => {
		const {maze} = await readAndNote(file, options);
		const rules = rulesOf(maze);
		const algorithm = chosen ?? defaultAlgorithm(rules);
		const lastStep = printSteps(trace(rules, algorithm, flags.order));
		const hasFailed = lastStep?.steps === null && !algorithm.explores;
		return hasFailed ? ExitStatus.failure : ExitStatus.success;
	});
}

/** Gives the last step. If the search stops at a limit, the steps up to there are still printed. */
function printSteps(steps: Iterable<SearchStep>): SearchStep | undefined {
	let lastStep: SearchStep | undefined;
	function* lines(): Generator<string> {
		for (const step of steps) {
			lastStep = step;
			yield `${JSON.stringify(step)}\n`;
		}
	}
	printLines(lines());
	return lastStep;
}

import {mkdirSync, readdirSync} from 'node:fs';
import {join} from 'node:path';
import {root} from '../../scripts/project.js';
import {cache} from '../inputs.js';
import {cli, inRounds, median, ms, table, timed, times} from '../measure.js';

const FOLDERS = 4;

/** One folder at a time, beside a shell loop that only runs the same program on the same mazes. */
export async function grading() {
	const mazes = join(cache, 'grading-mazes');
	timed(process.execPath, [cli, 'grade', '--write-mazes', mazes, '--force']);
	const folders = Array.from({length: FOLDERS}, (_, index) => join(cache, `student-${index}`));
	for (const folder of folders) mkdirSync(folder, {recursive: true});
	const run = `"${process.execPath}" "${join(root, 'test', 'support', 'student.js')}"`;
	const loop = `for maze in ${'"$0"/* '.repeat(FOLDERS)}; do ${run} "$maze" >/dev/null; done`;
	const contestants = [
		() => timed('sh', ['-c', loop, mazes]).milliseconds,
		() => timed(process.execPath, [cli, 'grade', '--run', run, '--jobs', '1', ...folders]).milliseconds,
	];
	const [alone, graded] = (await inRounds(3, contestants)).map(median);
	const runs = FOLDERS * readdirSync(mazes).length;
	table(
		'Grading',
		['runs', 'the programs alone', 'amaze grade', 'ratio', 'added to a run'],
		[[runs, ms(alone), ms(graded), times(graded / alone), ms((graded - alone) / runs)]],
	);
}

import {mkdirSync, readdirSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {root} from '../../scripts/project.js';
import {cache} from '../inputs.js';
import {cli, ms, table, timed, times} from '../measure.js';

const STUDENTS = 30;
const slips = ['', '', '', 'no-wrap', 'pads-compulsory', 'stack-for-queue'];

/** A class, half of it with a mistake, graded confined. Beside it, the same programs are only run, two at a time. */
export async function grading() {
	const mazes = join(cache, 'grading-mazes');
	timed(process.execPath, [cli, 'grade', '--write-mazes', mazes, '--seed', '1', '--force']);
	const folders = Array.from({length: STUDENTS}, (_, index) => join(cache, 'class', `student-${index}`));
	for (const [index, folder] of folders.entries()) {
		mkdirSync(folder, {recursive: true});
		writeFileSync(join(folder, 'slip'), slips[index % slips.length]);
	}

	const run = `"${process.execPath}" "${join(root, 'test', 'helpers', 'student.js')}" --slip=$(cat slip)`;
	const loop = `cd "$1"; for maze in "$0"/*; do ${run} "$maze" >/dev/null; done`;
	const alone = timed('sh', ['-c', `printf '%s\\0' "$@" | xargs -0 -n 1 -P 2 sh -c '${loop}' "$0"`, mazes, ...folders]);
	const graded = timed(process.execPath, [cli, 'grade', '--run', run, '--seed', '1', '--jobs', '2', ...folders]);
	table(
		'Grading',
		['students', 'runs', 'the programs alone', 'amaze grade', 'ratio'],
		[
			[
				STUDENTS,
				STUDENTS * readdirSync(mazes).length,
				ms(alone.milliseconds),
				ms(graded.milliseconds),
				times(graded.milliseconds / alone.milliseconds),
			],
		],
	);
}

// Grades in words. Whatever a program or its folder's name gave is made printable here.
import {gridText} from '../../formats/write.js';
import {placeOf, roomName, type Maze} from '../../maze/maze.js';
import {solutionLine} from '../../solve/solving.js';
import {Status} from '../../solve/statuses.js';
import {listed, plural, printable} from '../../support/text.js';
import {firstBadRoom, keyOf} from '../check/judge.js';
import type {Mission} from '../check/statuses.js';
import type {Example, Grade, MazeGrade} from './grade.js';
import {blankStatuses, modelStatuses} from './missions.js';
import type {Outcome} from './outcome.js';
import {everyTopic} from './suite.js';

const [ERROR_LINES, LONGEST_LINE, MAZES_NAMED, FAULTS_SHOWN] = [6, 200, 3, 8];
/** An example larger than this is named but not drawn. */
const LARGEST_DRAWN = {rows: 30, cols: 40};

export const errorTail = (errors = ''): string[] =>
	errors
		.split(/\r\n?|\n/)
		.filter(line => line.trim())
		.slice(-ERROR_LINES)
		.map(line => printable(line.replaceAll('\t', '  ').slice(0, LONGEST_LINE)));

export const diagnosisFor = ({mistake}: MazeGrade): string | undefined => mistake && `${mistake.statement}.`;

/** Columns, with the first `left` of them set flush left. */
function tabulated(rows: ReadonlyArray<readonly string[]>, left: number, gap = '  '): string[] {
	const widths = rows[0]!.map((_, col) => Math.max(...rows.map(row => row[col]?.length ?? 0)));
	return rows.map(row =>
		row
			.map((cell, col) => (col < left ? cell.padEnd(widths[col]!) : cell.padStart(widths[col]!)))
			.join(gap)
			.trimEnd(),
	);
}

export const topicsIn = ({results}: Grade): string[] =>
	everyTopic.filter(topic => results.some(({problem}) => problem.topics.includes(topic)));

export function scoreIn({results}: Grade, topic: string): {passed: number; total: number} {
	const own = results.filter(({problem}) => problem.topics.includes(topic));
	return {passed: own.filter(({verdict}) => verdict === 'right').length, total: own.length};
}

/** The mistakes that were recognised, and the ways in which it failed to run. */
export const summaryOf = ({results}: Grade): string =>
	[
		...new Set(
			results.flatMap(
				({verdict, mistake}) => mistake?.name ?? (verdict === 'right' || verdict === 'wrong' ? [] : verdict),
			),
		),
	].join(', ');

/** Folders by rule: how many of each rule's mazes were right. */
export function tableOf(grades: readonly Grade[], hasMarks: boolean): string {
	const marks = (cell: string | number): string[] => (hasMarks ? [String(cell)] : []);
	const topics = topicsIn(grades[0]!);
	const totals = [
		'of',
		String(grades[0]!.results.length),
		...marks(grades[0]!.mark.outOf),
		...topics.map(topic => String(scoreIn(grades[0]!, topic).total)),
	];
	const rows = grades.map(grade => [
		printable(grade.folder),
		String(grade.passed),
		...marks(grade.mark.score),
		...topics.map(topic => String(scoreIn(grade, topic).passed)),
	]);
	const lines = tabulated([['folder', 'right', ...marks('marks'), ...topics], totals, ...rows], 1);
	return `${lines.map((line, index) => `${line}  ${index < 2 ? '' : summaryOf(grades[index - 2]!)}`.trimEnd()).join('\n')}\n`;
}

/** What is known of a failure that no mistake explains. Failures with the same words are told together. */
function wordsFor({verdict, message, marked}: MazeGrade): string {
	return marked?.result.fault === 'too-long'
		? 'Your way is legal, but not the shortest.'
		: `${verdict}: ${printable(message)}`;
}

/** What a program printed that could not be read, and the end of its error output. */
export function evidenceOf({printed, errors, log}: Outcome): string[] {
	const lines = printed?.split(/\r\n?|\n/).filter(line => line.trim()) ?? [];
	const quoted = lines.slice(0, ERROR_LINES).map(line => `> ${printable(line.slice(0, LONGEST_LINE))}`);
	return [
		...(printed === undefined
			? []
			: lines.length > 0
				? ['It printed:', ...quoted, ...(lines.length > ERROR_LINES ? ['> ...'] : [])]
				: ['It printed nothing.']),
		...errorTail(errors).map(line => `| ${line}`),
		...(log
			? [
					log.right
						? 'Its search log is right, so look at how the way is read back and printed.'
						: `Its search log goes wrong at step ${log.step}: ${log.message}`,
				]
			: []),
	];
}

const WATCH_ADVICE = [
	'To see where your search goes wrong, print "take ROW COL" for each room that it takes, save the maze above, and run:',
	"  amaze watch maze.txt --run 'YOUR COMMAND'",
];

export function feedbackFor({folder, results, passed, examples}: Grade, hidesDisguises = false): string {
	const failed = results.filter(({verdict}) => verdict !== 'right');
	const shown = failed.filter(({problem}) => !(hidesDisguises && problem.disguises));
	const groups = new Map<string, MazeGrade[]>();
	for (const result of shown) {
		const words = diagnosisFor(result) ?? wordsFor(result);
		groups.set(words, [...(groups.get(words) ?? []), result]);
	}

	const faults = [...groups].toSorted(
		([, a], [, b]) => Number(!a[0]!.mistake) - Number(!b[0]!.mistake) || b.length - a.length,
	);
	const paragraphs = faults.slice(0, FAULTS_SHOWN).flatMap(([words, own]) => {
		const names = own.slice(0, MAZES_NAMED).map(({problem}) => printable(problem.name));
		const where = listed(own.length > names.length ? [...names, `${own.length - names.length} more`] : names);
		const {mistake} = own[0]!;
		const example = mistake && examples.find(each => each.mistake === mistake);
		return [
			[words, `  on ${where}`, ...(mistake ? [] : evidenceOf(own[0]!)).map(line => `  ${line}`)],
			...(example ? exampleLines(example) : []),
		];
	});
	const more = faults.slice(FAULTS_SHOWN).flatMap(([, own]) => own).length + failed.length - shown.length;
	const unexplained = examples.find(({mistake, outcome}) => !mistake && (outcome.marked?.report ?? passed > 0));
	const isAboutSearch =
		unexplained?.outcome.marked?.report &&
		!unexplained.from.mission &&
		!['last-line', 'changed-grid', 'malformed'].includes(unexplained.outcome.marked.result.fault!);
	const parts = [
		[`${printable(folder)}: ${passed} of ${results.length} right`],
		...paragraphs,
		...(more > 0 ? [[`${plural(more, 'more maze')} failed.`]] : []),
		...(unexplained ? exampleLines(unexplained) : []),
		...(isAboutSearch ? [WATCH_ADVICE] : []),
	];
	return `${parts.map(lines => lines.join('\n')).join('\n\n')}\n`;
}

const sideBySide = (columns: ReadonlyArray<readonly string[]>): string[] =>
	tabulated(
		Array.from({length: Math.max(...columns.map(({length}) => length))}, (_, row) =>
			columns.map(column => column[row] ?? ''),
		),
		columns.length,
		'    ',
	).map(line => `  ${line}`);

function missionLines(maze: Maze, mission: Mission, yours: Uint8Array | undefined): string[] {
	const linesOf = (statuses: Uint8Array): string[] =>
		gridText(
			maze,
			statuses.map(status => (status <= Status.exit ? 0x30 + status : 0x3f)),
		)
			.trimEnd()
			.split('\n');
	return sideBySide([
		[`From ${roomName(maze, maze.start)}`, ...linesOf(blankStatuses(maze))],
		['Yours', ...(yours ? linesOf(yours) : ['(no grid)'])],
		['A right one', ...linesOf(modelStatuses(maze, mission))],
	]);
}

function exampleLines({maze, outcome, from}: Example): string[][] {
	const origin = maze === from.maze ? printable(from.name) : `shrunk from ${printable(from.name)}`;
	const heading = `The smallest maze that it fails on, ${origin}: ${printable(outcome.message)}.`;
	if (maze.rows * maze.floors > LARGEST_DRAWN.rows || maze.cols > LARGEST_DRAWN.cols)
		return [[`${heading} At ${maze.rows}x${maze.cols} it is too large to draw here.`]];
	if (from.mission) return [[heading], missionLines(maze, from.mission, outcome.marked?.statuses)];
	const {result, report} = outcome.marked ?? {};
	const linesOf = (grid: Uint8Array): string[] =>
		gridText(
			maze,
			grid.map(code => (code > 0x20 && code < 0x7f ? code : 0x3f)),
		)
			.trimEnd()
			.split('\n');
	const yours = report ? [...linesOf(report.grid), printable(report.lastLine)] : ['(no report)'];
	const bad = result && firstBadRoom(maze, result, report?.grid);
	if (bad !== undefined && report) {
		const {row, col, floor} = placeOf(maze, bad);
		const line = floor * (maze.rows + 1) + row;
		yours[line] += ` < ${roomName(maze, bad)}`;
		yours.splice(-1, 0, `${' '.repeat(col)}^`);
	}
	const key = keyOf(maze);
	const size = [maze.rows, maze.cols, ...(maze.floors > 1 ? [maze.floors] : [])].join(' ');
	const columns = [
		[size, ...linesOf(maze.cells)],
		['Yours', ...yours],
		['A right one', ...linesOf(key.grid), ...(bad === undefined || !report ? [] : ['']), solutionLine(key.way)],
	];
	return [[heading], sideBySide(columns)];
}

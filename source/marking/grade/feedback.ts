// Grades in words. Whatever a program or its folder's name gave is made printable here.
import {gridText} from '../../formats/write.js';
import {placeOf, roomName} from '../../maze/maze.js';
import {solutionLine} from '../../solve/solving.js';
import {listed, plural, printable} from '../../support/text.js';
import {diagnosisOf} from '../check/diagnosis.js';
import {firstBadRoom, keyOf} from '../check/judge.js';
import type {Example, Grade, MazeGrade} from './grade.js';

const [ERROR_LINES, LONGEST_LINE, MAZES_NAMED, FAULTS_SHOWN] = [6, 200, 3, 8];
/** An example larger than this is named but not drawn. */
const LARGEST_DRAWN = {rows: 30, cols: 40};

export const errorTail = (errors = ''): string[] =>
	errors
		.split(/\r\n?|\n/)
		.filter(line => line.trim())
		.slice(-ERROR_LINES)
		.map(line => printable(line.replaceAll('\t', '  ').slice(0, LONGEST_LINE)));

export const diagnosisFor = ({mistake}: MazeGrade): string | undefined => mistake && diagnosisOf([mistake]);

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

export const topicsIn = ({results}: Grade): string[] => [...new Set(results.flatMap(({problem}) => problem.topics))];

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
export function tableOf(grades: readonly Grade[]): string {
	const topics = topicsIn(grades[0]!);
	const totals = [
		'of',
		String(grades[0]!.results.length),
		...topics.map(topic => String(scoreIn(grades[0]!, topic).total)),
	];
	const rows = grades.map(grade => [
		printable(grade.folder),
		String(grade.passed),
		...topics.map(topic => String(scoreIn(grade, topic).passed)),
	]);
	const lines = tabulated([['folder', 'right', ...topics], totals, ...rows], 1);
	return `${lines.map((line, index) => `${line}  ${index < 2 ? '' : summaryOf(grades[index - 2]!)}`.trimEnd()).join('\n')}\n`;
}

export function feedbackFor(grade: Grade): string {
	const {folder, results, passed, example} = grade;
	const groups = new Map<string, MazeGrade[]>();
	for (const result of results.filter(({verdict}) => verdict !== 'right')) {
		const words = diagnosisFor(result) ?? `${result.verdict}: ${printable(result.message)}`;
		groups.set(words, [...(groups.get(words) ?? []), result]);
	}
	const faults = [...groups].toSorted(
		([, a], [, b]) => Number(!a[0]!.mistake) - Number(!b[0]!.mistake) || b.length - a.length,
	);
	const paragraphs = faults.slice(0, FAULTS_SHOWN).map(([words, own]) => {
		const names = own.slice(0, MAZES_NAMED).map(({problem}) => printable(problem.name));
		const where = listed(own.length > names.length ? [...names, `${own.length - names.length} more`] : names);
		return [words, `  on ${where}`, ...errorTail(own[0]!.errors).map(line => `  | ${line}`)];
	});
	const more = faults.slice(FAULTS_SHOWN).flatMap(([, own]) => own).length;
	const parts = [
		[`${printable(folder)}: ${passed} of ${results.length} right`],
		...paragraphs,
		...(more > 0 ? [[`${plural(more, 'more maze')} failed.`]] : []),
		...(example?.outcome.marked?.report || (example && passed > 0) ? exampleLines(example) : []),
	];
	return `${parts.map(lines => lines.join('\n')).join('\n\n')}\n`;
}

function exampleLines({maze, outcome, from}: Example): string[][] {
	const origin = maze === from.maze ? printable(from.name) : `shrunk from ${printable(from.name)}`;
	const heading = `The smallest maze that it fails on, ${origin}: ${printable(outcome.message)}.`;
	if (maze.rows * maze.floors > LARGEST_DRAWN.rows || maze.cols > LARGEST_DRAWN.cols) return [[heading]];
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
	const rows = Array.from({length: Math.max(...columns.map(({length}) => length))}, (_, row) =>
		columns.map(column => column[row] ?? ''),
	);
	return [[heading], tabulated(rows, 3, '    ').map(line => `  ${line}`)];
}

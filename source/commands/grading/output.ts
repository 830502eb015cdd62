// Writes grades in the form that the flags ask for.

import {basename, join, resolve} from 'node:path';
import {stringify} from 'csv-stringify/sync';
import stringWidth from 'string-width';
import {printError} from '../../io/output.js';
import {makeFolder, refuseUnwritable, writeAll, writeOut} from '../../io/write-out.js';
import {tableOf} from '../../marking/grade/class-table.js';
import {feedbackFor} from '../../marking/grade/feedback.js';
import type {Grade} from '../../marking/grade/grade.js';
import {gradescopeOf, jsonOf, rowsOf} from '../../marking/grade/records.js';
import {jsonLine, printable} from '../../support/text.js';
import type {Flags} from '../usage/flags.js';
import {UsageError} from '../usage/usage-error.js';

/** A file's name for each hand-in: its own name or, where two share one, their numbers and whole paths. */
function feedbackNames(handIns: readonly string[]): string[] {
	const names = handIns.map(path => `${basename(resolve(path))}.txt`);
	if (new Set(names).size === names.length) return names;
	return handIns.map((path, index) => `${index + 1}-${path.replaceAll(/[\\/:]+/g, '-')}.txt`);
}

/** Refuses now what cannot be written, rather than after the whole class has been run. */
export function prepareOutput(handIns: readonly string[], {out, feedback, force}: Flags): void {
	if (feedback !== undefined) {
		// This comes first, since --out may be in it.
		makeFolder(feedback);
		for (const name of feedbackNames(handIns)) {
			const file = join(feedback, name);
			if (out !== undefined && resolve(out) === resolve(file)) {
				throw new UsageError(`${out} is where a student's feedback goes; expected another name after --out`, out);
			}
			refuseUnwritable({out: file, force});
		}
	}
	refuseUnwritable({out, force});
}

function seedAdvice(seed: number): string {
	return `--seed ${seed} gives the same mazes again.`;
}

function csvText(grades: readonly Grade[], {marks}: Flags): string {
	// Without a byte order mark, Excel reads accents in the machine's old code page.
	const isAllAscii = grades.every(({folder}) => /^[ -~]*$/.test(printable(folder)));
	return stringify(rowsOf(grades, marks !== undefined), {escape_formulas: true, bom: !isAllAscii});
}

function hasFeedback({passed, results, remarks}: Grade): boolean {
	return passed < results.length || remarks.length > 0;
}

/** The table, with the students' feedback above it unless that goes to files. */
function plainText(grades: readonly Grade[], {feedback, marks}: Flags, seed: number | undefined): string {
	const parts = feedback === undefined ? grades.filter(hasFeedback).map(grade => feedbackFor(grade)) : [];
	parts.push(tableOf(grades, {hasMarks: marks !== undefined, widthOf: stringWidth}));
	if (seed !== undefined) parts.push(`${seedAdvice(seed)}\n`);
	return parts.join('\n');
}

function gradesText(grades: readonly Grade[], flags: Flags, seed: number | undefined): string {
	if (flags.json) return grades.map(grade => jsonLine(jsonOf(grade, seed))).join('');
	if (flags.gradescope) return jsonLine(gradescopeOf(grades[0]!, seed));
	if (flags.csv) return csvText(grades, flags);
	return plainText(grades, flags, seed);
}

/** `seed` is given where it made a difference. */
export async function writeGrades(grades: readonly Grade[], flags: Flags, seed: number | undefined): Promise<void> {
	if (flags.feedback !== undefined) {
		const names = feedbackNames(grades.map(({folder}) => folder));
		await writeAll(
			flags.feedback,
			grades.map((grade, index) => ({name: names[index]!, chunks: [feedbackFor(grade)]})),
			flags,
		);
	}
	// A spreadsheet has no place for the seed, so it goes to standard error.
	if (flags.csv && seed !== undefined) printError(seedAdvice(seed));
	await writeOut([gradesText(grades, flags, seed)], flags);
}

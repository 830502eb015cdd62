// A grade in words, for the student. Whatever came from a program or its folder's name is made printable here.

import {listed, plural, printable} from '../../support/text.js';
import type {AnswerFault} from '../check/result.js';
import {evidenceOf} from './evidence.js';
import {exampleParagraphs} from './example.js';
import type {Example} from './find-examples.js';
import type {Grade, MazeGrade} from './grade.js';

const MAZES_NAMED = 3;
const FAULTS_SHOWN = 8;
/** Watching the search would not help with these. */
const PRINTING_FAULTS: ReadonlyArray<AnswerFault | undefined> = ['last-line', 'changed-grid', 'malformed'];
const WATCH_ADVICE = [
	'To see where your search goes wrong, print "take ROW COL" for each room that it takes, save the maze above, and run:',
	"  amaze watch maze.txt --run 'YOUR COMMAND'",
];

/** A list of lines. */
type Paragraph = readonly string[];
/** Failures that are described in the same words, and so are told together. */
type Fault = {readonly words: string; readonly results: readonly MazeGrade[]};

export function diagnosisFor({mistake}: MazeGrade): string | undefined {
	return mistake && `${mistake.statement}.`;
}

function wordsFor(result: MazeGrade): string {
	const diagnosis = diagnosisFor(result);
	if (diagnosis !== undefined) return diagnosis;
	const fault = result.marked?.result.fault;
	if (fault === 'too-long') return 'Your way is legal, but not the shortest.';
	if (fault === 'missed-solution') return 'You find no way, where there is one.';
	return `${result.verdict}: ${printable(result.message)}`;
}

/** Known mistakes come first. Within each kind, the fault on the most mazes does. */
function faultsOf(failures: readonly MazeGrade[]): Fault[] {
	const resultsByWords = new Map<string, MazeGrade[]>();
	for (const result of failures) {
		const words = wordsFor(result);
		resultsByWords.set(words, [...(resultsByWords.get(words) ?? []), result]);
	}

	const faults = Array.from(resultsByWords, ([words, results]) => ({words, results}));
	faults.sort((a, b) => b.results.length - a.results.length);
	const known = faults.filter(({results}) => results[0]!.mistake);
	const unknown = faults.filter(({results}) => !results[0]!.mistake);
	return [...known, ...unknown];
}

function mazeNames(results: readonly MazeGrade[]): string {
	const names = results.slice(0, MAZES_NAMED).map(({problem}) => printable(problem.name));
	if (results.length > MAZES_NAMED) names.push(`${results.length - MAZES_NAMED} more`);
	return listed(names);
}

function faultParagraphs({words, results}: Fault, examples: readonly Example[]): Paragraph[] {
	const first = results[0]!;
	const heading = [words, `  on ${mazeNames(results)}`];
	if (!first.mistake) return [[...heading, ...evidenceOf(first).map(line => `  ${line}`)]];
	const example = examples.find(({mistake}) => mistake === first.mistake);
	return example ? [heading, ...exampleParagraphs(example)] : [heading];
}

/** The example of a failure that no known mistake explains, with advice on how to look into it. */
function unexplainedParagraphs({examples, passed}: Grade): Paragraph[] {
	const example = examples.find(({mistake}) => !mistake);
	if (!example) return [];
	const {marked} = example.outcome;
	// No maze is to blame if the program never answers at all.
	if (!marked?.report) return passed > 0 ? exampleParagraphs(example) : [];

	const isAboutSearch = !example.from.mission && !PRINTING_FAULTS.includes(marked.result.fault);
	return isAboutSearch ? [...exampleParagraphs(example), WATCH_ADVICE] : exampleParagraphs(example);
}

/** A student's whole feedback. With `hidesDisguises`, failures on disguises (unseen copies of mazes) are only counted. */
export function feedbackFor(grade: Grade, hidesDisguises = false): string {
	const failures = grade.results.filter(({verdict}) => verdict !== 'right');
	const open = failures.filter(({problem}) => !(hidesDisguises && problem.disguises));
	const faults = faultsOf(open).slice(0, FAULTS_SHOWN);
	const untold = failures.length - faults.flatMap(({results}) => results).length;

	const paragraphs: Paragraph[] = [[`${printable(grade.folder)}: ${grade.passed} of ${grade.results.length} right`]];
	if (grade.remarks.length > 0) paragraphs.push(grade.remarks.map(printable));
	paragraphs.push(...faults.flatMap(fault => faultParagraphs(fault, grade.examples)));
	if (untold > 0) paragraphs.push([`${plural(untold, 'more maze')} failed.`]);
	paragraphs.push(...unexplainedParagraphs(grade));
	return `${paragraphs.map(lines => lines.join('\n')).join('\n\n')}\n`;
}

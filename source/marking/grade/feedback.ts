// Grades in words. Whatever a program or its folder's name gave is made printable here.
import {listed, plural, printable} from '../../support/text.js';
import {exampleLines} from './example.js';
import type {Grade, MazeGrade} from './grade.js';
import type {Outcome} from './outcome.js';

const [ERROR_LINES, LONGEST_LINE, MAZES_NAMED, FAULTS_SHOWN] = [6, 200, 3, 8];

export const errorTail = (errors = ''): string[] =>
	errors
		.split(/\r\n?|\n/)
		.filter(line => line.trim())
		.slice(-ERROR_LINES)
		.map(line => printable(line.replaceAll('\t', '  ').slice(0, LONGEST_LINE)));

export const diagnosisFor = ({mistake}: MazeGrade): string | undefined => mistake && `${mistake.statement}.`;

/** What is known of a failure that no mistake explains. Failures with the same words are told together. */
function wordsFor({verdict, message, marked}: MazeGrade): string {
	if (marked?.result.fault === 'too-long') return 'Your way is legal, but not the shortest.';
	if (marked?.result.fault === 'missed-solution') return 'You find no way, where there is one.';
	return `${verdict}: ${printable(message)}`;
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
						: `If it is meant to take the nearest room first, its search log goes wrong at step ${log.step}: ${log.message}`,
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

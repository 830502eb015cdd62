import {basename} from 'node:path';
import type {Drawing} from '../export/drawing.js';
import {drawingAt, keyCaption, ruleCaptions, slideAt} from '../export/search-drawing.js';
import {svgChunks} from '../export/svg.js';
import {worksheetChunks, type Exercise} from '../export/worksheet.js';
import {sourceName} from '../formats/source-name.js';
import {withProgress} from '../io/counter.js';
import {printNotes} from '../io/output.js';
import {writeOut} from '../io/write-out.js';
import {Lane} from '../lab/lab.js';
import {SEEN} from '../maze/fast/room-bits.js';
import {rulesOf, type Rules} from '../maze/maze-rules.js';
import type {Maze} from '../maze/maze.js';
import type {Action} from '../maze/moves.js';
import {watchable, type Algorithm} from '../search/algorithms.js';
import {defaultAlgorithm, runChosen} from '../solve/run.js';
import {wrapNotes} from '../solve/wrap-note.js';
import {LimitError, MazeError} from '../support/errors.js';
import {limits} from '../support/limits.js';
import {grouped} from '../support/text.js';
import {ExitStatus, withFile} from './running/file-errors.js';
import {expandWildcards, readAndNote} from './running/files.js';
import type {Flags} from './usage/flags.js';
import {algorithmOption, oneFile, orderOption, readOptions, UsageError, wholeNumber} from './usage/options.js';

type Subject = Pick<Drawing, 'captions' | 'route' | 'markAt' | 'labelAt' | 'isSlide'> &
	Partial<Pick<Drawing, 'moment'>>;

export default async function exportCommand(input: readonly string[], flags: Flags): Promise<number> {
	if (flags.steps) return (await import('./export-steps.js')).exportSteps(oneFile('export --steps', input), flags);
	if ((flags.run ?? flags.log) !== undefined)
		throw new UsageError('--run and --log make a page of steps; expected --steps with them');
	if (/\.html?$/i.test(flags.out ?? '')) return exportWorksheet(await expandWildcards(input), flags);
	if (input.length > 1)
		throw new UsageError('several mazes make a worksheet; expected --out NAME.html, or one file', input[1]);
	const file = oneFile('export', input);
	const options = readOptions(flags);
	const chosen = algorithmOption(flags, watchable);
	const order = orderOption(flags);
	const step = wholeNumber('step', flags.step);
	if (step !== undefined && flags.solution)
		throw new UsageError('expected --solution or --step, not both', '--solution');
	if (/\.(pdf|bmp)$/i.test(flags.out ?? ''))
		throw new UsageError('export writes SVG; expected a name ending in .svg, or .html for a page to print', flags.out);

	return withFile(file, async () => {
		if (/\.(png|jpe?g|webp|gif)$/i.test(flags.out ?? ''))
			return (await import('./export-picture.js')).exportPicture(file, chosen, flags);
		const reading = await readAndNote(file, options);
		const {maze} = reading;
		const rules = drawable(maze);
		let subject: Subject = {captions: []};
		if (step !== undefined)
			subject = await searchAt(file, new Lane(rules, chosen ?? defaultAlgorithm(rules), rules.origin, order), step);
		else if (flags.solution) subject = await solution(file, rules, chosen, order);
		if (flags.solution) printNotes(file, await withProgress(file, wrapNotes(reading, subject.route)));
		await writeOut(svgChunks(drawingOf(rules, maze.title ?? basename(sourceName(file)), subject)), flags);
		return flags.solution && !subject.route && !chosen?.explores ? ExitStatus.failure : ExitStatus.success;
	});
}

function drawable(maze: Maze): Rules {
	if (maze.cells.length > limits.drawnRooms)
		throw new LimitError(`a drawing is limited to ${grouped(limits.drawnRooms)} rooms`);
	return rulesOf(maze);
}

const drawingOf = (rules: Rules, title: string, subject: Subject): Drawing => ({
	rules,
	title,
	moment: rules.origin,
	...subject,
	captions: [...subject.captions, ...ruleCaptions(rules)],
});

/** Nothing is written if any maze is bad. */
async function exportWorksheet(files: readonly string[], flags: Flags): Promise<number> {
	if (files.length === 0) throw new UsageError('expected maze files: amaze export FILE... --out sheet.html');
	const steps = wholeNumber('step', flags.step, 1);
	const chosen = algorithmOption(flags, watchable);
	const exercises: Exercise[] = [];
	for (const [index, file] of files.entries()) {
		const status = await withFile(file, async () => {
			const {maze} = await readAndNote(file, readOptions(flags));
			const [rules, title] = [drawable(maze), `${index + 1}. ${maze.title ?? basename(sourceName(file))}`];
			const blank = drawingOf(rules, title, {captions: []});
			const lane =
				steps === undefined
					? undefined
					: new Lane(rules, chosen ?? defaultAlgorithm(rules), rules.origin, orderOption(flags));
			if (lane) await withProgress(file, lane.record(limits.recordedEntries, steps));
			if (lane?.cutOff) throw new LimitError(lane.cutOff);
			const answer = lane
				? {...drawingAt(lane, lane.total), captions: [keyCaption(lane.recording.algorithm)]}
				: await solution(file, rules, chosen, orderOption(flags));
			exercises.push({maze: blank, answer: {...blank, ...answer}, recording: lane?.recording});
			return ExitStatus.success;
		});
		if (status !== ExitStatus.success) return status;
	}
	await writeOut(worksheetChunks(exercises), flags);
	return ExitStatus.success;
}

async function solution(file: string, rules: Rules, chosen?: Algorithm, order?: readonly Action[]): Promise<Subject> {
	const solving = await withProgress(file, runChosen(rules, chosen, {order}));
	const route = solving.route();
	const captions = [solving.verdict(route)];
	const {reached} = solving.trail;
	if (route) return {captions, route};
	return {
		captions: [...captions, 'Shaded rooms can be reached.'],
		markAt: room => (reached[room]! & SEEN ? 'examined' : undefined),
	};
}

async function searchAt(file: string, lane: Lane, step: number): Promise<Subject> {
	const {recording} = lane;
	await withProgress(file, lane.record(limits.recordedEntries, step));
	if (lane.cutOff) throw new LimitError(`the search ends at step ${recording.steps}: ${lane.cutOff}`);
	if (recording.steps < step)
		throw new MazeError(
			`--step is ${step}, but the search ends at step ${recording.steps}; expected 0 to ${recording.steps}`,
		);
	return slideAt(lane, step);
}

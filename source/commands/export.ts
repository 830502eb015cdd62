import {basename} from 'node:path';
import type {Drawing} from '../export/drawing.js';
import {makeExercise, type Exercise} from '../export/exercise.js';
import {ruleCaptions, slideAt, solutionDrawing, type Overlay} from '../export/search-drawing.js';
import {svgChunks} from '../export/svg.js';
import {worksheetChunks} from '../export/worksheet.js';
import {sourceName} from '../formats/source-name.js';
import {withProgress} from '../io/counter.js';
import {printNotes} from '../io/output.js';
import {writeOut} from '../io/write-out.js';
import {Lane} from '../lab/lane.js';
import {rulesOf, type Rules} from '../maze/maze-rules.js';
import type {Maze} from '../maze/maze.js';
import {watchable, type Algorithm} from '../search/algorithms.js';
import {defaultAlgorithm} from '../solve/run.js';
import {wrapNotes} from '../solve/wrap-note.js';
import {LimitError, MazeError} from '../support/errors.js';
import {limits} from '../support/limits.js';
import {grouped} from '../support/text.js';
import {ExitStatus, withFile} from './running/file-errors.js';
import {expandWildcards, readAndNote} from './running/files.js';
import type {Flags} from './usage/flags.js';
import {algorithmOption, namesWebPage, oneFile, readOptions} from './usage/options.js';
import {UsageError} from './usage/usage-error.js';

const pictureName = /\.(png|jpe?g|webp|gif)$/i;
const unwritableName = /\.(pdf|bmp)$/i;

/** `amaze export` makes a page of steps, a worksheet, a picture or an SVG drawing, by its flags and the name in `--out`. */
export default async function exportCommand(input: readonly string[], flags: Flags): Promise<number> {
	if (flags.steps) {
		const {exportSteps} = await import('./export-steps.js');
		return exportSteps(oneFile('export --steps', input), flags);
	}
	if (namesWebPage(flags.out)) return exportWorksheet(await expandWildcards(input), flags);
	if (input.length > 1) {
		throw new UsageError('several mazes make a worksheet; expected --out NAME.html, or one file', input[1]);
	}

	const file = oneFile('export', input);
	const chosen = algorithmOption(flags, watchable);
	const out = flags.out ?? '';
	if (unwritableName.test(out)) {
		throw new UsageError('export writes SVG; expected a name ending in .svg, or .html for a page to print', out);
	}
	if (pictureName.test(out)) {
		const {exportPicture} = await import('./export-picture.js');
		return withFile(file, () => exportPicture(file, chosen, flags));
	}
	return withFile(file, () => exportDrawing(file, chosen, flags));
}

async function exportDrawing(file: string, chosen: Algorithm | undefined, flags: Flags): Promise<number> {
	const reading = await readAndNote(file, readOptions(flags));
	const rules = drawableRules(reading.maze);
	let overlay: Overlay = {};
	if (flags.step !== undefined) {
		const lane = new Lane(rules, chosen ?? defaultAlgorithm(rules), rules.origin, flags.order);
		overlay = await slideOf(file, lane, flags.step);
	} else if (flags.solution) {
		overlay = await withProgress(file, solutionDrawing(rules, chosen, flags.order));
		printNotes(file, await withProgress(file, wrapNotes(reading, overlay.route)));
	}

	const captions = [...(overlay.captions ?? []), ...ruleCaptions(rules)];
	const drawing: Drawing = {rules, title: titleOf(file, reading.maze), moment: rules.origin, ...overlay, captions};
	await writeOut(svgChunks(drawing), flags);
	const isUnsolved = flags.solution && !overlay.route && !chosen?.explores;
	return isUnsolved ? ExitStatus.failure : ExitStatus.success;
}

function drawableRules(maze: Maze): Rules {
	if (maze.cells.length > limits.drawnRooms) {
		throw new LimitError(`a drawing is limited to ${grouped(limits.drawnRooms)} rooms`);
	}
	return rulesOf(maze);
}

function titleOf(file: string, maze: Maze): string {
	return maze.title ?? basename(sourceName(file));
}

async function slideOf(file: string, lane: Lane, step: number): Promise<Overlay> {
	await withProgress(file, lane.record(limits.recordedEntries, step));
	const last = lane.recording.steps;
	if (lane.cutOff) throw new LimitError(`the search ends at step ${last}: ${lane.cutOff}`);
	if (last < step) throw new MazeError(`--step is ${step}, but the search ends at step ${last}; expected 0 to ${last}`);
	return slideAt(lane, step);
}

/** Nothing is written if any maze is bad. */
async function exportWorksheet(files: readonly string[], flags: Flags): Promise<number> {
	if (files.length === 0) throw new UsageError('expected maze files: amaze export FILE... --out sheet.html');
	if (flags.step === 0) throw new UsageError('--step is "0"; expected a whole number, 1 or more', '0');
	const request = {algorithm: algorithmOption(flags, watchable), order: flags.order, steps: flags.step};

	const exercises: Exercise[] = [];
	for (const [index, file] of files.entries()) {
		const status = await withFile(file, async () => {
			const {maze} = await readAndNote(file, readOptions(flags));
			const title = `${index + 1}. ${titleOf(file, maze)}`;
			exercises.push(await withProgress(file, makeExercise(drawableRules(maze), title, request)));
			return ExitStatus.success;
		});
		if (status !== ExitStatus.success) return status;
	}
	await writeOut(worksheetChunks(exercises), flags);
	return ExitStatus.success;
}

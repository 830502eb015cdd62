import {listNames} from '../board/panels/frontier.js';
import {nameOf} from '../lab/narration.js';
import {actionNames, directions} from '../maze/moves.js';
import type {Recording} from '../solve/recording.js';
import {listed} from '../support/text.js';
import type {Drawing} from './drawing.js';
import {frontierCaptions} from './search-drawing.js';
import {escaped} from './svg-text.js';
import {svgChunks} from './svg.js';

/** Two mazes to a sheet of A4 or Letter, or one if it is tall. */
const STYLE = `@page { margin: 12mm }
body { margin: 0 auto; max-width: 190mm; font-family: "DejaVu Sans", Verdana, sans-serif; color: #1f2637 }
h1 { font-size: 14pt; margin: 0; break-after: avoid }
header { display: flex; justify-content: space-between }
figure { margin: 0; break-inside: avoid }
svg { display: block; width: 100%; height: 118mm }
.tall svg { height: 236mm }
table { width: 100%; border-collapse: collapse; font-size: 10pt; margin-bottom: 6mm }
th, td { border: 1px solid #6b7488; padding: 1mm 2mm; text-align: left; height: 5mm }
th:last-child { width: 70% }
#key { break-before: page }`;

/** A maze, with the search whose steps are to be written down, if there is one. */
export type Exercise = {readonly maze: Drawing; readonly answer: Drawing; readonly recording?: Recording};

/** A row for each step. Only the answer key has them filled in, but for step 0, which shows how. */
function* tableChunks(recording: Recording, isKey: boolean): Generator<string> {
	const {algorithm, order = directions} = recording;
	const lists = listNames(algorithm).join('; ') || 'Frontier';
	yield `<p>${escaped(algorithm.title)}. Try neighbours ${listed(order.map(action => actionNames[action]))}, and mark a room as seen when you add it.</p>\n`;
	yield `<table>\n<tr><th>Step</th><th>${recording.keepsPath ? 'Now at' : 'Room taken'}</th><th>${escaped(lists)} afterwards, next first</th></tr>\n`;
	for (let step = 0; step <= recording.steps; step++) {
		const entry = recording.currentAt(step);
		const cells =
			isKey || step === 0
				? [entry < 0 ? '' : `(${nameOf(recording, entry)})`, frontierCaptions(recording, step, 40).join('; ')]
				: ['', ''];
		yield `<tr><td>${step}</td>${cells.map(cell => `<td>${cell}</td>`).join('')}</tr>\n`;
	}

	yield '</table>\n';
}

function* figures(exercises: readonly Exercise[], isKey: boolean): Generator<string> {
	for (const {maze, answer, recording} of exercises) {
		yield `<figure${maze.rules.maze.rows > 30 ? ' class="tall"' : ''}>\n`;
		yield* svgChunks(isKey ? answer : maze);
		yield '</figure>\n';
		if (recording) yield* tableChunks(recording, isKey);
	}
}

/** One page to print: the mazes, and then their answers, which begin a sheet of their own. */
export function* worksheetChunks(exercises: readonly Exercise[]): Generator<string> {
	yield `<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n<title>Mazes</title>\n<style>\n${STYLE}\n</style>\n`;
	yield `<section>\n<header><h1>${exercises[0]!.recording ? 'Follow the search' : 'Find the shortest way'}</h1><span>Name: ____________________</span></header>\n`;
	yield* figures(exercises, false);
	yield '</section>\n<section id="key">\n<h1>Answer key</h1>\n';
	yield* figures(exercises, true);
	yield '</section>\n</html>\n';
}

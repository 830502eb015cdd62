// A worksheet as one HTML page to print: the questions, and then their key, which begins a sheet of its own.

import type {Drawing} from './drawing.js';
import type {Exercise, StepTable} from './exercise.js';
import {escaped} from './svg-text.js';
import {svgChunks} from './svg.js';

/** Two mazes fit on a sheet of A4 or Letter, or one if it has more rows than this. */
const MOST_ROWS_FOR_HALF_A_SHEET = 30;

const STYLE = `@page { margin: 12mm }
body { margin: 0 auto; max-width: 190mm; font-family: "DejaVu Sans", Verdana, sans-serif; color: #1f2637 }
h1 { font-size: 14pt; margin: 0; break-after: avoid }
header { display: flex; justify-content: space-between }
ul { margin: 2mm 0; padding-left: 5mm; font-size: 9pt }
figure { margin: 0; break-inside: avoid }
svg { display: block; width: 100%; height: 108mm }
.tall svg { height: 216mm }
.small svg { height: 75mm }
table { width: 100%; border-collapse: collapse; font-size: 10pt; margin-bottom: 6mm }
tr { break-inside: avoid }
th, td { border: 1px solid #6b7488; padding: 1mm 2mm; text-align: left; height: 6mm }
th { white-space: nowrap; min-width: 6mm }
th:first-child { width: 10mm }
th.list { width: 60%; white-space: normal }
.two th.list { width: 38% }
#key { break-before: page }`;

export function* worksheetChunks(exercises: readonly Exercise[]): Generator<string> {
	// What is true of every maze is said once, at the top.
	const first = exercises[0]!;
	const shared = first.sentences.filter(sentence => exercises.every(({sentences}) => sentences.includes(sentence)));

	yield '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n';
	yield `<title>Mazes</title>\n<style>\n${STYLE}\n</style>\n`;
	yield `<section>\n<header><h1>${first.task}</h1><span>Name: ____________________</span></header>\n`;
	yield listOf(shared);
	for (const {maze, sentences, table} of exercises) {
		const own = sentences.filter(sentence => !shared.includes(sentence));
		yield* figureChunks(maze, own);
		if (table) yield* tableChunks(blanked(table));
	}

	yield '</section>\n<section id="key">\n<h1>Answer key</h1>\n';
	for (const {answer, table} of exercises) {
		yield* figureChunks(answer, []);
		if (table) yield* tableChunks(table);
	}
	yield '</section>\n</html>\n';
}

function listOf(sentences: readonly string[]): string {
	if (sentences.length === 0) return '';
	return `<ul>\n${sentences.map(sentence => `<li>${escaped(sentence)}</li>\n`).join('')}</ul>\n`;
}

/** A maze no larger than this needs less than half a sheet. Its floors stand side by side. */
const smallMaze = {rows: 9, cols: 20};

function sizeClassOf({rules}: Drawing): string {
	const {rows, cols, floors} = rules.maze;
	if (rows > MOST_ROWS_FOR_HALF_A_SHEET) return ' class="tall"';
	return rows <= smallMaze.rows && cols * floors <= smallMaze.cols ? ' class="small"' : '';
}

function* figureChunks(drawing: Drawing, sentences: readonly string[]): Generator<string> {
	yield `<figure${sizeClassOf(drawing)}>\n`;
	yield* svgChunks(drawing);
	yield listOf(sentences);
	yield '</figure>\n';
}

/** With only the numbers of the steps, and the first row. */
function blanked(table: StepTable): StepTable {
	const {rows} = table;
	const blankRows = rows.slice(1).map(row => row.map((cell, column) => (column === 0 ? cell : '')));
	return {...table, rows: [rows[0]!, ...blankRows]};
}

function* tableChunks({headings, rows, listCount}: StepTable): Generator<string> {
	const firstList = headings.length - listCount;
	const headingCells = headings.map(
		(heading, column) => `<th${column >= firstList ? ' class="list"' : ''}>${escaped(heading)}</th>`,
	);
	yield `<table${listCount > 1 ? ' class="two"' : ''}>\n<thead><tr>${headingCells.join('')}</tr></thead>\n`;
	for (const row of rows) yield `<tr>${row.map(cell => `<td>${escaped(cell)}</td>`).join('')}</tr>\n`;
	yield '</table>\n';
}

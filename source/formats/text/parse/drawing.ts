import type {Body} from '../../stages.js';
import {nonBlank, quotedAt, type Line} from '../lines/line.js';
import {gridEnd} from '../recognise/edge-rows.js';
import {headingOf} from './arrows.js';
import {BAR, blockAt, WalledCells} from './lattice.js';
import {SPACE, type Sheet} from './sheet.js';

const isPost = (character = ' '): boolean => '+oO'.includes(character);
const isPostLine = (line: Line): boolean => isPost(line.text[line.indent]);
const isEndLetter = (character = ''): boolean => /[SGFEAB]/i.test(character) || headingOf(character) !== undefined;
const isLetterLine = (line?: Line): boolean => line?.text.match(/\S/g)?.every(each => isEndLetter(each)) === true;

type Outside = readonly [row: number, col: number, line: Line, index: number];

/** Lines of posts and dashes, with lines of bars between them. */
export function drawingSheet({lines: all}: Body): Sheet {
	const end = gridEnd(all);
	const drawn = nonBlank(all.slice(0, end));
	const lines = drawn.slice(Number(isLetterLine(drawn[0])), drawn.length - Number(isLetterLine(drawn.at(-1))));
	const [top, last] = [lines[0] ?? all[0]!, lines.at(-1)!];
	const posts = lines.filter(isPostLine);
	const width = top.end - top.indent;
	const pitch =
		posts.reduce((least, {text, indent}) => Math.min(least, text.slice(indent + 2).search(/[+oO]/) >>> 0), Infinity) +
		2;
	if (posts[0] !== top || (width - 1) % pitch !== 0 || pitch > width)
		throw top.error('this is not the top of a drawing; expected evenly spaced posts: +---+---+');
	if (posts.length === 1 || !isPostLine(last))
		throw last.error('the drawing stops here; expected a last line of posts: +---+---+');

	const lattice = new WalledCells(top, posts.length - 1, (width - 1) / pitch);
	const outside: Outside[] = [];
	let row = -2;
	for (const [index, line] of lines.entries()) {
		const before = lines[index - 1];
		if (before && isPostLine(line) && isPostLine(before) && line.number <= before.number + 1)
			throw line.error('two lines of posts touch; expected a line of cells between them');
		if (isPostLine(line)) row += 2;
		// A tall cell is drawn on several lines, which all fall on one row.
		outside.push(...readLine(lattice, row + Number(!isPostLine(line)), line, top, pitch));
	}
	for (const [line, edge] of [
		[drawn[0]!, 0],
		[drawn.at(-1)!, lattice.rows - 1],
	] as const) {
		for (const {index} of isLetterLine(line) ? line.text.matchAll(/\S/g) : [])
			outside.push([edge, blockAt(index - top.indent, pitch), line, index]);
	}
	for (const each of outside) lattice.mark(...each, 'outside the drawing; expected it beside a gap in the border');
	if (outside.length > 0) lattice.notes.push('a letter outside the border stands for the gap beside it');
	return lattice.finish(all.slice(end));
}

/** Gives the letters that stand to the left and right of the border. */
function readLine(lattice: WalledCells, row: number, line: Line, top: Line, pitch: number): Outside[] {
	const {text} = line;
	const [left, right, isPosts] = [top.indent, top.end, row % 2 === 0];
	const outside: Outside[] = [];
	let {indent: first, end} = line;
	if (first < left && isEndLetter(text[first])) {
		outside.push([row, 0, line, first++]);
		while (first < left && (first >= end || text[first] === ' ')) first++;
	}
	if (end > right && isEndLetter(text[end - 1])) {
		outside.push([row, lattice.cols - 1, line, --end]);
		while (end > right && text[end - 1] === ' ') end--;
	}
	if (first < left || end > right || (isPosts && line.end - line.indent < right - left)) {
		throw line.error(
			`this line is out of step with the top one; expected it ${right - left} wide, and under it`,
			first < left ? first : Math.min(end, right),
		);
	}
	for (let index = first; index < end; index++) {
		const symbol = text[index]!;
		if (symbol === ' ' || symbol === '.') continue;
		const col = blockAt(index - left, pitch);
		const [room, isOnPosts] = [row * lattice.cols + col, col % 2 === 0];
		const isDrawn = symbol === '-' || symbol === '|' || isPost(symbol);
		const belongs = isPosts && isOnPosts ? isDrawn : !isDrawn || symbol === (isPosts ? '-' : isOnPosts && '|');
		const block = lattice.codes[room];
		if (!belongs || (block !== SPACE && block !== (isDrawn ? BAR : text.charCodeAt(index)))) {
			throw line.error(
				`${quotedAt(line, index)} is out of place in the drawing; expected posts and bars every ${pitch} columns, and one thing between two of them`,
				index,
			);
		}
		if (isDrawn) lattice.codes[room] = BAR;
		else if (block === SPACE) lattice.mark(row, col, line, index, '');
	}
	return outside;
}

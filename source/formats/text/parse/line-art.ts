// Walls drawn with box-drawing characters, or with `_` and `|`.
import {clamp, greatestCommonDivisor} from '../../../support/numbers.js';
import type {Body} from '../../stages.js';
import {nonBlank, quotedAt} from '../lines/line.js';
import {gridEnd} from '../recognise/edge-rows.js';
import {blockAt, WalledCells} from './lattice.js';
import type {Sheet} from './sheet.js';

const up = /[|│┃║└┘├┤┴┼╵╹╰╯┗┛┣┫┻╋╚╝╠╣╩╬]/;
const down = /[|│┃║┌┐├┤┬┼╷╻╭╮┏┓┣┫┳╋╔╗╠╣╦╬]/;
const left = /[-─━═┐┘┤┬┴┼╴╸╮╯┓┛┫┳┻╋╗╝╣╦╩╬]/;
const right = /[-─━═┌└├┬┴┼╶╺╭╰┏┗┣┳┻╋╔╚╠╦╩╬]/;
const drawn = /[-|\u2500-\u257F]/;
const MISPLACED = 'on a wall; expected it in a cell or a gap';

/** The widest spacing that has a post at each of some columns, and never half a wall between two posts. */
function pitchOf(rows: readonly string[], post: RegExp, halfWall: RegExp, least: number): number | undefined {
	const widest = rows.reduce(
		(all, row) => [...row.matchAll(post)].reduce((so, {index}) => greatestCommonDivisor(index, so), all),
		0,
	);
	for (let pitch = widest; pitch >= least; pitch--) {
		const isWhole = (row: string): boolean =>
			[...row.matchAll(halfWall)].every(({index}) => index % pitch === 0 || (index + 1) % pitch === 0);
		if (widest % pitch === 0 && rows.every(isWhole)) return pitch;
	}
	return undefined;
}

/** Whether a side of the border breaks off at a post, between `index` and the next place, and goes on beyond the gap. */
function isRubbedOut(side: string, index: number, pitch: number): boolean {
	const [before, after] = [side.slice(0, index + 1), side.slice(index + 1)];
	const opens = !drawn.test(after.charAt(0)) && index % pitch === 0;
	const closes = !drawn.test(side[index]!) && (index + 1) % pitch === 0;
	return (opens || closes) && drawn.test(before) && drawn.test(after);
}

/** A line or two for each row of cells. Letters and arrows may stand in or beside the gaps of the border. */
export function boxSheet({lines: all}: Body): Sheet {
	const end = gridEnd(all);
	const lines = nonBlank(all.slice(0, end));
	const [first, last] = [
		lines.findIndex(({text}) => drawn.test(text)),
		lines.findLastIndex(({text}) => drawn.test(text)),
	];
	const margin = lines.reduce((least, {text}) => Math.min(least, text.search(drawn) >>> 0), Infinity);
	const rows = lines.slice(first, last + 1).map(({text}) => text.slice(margin));
	const tall = rows.reduce(
		(so, row, index) => (/[-\u2500-\u257F]/.test(row.replaceAll(/[│┃║]/g, '')) ? greatestCommonDivisor(index, so) : so),
		0,
	);
	const wide = pitchOf(rows, /(?![─━═])[|\u2500-\u257F]/g, /[-─━═](?= )| (?=[-─━═])/g, tall > 1 ? 2 : 1);
	if (tall === 0 || wide === undefined || (rows.length - 1) % tall !== 0)
		throw (lines[first] ?? all[0]!).error(
			'these lines are not the walls of a grid; expected their corners evenly spaced',
		);
	const width = rows.reduce((most, row) => Math.max(most, row.search(/[|\u2500-\u257F][^|\u2500-\u257F]*$/)), 0);

	const has = (arm: RegExp, y: number, x: number): boolean => arm.test(rows[y]?.[x] ?? '');
	const sides = [0, width].map(x => rows.map(row => row[x] ?? ' ').join(''));
	const isLooseAcross = (y: number, x: number): boolean =>
		has(right, y, x) !== has(left, y, x + 1) && !((y === 0 || y === rows.length - 1) && isRubbedOut(rows[y]!, x, wide));
	const isLooseDown = (y: number, x: number): boolean =>
		has(down, y, x) !== has(up, y + 1, x) && !((x === 0 || x === width) && isRubbedOut(sides[Number(x > 0)]!, y, tall));
	// Where walls end in stubs, an arm that meets no other shows a line out of step.
	for (const [y, row] of /[╴╵╶╷]/.test(rows.join('')) ? rows.entries() : []) {
		const loose = row.split('').findIndex((_, x) => isLooseAcross(y, x) || isLooseDown(y, x));
		if (loose >= 0)
			throw lines[first + y]!.error(
				'the wall here does not meet the next; expected the lines of the drawing in step',
				margin + loose,
			);
	}
	const lattice = new WalledCells(lines[first]!, (rows.length - 1) / tall, Math.ceil(width / wide), (row, col) => {
		const [y, x] = [(row >> 1) * tall, (col >> 1) * wide];
		return row % 2 === 1
			? has(up, y + 1, x) && (tall > 1 || has(down, y, x))
			: has(left, y, x + 1) && (wide > 1 || has(right, y, x));
	});
	for (const [y, line] of lines.entries()) {
		for (const {index} of line.text.matchAll(/(?!\uFE0F)[^-|\u2500-\u257F\s.·+]/gu)) {
			const row = clamp(blockAt(y - first, tall), 0, lattice.rows - 1);
			lattice.mark(row, clamp(blockAt(index - margin, wide), 0, lattice.cols - 1), line, index, MISPLACED);
		}
	}
	return lattice.finish(all.slice(end));
}

/** One line for each row of cells: `_` is the wall under a cell, and `|` the wall beside it. */
export function underscoreSheet({lines: all}: Body): Sheet {
	const end = gridEnd(all);
	const lines = nonBlank(all.slice(0, end));
	const [top = all[0]!] = lines;
	const margin = lines.reduce((least, {text}) => Math.min(least, text.indexOf('|') >>> 0), Infinity);
	const rows = lines.map(({text}) => text.slice(margin));
	if (top.text.includes('|') || !top.text.includes('_'))
		throw top.error('this is not the top of a maze of _ and |; expected a line of _ above its first row');
	const pitch = pitchOf(rows, /\|/g, /_(?= )| (?=_)/g, 2);
	if (pitch === undefined)
		throw top.error('the walls below are not those of a grid; expected each | an even number of cells from the next');
	const across = Math.ceil(
		rows.reduce((most, row) => Math.max(most, row.lastIndexOf('|'), row.lastIndexOf('_')), 0) / pitch,
	);

	const lattice = new WalledCells(top, rows.length - 1, across, (row, col) => {
		const [text, x] = [rows[(row + 1) >> 1]!, (col >> 1) * pitch];
		const under = text.slice(x + 1, x + pitch);
		// A letter hides the wall under its cell, which is taken to be there only on the border.
		return row % 2 === 1
			? text[x] === '|'
			: under.includes('_') || (row === 2 * (rows.length - 1) && /[a-z]/i.test(under));
	});
	for (const [y, line] of lines.entries()) {
		for (const {index, 0: symbol} of line.text.matchAll(/[^_|\s.,]/g)) {
			if (!/[a-z]/i.test(symbol))
				throw line.error(
					`${quotedAt(line, index)} does not belong in a maze of _ and |; expected those, a space, S or G`,
					index,
				);
			lattice.mark(Math.max(0, 2 * y - 1), blockAt(index - margin, pitch), line, index, MISPLACED);
			if (pitch === 2 && y > 0 && y < lines.length - 1)
				lattice.notes.push(`${symbol} hides the wall under its cell, which is taken to be open`);
		}
	}
	return lattice.finish(all.slice(end));
}

// Walls drawn with box-drawing characters, one line or two to each row of cells. Letters and arrows may stand in the
// cells, or in or beside the gaps of the border.
//
//   ┌───┬───┐
//   │ S │ G │
//   │   ╵   │
//   └───────┘
import {clamp, greatestCommonDivisor} from '../../../support/numbers.js';
import type {Body} from '../../stages.js';
import {nonBlank, type Line} from '../lines/line.js';
import {gridEnd} from '../recognise/edge-rows.js';
import {leftmost, ON_A_WALL, postSpacingOf, roomIndexAt, WalledCells} from './lattice.js';
import type {Sheet} from './sheet.js';

// The characters that have an arm in each direction.
const armUp = /[|│┃║└┘├┤┴┼╵╹╰╯┗┛┣┫┻╋╚╝╠╣╩╬]/;
const armDown = /[|│┃║┌┐├┤┬┼╷╻╭╮┏┓┣┫┳╋╔╗╠╣╦╬]/;
const armLeft = /[-─━═┐┘┤┬┴┼╴╸╮╯┓┛┫┳┻╋╗╝╣╦╩╬]/;
const armRight = /[-─━═┌└├┬┴┼╶╺╭╰┏┗┣┳┻╋╔╚╠╦╩╬]/;

const anyWall = /[-|\u2500-\u257F]/;
/** Any piece of wall but a plain upright one. It shows a line of posts. */
const notUpright = /(?![│┃║])[-\u2500-\u257F]/;
/** Any piece of wall but a plain level one. It shows a column of posts. */
const notLevel = /(?![─━═])[|\u2500-\u257F]/g;
const endOfLevelWall = /[-─━═](?= )| (?=[-─━═])/g;
const lastWallOfLine = /[|\u2500-\u257F][^|\u2500-\u257F]*$/;
/** Anything but a wall, a space or a dot. */
const letterOrArrow = /(?!\uFE0F)[^-|\u2500-\u257F\s.·+]/gu;

/** The lines of a drawing, without their margin. `x` and `y` count its characters and lines. */
type Drawing = {
	readonly rows: readonly string[];
	/** The `x` of the right border. */
	readonly width: number;
	/** Characters, and lines, from one post to the next. */
	readonly cellWidth: number;
	readonly cellHeight: number;
};

export function boxSheet({lines: all}: Body): Sheet {
	const end = gridEnd(all);
	const lines = nonBlank(all.slice(0, end));
	const first = lines.findIndex(({text}) => anyWall.test(text));
	const last = lines.findLastIndex(({text}) => anyWall.test(text));
	const margin = leftmost(lines, anyWall);
	const drawn = lines.slice(first, last + 1);
	const drawing = measure(drawn.map(({text}) => text.slice(margin)));
	if (drawing === undefined) {
		const top = lines[first] ?? all[0]!;
		throw top.error('these lines are not the walls of a grid; expected their corners evenly spaced');
	}
	refuseLooseArms(drawing, drawn, margin);

	const {rows, width, cellWidth, cellHeight} = drawing;
	const down = (rows.length - 1) / cellHeight;
	const across = Math.ceil(width / cellWidth);
	const lattice = new WalledCells(drawn[0]!, down, across, (row, col) => isWall(drawing, row, col));
	for (const [number, line] of lines.entries()) {
		for (const {index} of line.text.matchAll(letterOrArrow)) {
			// One outside the border goes in the gap beside it.
			const row = clamp(roomIndexAt(number - first, cellHeight), 0, lattice.rows - 1);
			const col = clamp(roomIndexAt(index - margin, cellWidth), 0, lattice.cols - 1);
			lattice.mark({row, col, line, index}, ON_A_WALL);
		}
	}
	return lattice.finish(all.slice(end));
}

/** Undefined if the posts are not evenly spaced. */
function measure(rows: readonly string[]): Drawing | undefined {
	let cellHeight = 0;
	for (const [y, row] of rows.entries()) {
		if (notUpright.test(row)) cellHeight = greatestCommonDivisor(y, cellHeight);
	}
	if (cellHeight === 0 || (rows.length - 1) % cellHeight !== 0) return undefined;
	// Only a drawing with no lines between its posts has no characters between them either.
	const cellWidth = postSpacingOf(rows, {post: notLevel, wallEnd: endOfLevelWall, least: cellHeight > 1 ? 2 : 1});
	if (cellWidth === undefined) return undefined;
	const width = rows.reduce((most, row) => Math.max(most, row.search(lastWallOfLine)), 0);
	return {rows, width, cellWidth, cellHeight};
}

const hasArm = ({rows}: Drawing, arm: RegExp, y: number, x: number): boolean => arm.test(rows[y]?.[x] ?? '');

/** A wall is there if the character after its post reaches back. Where that is the next post, both must reach. */
function isWall(drawing: Drawing, row: number, col: number): boolean {
	const {cellWidth, cellHeight} = drawing;
	const y = Math.floor(row / 2) * cellHeight;
	const x = Math.floor(col / 2) * cellWidth;
	const isUpright = row % 2 === 1;
	if (isUpright) return hasArm(drawing, armUp, y + 1, x) && (cellHeight > 1 || hasArm(drawing, armDown, y, x));
	return hasArm(drawing, armLeft, y, x + 1) && (cellWidth > 1 || hasArm(drawing, armRight, y, x));
}

/** In a drawing whose walls end in stubs such as `╴`, an arm that meets no other shows a line out of step. */
function refuseLooseArms(drawing: Drawing, lines: readonly Line[], margin: number): void {
	const {rows} = drawing;
	if (!rows.some(row => /[╴╵╶╷]/.test(row))) return;
	for (const [y, row] of rows.entries()) {
		for (let x = 0; x < row.length; x++) {
			if (!isLooseAcross(drawing, y, x) && !isLooseDown(drawing, y, x)) continue;
			const message = 'the wall here does not meet the next; expected the lines of the drawing in step';
			throw lines[y]!.error(message, margin + x);
		}
	}
}

function isLooseAcross(drawing: Drawing, y: number, x: number): boolean {
	const {rows, cellWidth} = drawing;
	if (hasArm(drawing, armRight, y, x) === hasArm(drawing, armLeft, y, x + 1)) return false;
	const isOnBorder = y === 0 || y === rows.length - 1;
	return !(isOnBorder && isEdgeOfGap(rows[y]!, x, cellWidth));
}

function isLooseDown(drawing: Drawing, y: number, x: number): boolean {
	const {rows, width, cellHeight} = drawing;
	if (hasArm(drawing, armDown, y, x) === hasArm(drawing, armUp, y + 1, x)) return false;
	if (x !== 0 && x !== width) return true;
	const side = rows.map(row => row[x] ?? ' ').join('');
	return !isEdgeOfGap(side, y, cellHeight);
}

/** Whether a gap was rubbed out of one side of the border, from a post at `index` or up to one just after it. */
function isEdgeOfGap(side: string, index: number, spacing: number): boolean {
	const before = side.slice(0, index + 1);
	const after = side.slice(index + 1);
	const opensHere = index % spacing === 0 && !anyWall.test(after.charAt(0));
	const closesHere = (index + 1) % spacing === 0 && !anyWall.test(side[index]!);
	return (opensHere || closesHere) && anyWall.test(before) && anyWall.test(after);
}

import {Cell} from '../maze/cells.js';
import type {Maze} from '../maze/maze.js';
import type {Drawing} from './drawing.js';
import {WAY_STYLE} from './svg-marks.js';
import {cornerOf, OUTLINE, ROOM, roomContents, roomGround} from './svg-rooms.js';
import {brokenLines, escaped, HEADING_SIZE, headingWidth, SLIDE_CHARACTERS} from './svg-text.js';
import {wayPieces} from './svg-way.js';

// Lengths, in the drawing's own units.
const MARGIN = 24;
const LINE_HEIGHT = 22;
/** From the top margin to the board, with a title and without one. The columns' numbers lie in this space. */
const SPACE_WITH_TITLE = 40;
const SPACE_WITHOUT_TITLE = 4;
/** From the top margin to the foot of the title's first line. */
const TITLE_BASELINE = 12;
/** The space that captions add below the board. Half is above them, and half below. */
const CAPTION_PADDING = 8;
/** A rough width for a character of the captions, to make the page wide enough. */
const CHARACTER_WIDTH = 7.6;

/** A unit is this many pixels, unless that would make a side of the picture longer than `LARGEST_PIXELS`. */
const USUAL_ZOOM = 1.5;
const LARGEST_PIXELS = 4000;
/** libxml2 refuses an attribute of 10 MB, and also a run of very long ones, between which it keeps its buffer. */
const LONGEST_PATH = 20_000;

/** The size of the page, and where the board lies on it. */
type Page = {
	readonly width: number;
	readonly height: number;
	readonly titleLines: readonly string[];
	readonly boardLeft: number;
	readonly boardTop: number;
	readonly boardBottom: number;
};

/** A maze as an SVG file, on a white page with its floors side by side. It comes in pieces, since it can be huge. */
export function* svgChunks(drawing: Drawing): Generator<string> {
	const page = layOut(drawing);
	const {width, height, titleLines} = page;
	const zoom = Math.min(USUAL_ZOOM, LARGEST_PIXELS / Math.max(width, height));
	const size = `width="${Math.ceil(width * zoom)}" height="${Math.ceil(height * zoom)}" viewBox="0 0 ${width} ${height}"`;

	yield `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="DejaVu Sans, Verdana, sans-serif" fill="${OUTLINE}">\n`;
	yield `<title>${escaped(titleLines.join(' '))}</title>\n<rect width="100%" height="100%" fill="#fff"/>\n`;
	for (const [index, line] of titleLines.entries()) {
		const y = MARGIN + TITLE_BASELINE + index * LINE_HEIGHT;
		yield centredText(page, y, `font-size="${HEADING_SIZE}" font-weight="bold"`, line);
	}

	yield `<g transform="translate(${page.boardLeft} ${page.boardTop})">\n`;
	yield* boardChunks(drawing);
	yield '</g>\n';

	for (const [index, caption] of drawing.captions.entries()) {
		const y = page.boardBottom + CAPTION_PADDING / 2 + (index + 1) * LINE_HEIGHT;
		yield centredText(page, y, 'font-size="13"', caption);
	}
	yield '</svg>\n';
}

function layOut({title, captions, rules, isSlide}: Drawing): Page {
	const {rows, cols, floors} = rules.maze;
	const titleLines = brokenLines(title);

	// There is a gap of one room between floors.
	const boardWidth = floors * (cols + 1) * ROOM - ROOM;
	const captionLength = Math.max(isSlide ? SLIDE_CHARACTERS : 0, ...captions.map(caption => caption.length));
	const widest = Math.max(boardWidth, captionLength * CHARACTER_WIDTH, ...titleLines.map(headingWidth));
	const width = Math.ceil(widest) + 2 * MARGIN;

	const titleSpace = title === '' ? SPACE_WITHOUT_TITLE : SPACE_WITH_TITLE + (titleLines.length - 1) * LINE_HEIGHT;
	const floorNameSpace = floors > 1 ? LINE_HEIGHT : 0;
	const boardTop = MARGIN + titleSpace + floorNameSpace;
	const boardBottom = boardTop + rows * ROOM;
	const captionSpace = captions.length > 0 ? CAPTION_PADDING + captions.length * LINE_HEIGHT : 0;
	const height = boardBottom + captionSpace + MARGIN;

	return {width, height, titleLines, boardLeft: (width - boardWidth) / 2, boardTop, boardBottom};
}

function centredText(page: Page, y: number, style: string, text: string): string {
	return `<text x="${page.width / 2}" y="${y}" ${style} text-anchor="middle">${escaped(text)}</text>\n`;
}

/** The layers of the board, from the bottom up. */
function* boardChunks(drawing: Drawing): Generator<string> {
	const {rules, route} = drawing;
	for (let floor = 0; floor < rules.maze.floors; floor++) yield* floorChunks(rules.maze, floor);
	yield* roomChunks(drawing, 'ground', roomGround);
	if (route) yield* paths(WAY_STYLE, wayPieces(rules, route), 'id="way" ');
	if (drawing.isLive) yield `<path class="way" ${WAY_STYLE}/>\n`;
	yield* roomChunks(drawing, 'contents', roomContents);
}

/** One floor's name, the numbers of its columns and rows, its grid and its walls. */
function* floorChunks(maze: Maze, floor: number): Generator<string> {
	const {rows, cols, floors, cells} = maze;
	const firstRoom = floor * rows * cols;
	const left = cornerOf(maze, firstRoom).x;

	if (floors > 1) yield `<text x="${left}" y="${-LINE_HEIGHT}" font-size="13">Floor ${floor}</text>\n`;
	for (let col = 0; col < cols; col++) yield lineNumber({x: left + (col + 0.5) * ROOM, y: -8}, col);
	if (floor === 0) {
		for (let row = 0; row < rows; row++) yield lineNumber({x: -14, y: (row + 0.65) * ROOM}, row);
	}

	const across = Array.from({length: rows + 1}, (_, row) => `M${left} ${row * ROOM}h${cols * ROOM}`);
	const down = Array.from({length: cols + 1}, (_, col) => `M${left + col * ROOM} 0v${rows * ROOM}`);
	yield* paths('stroke="#c9cfdc"', [...across, ...down]);
	yield* paths('fill="#39425c"', wallOutlines(cells.subarray(firstRoom, firstRoom + rows * cols), cols, left));
}

function lineNumber({x, y}: {x: number; y: number}, number: number): string {
	return `<text x="${x}" y="${y}" font-size="9" fill="#6b7488" text-anchor="middle">${number}</text>`;
}

/** A rectangle for each run of walls along a row. */
function* wallOutlines(cells: Uint8Array, cols: number, left: number): Generator<string> {
	for (let row = 0; row * cols < cells.length; row++) {
		let col = 0;
		while (col < cols) {
			const firstCol = col;
			while (col < cols && cells[row * cols + col] === Cell.wall) col += 1;
			const width = (col - firstCol) * ROOM;
			if (width > 0) yield `M${left + firstCol * ROOM} ${row * ROOM}h${width}v${ROOM}h${-width}z`;
			col += 1;
		}
	}
}

/**
 * Joins pieces into as few paths as parsers accept. A new path can begin only at a piece that moves the pen. Only the first
 * path is given `firstAttributes`.
 */
function* paths(style: string, pieces: Iterable<string>, firstAttributes = ''): Generator<string> {
	let attributes = firstAttributes + style;
	let outline = '';
	for (const piece of pieces) {
		if (outline.length > LONGEST_PATH && piece.startsWith('M')) {
			yield `<path ${attributes} d="${outline}"/>\n`;
			attributes = style;
			outline = '';
		}
		outline += piece;
	}
	yield `<path ${attributes} d="${outline}"/>\n`;
}

/** One layer of every room, a row at a time. */
function* roomChunks(drawing: Drawing, layer: string, draw: typeof roomGround): Generator<string> {
	const {maze} = drawing.rules;
	for (let rowStart = 0; rowStart < maze.cells.length; rowStart += maze.cols) {
		let chunk = '';
		for (let room = rowStart; room < rowStart + maze.cols; room++) {
			const inside = draw(drawing, room);
			if (inside === '' && !drawing.isLive) continue;
			const id = drawing.isLive ? `data-${layer}="${room}" ` : '';
			const {x, y} = cornerOf(maze, room);
			chunk += `<g ${id}transform="translate(${x} ${y})">${inside}</g>\n`;
		}
		if (chunk !== '') yield chunk;
	}
}

import {Cell} from '../maze/cells.js';
import type {Rules} from '../maze/maze-rules.js';
import {crossesEdge, neighbourWithin, placeOf, type Maze} from '../maze/maze.js';
import {isDirection, opposite, wrapsOver, type Action, type Route} from '../maze/moves.js';
import type {Drawing} from './drawing.js';
import {OUTLINE, roomContents, roomGround} from './svg-rooms.js';
import {brokenLines, escaped, headingWidth, SLIDE_CHARACTERS} from './svg-text.js';

/** The side of a room, in the drawing's units. */
const ROOM = 24;
const MARGIN = 24;
const LINE = 22;
/** A rough width for a character of the captions, to make the page wide enough. */
const CHARACTER = 7.6;
/** libxml2 refuses an attribute of 10 MB, and also a run of very long ones, between which it keeps its buffer. */
const LONGEST_PATH = 20_000;
/** The way is picked up afresh after this many steps, which gives its path a place to be split. */
const LONGEST_STROKE = 2000;
const LARGEST_PIXELS = 4000;
const WAY = '#0d9488';
/** A maze on a white page, floors side by side. */
export function* svgChunks(drawing: Drawing): Generator<string> {
	const {title, captions, rules} = drawing;
	const {rows, cols, floors} = rules.maze;
	const boardsWidth = floors * (cols + 1) * ROOM - ROOM;
	const heading = brokenLines(title);
	const top = MARGIN + (title === '' ? 4 : 40) + (heading.length - 1 + (floors > 1 ? 1 : 0)) * LINE;
	const textWidth = Math.max(
		drawing.isSlide ? SLIDE_CHARACTERS * CHARACTER : 0,
		...heading.map(headingWidth),
		...captions.map(({length}) => length * CHARACTER),
	);
	const width = Math.ceil(Math.max(boardsWidth, textWidth)) + 2 * MARGIN;
	const height = top + rows * ROOM + (captions.length > 0 ? 8 : 0) + captions.length * LINE + MARGIN;
	const zoom = Math.min(1.5, LARGEST_PIXELS / Math.max(width, height));
	const cornerOf = (room: number): [number, number] => {
		const {row, col, floor} = placeOf(rules.maze, room);
		return [(floor * (cols + 1) + col) * ROOM, row * ROOM];
	};

	yield `<svg xmlns="http://www.w3.org/2000/svg" width="${Math.ceil(width * zoom)}" height="${Math.ceil(height * zoom)}" viewBox="0 0 ${width} ${height}" font-family="DejaVu Sans, Verdana, sans-serif" fill="${OUTLINE}">\n`;
	yield `<title>${escaped(heading.join(' '))}</title>\n<rect width="100%" height="100%" fill="#fff"/>\n`;
	for (const [index, line] of heading.entries()) {
		yield `<text x="${width / 2}" y="${MARGIN + 12 + index * LINE}" font-size="18" font-weight="bold" text-anchor="middle">${escaped(line)}</text>\n`;
	}
	yield `<g transform="translate(${(width - boardsWidth) / 2} ${top})">\n`;
	for (let floor = 0; floor < floors; floor++) yield* floorChunks(rules.maze, floor, cornerOf);
	yield* roomChunks(drawing, cornerOf, 'ground', roomGround);
	if (drawing.route) yield* wayChunks(rules, drawing.route, cornerOf);
	yield* roomChunks(drawing, cornerOf, 'contents', roomContents);
	yield '</g>\n';
	for (const [index, caption] of captions.entries()) {
		yield `<text x="${width / 2}" y="${top + rows * ROOM + 4 + (index + 1) * LINE}" font-size="13" text-anchor="middle">${escaped(caption)}</text>\n`;
	}
	yield '</svg>\n';
}

type CornerOf = (room: number) => [number, number];

function* floorChunks({rows, cols, floors, cells}: Maze, floor: number, cornerOf: CornerOf): Generator<string> {
	const first = floor * rows * cols;
	const [left] = cornerOf(first);
	if (floors > 1) yield `<text x="${left}" y="-22" font-size="13">Floor ${floor}</text>\n`;
	const number = (x: number, y: number, value: number): string =>
		`<text x="${x}" y="${y}" font-size="9" fill="#6b7488" text-anchor="middle">${value}</text>`;
	for (let col = 0; col < cols; col++) yield number(left + (col + 0.5) * ROOM, -8, col);
	for (let row = 0; floor === 0 && row < rows; row++) yield number(-14, (row + 0.65) * ROOM, row);
	const across = Array.from({length: rows + 1}, (_, row) => `M${left} ${row * ROOM}h${cols * ROOM}`);
	const down = Array.from({length: cols + 1}, (_, col) => `M${left + col * ROOM} 0v${rows * ROOM}`);
	yield* paths('stroke="#c9cfdc"', [...across, ...down]);
	yield* paths('fill="#39425c"', wallOutlines(cells.subarray(first, first + rows * cols), cols, left));
}

function* wallOutlines(cells: Uint8Array, cols: number, left: number): Generator<string> {
	for (let start = 0; start < cells.length; start += cols) {
		for (let room = start, end = start; room < start + cols; room = ++end) {
			while (end < start + cols && cells[end] === Cell.wall) end++;
			const [x, y, width] = [left + (room - start) * ROOM, (start / cols) * ROOM, (end - room) * ROOM];
			if (width > 0) yield `M${x} ${y}h${width}v${ROOM}h${-width}z`;
		}
	}
}

/** As few paths as parsers accept. Each begins with a piece that moves the pen, and only the first has `first`. */
function* paths(style: string, pieces: Iterable<string>, first = ''): Generator<string> {
	let [outline, own] = ['', first];
	for (const piece of pieces) {
		if (outline.length > LONGEST_PATH && piece.startsWith('M')) {
			yield `<path ${own}${style} d="${outline}"/>\n`;
			[outline, own] = ['', ''];
		}
		outline += piece;
	}
	yield `<path ${own}${style} d="${outline}"/>\n`;
}

function* roomChunks(drawing: Drawing, cornerOf: CornerOf, layer: string, draw: typeof roomGround): Generator<string> {
	const {maze} = drawing.rules;
	for (let start = 0; start < maze.cells.length; start += maze.cols) {
		let chunk = '';
		for (let room = start; room < start + maze.cols; room++) {
			const inside = draw(drawing, room);
			const live = drawing.isLive ? `data-${layer}="${room}" ` : '';
			if (inside || live) chunk += `<g ${live}transform="translate(${cornerOf(room).join(' ')})">${inside}</g>\n`;
		}
		if (chunk) yield chunk;
	}
}

function wayChunks(rules: Rules, route: Route, cornerOf: CornerOf): Generator<string> {
	const style = `fill="none" stroke="${WAY}" stroke-opacity=".75" stroke-width="7" stroke-linecap="round" stroke-linejoin="round"`;
	return paths(style, wayStrokes(rules, route, cornerOf), 'id="way" ');
}

/** A line through the rooms' centres. It breaks at pads and elevators, and runs out to the edge where it wraps. */
function* wayStrokes(rules: Rules, route: Route, cornerOf: CornerOf): Generator<string> {
	const {rooms, actions} = route;
	const centre = (room: number): string =>
		cornerOf(room)
			.map(value => value + ROOM / 2)
			.join(' ');
	const halves = [`0 -${ROOM / 2}`, `0 ${ROOM / 2}`, `-${ROOM / 2} 0`, `${ROOM / 2} 0`];
	yield `M${centre(rooms[0]!)}`;
	const atEdge = (room: number, side: Action): number => {
		let last = room;
		while (!crossesEdge(rules.maze, last, side)) last = neighbourWithin(rules.maze, last, side);
		return last;
	};
	for (const step of actions.keys()) {
		const stride = rules.strideOf(route, step);
		const {off, action, to} = stride;
		const back = opposite(action);
		if (!isDirection(action)) yield `M${centre(to)}`;
		else if (wrapsOver(stride)) {
			const [last, first] = [atEdge(off, action), atEdge(to, back)];
			const run = last === off ? '' : `L${centre(last)}`;
			yield `M${centre(off)}${run}l${halves[action]}M${centre(first)}m${halves[back]}L${centre(to)}`;
		} else yield `${off === rooms[step] && (step + 1) % LONGEST_STROKE > 0 ? '' : `M${centre(off)}`}L${centre(to)}`;
	}
}

import {hex, mix} from '../board/paint/colour.js';
import {palettes} from '../board/paint/palettes.js';
import {Cell, symbolOf} from '../maze/cells.js';
import type {Rules} from '../maze/maze-rules.js';
import {crossesEdge, isOpenBeside, neighbourWithin, placeOf, type Maze} from '../maze/maze.js';
import {directions, isDirection, opposite, wrapsOver, type Action, type Position, type Route} from '../maze/moves.js';
import {ruleOf, typeOf} from '../maze/rooms.js';
import type {Look} from '../maze/rules/look.js';
import {isSlippery} from '../maze/slides.js';
import type {Mark} from '../solve/marks.js';
import {printable} from '../support/text.js';
import {brokenLines, headingWidth, SLIDE_CHARACTERS} from './svg-text.js';

export type Drawing = {
	readonly rules: Rules;
	readonly title: string;
	readonly captions: readonly string[];
	/** Makes the page as wide as the longest caption of any step. */
	readonly isSlide?: boolean;
	/** The turn and gates to draw. */
	readonly moment: Position;
	readonly route?: Route;
	readonly markAt?: (room: number) => Mark | undefined;
	readonly labelAt?: (room: number) => string | undefined;
};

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
const OUTLINE = '#1f2637';
const WAY = '#0d9488';
/** The bright hues, which are made paler still for the page. */
const palette = palettes.dark;
const turns = [270, 90, 180, 0];

const searchStyles: Partial<Record<Mark, string>> = {
	examined: 'fill="#d5e2ff"',
	path: 'fill="#d5e2ff"',
	backward: 'fill="#ead6ff" stroke="#6a2fb0" stroke-dasharray="1 2"',
	frontier: 'fill="#ffe9ad" stroke="#a86a00" stroke-dasharray="3 2"',
	current: `fill="#ffc94d" stroke="${OUTLINE}" stroke-width="2.5"`,
};

const escaped = (text: string): string =>
	printable(text)
		.toWellFormed()
		.replaceAll(/[&<>"']/g, character => `&#${character.codePointAt(0)};`);
const pale = (colour: number): string => hex(mix(colour, 0xffffff, 0.35));
const letter = (text: string): string =>
	`<text x="12" y="17" font-size="14" font-weight="bold" text-anchor="middle">${text}</text>`;
const disc = (fill: string, text: string): string =>
	`<circle cx="12" cy="12" r="10" fill="${fill}" stroke="${OUTLINE}"/>${letter(text)}`;
const square = (style: string, text: string): string =>
	`<rect x="2" y="2" width="20" height="20" rx="3" ${style}/>${letter(text)}`;

/** A look, drawn in a square from 0,0. Shut things are filled and open ones dashed, so that they photocopy. */
function shapeOf({shape, hue, heading, outline}: Look, text: string): string {
	const turned = (path: string): string =>
		heading === undefined || !isDirection(heading)
			? ''
			: `<path d="${path}" transform="rotate(${turns[heading]} 12 12)"/>`;
	if (outline)
		return `<path d="${outline}" fill="none" stroke="${hex(palettes.light[hue])}" stroke-width="2" stroke-linecap="round"/>`;
	switch (shape) {
		case 'belt':
			return turned('M7 6l12 6l-12 6z');
		case 'door':
		case 'slab':
			return square(`fill="${hex(palette[hue])}" stroke="${OUTLINE}" stroke-width="2"`, text);
		case 'doorway':
			return square(`fill="#fff" stroke="${OUTLINE}" stroke-dasharray="3 2"`, text);
		case 'gem':
			return `<path d="M12 0l12 12l-12 12l-12-12z" fill="${pale(palette[hue])}" stroke="${OUTLINE}"/>${letter(text)}`;
		default:
			return turned('M21 7l6 5l-6 5z') + disc(pale(palette[hue]), text);
	}
}

/** The actor that stands in a room, or else what is built into it. */
function pieceIn(rules: Rules, room: number, {turn, world}: Position): string {
	const [cell, now] = [rules.maze.cells[room]!, rules.now(turn, world)];
	for (const [{rooms}, actors] of rules.actors) {
		const figure = actors.figureIn(room, now);
		if (figure) return shapeOf(figure, escaped(rooms[0]!.symbols));
	}

	const {look, isUsedUp} = typeOf(cell)!;
	if (!look || ruleOf(cell)?.actors || isUsedUp?.(cell, now)) return '';
	return shapeOf(
		look({cell, isShut: rules.whyShut(room, turn, world) !== undefined, rides: []}),
		escaped(symbolOf(cell)),
	);
}

/** A maze on a white page, floors side by side. */
export function* svgChunks(drawing: Drawing): Generator<string> {
	const {title, captions, rules} = drawing;
	const {rows, cols, floors} = rules.maze;
	const boardsWidth = floors * (cols + 1) * ROOM - ROOM;
	const heading = brokenLines(title);
	const top = MARGIN + 40 + (heading.length - 1 + (floors > 1 ? 1 : 0)) * LINE;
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
	yield* roomChunks(drawing, cornerOf, room => ground(drawing, room));
	if (drawing.route) yield* wayChunks(rules, drawing.route, cornerOf);
	yield* roomChunks(drawing, cornerOf, room => contents(drawing, room));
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

function* roomChunks({rules: {maze}}: Drawing, cornerOf: CornerOf, draw: (room: number) => string): Generator<string> {
	for (let start = 0; start < maze.cells.length; start += maze.cols) {
		let chunk = '';
		for (let room = start; room < start + maze.cols; room++) {
			const inside = draw(room);
			if (inside) chunk += `<g transform="translate(${cornerOf(room).join(' ')})">${inside}</g>\n`;
		}
		if (chunk) yield chunk;
	}
}

/** What lies under the way: ice, and the mark of a search. */
function ground({rules, markAt}: Drawing, room: number): string {
	const mark = markAt?.(room);
	const ice = isSlippery(rules.maze, room) ? '<rect x=".5" y=".5" width="23" height="23" fill="#e3f4ff"/>' : '';
	return mark ? `<rect x="1.5" y="1.5" width="21" height="21" ${searchStyles[mark] ?? searchStyles.examined}/>` : ice;
}

function contents({rules, moment, labelAt}: Drawing, room: number): string {
	const piece = pieceIn(rules, room, moment);
	const label = labelAt?.(room);
	return wrapMarks(rules.maze, room) + piece + (label === undefined ? '' : piece ? badge(label) : plainNumber(label));
}

const plainNumber = (label: string): string =>
	`<text x="12" y="16" font-size="${label.length > 3 ? 7 : 10}" text-anchor="middle">${label}</text>`;

/** A number in the corner of a room that has something in its middle. */
function badge(label: string): string {
	const width = 4.6 * label.length + 2;
	return `<rect x="${24 - width}" y="15.5" width="${width}" height="8.5" rx="2" fill="#fff" stroke="${OUTLINE}" stroke-width=".5"/><text x="${24 - width / 2}" y="22.3" font-size="7" text-anchor="middle">${label}</text>`;
}

/** An arrowhead on each edge of the board by which a room leads to the far side. */
function wrapMarks(maze: Maze, room: number): string {
	if (!maze.wrap || maze.cells[room] === Cell.wall) return '';
	return directions
		.filter(side => crossesEdge(maze, room, side) && isOpenBeside(maze, room, side))
		.map(
			side =>
				`<path class="wrap" d="M24 7l5 5l-5 5z" fill="${hex(palettes.light.accent)}" transform="rotate(${turns[side]} 12 12)"/>`,
		)
		.join('');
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

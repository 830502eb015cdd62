// One room of an SVG drawing, in a square of 24 from 0,0.

import {hex, mix} from '../board/paint/colour.js';
import {palettes} from '../board/paint/palettes.js';
import {Cell, symbolOf} from '../maze/cells.js';
import type {Rules} from '../maze/maze-rules.js';
import {crossesEdge, isOpenBeside, type Maze} from '../maze/maze.js';
import {directions, isDirection, type Position} from '../maze/moves.js';
import {ruleOf, typeOf} from '../maze/rooms.js';
import type {Look} from '../maze/rules/look.js';
import {isSlippery} from '../maze/slides.js';
import type {Mark} from '../solve/marks.js';
import type {RoomsDrawing} from './drawing.js';
import {escaped} from './svg-text.js';

export const OUTLINE = '#1f2637';
/** The bright hues, which are made paler still for the page. */
const palette = palettes.dark;
const turns = [270, 90, 180, 0];

const searchStyles: Partial<Record<Mark, string>> = {
	examined: 'fill="#d5e2ff"',
	path: 'fill="#d5e2ff"',
	backward: 'fill="#ead6ff" stroke="#6a2fb0" stroke-dasharray="1 2"',
	frontier: 'fill="#ffe9ad" stroke="#a86a00" stroke-dasharray="3 2"',
	detour: 'fill="#ff8f98" stroke="#a00010" stroke-width="2.5"',
	hint: 'fill="#fff" stroke="#a00010" stroke-width="2" stroke-dasharray="3 2"',
	current: `fill="#ffc94d" stroke="${OUTLINE}" stroke-width="2.5"`,
};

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

/** What lies under the way: ice, and the mark of a search. */
export function roomGround({rules, markAt}: RoomsDrawing, room: number): string {
	const mark = markAt?.(room);
	const ice = isSlippery(rules.maze, room) ? '<rect x=".5" y=".5" width="23" height="23" fill="#e3f4ff"/>' : '';
	return mark ? `<rect x="1.5" y="1.5" width="21" height="21" ${searchStyles[mark] ?? searchStyles.examined}/>` : ice;
}

export function roomContents({rules, moment, labelAt}: RoomsDrawing, room: number): string {
	const piece = pieceIn(rules, room, moment);
	const label = labelAt?.(room);
	return (
		wrapMarks(rules.maze, room) +
		piece +
		(label === undefined ? '' : piece ? badge(label.split('\n')[0]!) : plainNumber(label))
	);
}

/** A label of two lines is a rank above the sum that makes it. */
function plainNumber(label: string): string {
	const [number = '', sum] = label.split('\n');
	const line = (y: number, size: number, text: string): string =>
		`<text x="12" y="${y}" font-size="${size}" text-anchor="middle">${text}</text>`;
	return sum === undefined
		? line(16, number.length > 3 ? 7 : 10, number)
		: line(12, number.length > 3 ? 7 : 9, number) + line(20, sum.length > 5 ? 4.5 : 6, sum);
}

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

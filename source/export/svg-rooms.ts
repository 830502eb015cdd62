// One room of an SVG drawing. Its shapes are written for a square from 0,0 to 24,24, whose centre is 12,12.

import {hex, mix} from '../board/paint/colour.js';
import {palettes} from '../board/paint/palettes.js';
import {inkStrengths} from '../board/styles/room-canvas.js';
import {Cell, symbolOf} from '../maze/cells.js';
import type {Rules} from '../maze/maze-rules.js';
import {crossesEdge, isOpenBeside, placeOf, type Maze} from '../maze/maze.js';
import {directions, isDirection, type Action, type Position} from '../maze/moves.js';
import {ruleOf, typeOf} from '../maze/rooms.js';
import type {Look} from '../maze/rules/look.js';
import type {Shape} from '../maze/rules/shapes.js';
import {isSlippery} from '../maze/slides.js';
import type {RoomsDrawing} from './drawing.js';
import {markShape} from './svg-marks.js';
import {escaped} from './svg-text.js';

/** The side of a room, in the drawing's units. */
export const ROOM = 24;
export const OUTLINE = '#1f2637';
/** The bright hues, which are made paler still for the page. */
const palette = palettes.dark;
const WHITE = 0xffffff;
const PALENESS = 0.2;
/** Shapes keep this far inside their room, so that the grid and a search's marks show round them. */
const INSET = 2.5;
/** By direction: the degrees by which to turn a shape that points right. */
const rotations = [270, 90, 180, 0];

/** Lets text be read on any shape, and on the way. */
const WHITE_EDGE = 'stroke="#fff" stroke-width="2" stroke-linejoin="round" paint-order="stroke"';

// Arrowheads that point right.
const HEADING_ARROW = 'M21 7l6 5l-6 5z';
const WRAP_ARROW = 'M24 7l5 5l-5 5z';

/** The top left corner of a room on the board. Floors lie side by side, one room apart. */
export function cornerOf(maze: Maze, room: number): {x: number; y: number} {
	const {row, col, floor} = placeOf(maze, room);
	return {x: (floor * (maze.cols + 1) + col) * ROOM, y: row * ROOM};
}

/** What lies under the way: the mark of a search, or else ice. */
export function roomGround({rules, markAt}: RoomsDrawing, room: number): string {
	const mark = markAt?.(room);
	if (mark) return markShape(mark);
	return isSlippery(rules.maze, room) ? '<rect x=".5" y=".5" width="23" height="23" fill="#e3f4ff"/>' : '';
}

/** What lies over the way: the room's own shape or an actor, and its label. */
export function roomContents({rules, moment, labelAt}: RoomsDrawing, room: number): string {
	const piece = pieceIn(rules, room, moment);
	const drawn = wrapMarks(rules.maze, room) + piece;
	const label = labelAt?.(room);
	if (label === undefined) return drawn;
	const [number = '', sum] = label.split('\n');
	return drawn + (piece === '' ? centredLabel(number, sum) : cornerLabel(number));
}

/** The actor that stands in a room, or else what is built into it. */
export function pieceIn(rules: Rules, room: number, {turn, world}: Position): string {
	const now = rules.now(turn, world);
	for (const {rule, actors} of rules.actorGroups) {
		const figure = actors.figureIn(room, now);
		if (figure) return figureShape(figure, rule.rooms[0]!.symbols);
	}

	const cell = rules.maze.cells[room]!;
	const {look, isUsedUp} = typeOf(cell)!;
	const isActorsStart = ruleOf(cell)?.actors !== undefined;
	if (look === undefined || isActorsStart || isUsedUp?.(cell, now)) return '';
	return roomShape(cell, rules.whyShut(room, turn, world) !== undefined);
}

/** A page of steps asks for the same few shapes at every step. */
const openShapes = new Map<number, string>();
const shutShapes = new Map<number, string>();
const figureShapes = new Map<string, string>();

/** One kind of actor looks the same wherever it is, but for its heading. */
function figureShape(look: Look, symbol: string): string {
	const key = `${symbol} ${look.heading}`;
	if (!figureShapes.has(key)) figureShapes.set(key, shapeOf(look, escaped(symbol)));
	return figureShapes.get(key)!;
}

/** A special room, or the actor that starts in it. */
export function roomShape(cell: number, isShut: boolean): string {
	const shapes = isShut ? shutShapes : openShapes;
	if (!shapes.has(cell)) {
		const look = typeOf(cell)!.look!({cell, isShut, rides: []});
		shapes.set(cell, shapeOf(look, escaped(symbolOf(cell))));
	}
	return shapes.get(cell)!;
}

/** A look's shapes, outlined so that they photocopy, under the symbol that stands for it in a file. */
function shapeOf(look: Look, symbol: string): string {
	const shapes = look.shapes.filter(shape => !shape.isDetail || look.isGround).map(shape => svgOf(shape, look));
	const isArrow = look.heading !== undefined && look.textStyle === 'pattern';
	if (isArrow) return shapes.join('');
	return shapes.join('') + arrow(HEADING_ARROW, look.heading) + letter(symbol, look.labelX ?? 0.5);
}

function svgOf(shape: Shape, {hue, isGround}: Look): string {
	const fill = hex(mix(WHITE, palette[hue], inkStrengths[shape.ink] * (1 - PALENESS)));
	const style = `fill="${fill}"${isGround ? '' : ` stroke="${OUTLINE}" stroke-width=".7"`}`;
	if (shape.kind === 'polygon') {
		const points = shape.corners.map(([x, y]) => `${placed(x)},${placed(y)}`);
		return `<polygon points="${points.join(' ')}" ${style}/>`;
	}
	const [x, y] = shape.centre;
	return `<ellipse cx="${placed(x)}" cy="${placed(y)}" rx="${scaled(shape.radiusX)}" ry="${scaled(shape.radiusY)}" ${style}/>`;
}

function scaled(length: number): number {
	return Number((length * (ROOM - 2 * INSET)).toFixed(1));
}

function placed(coordinate: number): number {
	return Number((INSET + scaled(coordinate)).toFixed(1));
}

function letter(symbol: string, x: number): string {
	const style = `font-size="11" font-weight="bold" text-anchor="middle" ${WHITE_EDGE}`;
	return `<text x="${placed(x)}" y="16" ${style}>${symbol}</text>`;
}

/** Nothing, unless the heading is a direction. */
function arrow(path: string, heading: Action | undefined): string {
	if (heading === undefined || !isDirection(heading)) return '';
	return `<path d="${path}" ${turnedTo(heading)}/>`;
}

function turnedTo(direction: Action): string {
	return `transform="rotate(${rotations[direction]} 12 12)"`;
}

/** An arrowhead on each edge of the board by which a room leads to the far side. */
function wrapMarks(maze: Maze, room: number): string {
	if (!maze.wrap || maze.cells[room] === Cell.wall) return '';
	let marks = '';
	for (const side of directions) {
		if (!crossesEdge(maze, room, side) || !isOpenBeside(maze, room, side)) continue;
		marks += `<path class="wrap" d="${WRAP_ARROW}" fill="${hex(palettes.light.accent)}" ${turnedTo(side)}/>`;
	}
	return marks;
}

/** A number in the middle of an empty room, with the sum that makes it beneath. Long ones are written smaller. */
function centredLabel(number: string, sum: string | undefined): string {
	const isLong = number.length > 3;
	if (sum === undefined) return labelLine(number, {y: 16, size: isLong ? 7 : 10});
	const isSumLong = sum.length > 5;
	return labelLine(number, {y: 12, size: isLong ? 7 : 9}) + labelLine(sum, {y: 20, size: isSumLong ? 4.5 : 6});
}

function labelLine(text: string, {y, size}: {y: number; size: number}): string {
	return `<text x="12" y="${y}" font-size="${size}" text-anchor="middle" ${WHITE_EDGE}>${text}</text>`;
}

/** A number in a white box, in the corner of a room that has something in its middle. */
function cornerLabel(number: string): string {
	const digitWidth = 4.6;
	const padding = 2;
	const width = digitWidth * number.length + padding;
	const box = `<rect x="${ROOM - width}" y="15.5" width="${width}" height="8.5" rx="2" fill="#fff" stroke="${OUTLINE}" stroke-width=".5"/>`;
	return `${box}<text x="${ROOM - width / 2}" y="22.3" font-size="7" text-anchor="middle">${number}</text>`;
}

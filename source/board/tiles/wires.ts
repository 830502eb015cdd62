import {Action, arrows, opposite} from '../../maze/moves.js';
import type {Extent, Point} from '../paint/surface.js';
import type {Wire} from './tiles.js';

/** By a bit for each side: up, down, left, right. */
const junctions = ' │││─╯╮┤─╰╭├─┴┬┼';
const heavyJunctions = ' ┃┃┃━┛┓┫━┗┏┣━┻┳╋';

/** Upright, and level. */
const lines: Record<Wire['line'], string> = {plain: '│─', heavy: '┃━', double: '║═', dashed: '╎╌'};

const headOf = ({side, flow, line}: Wire): string | undefined =>
	flow === 'both' ? undefined : (line === 'heavy' ? '▲▼◄►' : arrows)[flow === 'out' ? side : opposite(side)];

/** The one character that best tells of a room's wires, for a room too low for lines of their own. */
export function wireGlyph(wires: readonly Wire[], isBesideText: boolean): string {
	if (isBesideText) return arrows[wires.find(({flow}) => flow === 'out')?.side ?? -1] ?? '';
	const glyphs = wires.every(({line, isJoined}) => line === 'heavy' && isJoined) ? heavyJunctions : junctions;
	return (
		(wires.length === 1 && headOf(wires[0]!)) || glyphs[wires.reduce((bits, {side}) => bits | (1 << side), 0)]!.trim()
	);
}

/**
 * The cells of a wire, from the middle of a room. Of the two rooms that share an edge, its arrow is drawn by the one
 * whose text leaves a cell for it: the lower, and the right-hand one but in the narrowest rooms.
 */
export function wireCells(wire: Wire, {width, height}: Extent, hasLineBelow: boolean): Array<Point & {glyph: string}> {
	const {side, wraps} = wire;
	const isVertical = side === Action.up || side === Action.down;
	const sign = side === Action.up || side === Action.left ? -1 : 1;
	const length = isVertical ? (height >> 1) + Number(hasLineBelow && sign > 0) : (width - Number(sign < 0)) >> 1;
	const line = lines[wire.line][Number(!isVertical)]!;
	const isShared = isVertical ? height % 2 === 0 : width === 2;
	return Array.from({length}, (_, index) => ({
		x: isVertical ? 0 : sign * (index + 1),
		y: isVertical ? sign * (index + 1) : 0,
		glyph: (index === length - 1 && (sign < 0 || isShared || wraps) && headOf(wire)) || line,
	}));
}

// Draws wires, which are lines of characters through the sides of a room, in any style.
import {Action, arrows, opposite} from '../../maze/moves.js';
import type {Wire} from '../tile.js';
import type {RoomCanvas} from './room-canvas.js';
import {cellsToward, isVertical} from './way-signs.js';

/** By a bit for each side: 1 up, 2 down, 4 left and 8 right. */
const JUNCTIONS = ' │││─╯╮┤─╰╭├─┴┬┼';
const HEAVY_JUNCTIONS = ' ┃┃┃━┛┓┫━┗┏┣━┻┳╋';

const lines: Record<Wire['line'], {upright: string; level: string}> = {
	plain: {upright: '│', level: '─'},
	heavy: {upright: '┃', level: '━'},
	double: {upright: '║', level: '═'},
	dashed: {upright: '╎', level: '╌'},
};

function arrowheadOf({side, flow, line}: Wire): string | undefined {
	if (flow === 'both') return undefined;
	const heading = flow === 'out' ? side : opposite(side);
	return line === 'heavy' ? '▲▼◄►'[heading] : arrows[heading];
}

/** The arrow of the first wire that leads out, to stand beside other text. */
export function arrowOut(wires: readonly Wire[]): string {
	const wire = wires.find(({flow}) => flow === 'out');
	return wire ? arrows[wire.side]! : '';
}

/** The character in which a room's wires meet. A lone wire that points somewhere is just its arrow. */
export function junctionOf(wires: readonly Wire[]): string {
	const arrowhead = wires.length === 1 ? arrowheadOf(wires[0]!) : undefined;
	if (arrowhead) return arrowhead;
	let sides = 0;
	for (const {side} of wires) sides |= 1 << side;
	const isHeavy = wires.every(({line, isJoined}) => line === 'heavy' && isJoined);
	return (isHeavy ? HEAVY_JUNCTIONS : JUNCTIONS)[sides]!;
}

/** What stands in the middle of a large, empty room that has wires: a node, or the bend of one unbroken line. */
export function nodeOf(wires: readonly Wire[]): string {
	return wires[0]!.isJoined ? junctionOf(wires) : '•';
}

/** Of the two rooms that share an edge, the lower or the right-hand one draws its arrowhead, unless it has no cell for it. */
function drawsArrowhead({size}: RoomCanvas, {side, wraps}: Wire): boolean {
	const sharesCell = isVertical(side) ? size.height % 2 === 0 : size.width === 2;
	return side === Action.up || side === Action.left || sharesCell || wraps;
}

export function writeWires(room: RoomCanvas, wires: readonly Wire[]): void {
	for (const wire of wires) {
		const cells = cellsToward(room, wire.side);
		if (wire.side === Action.down && room.hasHalfLineBelow) cells.push({x: 0, y: 1});
		const line = isVertical(wire.side) ? lines[wire.line].upright : lines[wire.line].level;
		const arrowhead = drawsArrowhead(room, wire) ? arrowheadOf(wire) : undefined;
		for (const cell of cells) {
			const isLast = cell === cells.at(-1);
			room.write(cell.x, cell.y, isLast && arrowhead ? arrowhead : line, wire.hue);
		}
	}
}

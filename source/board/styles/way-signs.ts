// The characters that say where a way goes in a room.
import {Action, arrows, directions, opposite} from '../../maze/moves.js';
import {enters, leaves, type WayMark} from '../../solve/route-index.js';
import type {Point} from '../paint/surface.js';
import type {RoomCanvas} from './room-canvas.js';

export function isVertical(side: Action): boolean {
	return side === Action.up || side === Action.down;
}

/** Whether a way goes through a side of a room in both directions. */
export function doublesBack({links}: WayMark, side: Action): boolean {
	return leaves(links, side) && enters(links, side);
}

/** The arrow by which a room is left, or a sign for several. */
export function exitSign({links}: WayMark): string {
	const [first, second] = directions.filter(side => leaves(links, side));
	if (first === undefined) return '';
	if (second === undefined) return arrows[first]!;
	if (second !== opposite(first)) return '+';
	return isVertical(first) ? '↕' : '↔';
}

/** Which way a way leaves a room, or that it goes both ways through it. */
export function courseSign(way: WayMark): string {
	const doubled = directions.find(side => doublesBack(way, side));
	if (doubled === undefined) return exitSign(way);
	return isVertical(doubled) ? '↕' : '↔';
}

/** The cells from a room's middle out to one of its sides. At an even height the last line is shared with the next room. */
export function cellsToward(room: RoomCanvas, side: Action): Point[] {
	const {width, height} = room.size;
	const sign = side === Action.up || side === Action.left ? -1 : 1;
	let length = sign < 0 ? -room.firstColumn : width - 1 + room.firstColumn;
	if (isVertical(side)) length = Math.floor(height / 2);
	return Array.from({length}, (_, index) => {
		const distance = sign * (index + 1);
		return isVertical(side) ? {x: 0, y: distance} : {x: distance, y: 0};
	});
}

/** An arrow at each side by which the way comes in. It has two heads if the way also goes back out there. */
export function writeArrowsIn(room: RoomCanvas, way: WayMark): void {
	for (const side of directions) {
		if (!enters(way.links, side)) continue;
		// Of two rooms that both are entered by one side, only the later one says so.
		if (doublesBack(way, side) && (side === Action.down || side === Action.right)) continue;
		const edge = cellsToward(room, side).at(-1)!;
		const bothWays = isVertical(side) ? '↕' : '↔';
		room.write(edge.x, edge.y, doublesBack(way, side) ? bothWays : arrows[opposite(side)]!, 'way');
	}
}

/** Such as "wait 2", on the line next to the room's X. */
export function writeWaits(room: RoomCanvas, {waits}: WayMark): void {
	if (waits === 0) return;
	const isHigh = room.linesAround > 0;
	room.writeCentred(isHigh ? 1 : -1, waits > 1 && isHigh ? `wait ${waits}` : 'wait', 'way');
}

// Square rooms over a maze that keeps to no grid.
import {Flood, THIRDS} from '../distances.js';
import {blankPlane, type Plane} from '../raster.js';

/** A 1 for each open room. A room is `size` places wide, and the first begins at the first place. */
export type CoarseRooms = Plane & {readonly size: number};

/** A diagonal corridor holds a chain of rooms only if it is this many of them wide. */
const ROOMS_ACROSS = 2.1;

export function middlePlace({width, size}: CoarseRooms, fine: Plane, room: number): number {
	return (Math.floor(room / width) * size + (size >> 1)) * fine.width + (room % width) * size + (size >> 1);
}

/** The largest rooms that keep every corridor. Every wall is kept at any size, since a room with any wall in it is one. */
export function coarsestRooms(walls: Plane, clearance: Plane, corridor: number): CoarseRooms {
	const fine = new Flood(clearance);
	const parts: Int32Array[] = [];
	for (let place = 0; place < clearance.values.length; place++)
		if (clearance.values[place]! > 0 && fine.steps[place] === 0) parts.push(fine.from([place]));
	for (let size = Math.floor(corridor / ROOMS_ACROSS); size > 1; size--) {
		const rooms = roomsOfSize(walls, clearance, size);
		const coarse = new Flood(rooms);
		if (parts.every(part => keepsCorridors(part, fine, clearance, rooms, coarse, corridor))) return rooms;
	}
	return roomsOfSize(walls, clearance, 1);
}

function roomsOfSize(walls: Plane, clearance: Plane, size: number): CoarseRooms {
	const rooms = {...blankPlane(Math.floor(walls.width / size), Math.floor(walls.height / size)), size};
	const isOpen = (room: number): boolean => {
		const middle = middlePlace(rooms, walls, room);
		if (clearance.values[middle] === 0) return false;
		const corner = middle - (size >> 1) * (walls.width + 1);
		for (let y = 0; y < size; y++)
			for (let x = 0; x < size; x++) if (walls.values[corner + y * walls.width + x]! > 0) return false;
		return true;
	};
	for (let room = 0; room < rooms.values.length; room++) rooms.values[room] = Number(isOpen(room));
	return rooms;
}

/** Whether all the open floor of one part is still reached, and about as soon as pixel by pixel. */
function keepsCorridors(
	part: Int32Array,
	fine: Flood,
	clearance: Plane,
	rooms: CoarseRooms,
	coarse: Flood,
	corridor: number,
): boolean {
	const {size} = rooms;
	let isStarted = false;
	for (const place of part) {
		if (clearance.values[place]! < THIRDS * 0.35 * corridor) continue;
		const room =
			Math.floor(place / clearance.width / size) * rooms.width + Math.floor((place % clearance.width) / size);
		if (rooms.values[room] !== 1) continue;
		if (!isStarted) isStarted = coarse.from([room]).length > 0;
		const [steps, fineSteps] = [size * coarse.steps[room]!, fine.steps[place]!];
		// Much sooner means a way through a crack, and much later a corridor lost.
		if (steps === 0 || steps > 1.35 * fineSteps + 4 * corridor || steps < 0.85 * fineSteps - 4 * corridor) return false;
	}
	return true;
}

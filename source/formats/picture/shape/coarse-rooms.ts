// Square rooms over a maze that keeps to no grid. A room with any wall in it is a wall, so none is lost at any size.
import {THIRDS} from '../distances.js';
import {FloodFill} from '../flood-fill.js';
import {blankPlane, type Plane} from '../raster.js';
import type {Interior} from './interior.js';
import type {WallMap} from './wall-map.js';

/** A diagonal corridor holds a chain of rooms only if it is this many of them wide. */
const ROOMS_ACROSS = 2.1;
/** In corridors: a place with this much space round it is in the middle of one. */
const MID_CORRIDOR = 0.35;
/** The walk through rooms may be this many times the walk through places, give or take some corridors. */
const WALK = {least: 0.85, most: 1.35, slack: 4};
/** In corridors: the side of a square with as many places as are searched for a room. */
const SEARCHED = 2;

/** The largest rooms that keep every corridor. */
export function coarsestRooms(map: WallMap, interior: Interior): CoarseRooms {
	const byPlaces = new FloodFill(interior.clearance);
	const parts = byPlaces.parts();
	for (let size = Math.floor(map.corridor / ROOMS_ACROSS); size > 1; size--) {
		const rooms = new CoarseRooms(map, interior, size);
		if (rooms.keepsCorridors(parts, byPlaces)) return rooms;
	}
	return new CoarseRooms(map, interior, 1);
}

export class CoarseRooms {
	/** A place for each room, with 1 if it is open. */
	readonly open: Plane;

	/** A room is `size` places of the map wide, and the first begins at the first place. */
	constructor(
		private readonly map: WallMap,
		private readonly interior: Interior,
		readonly size: number,
	) {
		this.open = blankPlane(Math.floor(map.walls.width / size), Math.floor(map.walls.height / size));
		for (let room = 0; room < this.open.values.length; room++) {
			if (interior.clearance.values[this.middleOf(room)]! > 0 && !this.hasWall(room)) this.open.values[room] = 1;
		}
	}

	/** The place in the middle of a room. */
	middleOf(room: number): number {
		return this.cornerOf(room) + Math.floor(this.size / 2) * (this.map.walls.width + 1);
	}

	/** The nearest open room to a place without crossing a wall, or -1. A room alone in a corner will not do. */
	roomNear(start: number): number {
		if (!this.isBare(start)) return -1;
		const {width} = this.map.walls;
		const mostPlaces = (SEARCHED * this.map.corridor) ** 2;
		// A loop over a set also visits what is added on the way, so this is a breadth-first search.
		const reached = new Set([start]);
		for (const place of reached) {
			const room = this.roomOf(place);
			if (this.interior.clearance.values[place]! > 0 && this.isOpenAndJoined(room)) return room;
			if (reached.size > mostPlaces) break;
			for (const next of [place - width, place + width, place - 1, place + 1]) {
				if (this.isBare(next)) reached.add(next);
			}
		}
		return -1;
	}

	/** Whether the rooms reach all of each part of the floor, and about as soon as `byPlaces` did. */
	keepsCorridors(parts: readonly Int32Array[], byPlaces: FloodFill): boolean {
		const {corridor} = this.map;
		const slack = WALK.slack * corridor;
		const byRooms = new FloodFill(this.open);
		for (const part of parts) {
			let isFilled = false;
			for (const place of part) {
				if (this.interior.clearance.values[place]! < THIRDS * MID_CORRIDOR * corridor) continue;
				const room = this.roomOf(place);
				if (this.open.values[room] !== 1) continue;
				if (!isFilled) isFilled = byRooms.from([room]).length > 0;

				const walk = this.size * byRooms.steps[room]!;
				const trueWalk = byPlaces.steps[place]!;
				// Much sooner means a way through a crack, and much later a corridor lost.
				if (walk === 0 || walk < WALK.least * trueWalk - slack || walk > WALK.most * trueWalk + slack) return false;
			}
		}
		return true;
	}

	private roomOf(place: number): number {
		const {width} = this.map.walls;
		return Math.floor(place / width / this.size) * this.open.width + Math.floor((place % width) / this.size);
	}

	private cornerOf(room: number): number {
		const row = Math.floor(room / this.open.width);
		const col = room % this.open.width;
		return this.size * (row * this.map.walls.width + col);
	}

	private hasWall(room: number): boolean {
		const {width, values} = this.map.walls;
		const corner = this.cornerOf(room);
		for (let y = 0; y < this.size; y++) {
			for (let x = 0; x < this.size; x++) {
				if (values[corner + y * width + x]! > 0) return true;
			}
		}
		return false;
	}

	private isBare(place: number): boolean {
		return this.map.walls.values[place] === 0 && this.interior.outside.values[place] === 0;
	}

	private isOpenAndJoined(room: number): boolean {
		const {width, values} = this.open;
		return values[room] === 1 && [room - 1, room + 1, room - width, room + width].some(next => values[next] === 1);
	}
}

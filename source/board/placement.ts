// Finds where something can be laid over the board without hiding what matters.
import type {Extent, Point, Rect} from './paint/surface.js';
import type {Scene} from './scene.js';
import type {Layout} from './viewport.js';
import {roomAt} from '../maze/maze.js';
import {highlights, type Tile} from './tile.js';

/** A figure counts for this many rooms of a way. */
const FIGURE_WEIGHT = 100;

function weightOf({figure, way, highlight}: Tile): number {
	if (figure) return FIGURE_WEIGHT;
	return way || highlight === highlights.footprint ? 1 : 0;
}

/** Says how much of the way, the player's own route and the figures lies in any part of a drawn board. */
export class Occupancy {
	/** For each cell, the total weight of all the cells above it and to its left. Four of these give any rectangle's. */
	private readonly sums: Float64Array;
	private readonly stride: number;

	constructor(scene: Scene, layout: Layout, {width, height}: Extent) {
		this.stride = width + 1;
		this.sums = new Float64Array(this.stride * (height + 1));
		for (const {area, weight} of weightedRooms(scene, layout)) {
			for (let y = Math.max(0, area.y); y < Math.min(height, area.y + area.height); y++) {
				for (let x = Math.max(0, area.x); x < Math.min(width, area.x + area.width); x++) {
					this.sums[(y + 1) * this.stride + x + 1] = weight;
				}
			}
		}
		for (let y = 1; y <= height; y++) {
			for (let x = 1; x <= width; x++) {
				this.sums[y * this.stride + x]! += this.sumTo(x - 1, y) + this.sumTo(x, y - 1) - this.sumTo(x - 1, y - 1);
			}
		}
	}

	/** 0 if the area hides none of them. */
	weightIn({x, y}: Point, {width, height}: Extent): number {
		const right = x + width;
		const bottom = y + height;
		return this.sumTo(right, bottom) - this.sumTo(x, bottom) - this.sumTo(right, y) + this.sumTo(x, y);
	}

	private sumTo(x: number, y: number): number {
		return this.sums[y * this.stride + x]!;
	}
}

function weightedRooms({maze, tileAt}: Scene, {panes, size}: Layout): Array<{area: Rect; weight: number}> {
	const rooms: Array<{area: Rect; weight: number}> = [];
	const height = Math.ceil(size.height) + (size.isShifted ? 1 : 0);
	for (const pane of panes) {
		for (let row = 0; row < pane.rows; row++) {
			const first = roomAt(maze, {row: pane.row + row, col: pane.col, floor: pane.floor});
			for (let col = 0; col < pane.cols; col++) {
				const weight = weightOf(tileAt(first + col));
				if (weight === 0) continue;
				const corner = {x: pane.x + col * size.width, y: pane.y + Math.floor(row * size.height)};
				rooms.push({area: {...corner, width: size.width, height}, weight});
			}
		}
	}
	return rooms;
}

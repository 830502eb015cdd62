// A picture in terminal cells, with a cursor that moves over it.
import {pixelOfRoom, roomOfPixel} from '../formats/picture/floor-plan.js';
import type {UnendedPicture} from '../formats/picture/pointing-error.js';
import {apart, type Bounds, type Pixel} from '../formats/picture/raster.js';
import {Cell} from '../maze/cells.js';
import {clamp} from '../support/numbers.js';
import {BLACK, WHITE, type Colour} from './paint/colour.js';
import {Pixels} from './paint/pixels.js';
import type {Extent, Point, Surface} from './paint/surface.js';
import type {Theme} from './paint/theme.js';

const [START, GOAL, CURSOR] = [0x00_87_00, 0xd7_00_00, 0x00_5f_ff];
/** The most pixels looked at across one dot, which is half a cell. */
const SAMPLES = 6;

export class PictureView {
	cursor: Pixel;
	private zoom = 1;
	/** The picture's pixels to a dot, and the pixel at the top left, as last drawn. */
	private scale = 1;
	private corner: Pixel = {x: 0, y: 0};
	private readonly bounds: Bounds;

	constructor(private readonly unended: UnendedPicture) {
		const {picture, overlay} = unended;
		const {xs, ys} = overlay;
		const [left, top] = [Math.max(0, xs[0]!), Math.max(0, ys[0]!)];
		this.bounds = {left, top, right: Math.min(picture.width, xs.at(-1)!), bottom: Math.min(picture.height, ys.at(-1)!)};
		this.cursor = {x: (left + this.bounds.right) / 2, y: (top + this.bounds.bottom) / 2};
	}

	/** The middle of the open room nearest to the cursor, so that a coarse view need not be pointed at exactly. */
	get target(): Pixel {
		const {overlay, cells} = this.unended;
		const cols = overlay.xs.length - 1;
		const here = Math.max(0, roomOfPixel(overlay, this.cursor));
		for (let reach = 1; ; reach *= 2) {
			const near: Pixel[] = [];
			for (let down = -reach; down <= reach; down++) {
				for (let room = here + down * cols - reach; room <= here + down * cols + reach; room++)
					if (cells[room] === Cell.empty) near.push(pixelOfRoom(overlay, room));
			}
			if (near.length > 0)
				return near.reduce((best, each) => (apart(each, this.cursor) < apart(best, this.cursor) ? each : best));
			if (reach > cells.length) return this.cursor;
		}
	}

	/** By cells of the screen. */
	move(across: number, down: number): void {
		this.moveTo({x: this.cursor.x + across * this.scale, y: this.cursor.y + 2 * down * this.scale});
	}

	pointAt({x, y}: Point): void {
		this.moveTo({x: this.corner.x + (x + 0.5) * this.scale, y: this.corner.y + (2 * y + 1) * this.scale});
	}

	zoomBy(factor: number): void {
		// Eight dots to a corridor show all that there is.
		if (factor < 1 || this.scale > this.unended.overlay.corridor / 8) this.zoom = Math.max(1, this.zoom * factor);
	}

	draw(surface: Surface, theme: Theme, ends: {start?: Pixel; goal?: Pixel}): void {
		this.frame(surface);
		const dots = new Pixels(surface.width, surface.height);
		for (let y = 0; y < 2 * surface.height; y++) {
			for (let x = 0; x < surface.width; x++) {
				const colour = this.colourOfDot(x, y);
				const isDark = colour !== undefined && ((colour >> 8) & 0xff) < 200;
				if (theme.ascii) {
					if (isDark) surface.write(x, y >> 1, '#');
				} else if (theme.isFlat ? isDark : colour !== undefined) dots.fill(x, y, 1, 1, colour!);
			}
		}
		if (!theme.ascii) dots.drawOn(surface, {x: 0, y: 0}, theme);
		const mark = (pixel: Pixel | undefined, glyph: string, background: Colour): void => {
			if (pixel === undefined) return;
			const [x, y] = [(pixel.x - this.corner.x) / this.scale, (pixel.y - this.corner.y) / (2 * this.scale)];
			surface.write(
				Math.floor(x),
				Math.floor(y),
				glyph,
				theme.isFlat ? {inverse: true} : {colour: WHITE, background, bold: true},
			);
		};
		mark(ends.start, 'S', START);
		mark(ends.goal, 'G', GOAL);
		mark(this.cursor, '+', CURSOR);
	}

	private moveTo({x, y}: Pixel): void {
		const {left, top, right, bottom} = this.bounds;
		this.cursor = {x: clamp(x, left, right - 1), y: clamp(y, top, bottom - 1)};
	}

	/** Fits the maze in, or where it is too large, scrolls no more than keeps the cursor well in sight. */
	private frame({width, height}: Extent): void {
		const {left, top, right, bottom} = this.bounds;
		this.scale = Math.max((right - left) / width, (bottom - top) / (2 * height)) / this.zoom;
		const along = (from: number, to: number, dots: number, cursor: number, corner: number): number => {
			const shown = dots * this.scale;
			if (shown >= to - from) return (from + to - shown) / 2;
			return clamp(clamp(corner, cursor - 0.8 * shown, cursor - 0.2 * shown), from, to - shown);
		};
		this.corner = {
			x: along(left, right, width, this.cursor.x, this.corner.x),
			y: along(top, bottom, 2 * height, this.cursor.y, this.corner.y),
		};
	}

	private colourOfDot(col: number, row: number): Colour | undefined {
		const {width, height, data} = this.unended.picture;
		const samples = clamp(Math.ceil(this.scale), 1, SAMPLES);
		const sums = [0, 0, 0];
		let count = 0;
		for (let sample = 0; sample < samples ** 2; sample++) {
			const x = Math.floor(this.corner.x + (col + ((sample % samples) + 0.5) / samples) * this.scale);
			const y = Math.floor(this.corner.y + (row + (Math.floor(sample / samples) + 0.5) / samples) * this.scale);
			if (x < 0 || x >= width || y < 0 || y >= height) continue;
			for (const channel of sums.keys()) sums[channel]! += data[3 * (y * width + x) + channel]!;
			count++;
		}
		return count === 0 ? undefined : sums.reduce((colour, sum) => (colour << 8) | Math.round(sum / count), BLACK);
	}
}

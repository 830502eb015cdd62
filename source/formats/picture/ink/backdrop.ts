// The table that a sheet was photographed on. It is as dark as ink, and would otherwise pass for a very thick wall.
// It is found on a coarse copy of the picture, whose places are called squares here.
import {IntList} from '../../../support/int-list.js';
import {depthsIn, distancesTo, THIRDS} from '../distances.js';
import {FloodFill} from '../flood-fill.js';
import {blankPlane, maskOf, type Plane} from '../raster.js';
import {maxBy, quantile} from '../statistics.js';
import {Blobs, type Blob} from './blobs.js';
import {areaOfHull, hullOfBlob, rowEndsOf} from './hull.js';
import type {Shades} from './shades.js';
import {measureWidths} from './widths.js';

export type Backdrop = {
	/** How many pixels wide a square is. */
	readonly scale: number;
	/** 1 for each square that is backdrop, or is on the sheet's soft edge. */
	readonly covered: Plane;
	/** How far each square is from the sheet, in thirds of a square. */
	readonly fromSheet: Plane;
	/** How thick the lines on the sheet are, in pixels. */
	readonly wall: number;
	readonly surroundsSheet: boolean;
	/** Whether it is all of one shade, as when a program has drawn it. */
	readonly isFlat: boolean;
};

/** Pixels of ink that were set aside: where they were, and how dark. */
export type SavedInk = {readonly places: IntList; readonly values: IntList};

const SQUARES_ACROSS = 400;
/** A pixel that is darker than this is not bare paper. */
const DARK = 24;
/** A backdrop takes up at least this share of the picture's edge, and one that surrounds the sheet nearly all. */
const EDGE_SHARE = {least: 0.1, surrounding: 0.9};
/** Somewhere it is this far from all paper: in walls, and as a share of the picture's shorter side. */
const DEPTH = {walls: 2, share: 0.02};
/** A light patch with less than this share of the largest one's area is a glint or a thing on the table. */
const SMALLEST_SHEET = 1 / 4;
/** A sheet fills at least this share of its convex hull, even with a thumb on it. */
const CONVEX = 0.75;
/** Shades that differ by no more than this are one. */
const FLAT = 1;
/** The walls run into the backdrop if more than this share of the sheet's ink is joined to it. */
const JOINED_SHARE = 0.1;
/** In squares: how far the backdrop's edge may blur into the sheet. */
const SOFT_EDGE = 2;

/** The dark area that reaches the picture's edge and is far broader than any wall, if there is one. */
export function findBackdrop(darkness: Plane): Backdrop | undefined {
	if (shareOfEdge(darkness, value => value > DARK) < EDGE_SHARE.least) return undefined;
	const scale = Math.ceil(Math.sqrt(darkness.width * darkness.height) / SQUARES_ACROSS);
	const dark = darkSquares(darkness, scale);
	const wall = wallOnSheet(darkness, dark, scale);
	if (wall === 0) return undefined;

	const leastDepth = Math.max((DEPTH.walls * wall) / scale, DEPTH.share * Math.min(dark.width, dark.height));
	const broad = broadPartAtEdge(dark, THIRDS * (leastDepth + 1));
	if (shareOfEdge(broad, value => value === 1) < EDGE_SHARE.least) return undefined;
	addStripsAtEdge(broad, dark, leastDepth + 2);

	const sheet = sheetsOutside(broad);
	if (sheet === undefined) return undefined;
	return {
		scale,
		covered: maskOf(depthsIn(sheet), depth => depth <= THIRDS * SOFT_EDGE),
		fromSheet: distancesTo(sheet),
		wall,
		surroundsSheet: shareOfEdge(sheet, value => value === 0) > EDGE_SHARE.surrounding,
		isFlat: isFlatAtEdge(darkness),
	};
}

function edgePlacesOf({width, height}: Plane): number[] {
	const places: number[] = [];
	for (let x = 0; x < width; x++) places.push(x, (height - 1) * width + x);
	for (let y = 0; y < height; y++) places.push(y * width, y * width + width - 1);
	return places;
}

function shareOfEdge(plane: Plane, test: (value: number) => boolean): number {
	const places = edgePlacesOf(plane);
	return places.filter(place => test(plane.values[place]!)).length / places.length;
}

/** A square is dark if most of its pixels are. */
function darkSquares({width, height, values}: Plane, scale: number): Plane {
	const squares = blankPlane(Math.ceil(width / scale), Math.ceil(height / scale));
	const votes = new Int32Array(squares.values.length);
	for (let y = 0; y < height; y++) {
		const row = Math.floor(y / scale) * squares.width;
		for (let x = 0; x < width; x++) {
			votes[row + Math.floor(x / scale)]! += values[y * width + x]! > DARK ? 1 : -1;
		}
	}
	return maskOf(squares, (_, square) => votes[square]! > 0);
}

/** How thick the lines are within the largest light area, in pixels. It is 0 if there are none. */
function wallOnSheet(darkness: Plane, dark: Plane, scale: number): number {
	const lightAreas = new Blobs(dark, value => (value === 0 ? 1 : 0));
	const sheet = maxBy(lightAreas.all, area => area.area);
	if (sheet === undefined) return 0;

	const {lefts, rights} = rowEndsOf(lightAreas, sheet);
	const isInkOnSheet = (x: number, y: number): boolean => {
		const row = Math.floor(y / scale) - sheet.top;
		const isOnSheet = x >= lefts[row]! * scale && x < rights[row]! * scale;
		return isOnSheet && darkness.values[y * darkness.width + x]! > DARK;
	};
	const bounds = {
		left: sheet.left * scale,
		top: sheet.top * scale,
		right: Math.min(darkness.width, sheet.right * scale),
		bottom: Math.min(darkness.height, sheet.bottom * scale),
	};
	return measureWidths(bounds, isInkOnSheet).wall;
}

/** All that a disc can cover as it slides in from the picture's edge without touching paper. It cannot enter a wall. */
function broadPartAtEdge(dark: Plane, radius: number): Plane {
	const centres = new FloodFill(maskOf(depthsIn(dark), depth => depth > radius));
	centres.from(edgePlacesOf(dark));
	const fromCentres = distancesTo(maskOf(dark, (_, square) => centres.hasReached(square)));
	// A little farther than the radius takes in the corners that a disc would miss.
	return maskOf(fromCentres, (distance, square) => dark.values[square] === 1 && distance <= radius + THIRDS);
}

/** Where the sheet comes close to the picture's edge, the table is only a strip. This adds those to `broad`. */
function addStripsAtEdge(broad: Plane, dark: Plane, widest: number): void {
	const {width, height} = dark;
	const addStrip = (first: number, step: number): void => {
		let length = 0;
		while (length <= widest && dark.values[first + length * step] === 1) length += 1;
		if (length > widest) return;
		for (let index = 0; index < length; index++) broad.values[first + index * step] = 1;
	};
	for (let x = 0; x < width; x++) {
		addStrip(x, width);
		addStrip((height - 1) * width + x, -width);
	}
	for (let y = 0; y < height; y++) {
		addStrip(y * width, 1);
		addStrip(y * width + width - 1, -1);
	}
}

/** The large parts of what is left. Undefined unless each is about convex, as a sheet is and a cave is not. */
function sheetsOutside(broad: Plane): Plane | undefined {
	const parts = new Blobs(broad, value => (value === 0 ? 1 : 0));
	const largest = parts.all.reduce((most, part) => Math.max(most, part.area), 0);
	if (largest === 0) return undefined;

	const sheets = blankPlane(broad.width, broad.height);
	for (const part of parts.all) {
		if (part.area < SMALLEST_SHEET * largest) continue;
		if (part.area < CONVEX * areaOfHull(hullOfBlob(parts, part))) return undefined;
		parts.eachRun(part, (y, left, right) => sheets.values.fill(1, y * sheets.width + left, y * sheets.width + right));
	}
	return sheets;
}

/** Whether the dark pixels at the picture's edge are nearly all of one shade. */
function isFlatAtEdge(darkness: Plane): boolean {
	const shades = edgePlacesOf(darkness).map(place => darkness.values[place]!);
	const dark = shades.filter(shade => shade > DARK);
	return quantile(dark, 0.8) - quantile(dark, 0.2) <= FLAT;
}

function squareAt({scale, covered}: Backdrop, x: number, y: number): number {
	return Math.floor(y / scale) * covered.width + Math.floor(x / scale);
}

/**
 * Turns the backdrop into bare paper. If the maze fills its sheet, its border cannot be told from the backdrop and is
 * erased too. The result is then that border, to be put back.
 */
export function eraseBackdrop(backdrop: Backdrop, shades: Shades): SavedInk | undefined {
	const blobs = Blobs.above(shades.darkness, DARK);
	const joined: Blob[] = [];
	let joinedInk = 0;
	let allInk = 0;
	for (const blob of blobs.all) {
		const area = areaOnSheet(backdrop, blobs, blob);
		allInk += area;
		if (area < blob.area) {
			joined.push(blob);
			joinedInk += area;
		}
	}

	if (joinedInk < JOINED_SHARE * allInk) {
		eraseCovered(backdrop, shades);
		for (const blob of joined) blobs.eachRun(blob, (y, left, right) => eraseRun(shades, y, left, right));
		return undefined;
	}
	// A dark patch that comes in from one side may hide part of the maze, so it stays.
	if (!backdrop.surroundsSheet) return undefined;
	const border = rimOf(backdrop, shades.darkness);
	eraseCovered(backdrop, shades);
	return border;
}

function areaOnSheet(backdrop: Backdrop, blobs: Blobs, blob: Blob): number {
	let area = 0;
	blobs.eachRun(blob, (y, left, right) => {
		for (let x = left; x < right; x++) {
			if (backdrop.covered.values[squareAt(backdrop, x, y)] === 0) area += 1;
		}
	});
	return area;
}

function eraseRun({darkness, hues}: Shades, y: number, left: number, right: number): void {
	const row = y * darkness.width;
	darkness.values.fill(0, row + left, row + right);
	hues.fill(0, row + left, row + right);
}

function eraseCovered({covered, scale}: Backdrop, shades: Shades): void {
	const {width, height} = shades.darkness;
	const areas = Blobs.above(covered, 0);
	const eraseSquares = (row: number, left: number, right: number): void => {
		for (let y = row * scale; y < Math.min(height, (row + 1) * scale); y++) {
			eraseRun(shades, y, left * scale, Math.min(width, right * scale));
		}
	};
	for (const area of areas.all) areas.eachRun(area, eraseSquares);
}

/** The part of the backdrop that is next to the sheet, as thick as a wall. */
function rimOf(backdrop: Backdrop, {width, height, values}: Plane): SavedInk {
	const {covered, fromSheet, wall, scale} = backdrop;
	const depth = THIRDS * Math.max(SOFT_EDGE, wall / scale);
	const rim = {places: new IntList(), values: new IntList()};
	for (let y = 0; y < height; y++) {
		for (let x = 0; x < width; x++) {
			const square = squareAt(backdrop, x, y);
			if (covered.values[square] === 0 || fromSheet.values[square]! > depth) continue;
			rim.places.push(y * width + x);
			rim.values.push(values[y * width + x]!);
		}
	}
	return rim;
}

export function restoreInk(ink: Uint8Array, {places, values}: SavedInk): void {
	for (let index = 0; index < places.length; index++) ink[places.at(index)] = values.at(index);
}

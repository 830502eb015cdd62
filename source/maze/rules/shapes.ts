// The shapes that looks are made of. They lie in a square from 0,0 at its top left to 1,1, and so can be drawn at any size.
import {Action} from '../moves.js';

export type Point = readonly [x: number, y: number];

/** How strongly a shape takes its look's colour. A `hole` shows the floor. */
export type Ink = 'full' | 'half' | 'faint' | 'hole';

type Outline =
	| {readonly kind: 'oval'; readonly centre: Point; readonly radiusX: number; readonly radiusY: number}
	| {readonly kind: 'polygon'; readonly corners: readonly Point[]};

export type Shape = Outline & {
	readonly ink: Ink;
	/** It is left out of small rooms, where it would be only a speck. */
	readonly isDetail: boolean;
};

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX): Shape {
	return {kind: 'oval', centre: [x, y], radiusX, radiusY, ink: 'full', isDetail: false};
}

export function polygon(...corners: Point[]): Shape {
	return {kind: 'polygon', corners, ink: 'full', isDetail: false};
}

export function box(left: number, top: number, right: number, bottom: number): Shape {
	return polygon([left, top], [right, top], [right, bottom], [left, bottom]);
}

export const wholeRoom = box(0, 0, 1, 1);

export function inked(ink: Ink, shape: Shape): Shape {
	return {...shape, ink};
}

export function detail(shape: Shape): Shape {
	return {...shape, isDetail: true};
}

function withPointsMoved(shape: Shape, move: (point: Point) => Point): Shape {
	if (shape.kind === 'oval') return {...shape, centre: move(shape.centre)};
	return {...shape, corners: shape.corners.map(move)};
}

/** A shape on the left, and its mirror image on the right. */
export function pair(shape: Shape): Shape[] {
	return [shape, withPointsMoved(shape, ([x, y]) => [1 - x, y])];
}

/** A polygon that points right, turned to point in a direction. */
export function pointing(direction: Action, shape: Shape): Shape {
	if (direction === Action.up) return withPointsMoved(shape, ([x, y]) => [y, 1 - x]);
	if (direction === Action.down) return withPointsMoved(shape, ([x, y]) => [y, x]);
	if (direction === Action.left) return withPointsMoved(shape, ([x, y]) => [1 - x, y]);
	return shape;
}

/** Every first frame calls this many thousands of times, so it makes no arrays and takes none apart. */
export function contains(shape: Shape, x: number, y: number): boolean {
	if (shape.kind === 'oval') {
		const across = (x - shape.centre[0]) / shape.radiusX;
		const down = (y - shape.centre[1]) / shape.radiusY;
		return across * across + down * down <= 1;
	}

	// A point is inside if a line from it to the right crosses an odd number of sides.
	const {corners} = shape;
	let crossings = 0;
	let to = corners[corners.length - 1]!;
	for (let index = 0; index < corners.length; index++) {
		const from = corners[index]!;
		const spansY = from[1] > y !== to[1] > y;
		if (spansY && x < from[0] + ((to[0] - from[0]) * (y - from[1])) / (to[1] - from[1])) crossings += 1;
		to = from;
	}
	return crossings % 2 === 1;
}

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

export function contains(shape: Shape, [x, y]: Point): boolean {
	if (shape.kind === 'oval') {
		const [centreX, centreY] = shape.centre;
		return ((x - centreX) / shape.radiusX) ** 2 + ((y - centreY) / shape.radiusY) ** 2 <= 1;
	}

	// A point is inside if a line from it to the right crosses an odd number of sides.
	let crossings = 0;
	for (const [index, [fromX, fromY]] of shape.corners.entries()) {
		const [toX, toY] = shape.corners.at(index - 1)!;
		const spansY = fromY > y !== toY > y;
		if (spansY && x < fromX + ((toX - fromX) * (y - fromY)) / (toY - fromY)) crossings += 1;
	}
	return crossings % 2 === 1;
}

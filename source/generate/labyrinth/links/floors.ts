import {Cell} from '../../../maze/rooms.js';
import type {Link} from './link.js';

export const FLOORS = 2;

/** An elevator from a dead end to the other floor. */
export const floors: Link = {
	canStartAt: (draft, near) => draft.isDeadEnd(near),

	farEnd: ({junctions, cells}, near) => (near + junctions.floorSize) % cells.length,

	build(draft, near, far) {
		draft.set(near, Cell.elevator);
		draft.set(far, Cell.elevator);
		return far;
	},
};

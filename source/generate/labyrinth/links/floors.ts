import {ELEVATOR} from '../../../maze/rules/floors.js';
import type {Link} from './link.js';

/** An elevator from a dead end to the other floor. */
export const floorLink: Link = {
	canStartAt: (draft, near) => draft.isDeadEnd(near),

	// There are two floors, so this goes up from the first and down from the second.
	farEnd: ({junctions, cells}, near) => (near + junctions.floorSize) % cells.length,

	build(draft, near, far) {
		draft.set(near, ELEVATOR);
		draft.set(far, ELEVATOR);
		return far;
	},
};

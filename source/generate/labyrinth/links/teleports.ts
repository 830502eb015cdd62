import {padCells} from '../../../maze/rules/teleports.js';
import type {Link} from './link.js';

const SAMPLES = 24;

/** A pair of pads in two dead ends, far apart. */
export const teleportLink: Link = {
	canStartAt: (draft, near) => draft.isDeadEnd(near),

	farEnd(draft, near, random) {
		const {junctions} = draft;
		let far = near;
		for (let sample = 0; sample < SAMPLES; sample++) {
			const room = random.pick(junctions.junctions);
			if (draft.isDeadEnd(room) && junctions.distance(near, room) > junctions.distance(near, far)) far = room;
		}
		return far === near ? undefined : far;
	},

	build(draft, near, far) {
		const pad = padCells.find(cell => !draft.cells.includes(cell))!;
		draft.set(near, pad);
		draft.set(far, pad);
		return near;
	},
};

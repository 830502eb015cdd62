import {padCells} from '../../../maze/rules/teleports.js';
import type {Link} from './link.js';

/** The far pad goes in the farthest dead end among so many random junctions. */
const SAMPLES = 24;

/** A pair of pads in two dead ends, far apart. */
export const teleportLink: Link = {
	canStartAt: (draft, near) => draft.isDeadEnd(near),

	farEnd(draft, near, random) {
		const {junctions} = draft;
		let far = near;
		for (let sample = 0; sample < SAMPLES; sample++) {
			const room = random.pick(junctions.all);
			const isFarther = junctions.distance(near, room) > junctions.distance(near, far);
			if (isFarther && draft.isDeadEnd(room)) far = room;
		}
		return far === near ? undefined : far;
	},

	build(draft, near, far) {
		const unusedPad = padCells.find(cell => !draft.cells.includes(cell))!;
		draft.set(near, unusedPad);
		draft.set(far, unusedPad);
		return near;
	},
};

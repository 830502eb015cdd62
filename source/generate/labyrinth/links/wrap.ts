import {Cell} from '../../../maze/cells.js';
import {neighbour, NO_ROOM} from '../../../maze/maze.js';
import {directions, opposite, type Action} from '../../../maze/moves.js';
import type {Draft} from '../draft.js';
import type {Link} from './link.js';

/** A tunnel out through one edge and in through the opposite one. */
export const wrapLink: Link = {
	canStartAt: (draft, near) => directionsOut(draft, near).length > 0,

	farEnd(draft, near, random) {
		const direction = random.pick(directionsOut(draft, near));
		return tunnelFrom(draft, near, direction).at(-1);
	},

	build(draft, near, far) {
		const tunnels = directionsOut(draft, near).map(direction => tunnelFrom(draft, near, direction));
		const tunnel = tunnels.find(rooms => rooms.at(-1) === far)!;
		for (const room of tunnel) draft.set(room, Cell.empty);
		draft.wrap = true;
		return far;
	},
};

/** The directions in which a junction faces unbroken outer wall, with a different junction on the opposite edge. */
function directionsOut(draft: Draft, junction: number): Action[] {
	const {junctions} = draft;
	return directions.filter(
		direction =>
			junctions.next(junction, direction) === NO_ROOM &&
			junctions.next(junction, opposite(direction)) !== NO_ROOM &&
			!draft.isOpen(junction, direction),
	);
}

/** The rooms from a junction over the edge, up to and including the first junction on the other side. */
function tunnelFrom({junctions}: Draft, junction: number, direction: Action): number[] {
	const wrappingGrid = {...junctions.size, wrap: true};
	const rooms: number[] = [];
	let room = junction;
	do {
		room = neighbour(wrappingGrid, room, direction);
		rooms.push(room);
	} while (!junctions.isJunction(room));
	return rooms;
}

import {Cell} from '../../../maze/cells.js';
import {neighbour} from '../../../maze/maze.js';
import {directions, opposite, type Action} from '../../../maze/moves.js';
import type {Draft} from '../draft.js';
import type {Link} from './link.js';

/** The directions in which a junction faces unbroken outer wall, with a different junction on the opposite edge. */
function outwards(draft: Draft, junction: number): Action[] {
	const {junctions} = draft;
	return directions.filter(
		direction =>
			junctions.next(junction, direction) < 0 &&
			junctions.next(junction, opposite(direction)) >= 0 &&
			!draft.isOpen(junction, direction),
	);
}

/** The rooms over the edge, up to and including the first junction. */
function tunnelFrom({junctions}: Draft, junction: number, direction: Action): number[] {
	const grid = {...junctions.size, wrap: true};
	const rooms = [neighbour(grid, junction, direction)];
	while (!junctions.isJunction(rooms.at(-1)!)) rooms.push(neighbour(grid, rooms.at(-1)!, direction));
	return rooms;
}

/** A tunnel out through one edge and in through the opposite one. */
export const wrapLink: Link = {
	canStartAt: (draft, near) => outwards(draft, near).length > 0,

	farEnd: (draft, near, random) => tunnelFrom(draft, near, random.pick(outwards(draft, near))).at(-1),

	build(draft, near, far) {
		const tunnels = outwards(draft, near).map(direction => tunnelFrom(draft, near, direction));
		for (const room of tunnels.find(tunnel => tunnel.at(-1) === far)!) draft.set(room, Cell.empty);
		draft.wrap = true;
		return far;
	},
};

import {opposite, type Action} from '../../../maze/moves.js';
import {CRITTER} from '../../../maze/rules/critters.js';
import type {Obstacle, Site} from './site.js';

/** Rooms that a critter walks on either side of its junction. */
const REACH = 2;
/** Every beat is this long, so that the critters together repeat as soon as one does. */
export const CRITTER_PERIOD = 4 * REACH;
const STEPS_A_CRITTER = [45, 36, 30];
const LETTERS = 'UDLR';

/** Critters that walk the corridor to and fro past a side turning: the only way by is to duck into it. */
export const critterObstacle: Obstacle = {
	place(site) {
		const {rooms} = site.mainWay;
		for (const steps of site.stretches(STEPS_A_CRITTER[site.level]!, site.finale)) {
			const step = site.random.shuffle(steps).find(each => {
				if (!rooms.subarray(each - 1, each + 2).every(room => site.isFree(room))) return false;
				const centre = rooms[each]!;
				return patrol(site, centre, site.heading(centre, rooms[each - 1]!), site.heading(centre, rooms[each + 1]!));
			});
			if (step !== undefined) site.posts.add(step).add(step + 1);
		}
		return site.draft.routes.size > 0;
	},

	scatter: site =>
		site.scatter(junction => {
			const [first, second] = site.random.shuffle(site.draft.exits(junction));
			return second !== undefined && patrol(site, junction, first!, second);
		}),
};

/** Sets a critter walking two arms of a junction, if they are free and a third is there to hide in. */
function patrol(site: Site, centre: number, first: Action, second: Action): boolean {
	const {draft} = site;
	if (!draft.junctions.isJunction(centre)) return false;
	const arm = (direction: Action): number[] =>
		Array.from({length: REACH}, (_, index) => centre + (index + 1) * draft.junctions.stride(direction));
	const isFree = (direction: Action): boolean => arm(direction).every(room => site.isFree(room));
	const niche = draft.exits(centre).find(exit => exit !== first && exit !== second && isFree(exit));
	if (niche === undefined || !site.isFree(centre) || !isFree(first) || !isFree(second)) return false;
	for (const room of [centre, ...arm(first), ...arm(second), ...arm(niche)]) site.reserve(room);

	const beat = [first, opposite(first), second, opposite(second)].flatMap(move => Array<Action>(REACH).fill(move));
	const done = beat.splice(0, site.random.below(CRITTER_PERIOD));
	const start = done.reduce<number>((room, move) => room + draft.junctions.stride(move), centre);
	draft.set(start, CRITTER);
	draft.routes.set(start, [...beat, ...done].map(move => LETTERS[move]).join(''));
	return true;
}

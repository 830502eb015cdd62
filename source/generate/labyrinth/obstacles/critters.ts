import {opposite, type Action} from '../../../maze/moves.js';
import {CRITTER} from '../../../maze/rules/critters.js';
import type {Obstacle, ObstacleSite} from './site.js';

/** How many rooms a critter walks on either side of its junction. */
const ARM_LENGTH = 2;
/** Out and back along two arms. Every route is this long, so the critters together repeat as soon as one does. */
export const CRITTER_PERIOD = 4 * ARM_LENGTH;
const STEPS_PER_CRITTER = {easy: 45, medium: 36, hard: 30};
/** By direction: its letter in a route. */
const LETTERS = 'UDLR';

/** Critters that walk the corridor to and fro past a side turning. The only way past one is to duck into that turning. */
export const critterObstacle: Obstacle = {
	place(site) {
		for (const stretch of site.stretches(STEPS_PER_CRITTER[site.difficulty], site.critterLimit)) {
			for (const step of site.random.shuffle(stretch)) {
				if (tryPatrolOnPath(site, step)) break;
			}
		}
		return site.draft.routes.size > 0;
	},

	addDecoys(site) {
		site.scatterDecoys(junction => {
			const [first, second] = site.random.shuffle(site.draft.exits(junction));
			return first !== undefined && second !== undefined && tryPatrol(site, junction, first, second);
		});
	},
};

function tryPatrolOnPath(site: ObstacleSite, step: number): boolean {
	if (!site.isFreeBetween(step - 1, step + 1)) return false;
	const centre = site.roomAt(step);
	const back = site.directionBetween(centre, site.roomAt(step - 1));
	const ahead = site.directionBetween(centre, site.roomAt(step + 1));
	if (!tryPatrol(site, centre, back, ahead)) return false;
	site.chokePoints.add(step);
	site.chokePoints.add(step + 1);
	return true;
}

/** Sets a critter walking two arms of a junction, if they are free and there is a third to hide in. Gives whether it did. */
function tryPatrol(site: ObstacleSite, centre: number, first: Action, second: Action): boolean {
	const {draft} = site;
	if (!draft.junctions.isJunction(centre)) return false;

	function roomsOfArm(direction: Action): number[] {
		const offset = draft.junctions.offset(direction);
		return Array.from({length: ARM_LENGTH}, (_, index) => centre + (index + 1) * offset);
	}
	const isArmFree = (direction: Action): boolean => roomsOfArm(direction).every(room => site.isFree(room));

	const hidingPlace = draft.exits(centre).find(exit => exit !== first && exit !== second && isArmFree(exit));
	if (hidingPlace === undefined || !site.isFree(centre) || !isArmFree(first) || !isArmFree(second)) return false;
	site.reserve(centre);
	for (const room of [first, second, hidingPlace].flatMap(roomsOfArm)) site.reserve(room);
	addCritter(site, centre, first, second);
	return true;
}

/** It starts at a random point of its round, so that the critters are not all in step. */
function addCritter({draft, random}: ObstacleSite, centre: number, first: Action, second: Action): void {
	const legs = [first, opposite(first), second, opposite(second)];
	const round = legs.flatMap(direction => Array<Action>(ARM_LENGTH).fill(direction));
	const headStart = random.below(CRITTER_PERIOD);
	const movesMade = round.slice(0, headStart);
	const route = [...round.slice(headStart), ...movesMade];

	let start = centre;
	for (const direction of movesMade) start += draft.junctions.offset(direction);
	draft.set(start, CRITTER);
	draft.routes.set(start, route.map(direction => LETTERS[direction]).join(''));
}

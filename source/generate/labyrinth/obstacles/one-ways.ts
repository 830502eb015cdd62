import {Cell} from '../../../maze/cells.js';
import {opposite} from '../../../maze/moves.js';
import {arrowCells} from '../../../maze/rules/one-ways.js';
import {SWITCH} from '../../../maze/rules/switches.js';
import type {Task} from '../../../support/task.js';
import {bypasses, type Bypass} from '../main-way.js';
import type {Obstacle, Site} from './site.js';

const STEPS_AN_ARROW = [30, 30, 24];

/** Short cuts that can be taken only backwards, and arrows along the trail, so that an arrow alone tells nothing. */
export const oneWayObstacle: Obstacle = {
	*place(site): Task<boolean> {
		const {draft, mainWay, random} = site;
		const shortCuts = (yield* bypasses(draft, mainWay)).filter(({extra}) => extra < 0);
		shortCuts.sort((a, b) => a.extra - b.extra);
		let count = 0;
		for (const steps of site.stretches(STEPS_AN_ARROW[site.level]!)) {
			const shortCut = shortCuts.find(({leaves}) => leaves >= steps[0]! && leaves <= steps.at(-1)!);
			if (shortCut === undefined) continue;
			openBackwards(site, shortCut);
			count++;
			// On easy, no arrow shuts the player away from a switch.
			if (site.level === 0 && draft.cells.includes(SWITCH)) continue;
			const step = random.shuffle(steps).find(each => site.isFreePassage(mainWay.rooms[each]));
			if (step === undefined) continue;
			draft.set(mainWay.rooms[step]!, arrowCells[site.heading(mainWay.rooms[step]!, mainWay.rooms[step + 1]!)]!);
		}
		return count > 0;
	},

	scatter(site) {
		// Arrows that lead in are traps, so only hard has them; the others only lead out.
		site.scatterInPassages((passage, junction) => {
			const inwards = site.heading(passage, junction);
			return arrowCells[site.level === 2 && site.random.below(2) === 0 ? inwards : opposite(inwards)]!;
		});
	},
};

function openBackwards(site: Site, {from, direction, to, leaves, rejoins}: Bypass): void {
	const {draft} = site;
	draft.fill(from, direction, Cell.empty);
	draft.set(from + draft.junctions.stride(direction), arrowCells[opposite(direction)]!);
	site.reserveWayTo(from);
	site.reserveWayTo(to);
	site.posts.add((leaves + rejoins + 1) >> 1);
}

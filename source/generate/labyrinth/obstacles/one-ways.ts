import {opposite} from '../../../maze/moves.js';
import {arrowCells} from '../../../maze/rules/one-ways.js';
import {SWITCH} from '../../../maze/rules/switches.js';
import type {Task} from '../../../support/task.js';
import {bypassesOf, type Bypass} from '../main-path.js';
import type {Obstacle, ObstacleSite} from './site.js';

const STEPS_PER_ARROW = {easy: 30, medium: 30, hard: 24};

/** Short cuts that can be taken only backwards. There are arrows on the main path too, so an arrow alone tells nothing. */
export const oneWayObstacle: Obstacle = {
	*place(site): Task<boolean> {
		const bypasses = yield* bypassesOf(site.draft, site.mainPath);
		const shortCuts = bypasses.filter(bypass => bypass.extraSteps < 0);
		// The most tempting first.
		shortCuts.sort((a, b) => a.extraSteps - b.extraSteps);
		// On easy, no arrow may shut the player away from a switch.
		const mayBlockPath = site.difficulty !== 'easy' || !site.draft.cells.includes(SWITCH);

		let hasPlacedAny = false;
		for (const stretch of site.stretches(STEPS_PER_ARROW[site.difficulty])) {
			const shortCut = shortCuts.find(({leaves}) => leaves >= stretch[0]! && leaves <= stretch.at(-1)!);
			if (shortCut === undefined) continue;
			openBackwards(site, shortCut);
			hasPlacedAny = true;
			if (mayBlockPath) addArrowOnPath(site, stretch);
		}
		return hasPlacedAny;
	},

	addDecoys(site) {
		site.scatterInPassages((passage, junction) => {
			const inwards = site.directionBetween(passage, junction);
			// An arrow that leads into a side branch is a trap, so only hard has those.
			const isTrap = site.difficulty === 'hard' && site.random.below(2) === 0;
			return arrowCells[isTrap ? inwards : opposite(inwards)]!;
		});
	},
};

function openBackwards(site: ObstacleSite, {from, direction, to, leaves, rejoins}: Bypass): void {
	const {draft} = site;
	draft.openPassage(from, direction);
	draft.set(from + draft.junctions.offset(direction), arrowCells[opposite(direction)]!);
	site.reserveBranchTo(from);
	site.reserveBranchTo(to);
	site.chokePoints.add(Math.ceil((leaves + rejoins) / 2));
}

/** An arrow that points towards the goal, at one of these steps if any is free. */
function addArrowOnPath(site: ObstacleSite, stretch: number[]): void {
	const step = site.random.shuffle(stretch).find(each => site.isFreePassage(site.roomAt(each)));
	if (step === undefined) return;
	const room = site.roomAt(step);
	const ahead = site.directionBetween(room, site.roomAt(step + 1));
	site.draft.set(room, arrowCells[ahead]!);
}

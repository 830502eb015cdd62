import {OPEN_GATE, SHUT_GATE, SWITCH} from '../../../maze/rules/switches.js';
import {stepsOffPath} from '../main-path.js';
import type {Obstacle, ObstacleSite} from './site.js';

const MOST_GATES = {easy: 1, medium: 2, hard: 3};
const LEAST_STEPS_PER_GATE = 14;
/** A switch lies about one step down its side branch for each so many steps between gates. */
const PATH_STEPS_PER_BRANCH_STEP = 5;

/** Gates across the main path. Each is shut when it is reached, and its switch lies down a side branch before it. */
export const switchObstacle: Obstacle = {
	place(site) {
		const {draft, mainPath} = site;
		const {branchSteps} = mainPath;
		const deadEnds = draft.junctions.all.filter(room => stepsOffPath(mainPath, room) > 0 && draft.isDeadEnd(room));
		const stepsPerGate = Math.max(LEAST_STEPS_PER_GATE, Math.floor(site.steps / MOST_GATES[site.difficulty]));
		const wantedDepth = Math.floor(stepsPerGate / PATH_STEPS_PER_BRANCH_STEP);
		let gates = 0;
		let lastGateStep = 0;
		for (const stretch of site.stretches(stepsPerGate)) {
			const gateStep = pickGateStep(site, stretch);
			if (gateStep === undefined) continue;
			const between = deadEnds.filter(room => branchSteps[room]! > lastGateStep && branchSteps[room]! < gateStep);
			const switchRoom = pickSwitchRoom(site, between, wantedDepth);
			if (switchRoom === undefined) continue;

			draft.set(switchRoom, SWITCH);
			site.reserveBranchTo(switchRoom);
			// Every other gate starts open, so that the switch which opens the gate before it shuts this one.
			draft.set(site.roomAt(gateStep), gates % 2 === 0 ? SHUT_GATE : OPEN_GATE);
			site.chokePoints.add(gateStep);
			gates += 1;
			lastGateStep = gateStep;
		}
		return gates > 0;
	},

	addDecoys(site) {
		site.scatterInPassages(() => site.random.pick([SHUT_GATE, OPEN_GATE]));
	},
};

/** In the second half of the stretch, which leaves the first for the switch. */
function pickGateStep(site: ObstacleSite, stretch: readonly number[]): number | undefined {
	const secondHalf = stretch.slice(Math.floor(stretch.length / 2));
	return site.random.shuffle(secondHalf).find(step => site.isFreePassage(site.roomAt(step)));
}

/** The free dead end that is nearest to `wantedDepth` steps off the main path. */
function pickSwitchRoom(site: ObstacleSite, deadEnds: Int32Array, wantedDepth: number): number | undefined {
	const error = (room: number): number => Math.abs(stepsOffPath(site.mainPath, room) - wantedDepth);
	let best: number | undefined;
	for (const room of deadEnds) {
		if (!site.isFree(room)) continue;
		if (best === undefined || error(room) < error(best)) best = room;
	}
	return best;
}

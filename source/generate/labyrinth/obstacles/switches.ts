import {OPEN_GATE, SHUT_GATE, SWITCH} from '../../../maze/rules/switches.js';
import {offTrail} from '../main-way.js';
import type {Obstacle, Site} from './site.js';

const SHORTEST_STAGE = 14;
/** A switch lies about this many times less far off the trail than its stage is long. */
const STAGE_TO_DETOUR = 5;

/** Gates across the trail. Each is shut when it is reached, and its switch lies down a side branch before it. */
export const switchObstacle: Obstacle = {
	place(site) {
		const {draft, mainWay, random} = site;
		const deadEnds = draft.junctions.junctions.filter(room => offTrail(mainWay, room) > 0 && draft.isDeadEnd(room));
		const stageLength = Math.max(SHORTEST_STAGE, Math.floor(site.steps / (site.level + 1)));
		let gates = 0;
		let lastGate = 0;
		for (const steps of site.stretches(stageLength)) {
			const lateSteps = random.shuffle(steps.slice(steps.length >> 1));
			const gate = lateSteps.find(step => site.isFreePassage(mainWay.rooms[step]));
			if (gate === undefined) continue;
			const within = deadEnds.filter(room => mainWay.forks[room]! > lastGate && mainWay.forks[room]! < gate);
			const lever = bestSwitch(site, within, Math.floor(stageLength / STAGE_TO_DETOUR));
			if (lever === undefined) continue;
			draft.set(lever, SWITCH);
			site.reserveWayTo(lever);
			// The switch that opened the last gate has shut this one.
			draft.set(mainWay.rooms[gate]!, gates++ % 2 === 0 ? SHUT_GATE : OPEN_GATE);
			site.posts.add(gate);
			lastGate = gate;
		}
		return gates > 0;
	},

	scatter: site => site.scatterInPassages(() => site.random.pick([SHUT_GATE, OPEN_GATE])),
};

function bestSwitch(site: Site, deadEnds: Int32Array, detour: number): number | undefined {
	const miss = (room: number): number => Math.abs(offTrail(site.mainWay, room) - detour);
	const free = deadEnds.filter(room => site.isFree(room));
	return free.length === 0 ? undefined : free.reduce((best, room) => (miss(room) < miss(best) ? room : best));
}

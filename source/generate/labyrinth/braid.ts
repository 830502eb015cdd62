// Braiding opens a wall at the end of a dead end, which makes a loop.

import {Cell} from '../../maze/cells.js';
import {NO_ROOM} from '../../maze/maze.js';
import {directions} from '../../maze/moves.js';
import {Random} from '../../support/random.js';
import type {Task} from '../../support/task.js';
import {isTimeToPause, type Draft} from './draft.js';
import type {ObstacleSite} from './obstacles/site.js';
import {lowerBound} from './search-tree.js';

/** Whether the wall between two junctions may be opened. */
type MayJoin = (a: number, b: number) => boolean;

const SEED_RANGE = 2 ** 32;
/** In zones no longer than this, a loop cannot shorten the main path. */
const SAFE_ZONE_LENGTH = 2;

/** Opens `percent` of the dead ends into loops, as far as `mayJoin` allows. Pads, elevators and switches keep theirs. */
export function* braid(draft: Draft, percent: number, random: Random, mayJoin: MayJoin = () => true): Task<void> {
	if (percent === 0) return;
	const {junctions, cells} = draft;
	const isPlain = (room: number): boolean => draft.isEmpty(room) || room === draft.start || cells[room] === Cell.goal;
	const deadEnds = random.shuffle(junctions.all.filter(room => isPlain(room) && draft.isDeadEnd(room)));
	let stillToOpen = Math.ceil((deadEnds.length * percent) / 100);
	for (let index = 0; index < deadEnds.length && stillToOpen > 0; index++) {
		if (isTimeToPause(index)) yield index;
		const here = deadEnds[index]!;
		// It may have been opened from the other side.
		if (!draft.isDeadEnd(here)) continue;
		const walls = directions.filter(direction => {
			const next = junctions.next(here, direction);
			return next !== NO_ROOM && !draft.isOpen(here, direction) && isPlain(next) && mayJoin(here, next);
		});
		if (walls.length === 0) continue;
		const direction = random.pick(walls);
		const opensTwo = draft.isDeadEnd(junctions.next(here, direction));
		stillToOpen -= opensTwo ? 2 : 1;
		draft.openPassage(here, direction);
	}
}

/**
 * Braids so that no loop leads round an obstacle or a link, and the shortest way still has `leastSteps`, if given.
 * The main path is cut into zones, and a loop must stay in one. If the way comes out too short, the zones are made shorter.
 */
export function* braidBetweenChokePoints(site: ObstacleSite, percent: number, leastSteps?: number): Task<void> {
	if (percent === 0) return;
	// The trials and the real braiding share a seed, so that the real one opens the same walls as the last trial.
	const seed = site.random.below(SEED_RANGE);
	let zoneLength = site.steps + 1;
	while (leastSteps !== undefined && zoneLength > SAFE_ZONE_LENGTH) {
		const trial = site.draft.copy();
		yield* braid(trial, percent, new Random(seed), inSameZone(site, zoneLength));
		const steps = yield* lowerBound(trial.maze);
		if (steps >= leastSteps) break;
		zoneLength = Math.floor((2 * zoneLength) / 3);
	}
	yield* braid(site.draft, percent, new Random(seed), inSameZone(site, zoneLength));
}

/** A new zone starts at each choke point, and every `zoneLength` steps. A side branch is in the zone that it leaves from. */
function inSameZone({chokePoints, steps, mainPath}: ObstacleSite, zoneLength: number): MayJoin {
	const zonesByStep = new Int32Array(steps + 1);
	let zone = 0;
	for (let step = 1; step <= steps; step++) {
		if (chokePoints.has(step) || step % zoneLength === 0) zone += 1;
		zonesByStep[step] = zone;
	}
	const {branchSteps} = mainPath;
	return (a, b) => zonesByStep[branchSteps[a]!] === zonesByStep[branchSteps[b]!];
}

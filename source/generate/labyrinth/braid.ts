import {Cell} from '../../maze/cells.js';
import {directions} from '../../maze/moves.js';
import {Random} from '../../support/random.js';
import type {Task} from '../../support/task.js';
import {isPause, type Draft} from './draft.js';
import type {Site} from './obstacles/site.js';
import {lowerBound} from './survey.js';

type MayJoin = (a: number, b: number) => boolean;

/** Opens `percent` of the dead ends into loops, as far as `mayJoin` allows. Pads, elevators and switches keep theirs. */
export function* braid(draft: Draft, percent: number, random: Random, mayJoin: MayJoin = () => true): Task<void> {
	if (percent === 0) return;
	const {junctions, cells} = draft;
	const isPlain = (room: number): boolean => draft.isEmpty(room) || room === draft.start || cells[room] === Cell.goal;
	const deadEnds = random.shuffle(junctions.junctions.filter(room => isPlain(room) && draft.isDeadEnd(room)));
	let left = Math.ceil((deadEnds.length * percent) / 100);
	for (let index = 0; index < deadEnds.length && left > 0; index++) {
		if (isPause(index)) yield index;
		const here = deadEnds[index]!;
		if (!draft.isDeadEnd(here)) continue;
		const walls = directions.filter(direction => {
			const next = junctions.next(here, direction);
			return next >= 0 && !draft.isOpen(here, direction) && isPlain(next) && mayJoin(here, next);
		});
		if (walls.length === 0) continue;
		const direction = random.pick(walls);
		left -= draft.isDeadEnd(junctions.next(here, direction)) ? 2 : 1;
		draft.fill(here, direction, Cell.empty);
	}
}

/** Braids without leading round a post, and adds ever more posts until the way is still `fewestSteps` long. */
export function* braidBetweenPosts(site: Site, percent: number, fewestSteps: number): Task<void> {
	if (percent === 0) return;
	const seed = site.random.below(2 ** 32);
	for (let spacing = site.steps + 1; ; spacing = Math.floor((2 * spacing) / 3)) {
		const mayJoin = inOneZone(site, spacing);
		if (spacing > 2 && fewestSteps > 0) {
			const trial = site.draft.copy();
			yield* braid(trial, percent, new Random(seed), mayJoin);
			if ((yield* lowerBound(trial.maze)) < fewestSteps) continue;
		}
		return yield* braid(site.draft, percent, new Random(seed), mayJoin);
	}
}

/** Posts cut the trail, with all that hangs from it, into zones. */
function inOneZone({posts, steps, mainWay: {forks}}: Site, spacing: number): MayJoin {
	const zones = new Int32Array(steps + 1);
	for (let step = 1; step <= steps; step++) {
		zones[step] = zones[step - 1]! + (posts.has(step) || step % spacing === 0 ? 1 : 0);
	}
	return (a, b) => zones[forks[a]!] === zones[forks[b]!];
}

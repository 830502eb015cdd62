import {Cell} from '../../maze/cells.js';
import type {Random} from '../../support/random.js';
import type {Task} from '../../support/task.js';
import type {PuzzleRule} from '../puzzle/recipes.js';
import {isPause, type Draft} from './draft.js';
import {lengthen} from './lengthen.js';
import {floorLink} from './links/floors.js';
import {graft} from './links/graft.js';
import type {Link} from './links/link.js';
import {teleportLink} from './links/teleports.js';
import {wrapLink} from './links/wrap.js';
import {mainWayOf, type MainWay} from './main-way.js';
import {survey, wayTo, type Survey} from './survey.js';

export type Plan = {
	readonly features: readonly PuzzleRule[];
	/** 0 for easy, 1 for medium, 2 for hard. */
	readonly level: number;
	/** The steps from start to goal, before obstacles add theirs. */
	readonly aim: number;
};

const linkOf: Partial<Record<PuzzleRule, Link>> = {wrap: wrapLink, teleports: teleportLink, floors: floorLink};

const START_SAMPLES = 6;
const PLACES_TRIED = 12;
/** The fewest steps between links that are there only for interest. */
const SHORTEST_LEG = 16;
const JUNCTIONS_A_DECOY = 45;
/** With three pairs of pads on the trail and one for timed walls, this uses all nine digits. */
const MOST_DECOYS = 5;
/** In a maze of more junctions than this, the edge is too far to come back to for a tunnel. */
const WIDE = 1000;

/**
 * Places the start, the links and the goal, so that the one way between the ends is about `aim` steps long and takes
 * every kind of link asked for. Undefined if they do not fit.
 */
export function* layCourse(draft: Draft, plan: Plan, random: Random): Task<MainWay | undefined> {
	const links = plan.features.flatMap(feature => linkOf[feature] ?? []);
	const legs = linksOnTrail(draft, links, plan, random);
	draft.set(pickStart(draft, random), Cell.start);
	let passed = draft.start;
	let found = yield* survey(draft.maze);
	for (const [index, link] of legs.entries()) {
		const depth = found.depths[passed]!;
		const wanted = depth + Math.floor((plan.aim - depth) / (legs.length - index + 1));
		const nearEnds = yield* placesFor(draft, link, found, passed, wanted);
		const via = graft(draft, link, found, nearEnds, new Int32Array(0), random);
		if (via === undefined) return undefined;
		passed = via;
		found = yield* survey(draft.maze);
	}

	const goal = yield* pickGoal(draft, found, passed, plan.aim);
	if (goal === undefined) return undefined;
	draft.set(goal, Cell.goal);
	let mainWay = yield* lengthen(draft, goal, plan.aim, random);

	if (links.length === 0) return mainWay;
	const space = Math.floor(draft.junctions.junctions.length / JUNCTIONS_A_DECOY / links.length);
	const decoys = Math.min(space, 1 + plan.level + Math.floor(space / 20), MOST_DECOYS);
	for (const link of links) {
		for (let count = 0; count < decoys; count++) {
			const nearEnds = yield* placesFor(draft, link, mainWay, draft.start, random.below(mainWay.rooms.length));
			graft(draft, link, mainWay, nearEnds, wayTo(mainWay, goal), random);
			mainWay = yield* mainWayOf(draft, goal);
		}
	}
	return mainWay;
}

/** Every kind once, then more of them as the level and the length allow. */
function linksOnTrail(draft: Draft, links: readonly Link[], {level, aim}: Plan, random: Random): Link[] {
	const isWide = draft.junctions.junctions.length > WIDE;
	const later = links.filter(link => !isWide || link !== wrapLink);
	const legs = [...links.filter(link => !later.includes(link)), ...random.shuffle([...later])];
	const most = Math.min(legs.length + level, Math.floor(aim / SHORTEST_LEG) - 1);
	while (later.length > 0 && legs.length < most) legs.push(random.pick(later));
	return legs;
}

/** A dead end of floor 0 that is towards a corner. */
function pickStart(draft: Draft, random: Random): number {
	const {junctions} = draft;
	const deadEnds = junctions.junctionsOn(0).filter(junction => draft.isDeadEnd(junction));
	const {rows, cols} = junctions.size;
	const fromCentre = (room: number): number => junctions.distance(room, (rows >> 1) * cols + (cols >> 1));
	const samples = Array.from({length: START_SAMPLES + (deadEnds.length >> 4)}, () => random.pick(deadEnds));
	return samples.reduce((best, room) => (fromCentre(room) > fromCentre(best) ? room : best));
}

/** The empty junctions whose way from the start passes `passed`. */
function* junctionsBeyond(draft: Draft, {order, parents}: Survey, passed: number): Task<Int32Array> {
	const isBeyond = new Uint8Array(parents.length);
	isBeyond[passed] = 1;
	for (let index = 1; index < order.length; index++) {
		isBeyond[order[index]!]! |= isBeyond[parents[order[index]!]!]!;
		if (isPause(index)) yield index;
	}
	return draft.junctions.junctions.filter(room => isBeyond[room] === 1 && room !== passed && draft.isEmpty(room));
}

/** A few junctions beyond `passed` where a link could start, the nearest to `depth` steps from the start first. */
function* placesFor(draft: Draft, link: Link, found: Survey, passed: number, depth: number): Task<number[]> {
	const miss = (room: number): number => Math.abs(found.depths[room]! - depth);
	const junctions = yield* junctionsBeyond(draft, found, passed);
	const best: number[] = [];
	for (let index = 0; index < junctions.length; index++) {
		if (isPause(index)) yield index;
		const room = junctions[index]!;
		if (best.length === PLACES_TRIED && miss(room) >= miss(best.at(-1)!)) continue;
		if (!link.canStartAt(draft, room)) continue;
		best.push(room);
		best.sort((a, b) => miss(a) - miss(b)).splice(PLACES_TRIED);
	}
	return best;
}

/** About `aim` steps away, far from the start as the crow flies and, if that costs little, in a dead end. */
function* pickGoal(draft: Draft, found: Survey, passed: number, aim: number): Task<number | undefined> {
	const junctions = yield* junctionsBeyond(draft, found, passed);
	let goal: number | undefined;
	let least = Infinity;
	for (let index = 0; index < junctions.length; index++) {
		const room = junctions[index]!;
		const miss = found.depths[room]! - aim;
		// A way that is too short can be lengthened; one that is too long stays so.
		const fault =
			(miss > 0 ? 4 * miss : -miss) -
			draft.junctions.distance(draft.start, room) +
			(draft.isDeadEnd(room) ? 0 : aim >> 1);
		if (fault < least) [goal, least] = [room, fault];
		if (isPause(index)) yield index;
	}
	return goal;
}

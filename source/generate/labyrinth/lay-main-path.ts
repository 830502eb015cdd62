import {Cell} from '../../maze/cells.js';
import type {Random} from '../../support/random.js';
import type {Task} from '../../support/task.js';
import type {Difficulty} from '../difficulty.js';
import type {PuzzleRule} from '../puzzle/recipes.js';
import {isTimeToPause, type Draft} from './draft.js';
import {lengthen} from './lengthen.js';
import {floorLink} from './links/floors.js';
import {insertLink} from './links/insert-link.js';
import type {Link} from './links/link.js';
import {teleportLink} from './links/teleports.js';
import {wrapLink} from './links/wrap.js';
import {mainPathOf, type MainPath} from './main-path.js';
import {pathTo, searchTreeOf, type SearchTree} from './search-tree.js';

export type PathPlan = {
	readonly features: readonly PuzzleRule[];
	readonly difficulty: Difficulty;
	/** The steps wanted from start to goal, before obstacles add theirs. */
	readonly length: number;
};

const linksByRule: Partial<Record<PuzzleRule, Link>> = {wrap: wrapLink, teleports: teleportLink, floors: floorLink};

/** The main path has one link of each kind, and this many more if it has room for them to lie far enough apart. */
const EXTRA_LINKS = {easy: 0, medium: 1, hard: 2};
const LEAST_STEPS_BETWEEN_LINKS = 16;
/** In a maze of more junctions than this, the edge is too far to come back to for a tunnel. */
const WIDE_MAZE = 1000;
/** How many near ends are tried for a link. */
const NEAR_ENDS_TRIED = 12;

/** Decoys are links off the main path. There are so many of each kind if there is space, and more if there is plenty. */
const USUAL_DECOYS = {easy: 1, medium: 2, hard: 3};
const JUNCTIONS_PER_DECOY = 45;
const SPACES_PER_EXTRA_DECOY = 20;
/** With three pairs of pads on the main path and one for timed walls, this uses all nine digits. */
const MOST_DECOYS = 5;

/** The start is the best of so many random dead ends, and one more for each so many that there are. */
const LEAST_START_SAMPLES = 6;
const DEAD_ENDS_PER_SAMPLE = 16;
/** A path that is too short can be lengthened, but none can be shortened. So a step too many counts as more than one too few. */
const OVERSHOOT_WEIGHT = 4;

/**
 * Places the start, the links and the goal, so that the one path between the ends is about as long as planned and takes
 * every kind of link asked for. Gives undefined if they do not fit.
 */
export function* layMainPath(draft: Draft, plan: PathPlan, random: Random): Task<MainPath | undefined> {
	const kinds = plan.features.flatMap(feature => linksByRule[feature] ?? []);
	const links = linksOnPath(draft, kinds, plan, random);
	draft.set(pickStart(draft, random), Cell.start);

	// Each link is put beyond the one before, and the goal beyond the last, so the path has to take them all.
	let waypoint = draft.start;
	let tree = yield* searchTreeOf(draft.maze);
	for (const [index, link] of links.entries()) {
		const stepsSoFar = tree.depths[waypoint]!;
		const stretchesLeft = links.length - index + 1;
		const wantedDepth = stepsSoFar + Math.floor((plan.length - stepsSoFar) / stretchesLeft);
		const nearEnds = yield* nearEndsFor(draft, link, tree, waypoint, wantedDepth);
		const nextWaypoint = insertLink(draft, tree, {link, nearEnds}, random);
		if (nextWaypoint === undefined) return undefined;
		waypoint = nextWaypoint;
		tree = yield* searchTreeOf(draft.maze);
	}

	const goal = yield* pickGoal(draft, tree, waypoint, plan.length);
	if (goal === undefined) return undefined;
	draft.set(goal, Cell.goal);
	let mainPath = yield* lengthen(draft, goal, plan.length, random);

	for (const link of decoyLinks(draft, kinds, plan.difficulty)) {
		const wantedDepth = random.below(mainPath.rooms.length);
		const nearEnds = yield* nearEndsFor(draft, link, mainPath, draft.start, wantedDepth);
		insertLink(draft, mainPath, {link, nearEnds, keptPath: pathTo(mainPath, goal)}, random);
		mainPath = yield* mainPathOf(draft, goal);
	}
	return mainPath;
}

/** The links that the main path takes, in order: every kind once, and then as many more as the plan has room for. */
function linksOnPath(draft: Draft, kinds: readonly Link[], {difficulty, length}: PathPlan, random: Random): Link[] {
	const isWide = draft.junctions.all.length > WIDE_MAZE;
	const onlyAtStart = kinds.filter(link => isWide && link === wrapLink);
	const anywhere = kinds.filter(link => !onlyAtStart.includes(link));
	const links = [...onlyAtStart, ...random.shuffle([...anywhere])];

	const mostThatFit = Math.floor(length / LEAST_STEPS_BETWEEN_LINKS) - 1;
	const wanted = Math.min(links.length + EXTRA_LINKS[difficulty], mostThatFit);
	while (anywhere.length > 0 && links.length < wanted) links.push(random.pick(anywhere));
	return links;
}

function decoyLinks(draft: Draft, kinds: readonly Link[], difficulty: Difficulty): Link[] {
	if (kinds.length === 0) return [];
	const spacesForEach = Math.floor(draft.junctions.all.length / JUNCTIONS_PER_DECOY / kinds.length);
	const wanted = USUAL_DECOYS[difficulty] + Math.floor(spacesForEach / SPACES_PER_EXTRA_DECOY);
	const count = Math.min(wanted, spacesForEach, MOST_DECOYS);
	return kinds.flatMap(link => Array<Link>(count).fill(link));
}

/** A dead end of floor 0 that is towards a corner. */
function pickStart(draft: Draft, random: Random): number {
	const {junctions} = draft;
	const {rows, cols} = junctions.size;
	const centre = junctions.roomAt(0, Math.floor(rows / 2), Math.floor(cols / 2));
	const deadEnds = junctions.onFloor(0).filter(junction => draft.isDeadEnd(junction));
	const samples = LEAST_START_SAMPLES + Math.floor(deadEnds.length / DEAD_ENDS_PER_SAMPLE);
	let start = random.pick(deadEnds);
	for (let sample = 1; sample < samples; sample++) {
		const room = random.pick(deadEnds);
		if (junctions.distance(room, centre) > junctions.distance(start, centre)) start = room;
	}
	return start;
}

/** The empty junctions that can be reached from the start only through `waypoint`. */
function* junctionsBeyond(draft: Draft, {order, parents}: SearchTree, waypoint: number): Task<Int32Array> {
	const isBeyond = new Uint8Array(parents.length);
	isBeyond[waypoint] = 1;
	for (let index = 1; index < order.length; index++) {
		const room = order[index]!;
		if (isBeyond[parents[room]!] === 1) isBeyond[room] = 1;
		if (isTimeToPause(index)) yield index;
	}
	return draft.junctions.all.filter(room => isBeyond[room] === 1 && room !== waypoint && draft.isEmpty(room));
}

/** A few junctions beyond `waypoint` where a link could start. The nearest to `depth` steps from the start is first. */
function* nearEndsFor(draft: Draft, link: Link, tree: SearchTree, waypoint: number, depth: number): Task<number[]> {
	const error = (room: number): number => Math.abs(tree.depths[room]! - depth);
	const junctions = yield* junctionsBeyond(draft, tree, waypoint);
	const best: number[] = [];
	for (let index = 0; index < junctions.length; index++) {
		if (isTimeToPause(index)) yield index;
		const room = junctions[index]!;
		const isOutdone = best.length === NEAR_ENDS_TRIED && error(room) >= error(best.at(-1)!);
		if (isOutdone || !link.canStartAt(draft, room)) continue;
		best.push(room);
		best.sort((a, b) => error(a) - error(b));
		if (best.length > NEAR_ENDS_TRIED) best.pop();
	}
	return best;
}

/** A junction about `length` steps from the start, far from it on the grid and, if that costs little, in a dead end. */
function* pickGoal(draft: Draft, tree: SearchTree, waypoint: number, length: number): Task<number | undefined> {
	function penaltyOf(room: number): number {
		const overshoot = tree.depths[room]! - length;
		const forLength = overshoot > 0 ? OVERSHOOT_WEIGHT * overshoot : -overshoot;
		const forCorridor = draft.isDeadEnd(room) ? 0 : Math.floor(length / 2);
		return forLength + forCorridor - draft.junctions.distance(draft.start, room);
	}

	const junctions = yield* junctionsBeyond(draft, tree, waypoint);
	let goal: number | undefined;
	let lowestPenalty = Infinity;
	for (let index = 0; index < junctions.length; index++) {
		const penalty = penaltyOf(junctions[index]!);
		if (penalty < lowestPenalty) {
			goal = junctions[index];
			lowestPenalty = penalty;
		}
		if (isTimeToPause(index)) yield index;
	}
	return goal;
}

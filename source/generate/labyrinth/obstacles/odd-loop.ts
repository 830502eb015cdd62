import {padCells} from '../../../maze/rules/teleports.js';
import type {Link} from '../links/link.js';
import {teleportLink} from '../links/teleports.js';
import {wrapLink} from '../links/wrap.js';
import {offTrail} from '../main-way.js';
import type {Site} from './site.js';

/** The first and last step of the trail that a loop runs beside. */
export type Span = {readonly first: number; readonly last: number};

/** `cost` is the steps that crossing the link takes. */
type Loop = {readonly link: Link; readonly near: number; readonly far: number; readonly cost: number};

const PADS_TRIED = 24;
/** Pads closer than this would give the loop away. */
const PADS_APART = 6;

/**
 * Every loop through corridors is an even number of steps long, so it cannot change the turn on which a door is
 * reached. This adds one of odd length, through a tunnel or a pair of pads, if the maze has those and there is room.
 */
export function addOddLoop(site: Site): Span | undefined {
	const {draft, mainWay} = site;
	for (const loops of site.random.shuffle([tunnelLoops, padLoops])) {
		for (const loop of loops(site)) {
			const span = spanOf(site, loop);
			if (span === undefined) continue;
			loop.link.build(draft, loop.near, loop.far);
			for (const end of [loop.near, loop.far]) site.reserveWayTo(end);
			// The loop would lead round anything that stood here.
			for (let step = span.first; step <= span.last; step++) site.reserve(mainWay.rooms[step]!);
			return span;
		}
	}
	return undefined;
}

/** Undefined unless the loop is odd, a detour of a fair length, in the middle of the trail and round no post. */
function spanOf({mainWay, steps, posts}: Site, {near, far, cost}: Loop): Span | undefined {
	const first = Math.min(mainWay.forks[near]!, mainWay.forks[far]!);
	const last = Math.max(mainWay.forks[near]!, mainWay.forks[far]!);
	const length = offTrail(mainWay, near) + cost + offTrail(mainWay, far);
	const extra = length - (last - first);
	if (extra < 3 || extra % 2 === 0 || 4 * length > steps || 8 * first < steps || 8 * last > 7 * steps) return undefined;
	return [...posts].some(post => post >= first && post <= last) ? undefined : {first, last};
}

function* tunnelLoops(site: Site): Generator<Loop> {
	const {draft, random} = site;
	if (!draft.wrap) return;
	const {junctions} = draft;
	const isOnRim = (room: number): boolean => junctions.rowOf(room) === 1 || junctions.colOf(room) === 1;
	for (const near of random.shuffle(junctions.junctions.filter(isOnRim))) {
		const far =
			site.isFree(near) && wrapLink.canStartAt(draft, near) ? wrapLink.farEnd(draft, near, random) : undefined;
		if (far === undefined || !site.isFree(far)) continue;
		const side = junctions.rowOf(near) === junctions.rowOf(far) ? junctions.size.cols : junctions.size.rows;
		yield {link: wrapLink, near, far, cost: side - junctions.distance(near, far)};
	}
}

/** One pad is in a dead end, and the other a step short of one. */
function* padLoops(site: Site): Generator<Loop> {
	const {draft, mainWay, random} = site;
	if (!draft.cells.some(cell => padCells.includes(cell))) return;
	const deadEnds = random.shuffle(draft.junctions.junctions.filter(room => site.isFree(room) && draft.isDeadEnd(room)));
	for (const near of deadEnds.subarray(0, PADS_TRIED)) {
		for (const deadEnd of deadEnds) {
			const far = mainWay.parents[deadEnd]!;
			if (draft.junctions.distance(near, far) < PADS_APART || !site.isFreePassage(far)) continue;
			yield {link: teleportLink, near, far, cost: 0};
		}
	}
}

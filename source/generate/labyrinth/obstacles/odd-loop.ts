import {padCells} from '../../../maze/rules/teleports.js';
import type {Link} from '../links/link.js';
import {teleportLink} from '../links/teleports.js';
import {wrapLink} from '../links/wrap.js';
import {stepsOffPath} from '../main-path.js';
import type {ObstacleSite} from './site.js';

/** The first and last step of the main path that a loop runs beside. */
export type Span = {readonly first: number; readonly last: number};

/** A link between two side branches, which would close a loop. `linkSteps` is what it takes to cross the link itself. */
type Loop = {readonly link: Link; readonly near: number; readonly far: number; readonly linkSteps: number};

const PADS_TRIED = 24;
/** Pads closer than this would give the loop away. */
const LEAST_PAD_DISTANCE = 6;
const LEAST_EXTRA_STEPS = 3;
/** As shares of the main path: the longest that a loop may be, and how far it must keep from the start and the goal. */
const LONGEST_SHARE = 1 / 4;
const MARGIN_SHARE = 1 / 8;

/**
 * Every loop through corridors is an even number of steps long, so none can change whether a timed wall is reached on an
 * odd turn. This adds a loop of odd length, through a tunnel or a pair of pads, if the maze has those and there is room.
 */
export function addOddLoop(site: ObstacleSite): Span | undefined {
	for (const possibleLoops of site.random.shuffle([tunnelLoops, padLoops])) {
		for (const loop of possibleLoops(site)) {
			const span = spanOf(site, loop);
			if (!isOddDetour(site, loop, span) || !isWellPlaced(site, span)) continue;
			buildLoop(site, loop, span);
			return span;
		}
	}
	return undefined;
}

function spanOf({mainPath}: ObstacleSite, {near, far}: Loop): Span {
	const nearStep = mainPath.branchSteps[near]!;
	const farStep = mainPath.branchSteps[far]!;
	return {first: Math.min(nearStep, farStep), last: Math.max(nearStep, farStep)};
}

function isOddDetour({mainPath, steps}: ObstacleSite, {near, far, linkSteps}: Loop, {first, last}: Span): boolean {
	const length = stepsOffPath(mainPath, near) + linkSteps + stepsOffPath(mainPath, far);
	const extraSteps = length - (last - first);
	return extraSteps % 2 === 1 && extraSteps >= LEAST_EXTRA_STEPS && length <= LONGEST_SHARE * steps;
}

function isWellPlaced({steps, chokePoints}: ObstacleSite, {first, last}: Span): boolean {
	const margin = MARGIN_SHARE * steps;
	if (first < margin || last > steps - margin) return false;
	return [...chokePoints].every(step => step < first || step > last);
}

function buildLoop(site: ObstacleSite, {link, near, far}: Loop, {first, last}: Span): void {
	link.build(site.draft, near, far);
	site.reserveBranchTo(near);
	site.reserveBranchTo(far);
	// The loop would lead round anything that stood here.
	for (let step = first; step <= last; step++) site.reserve(site.roomAt(step));
}

function* tunnelLoops(site: ObstacleSite): Generator<Loop> {
	const {draft, random} = site;
	if (!draft.wrap) return;
	const {junctions} = draft;
	const atTopOrLeft = junctions.all.filter(room => junctions.rowOf(room) === 1 || junctions.colOf(room) === 1);
	for (const near of random.shuffle(atTopOrLeft)) {
		if (!site.isFree(near) || !wrapLink.canStartAt(draft, near)) continue;
		const far = wrapLink.farEnd(draft, near, random);
		if (far === undefined || !site.isFree(far)) continue;
		const isSideways = junctions.rowOf(near) === junctions.rowOf(far);
		const lap = isSideways ? junctions.size.cols : junctions.size.rows;
		yield {link: wrapLink, near, far, linkSteps: lap - junctions.distance(near, far)};
	}
}

/** One pad is in a dead end and the other a step short of one, which is what makes the loop odd. */
function* padLoops(site: ObstacleSite): Generator<Loop> {
	const {draft, mainPath, random} = site;
	const hasPads = draft.cells.some(cell => padCells.includes(cell));
	if (!hasPads) return;
	const deadEnds = random.shuffle(draft.junctions.all.filter(room => site.isFree(room) && draft.isDeadEnd(room)));
	for (const near of deadEnds.subarray(0, PADS_TRIED)) {
		for (const deadEnd of deadEnds) {
			const far = mainPath.parents[deadEnd]!;
			if (draft.junctions.distance(near, far) < LEAST_PAD_DISTANCE || !site.isFreePassage(far)) continue;
			yield {link: teleportLink, near, far, linkSteps: 0};
		}
	}
}

import {Cell} from '../../../maze/cells.js';
import type {Random} from '../../../support/random.js';
import type {Draft, Passage} from '../draft.js';
import {wayTo, type Survey} from '../survey.js';
import type {Link} from './link.js';

/**
 * Builds a link from the first of `nearEnds` that allows it, and blocks the old way to its far end, so that the link
 * is the only way there. No room of `kept`, a way from the start, is cut off. Gives the room that every way over the
 * link passes, or undefined if there was no place for it.
 */
export function graft(
	draft: Draft,
	link: Link,
	found: Survey,
	nearEnds: readonly number[],
	kept: Int32Array,
	random: Random,
): number | undefined {
	for (const near of nearEnds) {
		const far = link.farEnd(draft, near, random);
		if (far === undefined || !draft.isEmpty(far)) continue;
		const isIsland = found.depths[far]! < 0;
		if (!isIsland) {
			const block = blockFor(draft, wayTo(found, far), [wayTo(found, near), kept], near, random);
			if (block === undefined) continue;
			draft.fill(block.from, block.direction, Cell.wall);
		}
		return link.build(draft, near, far);
	}
	return undefined;
}

/** A passage soon after `way` parts from all the `others`, so that much of the maze lies behind it. */
function blockFor(
	draft: Draft,
	way: Int32Array,
	others: readonly Int32Array[],
	near: number,
	random: Random,
): Passage | undefined {
	const parting = way.findLastIndex((room, step) => others.some(other => other[step] === room));
	// The far end keeps its last passage, and the near end its only one.
	const passages = draft.plainPassagesAlong(way.subarray(parting, -1)).filter(({from}) => from !== near);
	return passages[random.below(Math.ceil(passages.length / 3))];
}

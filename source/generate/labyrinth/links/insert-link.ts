import type {Random} from '../../../support/random.js';
import type {Draft, Passage} from '../draft.js';
import {pathTo, type SearchTree} from '../search-tree.js';
import type {Link} from './link.js';

export type LinkPlan = {
	readonly link: Link;
	/** The junctions at which it could start, the best first. */
	readonly nearEnds: readonly number[];
	/** A path from the start that must not be blocked. */
	readonly keptPath?: Int32Array;
};

/**
 * Builds a link, and blocks the old way to its far end, so that the link is the only way there and makes no loop.
 * Gives a room that every way over the link passes, or undefined if there was no place for it.
 */
export function insertLink(draft: Draft, tree: SearchTree, plan: LinkPlan, random: Random): number | undefined {
	const {link, nearEnds, keptPath = new Int32Array(0)} = plan;
	for (const near of nearEnds) {
		const far = link.farEnd(draft, near, random);
		if (far === undefined || !draft.isEmpty(far)) continue;
		// A floor that no elevator leads to yet has no old way to block.
		const hasOldWay = tree.depths[far]! >= 0;
		if (hasOldWay) {
			const passages = blockablePassages(draft, pathTo(tree, far), [pathTo(tree, near), keptPath]);
			// The near end may be a dead end, which has to keep its one passage.
			const passage = pickEarly(
				passages.filter(({from}) => from !== near),
				random,
			);
			if (passage === undefined) continue;
			draft.blockPassage(passage);
		}
		return link.build(draft, near, far);
	}
	return undefined;
}

/** The passages of a path after it has parted from all the `others`, but for its last, which its end has to keep. */
function blockablePassages(draft: Draft, path: Int32Array, others: readonly Int32Array[]): Passage[] {
	const lastSharedStep = path.findLastIndex((room, step) => others.some(other => other[step] === room));
	return draft.plainPassagesAlong(path.subarray(lastSharedStep, -1));
}

/** One of the first third, so that much of the maze lies behind it. */
function pickEarly(passages: readonly Passage[], random: Random): Passage | undefined {
	return passages[random.below(Math.ceil(passages.length / 3))];
}

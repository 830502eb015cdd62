// Fits a search tree of any size into a few rows and columns. A level is a row, and each leaf has a column to itself.
// A tree that is too large is cut down round the chain from its focus to the start, in three ways:
//  - the first rooms of a long corridor are folded into one row;
//  - the levels far above the focus are left out;
//  - a branch for which there is no space ends in a node that is marked as having more below it.
// So the work depends on the size of the screen, and not on that of the tree.

import {chainFrom, type EntryTree} from './entry-tree.js';

/** No more of the focus's parents than this are looked at. */
const LONGEST_CHAIN = 2000;
/** A longer corridor that is not on the chain is taken in pieces. */
const LONGEST_CORRIDOR = 200;
/** A corridor can be folded down to the fold and its last room. */
const FOLDED_ROWS = 2;
/** Rows that are kept for the focus's children. */
const ROWS_BELOW_FOCUS = 2;

/** A run of nodes in which each but the last has just one child, and the branches that hang from the last. */
type Branch = {readonly corridor: readonly number[]; children: Branch[]; hasMore: boolean};

/** A node to draw, or a fold that stands for several. */
export type TreeNode = {
	/** For a fold, the first of those that it hides. */
	readonly entry: number;
	readonly row: number;
	/** How many nodes are folded into this row, or 0 if it is not a fold. */
	readonly folded: number;
	/** It has children that are not shown. */
	readonly hasMore: boolean;
	/** It is the focus or one of its parents. */
	readonly isOnChain: boolean;
	readonly children: readonly TreeNode[];
};

export type TreeLayout = {readonly top: TreeNode; readonly rows: number; readonly leaves: number};

type Space = {readonly rows: number; readonly leaves: number};

/** As much of a tree as fits. Only the forks on the focus's own chain can give it more leaves than there is space for. */
export function layOutTree(tree: EntryTree, focus: number, space: Space): TreeLayout {
	const chain = shownChain(tree, focus, space.rows - ROWS_BELOW_FOCUS);
	const onChain = new Set(chain);
	const top: Branch = {corridor: [chain.at(-1)!], children: [], hasMore: false};
	const leaves = growBranches(tree, top, {focus, onChain}, space);

	// Corridors are folded no more than they must be.
	let corridorRows = space.rows;
	while (corridorRows > FOLDED_ROWS && heightOf(top, corridorRows) > space.rows) corridorRows -= 1;
	return {top: nodesOf(top, 0, corridorRows, onChain), rows: heightOf(top, corridorRows), leaves};
}

/** The focus and as many of its parents as fit in some rows, with every corridor folded. */
function shownChain(tree: EntryTree, focus: number, rows: number): number[] {
	const chain = chainFrom(tree.recording, focus, LONGEST_CHAIN);
	// The top node has a row of its own.
	let rowsUsed = 1;
	let corridorLength = 0;
	for (const [index, entry] of chain.entries()) {
		const isFork = tree.childrenOf(entry).length > 1;
		corridorLength = isFork ? 1 : corridorLength + 1;
		if (corridorLength <= FOLDED_ROWS) rowsUsed += 1;
		if (rowsUsed > rows) return chain.slice(0, index + 1);
	}
	return chain;
}

type Chain = {readonly focus: number; readonly onChain: ReadonlySet<number>};

/** Hangs branches from the top: first along the chain, then level by level while there is space. Gives the count of leaves. */
function growBranches(tree: EntryTree, top: Branch, chain: Chain, space: Space): number {
	const waiting = [{branch: top, rowsAbove: 0}];
	let leaves = 1;
	for (let next = waiting.shift(); next !== undefined; next = waiting.shift()) {
		const {branch} = next;
		const last = branch.corridor.at(-1)!;
		const children = tree.childrenOf(last);
		if (children.length === 0) continue;

		const rowsAbove = next.rowsAbove + Math.min(branch.corridor.length, FOLDED_ROWS);
		const corridors = children.map(child => corridorFrom(tree, child, chain));
		const rowsNeeded = corridors.some(corridor => corridor.length > 1) ? FOLDED_ROWS : 1;
		const fits = rowsAbove + rowsNeeded <= space.rows && leaves + children.length - 1 <= space.leaves;
		branch.hasMore = !fits && !chain.onChain.has(last);
		if (branch.hasMore) continue;

		leaves += children.length - 1;
		branch.children = corridors.map(corridor => ({corridor, children: [], hasMore: false}));
		for (const child of branch.children) {
			if (chain.onChain.has(child.corridor[0]!)) waiting.unshift({branch: child, rowsAbove});
			else waiting.push({branch: child, rowsAbove});
		}
	}
	return leaves;
}

/** Follows only children down to a fork or a leaf. It stops at the focus too, which must never be folded away. */
function corridorFrom(tree: EntryTree, first: number, {focus, onChain}: Chain): number[] {
	const longest = onChain.has(first) ? LONGEST_CHAIN : LONGEST_CORRIDOR;
	const corridor = [first];
	while (corridor.at(-1) !== focus && corridor.length < longest) {
		const children = tree.childrenOf(corridor.at(-1)!);
		if (children.length !== 1) break;
		corridor.push(children[0]!);
	}
	return corridor;
}

/** In rows, if no corridor may take more than `corridorRows`. */
function heightOf({corridor, children}: Branch, corridorRows: number): number {
	let below = 0;
	for (const child of children) below = Math.max(below, heightOf(child, corridorRows));
	return Math.min(corridor.length, corridorRows) + below;
}

/** A branch's first node, with the rest hanging from it. A corridor keeps its last rooms, since that is where it grows. */
function nodesOf(branch: Branch, row: number, corridorRows: number, onChain: ReadonlySet<number>): TreeNode {
	const {corridor} = branch;
	const isFolded = corridor.length > corridorRows;
	const folded = isFolded ? corridor.length - corridorRows + 1 : 0;
	const entries = isFolded ? [corridor[0]!, ...corridor.slice(folded)] : corridor;

	let children = branch.children.map(child => nodesOf(child, row + entries.length, corridorRows, onChain));
	for (let index = entries.length - 1; index >= 0; index--) {
		const entry = entries[index]!;
		const node = {
			entry,
			row: row + index,
			folded: index === 0 ? folded : 0,
			hasMore: branch.hasMore && index === entries.length - 1,
			isOnChain: onChain.has(entry),
			children,
		};
		children = [node];
	}
	return children[0]!;
}

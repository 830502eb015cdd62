// Gives each node of the search tree its cell in the panel. Drawing and clicking both go by this.

import {nameOf} from '../../lab/words/narration.js';
import {layOutTree, type TreeNode} from '../../lab/tree/tree-layout.js';
import type {TreeView} from '../../lab/tree/tree-view.js';
import type {Extent, Point} from '../paint/surface.js';
import {LEFT_MARGIN} from './lab-panel.js';

/** The title is above the tree, and a line on the lit node and a line of legend are below it. */
const TITLE_ROWS = 1;
const FOOT_ROWS = 2;
const FEWEST_ROWS = 4;
/** The columns that a leaf may have when nodes are bare dots, from most to least. */
const DOT_PITCHES = [4, 3, 2];

export type PlacedNode = Point & {readonly node: TreeNode; readonly children: readonly PlacedNode[]};

export type TreePicture = {
	readonly nodes: readonly PlacedNode[];
	/** There is space to write each node's room beside its dot. */
	readonly hasNames: boolean;
	/** The columns that each leaf has. */
	readonly pitch: number;
	/** The lines from one level to the next. */
	readonly lineStep: number;
	/** The tree begins in this column, after the numbers of the levels. */
	readonly left: number;
};

export function treePicture({tree, focus}: TreeView, panel: Extent): TreePicture {
	const left = LEFT_MARGIN + String(tree.depth).length + 1;
	const width = Math.max(1, panel.width - left - 1);
	const rows = Math.max(FEWEST_ROWS, panel.height - TITLE_ROWS - FOOT_ROWS);
	// A tree is drawn tight only if that shows all of it. One that must be cut down anyway is left some air.
	let layout = layOutTree(tree, focus, {rows, leaves: width});
	if (someNode(layout.top, node => node.hasMore))
		layout = layOutTree(tree, focus, {rows, leaves: Math.floor(width / 2)});

	const namedPitch = longestName(layout.top, entry => nameOf(tree.recording, entry)) + 2;
	const fits = (columns: number): boolean => columns * layout.leaves <= width;
	const hasNames = fits(namedPitch);
	const pitch = hasNames ? namedPitch : (DOT_PITCHES.find(fits) ?? 1);
	const lineStep = 2 * layout.rows - 1 <= rows ? 2 : 1;

	const centred = left + Math.floor((width - pitch * layout.leaves) / 2);
	let nodes = placeNodes(layout.top, centred, pitch, lineStep);
	if (!fits(pitch)) {
		const focusX = nodes.find(({node}) => node.entry === focus)!.x;
		nodes = placeNodes(layout.top, centred + left + Math.floor(width / 2) - focusX, pitch, lineStep);
	}
	return {nodes, hasNames, pitch, lineStep, left};
}

function someNode(node: TreeNode, test: (node: TreeNode) => boolean): boolean {
	return test(node) || node.children.some(child => someNode(child, test));
}

function longestName(node: TreeNode, nameFor: (entry: number) => string): number {
	let longest = nameFor(node.entry).length;
	for (const child of node.children) longest = Math.max(longest, longestName(child, nameFor));
	return longest;
}

/** Leaves stand side by side from column `left`, and a parent over the middle of its children. The top node comes last. */
function placeNodes(top: TreeNode, left: number, pitch: number, lineStep: number): PlacedNode[] {
	const nodes: PlacedNode[] = [];
	let nextLeafX = left + Math.floor(pitch / 2);

	function place(node: TreeNode): PlacedNode {
		const children = node.children.map(place);
		const x = children.length > 0 ? middleOf(children) : nextLeafX;
		if (children.length === 0) nextLeafX += pitch;
		const placed = {node, children, x, y: TITLE_ROWS + node.row * lineStep};
		nodes.push(placed);
		return placed;
	}

	place(top);
	return nodes;
}

/** Over the middle child, or halfway between the middle two. */
function middleOf(children: readonly PlacedNode[]): number {
	const before = children[Math.floor((children.length - 1) / 2)]!;
	const after = children[Math.floor(children.length / 2)]!;
	return Math.ceil((before.x + after.x) / 2);
}

/** The entry of the node at or beside a cell, if there is one. */
export function entryUnder({nodes, pitch}: TreePicture, {x, y}: Point): number | undefined {
	const near = nodes.filter(placed => placed.y === y && Math.abs(placed.x - x) <= pitch / 2);
	const nearestFirst = near.toSorted((a, b) => Math.abs(a.x - x) - Math.abs(b.x - x));
	return nearestFirst[0]?.node.entry;
}

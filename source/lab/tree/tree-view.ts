// Which node of the search tree the lab dwells on, and the tree in words.

import {roomName} from '../../maze/maze.js';
import {grouped, groupedPlural, listed} from '../../support/text.js';
import {chainFrom, EntryTree} from './entry-tree.js';
import type {LabState} from '../state/lab-state.js';
import type {Lane} from '../lane.js';
import {nameOf} from '../words/narration.js';
import {isRace} from '../state/racers.js';

/** A screen reader is told of this many of a node's parents, and of its children. */
const MOST_SPOKEN = 6;

export type TreeView = {
	readonly tree: EntryTree;
	/** The node that is lit, with its chain of parents. */
	readonly focus: number;
	/** The focus is the user's choice, and not just the node that the search is at. */
	readonly isChosen: boolean;
	/** The name of the cursor's room, if that has no node. */
	readonly unreached?: string;
};

/** Undefined when no tree is on show. A race has no space for one. */
export function treeViewOf(state: LabState): TreeView | undefined {
	const lane = state.lanes[0];
	if (!state.showsTree || isRace(state.racers) || !lane?.recording.hasBegun) return undefined;
	const tree = new EntryTree(lane.recording, lane.stepWithin(state.playback.step));
	const chosen = chosenEntry(state, lane, tree);
	if (chosen >= 0) return {tree, focus: chosen, isChosen: true};
	const unreached = state.cursor === undefined ? undefined : roomName(lane.recording.rules.maze, state.cursor);
	return {tree, focus: workingEntry(lane, tree.step), isChosen: false, unreached};
}

/** The node that was clicked, or else the cheapest one of the cursor's room. -1 if there is none. */
function chosenEntry({cursor, cursorEntry}: LabState, lane: Lane, tree: EntryTree): number {
	if (cursor === undefined) return -1;
	const isClicked = cursorEntry !== undefined && tree.has(cursorEntry) && lane.recording.roomOf(cursorEntry) === cursor;
	return isClicked ? cursorEntry : lane.cheapestIn(cursor, tree.step);
}

/** Where the search stands. Once it has backed all the way out, that is the goal if it found one, or else the start. */
function workingEntry(lane: Lane, step: number): number {
	const {recording, way} = lane;
	const current = recording.currentAt(step);
	if (current >= 0) return current;
	if (way && lane.hasEndedAt(step)) return lane.cheapestIn(way.route.rooms[way.length]!, step);
	return recording.subjectAt(step);
}

/** Such as `15 nodes, 7 deep`. */
export function treeSize(tree: EntryTree): string {
	return `${groupedPlural(tree.size, 'node')}, ${grouped(tree.depth)} deep`;
}

/** For a screen reader: the size of the tree, and where the lit node is in it. */
export function treeSentences(state: LabState): string[] {
	const view = treeViewOf(state);
	if (view === undefined) return [];
	const {tree, focus} = view;
	const {recording} = tree;
	const level = recording.depths.at(focus);
	const children = tree.childrenOf(focus);
	const childNames = children.slice(0, MOST_SPOKEN).map(child => nameOf(recording, child));
	if (children.length > MOST_SPOKEN) childNames.push(`${grouped(children.length - MOST_SPOKEN)} more`);

	const sentences = [
		`Search tree: ${treeSize(tree)}`,
		`${nameOf(recording, focus)} is at level ${level}, and leads to ${listed(childNames) || 'nothing so far'}`,
	];
	if (level === 0) return sentences;
	const parents = chainFrom(recording, recording.parents.at(focus), MOST_SPOKEN).map(each => nameOf(recording, each));
	if (level > MOST_SPOKEN) parents.push(`${grouped(level - MOST_SPOKEN)} more`);
	return [...sentences, `Its chain of parents is ${parents.join(', then ')}`];
}

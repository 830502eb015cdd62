import {NO_ROOM} from '../../maze/maze.js';
import {hasJumped} from '../../maze/outcome.js';
import {Replay} from '../../maze/replay.js';
import {keyCells} from '../../maze/rules/keys.js';
import type {Node} from '../../search/graph.js';
import {recipeFor, type PuzzleRule, type Way} from './recipes.js';
import type {SolvedGraph} from './solved-graph.js';

/** Measures of a layout's shortest way, which tell how interesting it is to find. */
export type WayStats = {
	readonly steps: number;
	/** Moves at which there was something worse to do than the right thing, other than turning back. */
	readonly choices: number;
	/** Moves at which two things were equally right. */
	readonly ties: number;
	/** How many moves in a row there were without a choice: before the first, between each two, and after the last. */
	readonly forcedRuns: readonly number[];
	/** By room: how often the way enters it or slides over it. */
	readonly visits: Uint8Array;
	readonly roomsEnteredTwice: number;
	/** The moves to each key from the one before, or from the start. */
	readonly keyGaps: readonly number[];
	/** Whether there are several keys, and the nearest is simply the one to take first. */
	readonly takesNearestKeyFirst: boolean;
	/** For each rule asked for: how often the way makes use of it, or has to reckon with it. */
	readonly uses: ReadonlyMap<PuzzleRule, number>;
};

export function wayStatsOf(solved: SolvedGraph, features: readonly PuzzleRule[]): WayStats {
	const {rules} = solved;
	const {nodes, route} = solved.shortestWay();
	const way: Way = {rules, rooms: route.rooms, moves: new Replay(rules, route).moves()};
	const {ties, forcedRuns} = countChoices(solved, nodes);
	const {visits, roomsEnteredTwice, keyGaps} = countVisits(way);

	// The graph's nodes are in breadth-first order, so its first key is the nearest.
	const isKey = (room: number): boolean => keyCells.includes(rules.maze.cells[room]!);
	const takesNearestKeyFirst = keyGaps.length > 1 && solved.rooms.find(isKey) === route.rooms.find(isKey);
	return {
		steps: way.moves.length,
		choices: forcedRuns.length - 1,
		ties,
		forcedRuns,
		visits,
		roomsEnteredTwice,
		keyGaps,
		takesNearestKeyFirst,
		uses: new Map(features.map(feature => [feature, recipeFor(feature).countUses(way)])),
	};
}

function countChoices(solved: SolvedGraph, nodes: readonly Node[]): Pick<WayStats, 'ties' | 'forcedRuns'> {
	const {rooms} = solved;
	const {targets} = solved.graph;
	const forcedRuns: number[] = [];
	let forcedMoves = 0;
	let ties = 0;
	for (let step = 0; step < nodes.length - 1; step++) {
		const node = nodes[step]!;
		const roomBehind = step === 0 ? NO_ROOM : rooms[nodes[step - 1]!];
		const isAlternative = (edge: number): boolean => targets[edge] !== nodes[step + 1];
		const options = solved.edgesOf(node).filter(edge => !isAlternative(edge) || rooms[targets[edge]!] !== roomBehind);
		if (options.every(edge => solved.isBest(node, edge))) {
			forcedMoves += 1;
		} else {
			forcedRuns.push(forcedMoves);
			forcedMoves = 0;
		}
		if (options.some(edge => isAlternative(edge) && solved.isBest(node, edge))) ties += 1;
	}
	forcedRuns.push(forcedMoves);
	return {ties, forcedRuns};
}

function countVisits({rules, moves}: Way): Pick<WayStats, 'visits' | 'roomsEnteredTwice' | 'keyGaps'> {
	const {cells, start} = rules.maze;
	const visits = new Uint8Array(cells.length);
	let roomsEnteredTwice = 0;
	function visit(room: number): void {
		visits[room]! += 1;
		if (visits[room] === 2) roomsEnteredTwice += 1;
	}

	const keyGaps: number[] = [];
	let movesSinceKey = 0;
	visit(start);
	for (const move of moves) {
		const {room} = move.to;
		movesSinceKey += 1;
		if (keyCells.includes(cells[room]!) && visits[room] === 0) {
			keyGaps.push(movesSinceKey);
			movesSinceKey = 0;
		}
		for (const passed of move.passed) visit(passed);
		visit(room);
		// A pad that is jumped to is used, but jumping to it again is no second entry.
		if (hasJumped(move) && visits[move.steppedOff] === 0) visit(move.steppedOff);
	}
	return {visits, roomsEnteredTwice, keyGaps};
}

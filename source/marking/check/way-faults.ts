import {neighbour, roomName} from '../../maze/maze.js';
import {directions, isDirection} from '../../maze/moves.js';
import {isRefusal} from '../../maze/rules/rule.js';
import {MARK} from '../../solve/marking.js';
import {deadlinesOf} from './cover.js';
import type {MarkedGraph} from './marked-graph.js';
import type {Finding} from './result.js';

/** Why X's that lead to no goal stop where they do. The likeliest cause is the one farthest along them. */
export function whyBlocked(graph: MarkedGraph): Finding {
	const {rules, grid} = graph;
	const {maze} = rules;
	const reached = new Uint8Array(grid.length);
	for (let node = 0; node < graph.explicit.size; node++) reached[graph.roomOf(node)] = 1;
	const isAhead = (room: number): boolean => room >= 0 && reached[room] === 0 && graph.allows(room);
	const leadsOn = (room: number): boolean =>
		directions.some(action => {
			const next = neighbour(maze, room, action);
			return isAhead(next) && (grid[next] === MARK || rules.isGoal(next));
		});

	let refused: Finding | undefined;
	let gap: Finding | undefined;
	for (let node = graph.explicit.size - 1; node >= 0 && !refused && !gap; node--) {
		const {turn, world} = graph.positionOf(node);
		rules.forEachMove(graph.roomOf(node), (from, action, to) => {
			if (to < 0 || reached[to] === 1) return;
			const barred = rules.refusal(from, to, action, turn, world);
			const end = barred ? to : rules.landing(to, action, turn, world);
			const after = barred ?? (end === to ? rules.worldAfter(to, action, turn, world) : world);
			const refusal = isRefusal(after) ? after : undefined;
			const names = (): string => `${roomName(maze, from)} to ${roomName(maze, to)}`;
			if (end !== to) {
				// Over ice, an X on the first room means a stop that cannot be made.
				const outcome = end < 0 ? 'would slide for ever' : `slides on to ${roomName(maze, end)}`;
				if (grid[to] === MARK && reached[end] !== 1)
					refused ??= {fault: 'illegal-move', message: `the move from ${names()} ${outcome}`, room: to};
				else if (end >= 0 && !graph.allows(end) && leadsOn(end))
					gap ??= {fault: 'gap', message: `there is a gap in the X's at ${roomName(maze, end)}`, room: end};
			} else if (refusal === undefined && !graph.allows(to) && !gap && leadsOn(to)) {
				gap = {fault: 'gap', message: `there is a gap in the X's at ${roomName(maze, to)}`, room: to};
			} else if (refusal && isAhead(to) && (isDirection(action) || rules.ridesFrom(from).includes(action))) {
				const cause = `is refused (${refusal.words})`;
				refused ??= {fault: 'illegal-move', message: `the move from ${names()} ${cause}`, room: to};
			}
		});
	}
	const room = graph.roomOf(graph.explicit.size - 1);
	return (
		refused ??
		gap ?? {fault: 'gap', message: `there is a gap: the X's stop at ${roomName(maze, room)}, short of a goal`, room}
	);
}

/** An X to spare, where the X's hold a shortest way but are not just that. */
export function strayMark(graph: MarkedGraph, toGoal: readonly number[], length: number): Finding {
	const {grid, rules} = graph;
	const firstMarkWithout = (values: ArrayLike<number>): number =>
		grid.findIndex((symbol, room) => symbol === MARK && values[room] === 0);
	const stray = firstMarkWithout(deadlinesOf(graph, toGoal, length));
	if (stray >= 0) return {fault: 'stray-mark', message: `stray X at ${roomName(rules.maze, stray)}`, room: stray};
	const isOnWay = new Uint8Array(grid.length);
	for (let node = graph.goal; node >= 0; node = graph.explicit.parents[node]!) isOnWay[graph.roomOf(node)] = 1;
	const room = firstMarkWithout(isOnWay);
	return {
		fault: 'stray-mark',
		message: `stray X at ${roomName(rules.maze, room)}: no one shortest way takes in every X`,
		room,
	};
}

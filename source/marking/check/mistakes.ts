// The mistakes that programs are known to make. Most are a changed rule, and so a changed graph.
import {Cell} from '../../maze/cells.js';
import type {Rules} from '../../maze/maze-rules.js';
import {crossesEdge, neighbour, placeOf, type Maze} from '../../maze/maze.js';
import {Action, directions, isDirection, opposite} from '../../maze/moves.js';
import {without} from '../../maze/rooms.js';
import {critter} from '../../maze/rules/critters.js';
import {elevator} from '../../maze/rules/floors.js';
import {ICE, iceRoom} from '../../maze/rules/ice.js';
import {door, doorCells} from '../../maze/rules/keys.js';
import {mudRoom} from '../../maze/rules/mud.js';
import {arrowCells, oneWay} from '../../maze/rules/one-ways.js';
import type {RoomType} from '../../maze/rules/rule.js';
import {gateSwitch, OPEN_GATE, SWITCH} from '../../maze/rules/switches.js';
import {pad, padCells} from '../../maze/rules/teleports.js';
import {timed, TIMED_WALL, timedWall} from '../../maze/rules/timed.js';
import {roomsSlidOver} from '../../maze/slides.js';

/** A move that might be tried: from the room stood in, stepping off `off`. */
export type Step = {readonly room: number; readonly off: number; readonly action: Action; readonly to: number};

export type Mistake = {
	readonly name: string;
	/** Said once all of a program's answers bear it out. */
	readonly statement: string;
	/** For one answer alone, it ends "Your answer would be right if…". */
	readonly condition: string;
	/** A maze without such a room cannot show it. */
	readonly needs?: RoomType;
	/** The maze as the program understands it. */
	readonly maze?: (maze: Maze) => Maze;
	/** The moves that it tries in place of the true ones. */
	readonly steps?: (steps: Step[], rules: Rules) => Step[];
	/** True or false overrules what the rules would say of a move that they refuse for this reason, or allow. */
	readonly allows?: (step: Step, refusal: string | undefined, maze: Maze) => boolean | undefined;
	/** What it counts for a move, if not 1. */
	readonly counts?: (step: Step, maze: Maze) => number;
	readonly search?: 'dfs' | 'stack' | 'by rooms' | 'by steps';
	/** Added to the steps that it reports. */
	readonly miscount?: number;
	/** Whether it puts an X on a room, given whether it should. */
	readonly marks?: (cell: number, should: boolean, isSolved: boolean) => boolean;
	readonly marksAllSeen?: boolean;
};

const replacing =
	(from: readonly number[], to: (cell: number) => number) =>
	(maze: Maze): Maze => ({...maze, cells: maze.cells.map(cell => (from.includes(cell) ? to(cell) : cell))});
const onlyGoal =
	(pick: (cells: Uint8Array) => number) =>
	(maze: Maze): Maze => {
		const kept = pick(maze.cells);
		return {...maze, cells: maze.cells.map((cell, room) => (cell === Cell.goal && room !== kept ? Cell.empty : cell))};
	};
const wrappingOnly =
	(isKept: (step: Step) => boolean): Mistake['allows'] =>
	(step, _, maze) =>
		crossesEdge(maze, step.off, step.action) && !isKept(step) ? false : undefined;
const arrowIn = ({cells}: Maze, room: number): Action | -1 => arrowCells.indexOf(cells[room]!) as Action | -1;
const turnedRound = (cell: number): number => arrowCells[arrowCells.indexOf(cell) ^ 1]!;
const isJump = ({room, off}: Step): boolean => room !== off;
const stepsOff = (maze: Maze, room: number, off: number): Step[] =>
	directions.map(action => ({room, off, action, to: neighbour(maze, off, action)}));

function withDiagonals(steps: Step[], {maze}: Rules): Step[] {
	const upright = steps.filter(({action, to}) => to >= 0 && (action === Action.up || action === Action.down));
	return [
		...steps,
		...upright.flatMap(step =>
			[Action.left, Action.right].map(side => ({...step, to: neighbour(maze, step.to, side)})),
		),
	];
}

function intoNextRow(steps: Step[], {maze}: Rules): Step[] {
	const size = maze.rows * maze.cols;
	return steps.map(step => {
		const first = placeOf(maze, step.off).floor * size;
		const by = step.action === Action.left ? -1 : step.action === Action.right ? 1 : 0;
		return by === 0 || step.to < 0 ? step : {...step, to: first + ((step.off - first + by + size) % size)};
	});
}

/** The commoner of two that give the same answer comes first. */
// prettier-ignore
export const mistakes: readonly Mistake[] = [
	{name: 'no-wrap', statement: 'Your edges do not wrap', condition: 'the edges did not wrap', allows: wrappingOnly(() => false)},
	{name: 'wrap-sideways', statement: 'Only your left and right edges wrap; the top and bottom must too', condition: 'only the left and right edges wrapped', allows: wrappingOnly(({action}) => action >= Action.left)},
	{name: 'wrap-upright', statement: 'Only your top and bottom edges wrap; the left and right must too', condition: 'only the top and bottom edges wrapped', allows: wrappingOnly(({action}) => action < Action.left)},
	{name: 'wrap-forwards', statement: 'Only your right and bottom edges wrap; in many languages -1 % n is -1, not n - 1', condition: 'only the right and bottom edges wrapped, as when -1 % n is taken for n - 1', allows: wrappingOnly(({action}) => action % 2 === 1)},
	{name: 'wrap-backwards', statement: 'Only your left and top edges wrap; the right and bottom must too', condition: 'only the left and top edges wrapped', allows: wrappingOnly(({action}) => action % 2 === 0)},
	{name: 'wrap-to-next-row', statement: 'The end of a row leads to the start of the next, where it should come back to its own', condition: 'the end of a row led to the start of the next', steps: intoNextRow},
	{name: 'diagonals', statement: 'You allow diagonal moves', condition: 'diagonal moves were allowed', steps: withDiagonals},

	{name: 'first-goal', statement: 'You take only the first G for a goal, but any G wins', condition: 'only the first G were a goal', maze: onlyGoal(cells => cells.indexOf(Cell.goal))},
	{name: 'last-goal', statement: 'You take only the last G for a goal, but any G wins', condition: 'only the last G were a goal', maze: onlyGoal(cells => cells.lastIndexOf(Cell.goal))},

	{name: 'arrows-ignored', statement: 'You walk through one-way rooms as if they were plain floor', needs: oneWay, condition: 'one-way rooms were plain floor', allows: (_, refusal) => refusal === 'one-way' || undefined},
	{name: 'arrows-on-leaving', statement: 'You check an arrow on leaving its room, but it counts on entering', needs: oneWay, condition: 'a one-way room could be entered from any side, but not left against its arrow', allows: ({off, action}, refusal, maze) => (arrowIn(maze, off) === opposite(action) ? false : refusal === 'one-way' || undefined)},
	{name: 'arrows-no-side-entry', statement: 'You do not enter a one-way room from the side, which is allowed', needs: oneWay, condition: 'a one-way room could not be entered from the side', allows: ({to, action}, _, maze) => ([-1, action].includes(arrowIn(maze, to)) ? undefined : false)},
	{name: 'arrows-push', statement: 'You leave a one-way room only along its arrow, but any way out is allowed', needs: oneWay, condition: 'a one-way room could be left only along its arrow', allows: ({off, action}, _, maze) => ([-1, action].includes(arrowIn(maze, off)) ? undefined : false)},
	{name: 'arrows-no-way-back', statement: 'You do not leave a one-way room against its arrow, which is allowed', needs: oneWay, condition: 'a one-way room could not be left against its arrow either', allows: ({off, action}, _, maze) => (arrowIn(maze, off) === opposite(action) ? false : undefined)},
	{name: 'arrows-reversed', statement: 'You read every arrow the wrong way round', needs: oneWay, condition: 'every arrow pointed the other way', maze: replacing(arrowCells, turnedRound)},
	{name: 'arrows-upside-down', statement: 'You read ^ as down and v as up', needs: oneWay, condition: '^ pointed down and v up', maze: replacing(arrowCells.slice(0, 2), turnedRound)},
	{name: 'arrows-are-walls', statement: 'You take one-way rooms for walls', needs: oneWay, condition: 'one-way rooms were walls', allows: ({to}, _, maze) => (arrowIn(maze, to) < 0 ? undefined : false)},
	{name: 'arrows-after-wrap', statement: 'You do not check arrows on a move over an edge', needs: oneWay, condition: 'arrows did not count on a move over an edge', allows: ({off, action}, refusal, maze) => (refusal === 'one-way' && crossesEdge(maze, off, action)) || undefined},

	{name: 'pads-ignored', statement: 'Your pads do not teleport', needs: pad, condition: 'pads were plain floor', steps: steps => steps.filter(step => !isJump(step))},
	{name: 'pads-compulsory', statement: 'Your pads always teleport, but one may also be walked over', needs: pad, condition: 'a pad had to teleport you, and could not simply be walked over', steps: steps => (steps.some(isJump) ? steps.filter(step => isJump(step) || !isDirection(step.action)) : steps)},
	{name: 'pads-first-only', statement: 'Your pads lead only to the first other pad with their digit, not to all of them', needs: pad, condition: 'a pad led only to the first other pad with its digit', steps: steps => steps.filter(step => !isJump(step) || step.off === steps.find(isJump)!.off)},
	{name: 'pads-last-only', statement: 'Your pads lead only to the last other pad with their digit, not to all of them', needs: pad, condition: 'a pad led only to the last other pad with its digit', steps: steps => steps.filter(step => !isJump(step) || step.off === steps.findLast(isJump)!.off)},
	{name: 'pads-cost-a-step', statement: 'You count the jump between pads as a step, but it is free', needs: pad, condition: 'the jump between two pads were a step of its own', counts: step => 1 + Number(isJump(step))},
	{name: 'pads-any-digit', statement: 'You link pads that have different digits', needs: pad, condition: 'pads with different digits were linked too', steps: (steps, {maze, census}) => (padCells.includes(maze.cells[steps[0]!.room]!) ? [...steps, ...padCells.flatMap(cell => [...census.rooms(cell)].flatMap(off => stepsOff(maze, steps[0]!.room, off)))] : steps)},
	{name: 'pads-no-nine', statement: 'You do not take 9 for a pad', needs: pad, condition: '9 were not a pad', steps: (steps, {maze}) => steps.filter(step => !isJump(step) || maze.cells[step.off] !== padCells.at(-1))},
	{name: 'pads-no-wrap', statement: 'A move off the far pad does not wrap', needs: pad, condition: 'a move off the far pad could not wrap', allows: wrappingOnly(step => !isJump(step))},
	{name: 'pads-past-arrows', statement: 'You do not check arrows on a move off the far pad', needs: pad, condition: 'arrows did not count on a move off the far pad', allows: (step, refusal) => (refusal === 'one-way' && isJump(step)) || undefined},

	{name: 'timed-even', statement: 'Your timed walls open on even turns, but the first move is turn 1 and they open on odd ones', needs: timedWall, condition: 'timed walls were open on even turns, or the first move were turn 0', allows: ({to, action}, refusal, {cells}) => (cells[to] === TIMED_WALL && isDirection(action) ? refusal === 'timed' : undefined)},
	{name: 'timed-ignored', statement: 'Your timed walls are always open', needs: timedWall, condition: 'timed walls were always open', maze: maze => without(maze, timed)},
	{name: 'gates-fixed', statement: 'Your switches do nothing', needs: gateSwitch, condition: 'switches did nothing', maze: replacing([SWITCH], () => Cell.empty)},
	{name: 'gates-stay-open', statement: 'Your switches open gates, but never shut one', needs: gateSwitch, condition: 'a switch opened gates but never shut one', maze: replacing([OPEN_GATE], () => Cell.empty)},
	{name: 'elevators-up-only', statement: 'Your elevators only go up', needs: elevator, condition: 'elevators only went up', steps: steps => steps.filter(({action}) => action !== Action.descend)},
	{name: 'elevators-free', statement: 'Your elevators stop where there is no E', needs: elevator, condition: 'an elevator could stop where there is no E', allows: ({to}, refusal) => (refusal === 'no-elevator-there' && to >= 0) || undefined},
	{name: 'ice-ignored', statement: 'You walk on ice as if it were plain floor', needs: iceRoom, condition: 'ice were plain floor', maze: replacing([ICE], () => Cell.empty)},
	{name: 'ice-counts-rooms', statement: 'You count each room of a slide, but the whole slide is one step', needs: iceRoom, condition: 'each room of a slide were a step', counts: (step, maze) => 1 + roomsSlidOver(maze, step).length},
	{name: 'doors-ignored', statement: 'Your doors open without their keys', needs: door, condition: 'doors opened without their keys', allows: (_, refusal) => refusal === 'door' || undefined},
	{name: 'doors-are-walls', statement: 'Your doors never open', needs: door, condition: 'doors never opened', allows: ({to}, _, {cells}) => (doorCells.includes(cells[to]!) ? false : undefined)},
	{name: 'critters-swap', statement: 'You change places with a critter, which is not allowed', needs: critter, condition: 'you could change places with a critter', allows: (_, refusal) => refusal === 'critter-swap' || undefined},
	{name: 'critters-ignored', statement: 'You walk through critters', needs: critter, condition: 'there were no critters', allows: (_, refusal) => refusal?.startsWith('critter') || undefined},
	{name: 'fewest-steps', statement: 'You find the fewest steps, but with mud the task is the least cost', needs: mudRoom, condition: 'the task were the fewest steps, not the least cost', search: 'by steps'},
	{name: 'rooms-not-states', statement: 'You mark rooms as seen, but a room may be needed again in another state', condition: 'no room ever had to be entered twice: your search seems to mark rooms, not states', search: 'by rooms'},

	{name: 'depth-first', statement: 'You search depth-first, which finds a way but not the shortest', condition: 'any way would do: it is the one that depth-first search finds', search: 'dfs'},
	{name: 'stack-for-queue', statement: 'You take the newest room and not the oldest: your queue is a stack', condition: 'any way would do: it is the one found with a stack where the queue should be', search: 'stack'},

	{name: 'counts-rooms', statement: 'You count the rooms on the way, which is one more than its steps', condition: 'the count were of the rooms on the way, which is one more than its steps', miscount: 1},
	{name: 'counts-marks', statement: 'You do not count the step on to the goal', condition: 'the step on to the goal did not count', miscount: -1},
	{name: 'marks-pads', statement: 'You put X on pads, which should stay showing', needs: pad, condition: 'X replaced pads too', marks: (cell, should) => should || padCells.includes(cell)},
	{name: 'marks-ends', statement: 'You put X on S and G, which should stay showing', condition: 'X replaced S and G too', marks: (cell, should) => should || cell === Cell.start || cell === Cell.goal},
	{name: 'marks-start', statement: 'You put X on S, which should stay showing', condition: 'X replaced S too', marks: (cell, should) => should || cell === Cell.start},
	{name: 'marks-goal', statement: 'You put X on G, which should stay showing', condition: 'X replaced G too', marks: (cell, should) => should || cell === Cell.goal},
	{name: 'marks-no-arrows', statement: 'You leave arrows showing on the way, where X should replace them', needs: oneWay, condition: 'X did not replace arrows', marks: (cell, should) => should && !arrowCells.includes(cell)},
	{name: 'marks-nothing-unsolved', statement: 'With no solution you mark nothing, but every reachable room should have an X', condition: 'a maze with no solution were printed without its reachable rooms marked', marks: (_, should, isSolved) => should && isSolved},
	{name: 'marks-all-seen', statement: 'You put X on every room that the search saw, and not just on the way', condition: 'X marked every room that the search saw, not just the way', marksAllSeen: true},
];

/** The mistake of a program that makes both of these. */
export function bothOf(first: Mistake, second: Mistake): Mistake {
	const marks = (cell: number, should: boolean, isSolved: boolean): boolean =>
		[first, second].reduce((sofar, each) => each.marks?.(cell, sofar, isSolved) ?? sofar, should);
	return {
		...first,
		...second,
		name: `${first.name} ${second.name}`,
		maze: maze => [first, second].reduce((sofar, each) => each.maze?.(sofar) ?? sofar, maze),
		steps: (steps, rules) =>
			[first, second].reduce(
				(sofar, each) => (sofar.length > 0 ? (each.steps?.(sofar, rules) ?? sofar) : sofar),
				steps,
			),
		allows(...asked) {
			const [one, other] = [first.allows?.(...asked), second.allows?.(...asked)];
			return one === false || other === false ? false : (one ?? other);
		},
		marks: (first.marks ?? second.marks) && marks,
	};
}

export const dives = ({search}: Mistake): boolean => search === 'dfs' || search === 'stack';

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
	/** Ends "Your answer would be right if…". */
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
	{name: 'no-wrap', condition: 'the edges did not wrap', allows: wrappingOnly(() => false)},
	{name: 'wrap-sideways', condition: 'only the left and right edges wrapped', allows: wrappingOnly(({action}) => action >= Action.left)},
	{name: 'wrap-upright', condition: 'only the top and bottom edges wrapped', allows: wrappingOnly(({action}) => action < Action.left)},
	{name: 'wrap-forwards', condition: 'only the right and bottom edges wrapped, as when -1 % n is taken for n - 1', allows: wrappingOnly(({action}) => action % 2 === 1)},
	{name: 'wrap-backwards', condition: 'only the left and top edges wrapped', allows: wrappingOnly(({action}) => action % 2 === 0)},
	{name: 'wrap-to-next-row', condition: 'the end of a row led to the start of the next', steps: intoNextRow},
	{name: 'diagonals', condition: 'diagonal moves were allowed', steps: withDiagonals},

	{name: 'first-goal', condition: 'only the first G were a goal', maze: onlyGoal(cells => cells.indexOf(Cell.goal))},
	{name: 'last-goal', condition: 'only the last G were a goal', maze: onlyGoal(cells => cells.lastIndexOf(Cell.goal))},

	{name: 'arrows-ignored', needs: oneWay, condition: 'one-way rooms were plain floor', allows: (_, refusal) => refusal === 'one-way' || undefined},
	{name: 'arrows-on-leaving', needs: oneWay, condition: 'a one-way room could be entered from any side, but not left against its arrow', allows: ({off, action}, refusal, maze) => (arrowIn(maze, off) === opposite(action) ? false : refusal === 'one-way' || undefined)},
	{name: 'arrows-no-side-entry', needs: oneWay, condition: 'a one-way room could not be entered from the side', allows: ({to, action}, _, maze) => ([-1, action].includes(arrowIn(maze, to)) ? undefined : false)},
	{name: 'arrows-push', needs: oneWay, condition: 'a one-way room could be left only along its arrow', allows: ({off, action}, _, maze) => ([-1, action].includes(arrowIn(maze, off)) ? undefined : false)},
	{name: 'arrows-no-way-back', needs: oneWay, condition: 'a one-way room could not be left against its arrow either', allows: ({off, action}, _, maze) => (arrowIn(maze, off) === opposite(action) ? false : undefined)},
	{name: 'arrows-reversed', needs: oneWay, condition: 'every arrow pointed the other way', maze: replacing(arrowCells, turnedRound)},
	{name: 'arrows-upside-down', needs: oneWay, condition: '^ pointed down and v up', maze: replacing(arrowCells.slice(0, 2), turnedRound)},
	{name: 'arrows-are-walls', needs: oneWay, condition: 'one-way rooms were walls', allows: ({to}, _, maze) => (arrowIn(maze, to) < 0 ? undefined : false)},
	{name: 'arrows-after-wrap', needs: oneWay, condition: 'arrows did not count on a move over an edge', allows: ({off, action}, refusal, maze) => (refusal === 'one-way' && crossesEdge(maze, off, action)) || undefined},

	{name: 'pads-ignored', needs: pad, condition: 'pads were plain floor', steps: steps => steps.filter(step => !isJump(step))},
	{name: 'pads-compulsory', needs: pad, condition: 'a pad had to teleport you, and could not simply be walked over', steps: steps => (steps.some(isJump) ? steps.filter(step => isJump(step) || !isDirection(step.action)) : steps)},
	{name: 'pads-first-only', needs: pad, condition: 'a pad led only to the first other pad with its digit', steps: steps => steps.filter(step => !isJump(step) || step.off === steps.find(isJump)!.off)},
	{name: 'pads-last-only', needs: pad, condition: 'a pad led only to the last other pad with its digit', steps: steps => steps.filter(step => !isJump(step) || step.off === steps.findLast(isJump)!.off)},
	{name: 'pads-cost-a-step', needs: pad, condition: 'the jump between two pads were a step of its own', counts: step => 1 + Number(isJump(step))},
	{name: 'pads-any-digit', needs: pad, condition: 'pads with different digits were linked too', steps: (steps, {maze, census}) => (padCells.includes(maze.cells[steps[0]!.room]!) ? [...steps, ...padCells.flatMap(cell => [...census.rooms(cell)].flatMap(off => stepsOff(maze, steps[0]!.room, off)))] : steps)},
	{name: 'pads-no-nine', needs: pad, condition: '9 were not a pad', steps: (steps, {maze}) => steps.filter(step => !isJump(step) || maze.cells[step.off] !== padCells.at(-1))},
	{name: 'pads-no-wrap', needs: pad, condition: 'a move off the far pad could not wrap', allows: wrappingOnly(step => !isJump(step))},
	{name: 'pads-past-arrows', needs: pad, condition: 'arrows did not count on a move off the far pad', allows: (step, refusal) => (refusal === 'one-way' && isJump(step)) || undefined},

	{name: 'timed-even', needs: timedWall, condition: 'timed walls were open on even turns, or the first move were turn 0', allows: ({to, action}, refusal, {cells}) => (cells[to] === TIMED_WALL && isDirection(action) ? refusal === 'timed' : undefined)},
	{name: 'timed-ignored', needs: timedWall, condition: 'timed walls were always open', maze: maze => without(maze, timed)},
	{name: 'gates-fixed', needs: gateSwitch, condition: 'switches did nothing', maze: replacing([SWITCH], () => Cell.empty)},
	{name: 'gates-stay-open', needs: gateSwitch, condition: 'a switch opened gates but never shut one', maze: replacing([OPEN_GATE], () => Cell.empty)},
	{name: 'elevators-up-only', needs: elevator, condition: 'elevators only went up', steps: steps => steps.filter(({action}) => action !== Action.descend)},
	{name: 'elevators-free', needs: elevator, condition: 'an elevator could stop where there is no E', allows: ({to}, refusal) => (refusal === 'no-elevator-there' && to >= 0) || undefined},
	{name: 'ice-ignored', needs: iceRoom, condition: 'ice were plain floor', maze: replacing([ICE], () => Cell.empty)},
	{name: 'ice-counts-rooms', needs: iceRoom, condition: 'each room of a slide were a step', counts: (step, maze) => 1 + roomsSlidOver(maze, step).length},
	{name: 'doors-ignored', needs: door, condition: 'doors opened without their keys', allows: (_, refusal) => refusal === 'door' || undefined},
	{name: 'doors-are-walls', needs: door, condition: 'doors never opened', allows: ({to}, _, {cells}) => (doorCells.includes(cells[to]!) ? false : undefined)},
	{name: 'critters-swap', needs: critter, condition: 'you could change places with a critter', allows: (_, refusal) => refusal === 'critter-swap' || undefined},
	{name: 'critters-ignored', needs: critter, condition: 'there were no critters', allows: (_, refusal) => refusal?.startsWith('critter') || undefined},
	{name: 'fewest-steps', needs: mudRoom, condition: 'the task were the fewest steps, not the least cost', search: 'by steps'},
	{name: 'rooms-not-states', condition: 'no room ever had to be entered twice: your search seems to mark rooms, not states', search: 'by rooms'},

	{name: 'depth-first', condition: 'any way would do: it is the one that depth-first search finds', search: 'dfs'},
	{name: 'stack-for-queue', condition: 'any way would do: it is the one found with a stack where the queue should be', search: 'stack'},

	{name: 'counts-rooms', condition: 'the count were of the rooms on the way, which is one more than its steps', miscount: 1},
	{name: 'counts-marks', condition: 'the step on to the goal did not count', miscount: -1},
	{name: 'marks-pads', needs: pad, condition: 'X replaced pads too', marks: (cell, should) => should || padCells.includes(cell)},
	{name: 'marks-ends', condition: 'X replaced S and G too', marks: (cell, should) => should || cell === Cell.start || cell === Cell.goal},
	{name: 'marks-start', condition: 'X replaced S too', marks: (cell, should) => should || cell === Cell.start},
	{name: 'marks-goal', condition: 'X replaced G too', marks: (cell, should) => should || cell === Cell.goal},
	{name: 'marks-no-arrows', needs: oneWay, condition: 'X did not replace arrows', marks: (cell, should) => should && !arrowCells.includes(cell)},
	{name: 'marks-nothing-unsolved', condition: 'a maze with no solution were printed without its reachable rooms marked', marks: (_, should, isSolved) => should && isSolved},
	{name: 'marks-all-seen', condition: 'X marked every room that the search saw, not just the way', marksAllSeen: true},
];

// Mistakes about the rules beyond the classic three: timed walls, gates, elevators, ice, doors and critters.
import {Cell} from '../../../maze/cells.js';
import type {Maze} from '../../../maze/maze.js';
import {Action, isDirection} from '../../../maze/moves.js';
import {without} from '../../../maze/rooms.js';
import {critter} from '../../../maze/rules/critters.js';
import {elevator} from '../../../maze/rules/floors.js';
import {ICE, iceRoom} from '../../../maze/rules/ice.js';
import {door, doorCells} from '../../../maze/rules/keys.js';
import {gateSwitch, OPEN_GATE, SWITCH} from '../../../maze/rules/switches.js';
import {timed, TIMED_WALL, timedWall} from '../../../maze/rules/timed.js';
import {allowIf, forbidIf, withCellsChanged, type Mistake} from './mistake.js';

/** The maze with plain floor in place of one kind of room. */
function withFloorFor(maze: Maze, replaced: number): Maze {
	return withCellsChanged(maze, cell => (cell === replaced ? Cell.empty : cell));
}

export const furtherRuleMistakes: readonly Mistake[] = [
	{
		name: 'timed-even',
		statement: 'Your timed walls open on even turns, but the first move is turn 1 and they open on odd ones',
		needs: timedWall,
		condition: 'timed walls were open on even turns, or the first move were turn 0',
		allows({to, action}, refusal, {cells}) {
			if (cells[to] !== TIMED_WALL || !isDirection(action)) return undefined;
			// It is open exactly when the rules say that it is shut.
			return refusal === 'timed';
		},
	},
	{
		name: 'timed-ignored',
		statement: 'Your timed walls are always open',
		needs: timedWall,
		condition: 'timed walls were always open',
		maze: maze => without(maze, timed),
	},
	{
		name: 'gates-fixed',
		statement: 'Your switches do nothing',
		needs: gateSwitch,
		condition: 'switches did nothing',
		maze: maze => withFloorFor(maze, SWITCH),
	},
	{
		name: 'gates-stay-open',
		statement: 'Your switches open gates, but never shut one',
		needs: gateSwitch,
		condition: 'a switch opened gates but never shut one',
		maze: maze => withFloorFor(maze, OPEN_GATE),
	},
	{
		name: 'elevators-up-only',
		statement: 'Your elevators only go up',
		needs: elevator,
		condition: 'elevators only went up',
		steps: steps => steps.filter(({action}) => action !== Action.descend),
	},
	{
		name: 'elevators-free',
		statement: 'Your elevators stop where there is no E',
		needs: elevator,
		condition: 'an elevator could stop where there is no E',
		allows: ({to}, refusal) => allowIf(refusal === 'no-elevator-there' && to >= 0),
	},
	{
		name: 'ice-ignored',
		statement: 'You walk on ice as if it were plain floor',
		needs: iceRoom,
		condition: 'ice were plain floor',
		maze: maze => withFloorFor(maze, ICE),
	},
	{
		name: 'ice-counts-rooms',
		statement: 'You count each room of a slide, but the whole slide is one step',
		needs: iceRoom,
		condition: 'each room of a slide were a step',
		counts: (_step, roomsSlidOver) => 1 + roomsSlidOver,
	},
	{
		name: 'doors-ignored',
		statement: 'Your doors open without their keys',
		needs: door,
		condition: 'doors opened without their keys',
		allows: (_step, refusal) => allowIf(refusal === 'door'),
	},
	{
		name: 'doors-are-walls',
		statement: 'Your doors never open',
		needs: door,
		condition: 'doors never opened',
		allows: ({to}, _refusal, {cells}) => forbidIf(doorCells.includes(cells[to]!)),
	},
	{
		name: 'critters-swap',
		statement: 'You change places with a critter, which is not allowed',
		needs: critter,
		condition: 'you could change places with a critter',
		allows: (_step, refusal) => allowIf(refusal === 'critter-swap'),
	},
	{
		name: 'critters-ignored',
		statement: 'You walk through critters',
		needs: critter,
		condition: 'there were no critters',
		allows: (_step, refusal = '') => allowIf(refusal.startsWith('critter')),
	},
];

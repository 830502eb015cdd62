import {cellOf} from '../cells.js';
import {neighbour, roomName, type Maze} from '../maze.js';
import {Action, rideActions} from '../moves.js';
import type {Look} from './look.js';
import {countingHint, type Census, type Refusal, type RoomType, type Rule} from './rule.js';
import {box, detail, inked, polygon} from './shapes.js';

export const ELEVATOR = cellOf('E');

function noStop(action: Action): Refusal {
	const way = action === Action.ascend ? 'up' : 'down';
	return {name: 'no-elevator-there', words: `elevator: it does not go ${way} from here`};
}

const cabin = box(0.04, 0, 0.96, 1);
const upSign = detail(inked('hole', polygon([0.5, 0.02], [0.8, 0.38], [0.2, 0.38])));
const downSign = detail(inked('hole', polygon([0.5, 0.98], [0.8, 0.62], [0.2, 0.62])));

const anyElevator = {hue: 'silver', textStyle: 'badge'} as const;
const goingNowhere: Look = {...anyElevator, shapes: [cabin], label: 'E', glyph: 'E'};
const goingUp: Look = {...anyElevator, shapes: [cabin, upSign], label: 'E↑', glyph: 'E↑', wide: '↑E↑'};
const goingDown: Look = {...anyElevator, shapes: [cabin, downSign], label: 'E↓', glyph: 'E↓', wide: '↓E↓'};
const goingBoth: Look = {...anyElevator, shapes: [cabin, upSign, downSign], label: 'E↕', glyph: 'E↕', wide: '↑E↓'};

function lookOf(rides: readonly Action[]): Look {
	if (rides.length === 0) return goingNowhere;
	if (rides.length > 1) return goingBoth;
	return rides[0] === Action.ascend ? goingUp : goingDown;
}

export const elevator: RoomType = {
	symbols: 'E',
	name: 'elevator',
	help: 'Goes to an elevator a floor up or down.',
	detail: ' up, down',
	takesMark: false,
	does: {rides: {noStop}},
	look: ({rides}) => lookOf(rides),
};

/** The elevators that have no other above or below them. */
export function loneElevators(maze: Maze, census: Census): Int32Array {
	const leadsNowhere = (room: number): boolean =>
		rideActions.every(action => maze.cells[neighbour(maze, room, action)] !== ELEVATOR);
	return census.rooms(ELEVATOR).filter(leadsNowhere);
}

/** An elevator leads to another that is directly above or below it. */
export const elevators = {
	name: 'floors',
	alias: 'elevators',
	rooms: [elevator],
	inFull:
		'E is an elevator. One move goes to an E at the same row and column, one floor up or down. Floors never wrap.',
	problems(maze, census) {
		const first = loneElevators(maze, census)[0];
		return first === undefined ? [] : [`lone elevator at ${roomName(maze, first)}`];
	},
	hint: countingHint('changes floor', ({move}) => rideActions.includes(move.action)),
} as const satisfies Rule;

import {cellOf} from '../cells.js';
import {neighbour, roomName, type Maze} from '../maze.js';
import {Action, rideActions} from '../moves.js';
import {countingHint, type Census, type Refusal, type RoomType, type Rule} from './rule.js';

export const ELEVATOR = cellOf('E');

const noStop = (action: Action): Refusal => ({
	name: 'no-elevator-there',
	words: `elevator: it does not go ${action === Action.ascend ? 'up' : 'down'} from here`,
});

export const elevator: RoomType = {
	symbols: 'E',
	name: 'elevator',
	help: 'Goes to an elevator a floor up or down.',
	detail: ' up, down',
	takesMark: false,
	does: {rides: {noStop}},
	look({rides}) {
		const [first = '', last = first] = rides.map(action => (action === Action.ascend ? '↑' : '↓'));
		return {
			glyph: `E${rides.length > 1 ? '↕' : first}`,
			wide: first ? `${first}E${last}` : undefined,
			hue: 'sky',
			shape: 'frame',
		};
	},
};

export const loneElevators = (maze: Maze, census: Census): Int32Array =>
	census
		.rooms(ELEVATOR)
		.filter(room => rideActions.every(action => maze.cells[neighbour(maze, room, action)] !== ELEVATOR));

export const elevators = {
	name: 'floors',
	alias: 'elevators',
	rooms: [elevator],
	problems: (maze, census) =>
		Array.from(loneElevators(maze, census).subarray(0, 1), room => `lone elevator at ${roomName(maze, room)}`),
	hint: countingHint('changes floor', ({action}) => rideActions.includes(action)),
} as const satisfies Rule;

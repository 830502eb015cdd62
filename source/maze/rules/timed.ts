import {cellOf} from '../cells.js';
import type {Refusal, RoomType, Rule} from './rule.js';
import {inked, polygon, wholeRoom} from './shapes.js';

export const TIMED_WALL = cellOf('D');

const shut: Refusal = {
	name: 'timed',
	words: 'timed wall: shut for this move; it opens on odd turns',
	brief: 'timed wall shut',
};

const hourglass = polygon([0.14, 0.1], [0.86, 0.1], [0.56, 0.5], [0.86, 0.9], [0.14, 0.9], [0.44, 0.5]);
const blockWithHourglass = [wholeRoom, inked('hole', hourglass)];
const hourglassAlone = [inked('half', hourglass)];

/** The move that follows an odd number of moves is made on an even turn. */
export const isShutAfter = (moves: number): boolean => moves % 2 === 1;

export const timedWall: RoomType = {
	symbols: 'D',
	name: 'timed wall',
	help: 'Can be entered on odd turns only.',
	detail: ' shut, open',
	takesMark: true,
	does: {
		shuts: (_cell, {turn}) => (isShutAfter(turn) ? shut : undefined),
		refusesWaiting: {name: 'waiting-on-timed', words: 'timed wall: cannot wait here', brief: 'not on a timed wall'},
	},
	look: ({isShut}) =>
		isShut
			? {hue: 'teal', shapes: blockWithHourglass, glyph: '▒', textStyle: 'pattern'}
			: {hue: 'teal', shapes: hourglassAlone, glyph: '::', wide: ': :'},
};

/** A timed wall is open on odd turns and shut on even ones. */
export const timed = {
	name: 'timed',
	rooms: [timedWall],
	period: 2,
	inFull: 'D is a timed wall. It can be entered on odd turns only. It can always be left, and cannot be waited on.',
	changes: 'the timed walls',
	describeTurn: turn => `timed walls ${isShutAfter(turn) ? 'shut' : 'open'} this time`,
} as const satisfies Rule;

// The rooms and refusals of every maze, whatever its rules.

import type {Refusal, RoomType} from './rule.js';

/** Empty rooms and walls are the ground that all else is drawn on, and so have no look. */
export type AnyRoomType = Omit<RoomType, 'look'> & Partial<RoomType>;

export const refusals = {
	wall: {name: 'wall', words: 'wall: cannot go that way', brief: 'wall'},
	edge: {name: 'edge', words: 'edge: this maze does not wrap', brief: 'the edge'},
	noWaiting: {name: 'no-waiting', words: 'waiting is not allowed in this maze'},
	noRide: {name: 'not-on-elevator', words: 'no elevator here'},
	notLinked: {name: 'pad-not-linked', words: 'pad: that room is not a pad linked to this one'},
} satisfies Record<string, Refusal>;

export const basicRooms: readonly AnyRoomType[] = [
	{symbols: '.', name: 'empty room', help: 'Free to walk through.', takesMark: true},
	{symbols: '#', name: 'wall', help: 'Cannot be entered.', takesMark: false, does: {bars: () => refusals.wall}},
	{
		symbols: 'S',
		name: 'start',
		help: 'Where you begin.',
		takesMark: false,
		isSingle: true,
		look: () => ({glyph: 'S', hue: 'blue', shape: 'plate'}),
	},
	{
		symbols: 'G',
		name: 'goal',
		help: 'Reach any goal to win.',
		takesMark: false,
		look: () => ({glyph: 'G', hue: 'green', shape: 'flag'}),
	},
];

// The rooms and refusals of every maze, whatever its rules.

import type {Refusal, RoomType} from './rule.js';
import {box, inked, oval, polygon} from './shapes.js';

/** Empty rooms and walls are the ground that all else is drawn on, and so have no look. */
export type AnyRoomType = Omit<RoomType, 'look'> & Partial<RoomType>;

export const refusals = {
	wall: {name: 'wall', words: 'wall: cannot go that way', brief: 'wall'},
	edge: {name: 'edge', words: 'edge: this maze does not wrap', brief: 'the edge'},
	noWaiting: {name: 'no-waiting', words: 'waiting is not allowed in this maze'},
	noRide: {name: 'not-on-elevator', words: 'no elevator here'},
	notLinked: {name: 'pad-not-linked', words: 'pad: that room is not a pad linked to this one'},
} satisfies Record<string, Refusal>;

const startPlate = [inked('faint', oval(0.5, 0.5, 0.42))];
const flag = [box(0.1, 0, 0.24, 1), polygon([0.2, 0.02], [1, 0.02], [0.76, 0.29], [1, 0.56], [0.2, 0.56])];

export const basicRooms: readonly AnyRoomType[] = [
	{symbols: '.', name: 'empty room', help: 'Free to walk through.', takesMark: true},
	{symbols: '#', name: 'wall', help: 'Cannot be entered.', takesMark: false, does: {bars: () => refusals.wall}},
	{
		symbols: 'S',
		name: 'start',
		help: 'Where you begin.',
		takesMark: false,
		isSingle: true,
		look: () => ({hue: 'blue', shapes: startPlate, label: 'S', isGround: true, glyph: 'S'}),
	},
	{
		symbols: 'G',
		name: 'goal',
		help: 'Reach any goal to win.',
		takesMark: false,
		look: () => ({hue: 'green', shapes: flag, glyph: 'G', textStyle: 'badge'}),
	},
];

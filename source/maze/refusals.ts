import type {Refusal} from './maze-rules.js';
import {Action} from './moves.js';

/** The side a room is entered from by a move in each direction. */
const sideEntered = ['below', 'above', 'the right', 'the left'];

/** Why a move is refused, in words for a player. */
export function explainRefusal(refusal: Refusal, action: Action): string {
	switch (refusal) {
		case 'edge':
			return 'edge: this maze does not wrap';
		case 'wall':
			return 'wall: cannot go that way';
		case 'one-way':
			return `one-way: cannot enter from ${sideEntered[action]}`;
		case 'timed':
			return 'timed wall: shut for this move; it opens on odd turns';
		case 'gate':
			return 'gate: shut until a switch is entered';
		case 'door':
			return 'door: locked until you hold its key';
		case 'endless-slide':
			return 'ice: that slide would never end';
		case 'critter':
			return `critter: it would end this turn in ${action === Action.wait ? 'your' : 'that'} room`;
		case 'critter-swap':
			return 'critter: it is coming the other way';
		case 'not-on-elevator':
			return 'no elevator here';
		case 'no-elevator-there':
			return `elevator: it does not go ${action === Action.ascend ? 'up' : 'down'} from here`;
		case 'no-waiting':
			return 'waiting is not allowed in this maze';
		case 'waiting-on-timed':
			return 'timed wall: cannot wait here';
		case 'pad-not-linked':
			return 'pad: that room is not a pad linked to this one';
	}
}

/** The same in a few words, for a list of a room's exits. Those left out are no exit at all, such as a ride from plain floor. */
export const briefRefusals: Partial<Record<Refusal, string>> = {
	edge: 'the edge',
	wall: 'wall',
	'one-way': 'against the arrow',
	timed: 'timed wall shut',
	gate: 'gate shut',
	door: 'door locked',
	'endless-slide': 'an endless slide',
	critter: 'critter',
	'critter-swap': 'critter',
	'waiting-on-timed': 'not on a timed wall',
};

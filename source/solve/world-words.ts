// What the rules' parts of the world are at some position, for people and for JSON.

import type {Rules} from '../maze/maze-rules.js';
import type {Place} from '../maze/maze.js';
import type {Position} from '../maze/moves.js';

/** The keys that the rules add to a state in JSON. Each is there only in a maze in which it can change. */
export type WorldJson = {
	/** With switches: whether the gates are the other way round from how they began. */
	readonly flipped?: boolean;
	/** With keys: the letters of those held. */
	readonly keys?: string;
	/** With the Minotaur: where he stands. */
	readonly minotaur?: Place;
};

export function worldJson({worlds, maze}: Rules, world: number): WorldJson {
	const json: WorldJson = {};
	for (const part of worlds.parts) Object.assign(json, part.toJson(worlds.valueIn(world, part), maze));
	return json;
}

/** One thing, besides its room, that tells a state from others. `WorldPart` says what each field is for. */
export type Circumstance = {
	readonly name: string;
	readonly inWords: string;
	readonly inBrief: string;
	readonly tag: string;
	readonly isInHeader?: boolean;
};

/** The turn and the parts of the world, as far as they can change in this maze. */
export function circumstancesOf({worlds, maze, period}: Rules, {turn, world}: Position): Circumstance[] {
	const circumstances: Circumstance[] = [];
	if (period > 1) circumstances.push({name: 'turn', inWords: `turn ${turn}`, inBrief: String(turn), tag: `t${turn}`});
	for (const part of worlds.parts) {
		const value = worlds.valueIn(world, part);
		circumstances.push({
			name: part.name,
			inWords: part.inWords(value, maze),
			inBrief: part.inBrief(value, maze),
			tag: part.tag(value, maze),
			isInHeader: part.isInHeader,
		});
	}
	return circumstances;
}

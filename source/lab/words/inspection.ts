// What the lab says of the room under its cursor.

import type {Rules} from '../../maze/maze-rules.js';
import {roomName} from '../../maze/maze.js';
import {actionNames} from '../../maze/moves.js';
import {moveNotes} from '../../solve/move-notes.js';
import type {Recording} from '../../solve/recording.js';
import type {Exit} from '../exits.js';
import type {Lane} from '../lane.js';
import {circumstances, nameOf, whyAgain} from './narration.js';

/** What a search knows of one room after a step, a line each, with at most `most` of its states. */
export function inspect(lane: Lane, room: number, step: number, most: number): string[] {
	const {recording} = lane;
	const cheapest = lane.cheapestIn(room, step);
	if (cheapest < 0) return ['not reached yet'];

	const entries = entriesIn(recording, room, step);
	const found = `found at step ${recording.addedAt.at(entries[0]!)}`;
	const lines = [
		`distance ${recording.costs.at(cheapest)}, ${parentInWords(recording, cheapest)}`,
		entries.length > 1 ? `${found}, reached ${entries.length} times` : found,
	];
	if (entries.length === 1 && recording.space.layers === 1) return lines;

	if (entries.length > most) lines.push(`the last ${most}:`);
	for (const entry of entries.slice(Math.max(0, entries.length - most))) {
		const state = circumstances(recording, entry) || `distance ${recording.costs.at(entry)}`;
		lines.push(`step ${recording.addedAt.at(entry)}: ${state}`);
		const again = whyAgain(recording, entry);
		if (again) lines.push(`again: ${again}`);
	}
	return lines;
}

/** A room's entries as of a step, oldest first. */
function entriesIn(recording: Recording, room: number, step: number): number[] {
	const entries: number[] = [];
	for (let entry = recording.newestIn(room, step); entry >= 0; entry = recording.earlier(entry)) entries.push(entry);
	return entries.toReversed();
}

function parentInWords(recording: Recording, entry: number): string {
	const parent = recording.parents.at(entry);
	if (parent >= 0) return `parent ${nameOf(recording, parent)}`;
	return recording.isBackward(entry) ? 'a goal' : 'the start';
}

/** Such as `down  to 2,1 over the edge` or `up    no: wall`. */
export function exitLine({maze}: Rules, exit: Exit): string {
	const side = actionNames[exit.move.action].padEnd('right'.length);
	if (exit.kind === 'refused') return `${side} no: ${exit.refusal.brief}`;

	const notes = moveNotes(maze, exit);
	if (exit.cost > 1) notes.push(`cost ${exit.cost}`);
	return `${side} to ${roomName(maze, exit.to.room)} ${notes.join(', ')}`.trimEnd();
}

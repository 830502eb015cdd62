import type {Rules} from '../maze/maze-rules.js';
import {roomName} from '../maze/maze.js';
import {actionNames} from '../maze/moves.js';
import {mannerOf} from '../solve/manner.js';
import type {Exit} from './exits.js';
import type {Lane} from './lab.js';
import {circumstances, nameOf, whyAgain} from './narration.js';

/** What a search knows of one room after a step, a line each, with at most `most` of its states. */
export function inspect(lane: Lane, room: number, step: number, most: number): string[] {
	const {recording} = lane;
	const cheapest = lane.cheapestIn(room, step);
	if (cheapest < 0) return ['not reached yet'];
	const parent = recording.parents.at(cheapest);
	const entries: number[] = [];
	for (let entry = recording.newestIn(room, step); entry >= 0; entry = recording.earlier(entry)) entries.push(entry);
	const end = recording.isBackward(cheapest) ? 'a goal' : 'the start';
	const lines = [
		`distance ${recording.costs.at(cheapest)}, ${parent < 0 ? end : `parent ${nameOf(recording, parent)}`}`,
		`found at step ${recording.addedAt.at(entries.at(-1)!)}${entries.length > 1 ? `, reached ${entries.length} times` : ''}`,
	];
	if (entries.length === 1 && recording.space.layers === 1) return lines;
	if (entries.length > most) lines.push(`the last ${most}:`);
	for (const entry of entries.slice(0, most).toReversed()) {
		const again = whyAgain(recording, entry);
		const state = circumstances(recording, entry) || `distance ${recording.costs.at(entry)}`;
		lines.push(`step ${recording.addedAt.at(entry)}: ${state}`, ...(again ? [`again: ${again}`] : []));
	}
	return lines;
}

/** Such as `down  to 2,1, over the edge` or `up    no: wall`. */
export function exitLine(rules: Rules, exit: Exit): string {
	const {action, to, refusal} = exit;
	const side = actionNames[action].padEnd(5);
	if (refusal) return `${side} no: ${refusal}`;
	const cost = rules.costOf(to) > 1 ? [`cost ${rules.costOf(to)}`] : [];
	return `${side} to ${roomName(rules.maze, to)} ${[...mannerOf(rules.maze, exit), ...cost].join(', ')}`.trimEnd();
}

import {roomName} from '../maze/maze.js';
import {Cell, isShut} from '../maze/rooms.js';
import {NO_WAY} from '../search/estimate.js';
import type {Recording} from '../search/recording.js';
import {plural} from '../support/text.js';

/** Rooms named in one list before the rest are only counted. */
const MOST_NAMED = 4;
/** Moves looked at for the "already seen" part: a pad may have thousands. */
const MOST_MOVES = 40;

export type Listing = {readonly lines: readonly string[]; readonly lit: number};

const takeLines = (take: string, keep: string): string[] => [
	'put the start in the queue',
	take,
	'  if it is a goal: stop',
	keep,
	'repeat until the queue is empty',
];
const stackLines = (goal: string, push: string): string[] => [
	'push the start on the stack',
	goal,
	push,
	'  if there is none: pop, back up',
	'repeat until the stack is empty',
];

const pseudocode = {
	bfs: takeLines('take the oldest room', '  add each unseen neighbour'),
	astar: takeLines('take the room with least f = g+h', '  add new or cheaper neighbours'),
	greedy: takeLines('take the room with least h', '  add each unseen neighbour'),
	dfs: stackLines('if the top is a goal: stop', 'push one unseen neighbour'),
	relax: stackLines('if the top is a goal: keep cost', 'push a new or cheaper neighbour'),
	walk: stackLines('mark the top as visited', 'push one unseen neighbour'),
};

/** The algorithm in a few lines, and the one that this step carried out. */
export function listingAt(recording: Recording, step: number): Listing {
	const lines = pseudocode[recording.algorithm.name];
	const hasFailed = step === recording.steps && recording.ending !== undefined && recording.ending.route === undefined;
	if (step === 0) return {lines, lit: 0};
	if (hasFailed) return {lines, lit: 4};
	if (recording.usesStack)
		return {lines, lit: recording.isBackingAt(step) ? 3 : step === 1 || isGoalAt(recording, step) ? 1 : 2};
	if (isGoalAt(recording, step)) return {lines, lit: 2};
	return {lines, lit: recording.entriesAt(step) > recording.entriesAt(step - 1) ? 3 : 1};
}

function isGoalAt(recording: Recording, step: number): boolean {
	return !recording.algorithm.explores && recording.rules.isGoal(recording.roomOf(recording.subjectAt(step)));
}

export function nameOf(recording: Recording, entry: number): string {
	return roomName(recording.rules.maze, recording.roomOf(entry));
}

export const shownEstimate = (value: number): string => (value >= NO_WAY ? '∞' : String(value));

/** The turn and gates of an entry, as far as this maze has them. */
export function circumstances(recording: Recording, entry: number): string {
	const {turn, flipped} = recording.positionOf(entry);
	const {period, flips} = recording.rules;
	return [
		...(period > 1 ? [`turn ${turn}`] : []),
		...(flips ? [flipped ? 'gates flipped' : 'gates as at first'] : []),
	].join(', ');
}

/** Why an entry was made for a room that had one already. Undefined for a room's first. */
function whyAgain(recording: Recording, entry: number): string | undefined {
	const earlier = recording.earlier(entry);
	if (earlier < 0) return undefined;
	const now = recording.positionOf(entry);
	let isGateSettingNew = true;
	for (let other = earlier; other >= 0; other = recording.earlier(other)) {
		if (recording.states.at(other) === recording.states.at(entry)) {
			return `cheaper: ${plural(recording.costs.at(entry), 'step')}, not ${recording.costs.at(other)}`;
		}
		if (recording.positionOf(other).flipped === now.flipped) isGateSettingNew = false;
	}
	if (isGateSettingNew) return `gates ${now.flipped ? 'flipped' : 'as at first'} this time`;
	if (recording.rules.critters.period > 1) return `critters differ on turn ${now.turn}`;
	return `timed walls ${isShut(Cell.timed, now.turn, now.flipped) ? 'shut' : 'open'} this time`;
}

/** One plain sentence on what a step did. */
export function sentenceAt(recording: Recording, step: number): string {
	if (step === 0)
		return `the start, ${nameOf(recording, 0)}, is put ${recording.usesStack ? 'on the stack' : 'in the queue'}`;
	return recording.usesStack ? stackSentence(recording, step) : queueSentence(recording, step);
}

function stackSentence(recording: Recording, step: number): string {
	const entry = recording.subjectAt(step);
	const here = nameOf(recording, entry);
	const parent = recording.parents.at(entry);
	const isRelaxing = recording.algorithm.name === 'relax';
	if (recording.isBackingAt(step)) {
		const reason = isGoalAt(recording, step)
			? `${here} is a goal`
			: `nothing ${isRelaxing ? 'to gain' : 'new'} beyond ${here}`;
		return `${reason}; ${parent < 0 ? 'the stack is empty' : `backed up to ${nameOf(recording, parent)}`}`;
	}
	const again = whyAgain(recording, entry);
	const move = parent < 0 ? `began at ${here}` : `went from ${nameOf(recording, parent)} to ${here}`;
	const goal = isRelaxing
		? `; a goal in ${plural(recording.costs.at(entry), 'step')}, the best so far`
		: '; it is a goal';
	return `${move}${again ? ` again (${again})` : ''}${isGoalAt(recording, step) ? goal : ''}`;
}

function queueSentence(recording: Recording, step: number): string {
	const entry = recording.subjectAt(step);
	const took = `took ${nameOf(recording, entry)}`;
	if (isGoalAt(recording, step)) return `${took}; it is a goal`;

	const [first, end] = [recording.entriesAt(step - 1), recording.entriesAt(step)];
	const shown = Array.from({length: Math.min(end - first, MOST_MOVES)}, (_, index) => first + index);
	const added = shown.slice(0, MOST_NAMED).map(each => {
		const again = whyAgain(recording, each);
		return again ? `${nameOf(recording, each)} again (${again})` : nameOf(recording, each);
	});
	const seen = alreadySeen(recording, entry, shown);
	const parts = [took, end > first ? `added ${some(added, end - first)}` : 'added nothing'];
	if (seen.length > 0)
		parts.push(`${some(seen.slice(0, MOST_NAMED), seen.length)} ${seen.length > 1 ? 'were' : 'was'} already seen`);
	return parts.join('; ');
}

function alreadySeen(recording: Recording, entry: number, added: readonly number[]): string[] {
	const {rules} = recording;
	const addedRooms = new Set(added.map(each => recording.roomOf(each)));
	const seen = new Set<string>();
	let moves = 0;
	for (const {to} of rules.legalMoves(recording.positionOf(entry))) {
		// With too many to look through, a count would be wrong.
		if (++moves > MOST_MOVES) return [];
		if (!addedRooms.has(to.room)) seen.add(roomName(rules.maze, to.room));
	}
	return [...seen];
}

function some(names: readonly string[], count: number): string {
	// Commas between the rooms would be lost among those within them.
	return (count > names.length ? [...names, `${count - names.length} more`] : names).join(' and ');
}

/** What is known of one room after a step, a line each, with at most `most` of its states. */
export function inspect(recording: Recording, room: number, step: number, cheapest: number, most: number): string[] {
	if (cheapest < 0) return recording.rules.maze.cells[room] === Cell.wall ? [] : ['not reached yet'];
	const parent = recording.parents.at(cheapest);
	const entries: number[] = [];
	for (let entry = recording.newestIn(room, step); entry >= 0; entry = recording.earlier(entry)) entries.push(entry);
	const lines = [
		`distance ${recording.costs.at(cheapest)}, ${parent < 0 ? 'the start' : `parent ${nameOf(recording, parent)}`}`,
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

import {NO_WAY} from '../maze/estimate.js';
import {roomName} from '../maze/maze.js';
import {actionNames, clockwise} from '../maze/moves.js';
import {typeOf} from '../maze/rooms.js';
import {rankOf, usesEstimate} from '../search/algorithms.js';
import {mannerOf} from '../solve/manner.js';
import type {Recording} from '../solve/recording.js';
import {circumstancesOf} from '../solve/world-words.js';
import {listed, plural} from '../support/text.js';
import {exitsOf, linkOf, type Exit} from './exits.js';

/** Rooms named in one list before the rest are only counted. */
const MOST_NAMED = 4;
/** Exits looked at for what was not added: a pad may have thousands. */
const MOST_EXITS = 40;

export function isGoalAt(recording: Recording, step: number): boolean {
	return !recording.algorithm.explores && recording.rules.isGoal(recording.roomOf(recording.subjectAt(step)));
}

export function nameOf(recording: Recording, entry: number): string {
	return roomName(recording.rules.maze, recording.roomOf(entry));
}

export const shownEstimate = (value: number): string => (value >= NO_WAY ? '∞' : String(Math.round(100 * value) / 100));

/** The turn and the world of an entry, as far as this maze has them. */
export const circumstances = (recording: Recording, entry: number): string =>
	circumstancesOf(recording.rules, recording.positionOf(entry))
		.map(({inWords}) => inWords)
		.join(', ');

/** Why an entry was made for a room that had one already. Undefined for a room's first. */
export function whyAgain(recording: Recording, entry: number): string | undefined {
	const earlier = recording.earlier(entry);
	// These come back to a room as a matter of course.
	if (earlier < 0 || ['iddfs', 'wall', 'bidirectional', 'log'].includes(recording.algorithm.name)) return undefined;
	const {worlds, maze, changing} = recording.rules;
	const earlierWorlds = new Set<number>();
	for (let other = earlier; other >= 0; other = recording.earlier(other)) {
		if (recording.states.at(other) === recording.states.at(entry))
			return `cheaper: ${costInWords(recording, entry)}, not ${recording.costs.at(other)}`;
		earlierWorlds.add(recording.positionOf(other).world);
	}

	const {turn, world} = recording.positionOf(entry);
	if (earlierWorlds.has(world))
		return changing.findLast(rule => rule.describeTurn)?.describeTurn!(turn) ?? `on turn ${turn} this time`;
	// One part that is new says enough. Failing that, it is their combination that is new.
	const novel = worlds.parts.findLast(part =>
		[...earlierWorlds].every(other => worlds.valueIn(other, part) !== worlds.valueIn(world, part)),
	);
	return `with ${listed((novel ? [novel] : worlds.parts).map(part => part.inWords(worlds.valueIn(world, part), maze)))} this time`;
}

function costInWords({rules, costs}: Recording, entry: number): string {
	return rules.hasCosts ? `a cost of ${costs.at(entry)}` : plural(costs.at(entry), 'step');
}

/** An entry's room, with anything unusual about how it was come to. */
function arrivalAt(recording: Recording, entry: number): string {
	const {rules} = recording;
	const [link, again] = [linkOf(recording, entry), whyAgain(recording, entry)];
	const dear = link && rules.costOf(link.to) > 1 ? [`in ${typeOf(rules.maze.cells[link.to]!)!.name}`] : [];
	const notes = [...(again ? [again] : []), ...(link ? mannerOf(rules.maze, link) : []), ...dear];
	return `${nameOf(recording, entry)}${again ? ' again' : ''}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
}

/** One plain sentence on what a step did. */
export function sentenceAt(recording: Recording, step: number): string {
	if (step === 0) return openingOf(recording);
	if (recording.algorithm.name === 'wall') return wallSentence(recording, step);
	return recording.keepsPath ? pathSentence(recording, step) : takingSentence(recording, step);
}

function openingOf(recording: Recording): string {
	const {name, frontier} = recording.algorithm;
	const start = `the start, ${nameOf(recording, 0)},`;
	if (name === 'wall') return `it stands at ${start} and looks for a wall to follow`;
	if (frontier === 'two queues') return `${start} is put in one queue, and each goal in the other`;
	return `${start} is put ${frontier === 'stack' || frontier === 'path' ? 'on the stack' : 'in the queue'}`;
}

function pathSentence(recording: Recording, step: number): string {
	const entry = recording.subjectAt(step);
	const here = nameOf(recording, entry);
	const parent = recording.parents.at(entry);
	const {name} = recording.algorithm;
	const limit = name === 'iddfs' ? recording.roundAt(step) : undefined;
	const isGoal = isGoalAt(recording, step);
	if (recording.isBackingAt(step)) {
		const backed = parent < 0 ? 'the stack is empty' : `backed up to ${nameOf(recording, parent)}`;
		if (isGoal) return `${here} is a goal; ${backed}`;
		if (recording.depths.at(entry) === limit) return `${here} is at the limit of ${limit}; ${backed}`;
		const refused = refusalsIn(exitsOf(recording.rules, recording.positionOf(entry), MOST_EXITS));
		return [`nothing ${name === 'relax' ? 'to gain' : 'new'} beyond ${here}`, backed, ...refused].join('; ');
	}
	const began = `began${step > 1 ? ' again' : ''} at ${here}${limit === undefined ? '' : `, with a limit of ${limit}`}`;
	const move = parent < 0 ? began : `went from ${nameOf(recording, parent)} to ${arrivalAt(recording, entry)}`;
	if (!isGoal) return move;
	return `${move}; ${name === 'relax' ? `a goal for ${costInWords(recording, entry)}, the best so far` : 'it is a goal'}`;
}

function takingSentence(recording: Recording, step: number): string {
	const entry = recording.subjectAt(step);
	const isBackward = recording.isBackward(entry);
	const isAgain = recording.algorithm.name === 'log' && wasTakenBefore(recording, entry, step);
	const took = `took ${nameOf(recording, entry)}${isAgain ? ' again' : ''}${isBackward ? " on the goal's side" : ''}`;
	if (!isBackward && isGoalAt(recording, step)) return `${took}; it is a goal`;

	const [first, end] = [recording.entriesAt(step - 1), recording.entriesAt(step)];
	const added = Array.from({length: Math.min(end - first, MOST_EXITS)}, (_, index) => first + index);
	const named = added.slice(0, MOST_NAMED).map(each => arrivalAt(recording, each));
	const parts = [took, end > first ? `added ${some(named, end - first)}` : 'added nothing'];
	if (step === recording.steps && recording.ending?.route && recording.algorithm.name === 'bidirectional')
		parts.push(`the two sides meet at ${nameOf(recording, end - 1)}`);
	else if (!isBackward && recording.algorithm.name !== 'log') parts.push(...notAdded(recording, entry, added));
	return parts.join('; ');
}

function wasTakenBefore(recording: Recording, entry: number, step: number): boolean {
	let other = recording.newestIn(recording.roomOf(entry), step);
	while (
		other >= 0 &&
		(recording.states.at(other) !== recording.states.at(entry) || recording.removedAt.at(other) >= step)
	)
		other = recording.earlier(other);
	return other >= 0;
}

function notAdded(recording: Recording, entry: number, added: readonly number[]): string[] {
	const {rules} = recording;
	const exits = exitsOf(rules, recording.positionOf(entry), MOST_EXITS);
	const addedRooms = new Set(added.map(each => recording.roomOf(each)));
	const rooms = new Set(
		exits.flatMap(({to, refusal}) => (refusal || addedRooms.has(to) ? [] : roomName(rules.maze, to))),
	);
	// With too many to look through, a count would be wrong.
	if (rooms.size === 0 || exits.length === MOST_EXITS) return refusalsIn(exits);
	const seen = `${some([...rooms].slice(0, MOST_NAMED), rooms.size)} ${rooms.size > 1 ? 'were' : 'was'} already seen`;
	return [seen, ...refusalsIn(exits)];
}

/** Such as `up and left: wall`. */
function refusalsIn(exits: readonly Exit[]): string[] {
	const reasons = new Set(exits.flatMap(({refusal}) => refusal ?? []));
	const sidesFor = (reason: string): string[] =>
		exits.flatMap(({refusal, action}) => (refusal === reason ? actionNames[action] : []));
	return [...reasons].map(reason => `${listed(sidesFor(reason))}: ${reason}`);
}

const turnWords = ['goes straight on', 'turns right', 'turns back', 'turns left'];

function wallSentence(recording: Recording, step: number): string {
	const entry = recording.subjectAt(step);
	const here = `at ${nameOf(recording, entry)}`;
	if (isGoalAt(recording, step)) return `${here}; it is a goal`;
	if (recording.entriesAt(step) === entry + 1) {
		const canMove = exitsOf(recording.rules, recording.positionOf(entry), 4).some(({refusal}) => !refusal);
		return `${here}; ${canMove ? 'it has been here before, going the same way' : 'no direction is open'}`;
	}
	const [came, goes] = [linkOf(recording, entry), linkOf(recording, entry + 1)!];
	const turn = came && turnWords[(clockwise.indexOf(goes.action) - clockwise.indexOf(came.action) + 4) % 4];
	return `${here} it ${turn ?? 'sets off'}, to ${arrivalAt(recording, entry + 1)}`;
}

function some(names: readonly string[], count: number): string {
	// Commas between the rooms would be lost among those within them.
	return (count > names.length ? [...names, `${count - names.length} more`] : names).join(' and ');
}

/** On reading a way back from its goal: the step that follows the parent link of move `index`. */
export function readingSentence({rules, ending}: Recording, index: number): string {
	const {maze} = rules;
	const route = ending!.route!;
	const [from, to] = [route.rooms[index]!, route.rooms[index + 1]!];
	const manner = mannerOf(maze, {from, ...rules.strideOf(route, index)}).join(', ');
	const link = `the parent of ${roomName(maze, to)} is ${roomName(maze, from)}${manner && ` (${manner})`}`;
	return index === 0 ? `${link}, the start` : `reading the way back: ${link}`;
}

/** An entry's distance, estimate or rank. A search with no estimate has only the first. */
export function numberOf(recording: Recording, entry: number, kind: 'g' | 'h' | 'f'): string {
	const {algorithm, costs, hasBegun} = recording;
	const [g, h] = hasBegun ? [costs.at(entry), recording.estimateOf(entry)] : [0, 0];
	return shownEstimate(kind === 'g' || !usesEstimate(algorithm) ? g : kind === 'h' ? h : rankOf(algorithm, g, h));
}

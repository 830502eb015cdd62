// A search in words: one sentence for each step, and the names and numbers of its entries.

import {NO_WAY} from '../../maze/estimate.js';
import {roomName} from '../../maze/maze.js';
import {actionNames, clockwise, directions} from '../../maze/moves.js';
import {Replay} from '../../maze/replay.js';
import {typeOf} from '../../maze/rooms.js';
import {rankOf, usesEstimate} from '../../search/algorithms.js';
import {moveNotes} from '../../solve/move-notes.js';
import type {Recording} from '../../solve/recording.js';
import {circumstancesOf} from '../../solve/world-words.js';
import {modulo} from '../../support/numbers.js';
import {listed, plural} from '../../support/text.js';
import {exitsOf, linkOf, type Exit} from '../exits.js';

/** Rooms named in one list before the rest are only counted. */
const MOST_NAMED = 4;
/** Exits looked at for what was not added: a pad may have thousands. */
const MOST_EXITS = 40;
/** These searches come back to a room as a matter of course, so that needs no reason. */
const alwaysReturning = new Set(['iddfs', 'wall', 'bidirectional', 'log']);

// Entries.

export function isGoalAt(recording: Recording, step: number): boolean {
	const room = recording.roomOf(recording.subjectAt(step));
	return !recording.algorithm.explores && recording.rules.isGoal(room);
}

export function nameOf(recording: Recording, entry: number): string {
	return roomName(recording.rules.maze, recording.roomOf(entry));
}

/** To two decimal places at most. */
export function shownEstimate(value: number): string {
	return value >= NO_WAY ? '∞' : String(Math.round(100 * value) / 100);
}

/** An entry's distance, estimate or rank. A search with no estimate has only the first. */
export function numberOf(recording: Recording, entry: number, kind: 'g' | 'h' | 'f'): string {
	if (!recording.hasBegun) return shownEstimate(0);
	const {algorithm} = recording;
	const cost = recording.costs.at(entry);
	if (kind === 'g' || !usesEstimate(algorithm)) return shownEstimate(cost);
	const estimate = recording.estimateOf(entry);
	return shownEstimate(kind === 'h' ? estimate : rankOf(algorithm, cost, estimate));
}

/** The turn and the world of an entry, as far as this maze has them. */
export function circumstances(recording: Recording, entry: number): string {
	const all = circumstancesOf(recording.rules, recording.positionOf(entry));
	return all.map(({inWords}) => inWords).join(', ');
}

/** Why an entry was made for a room that had one already. Undefined for a room's first. */
export function whyAgain(recording: Recording, entry: number): string | undefined {
	const earlier = recording.earlier(entry);
	if (earlier < 0 || alwaysReturning.has(recording.algorithm.name)) return undefined;

	const earlierWorlds = new Set<number>();
	for (let other = earlier; other >= 0; other = recording.earlier(other)) {
		if (recording.states.at(other) === recording.states.at(entry)) {
			return `cheaper: ${costInWords(recording, entry)}, not ${recording.costs.at(other)}`;
		}
		earlierWorlds.add(recording.positionOf(other).world);
	}

	const {turn, world} = recording.positionOf(entry);
	if (!earlierWorlds.has(world)) return whatIsNew(recording, world, [...earlierWorlds]);
	const timedRule = recording.rules.changing.findLast(rule => rule.describeTurn);
	return timedRule?.describeTurn?.(turn) ?? `on turn ${turn} this time`;
}

/** One part of the world that is new says enough. Failing that, it is their combination that is new. */
function whatIsNew({rules}: Recording, world: number, earlierWorlds: readonly number[]): string {
	const {worlds, maze} = rules;
	const newPart = worlds.parts.findLast(part =>
		earlierWorlds.every(other => worlds.valueIn(other, part) !== worlds.valueIn(world, part)),
	);
	const parts = newPart ? [newPart] : worlds.parts;
	const words = parts.map(part => part.inWords(worlds.valueIn(world, part), maze));
	return `with ${listed(words)} this time`;
}

function costInWords({rules, costs}: Recording, entry: number): string {
	return rules.hasCosts ? `a cost of ${costs.at(entry)}` : plural(costs.at(entry), 'step');
}

/** An entry's room, with anything unusual about how it was come to, as in `2,3 (sliding, in mud)`. */
function arrivalAt(recording: Recording, entry: number): string {
	const {maze} = recording.rules;
	const again = whyAgain(recording, entry);
	const notes = again ? [again] : [];
	const link = linkOf(recording, entry);
	if (link) {
		notes.push(...moveNotes(maze, link));
		if (link.cost > 1) notes.push(`in ${typeOf(maze.cells[link.to.room]!)!.name}`);
	}
	const name = nameOf(recording, entry);
	return withNotes(again ? `${name} again` : name, notes);
}

function withNotes(text: string, notes: readonly string[]): string {
	return notes.length > 0 ? `${text} (${notes.join(', ')})` : text;
}

// Steps.

/** One plain sentence on what a step did. */
export function sentenceAt(recording: Recording, step: number): string {
	if (step === 0) return openingSentence(recording);
	if (recording.algorithm.name === 'wall') return wallSentence(recording, step);
	if (!recording.keepsPath) return takingSentence(recording, step);
	return recording.isBackingAt(step) ? backingSentence(recording, step) : enteringSentence(recording, step);
}

/** On reading a way back from its goal: the step that follows the parent link of move `index`. */
export function readingSentence({rules, ending}: Recording, index: number): string {
	const {maze} = rules;
	const made = new Replay(rules, ending!.route!).moveAt(index);
	const parentage = `the parent of ${roomName(maze, made.to.room)} is ${roomName(maze, made.from.room)}`;
	const link = withNotes(parentage, moveNotes(maze, made));
	return index === 0 ? `${link}, the start` : `reading the way back: ${link}`;
}

function openingSentence(recording: Recording): string {
	const {name, frontier} = recording.algorithm;
	const start = `the start, ${nameOf(recording, 0)},`;
	if (name === 'wall') return `it stands at ${start} and looks for a wall to follow`;
	if (frontier === 'two queues') return `${start} is put in one queue, and each goal in the other`;
	if (frontier === 'stack' || frontier === 'path') return `${start} is put on the stack`;
	return `${start} is put in the queue`;
}

/** Iterative deepening's limit at a step. Other searches have none. */
function limitAt(recording: Recording, step: number): number | undefined {
	return recording.algorithm.name === 'iddfs' ? recording.roundAt(step) : undefined;
}

function enteringSentence(recording: Recording, step: number): string {
	const entry = recording.subjectAt(step);
	const parent = recording.parents.at(entry);
	const move =
		parent < 0
			? beginningInWords(recording, step)
			: `went from ${nameOf(recording, parent)} to ${arrivalAt(recording, entry)}`;
	if (!isGoalAt(recording, step)) return move;
	if (recording.algorithm.name !== 'relax') return `${move}; it is a goal`;
	return `${move}; a goal for ${costInWords(recording, entry)}, the best so far`;
}

function beginningInWords(recording: Recording, step: number): string {
	const start = nameOf(recording, recording.subjectAt(step));
	const began = step > 1 ? `began again at ${start}` : `began at ${start}`;
	const limit = limitAt(recording, step);
	return limit === undefined ? began : `${began}, with a limit of ${limit}`;
}

function backingSentence(recording: Recording, step: number): string {
	const entry = recording.subjectAt(step);
	const here = nameOf(recording, entry);
	const parent = recording.parents.at(entry);
	const backed = parent < 0 ? 'the stack is empty' : `backed up to ${nameOf(recording, parent)}`;
	if (isGoalAt(recording, step)) return `${here} is a goal; ${backed}`;

	const limit = limitAt(recording, step);
	if (recording.depths.at(entry) === limit) return `${here} is at the limit of ${limit}; ${backed}`;

	const nothing = recording.algorithm.name === 'relax' ? 'nothing to gain' : 'nothing new';
	const exits = exitsOf(recording.rules, recording.positionOf(entry), MOST_EXITS);
	return [`${nothing} beyond ${here}`, backed, ...refusalsIn(exits)].join('; ');
}

function takingSentence(recording: Recording, step: number): string {
	const entry = recording.subjectAt(step);
	const {name} = recording.algorithm;
	const isBackward = recording.isBackward(entry);
	const took = takeInWords(recording, step);
	if (!isBackward && isGoalAt(recording, step)) return `${took}; it is a goal`;

	// The entries that this step made are those from `first` up to `end`.
	const first = recording.entriesAt(step - 1);
	const end = recording.entriesAt(step);
	const added = Array.from({length: Math.min(end - first, MOST_EXITS)}, (_, index) => first + index);
	const named = added.slice(0, MOST_NAMED).map(each => arrivalAt(recording, each));
	const parts = [took, added.length > 0 ? `added ${namesAndMore(named, end - first)}` : 'added nothing'];

	const hasFoundWay = step === recording.steps && recording.ending?.route !== undefined;
	if (hasFoundWay && name === 'bidirectional') parts.push(`the two sides meet at ${nameOf(recording, end - 1)}`);
	else if (!isBackward && name !== 'log') parts.push(...whyNotAdded(recording, entry, added));
	return parts.join('; ');
}

function takeInWords(recording: Recording, step: number): string {
	const entry = recording.subjectAt(step);
	let words = `took ${nameOf(recording, entry)}`;
	if (recording.algorithm.name === 'log' && wasTakenBefore(recording, entry, step)) words += ' again';
	if (recording.isBackward(entry)) words += " on the goal's side";
	return words;
}

function wasTakenBefore(recording: Recording, entry: number, step: number): boolean {
	const {states, removedAt} = recording;
	for (let other = recording.newestIn(recording.roomOf(entry), step); other >= 0; other = recording.earlier(other)) {
		if (states.at(other) === states.at(entry) && removedAt.at(other) < step) return true;
	}
	return false;
}

/** Of the exits of an entry that a step did not add: which were already seen, and which are refused. */
function whyNotAdded(recording: Recording, entry: number, added: readonly number[]): string[] {
	const {rules} = recording;
	const exits = exitsOf(rules, recording.positionOf(entry), MOST_EXITS);
	const addedRooms = new Set(added.map(each => recording.roomOf(each)));
	const seenRooms = new Set<number>();
	for (const exit of exits) {
		if (exit.kind === 'made' && !addedRooms.has(exit.to.room)) seenRooms.add(exit.to.room);
	}
	// With too many to look through, a count would be wrong.
	if (seenRooms.size === 0 || exits.length === MOST_EXITS) return refusalsIn(exits);

	const names = [...seenRooms].slice(0, MOST_NAMED).map(room => roomName(rules.maze, room));
	const verb = seenRooms.size > 1 ? 'were' : 'was';
	return [`${namesAndMore(names, seenRooms.size)} ${verb} already seen`, ...refusalsIn(exits)];
}

/** One phrase for each reason, such as `up and left: wall`. */
function refusalsIn(exits: readonly Exit[]): string[] {
	const sidesByReason = new Map<string | undefined, string[]>();
	for (const exit of exits) {
		if (exit.kind === 'made') continue;
		const sides = sidesByReason.get(exit.refusal.brief) ?? [];
		sides.push(actionNames[exit.move.action]);
		sidesByReason.set(exit.refusal.brief, sides);
	}
	return Array.from(sidesByReason, ([reason, sides]) => `${listed(sides)}: ${reason}`);
}

/** The first few of `count` rooms, such as `1,2 and 3,4 and 5 more`. Commas would be lost among those of the names. */
function namesAndMore(names: readonly string[], count: number): string {
	const named = names.join(' and ');
	return count > names.length ? `${named} and ${count - names.length} more` : named;
}

/** By quarter turns clockwise. */
const turnWords = ['goes straight on', 'turns right', 'turns back', 'turns left'];

function wallSentence(recording: Recording, step: number): string {
	const entry = recording.subjectAt(step);
	const here = `at ${nameOf(recording, entry)}`;
	if (isGoalAt(recording, step)) return `${here}; it is a goal`;

	// Each step adds just the room that it goes to next, unless it stops.
	const next = entry + 1;
	if (recording.entriesAt(step) === next) {
		const exits = exitsOf(recording.rules, recording.positionOf(entry), directions.length);
		const canMove = exits.some(exit => exit.kind === 'made');
		return `${here}; ${canMove ? 'it has been here before, going the same way' : 'no direction is open'}`;
	}

	const arrival = arrivalAt(recording, next);
	const came = linkOf(recording, entry);
	if (came === undefined) return `${here} it sets off, to ${arrival}`;
	const goes = linkOf(recording, next)!;
	const quarters = clockwise.indexOf(goes.move.action) - clockwise.indexOf(came.move.action);
	return `${here} it ${turnWords[modulo(quarters, clockwise.length)]}, to ${arrival}`;
}

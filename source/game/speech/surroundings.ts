import {placeOf} from '../../maze/maze.js';
import {everyAction, isDirection} from '../../maze/moves.js';
import type {MadeMove} from '../../maze/outcome.js';
import {refusals} from '../../maze/rules/basics.js';
import {moveNotes} from '../../solve/move-notes.js';
import {capitalised} from '../../support/text.js';
import {roomsAround, type Sight} from './sight.js';
import {bearing, EMPTY, moveWords, nameOfActorIn, nameOfRoom} from './words.js';

/** Actors this near are told of after every move. A chaser is told of wherever it is. */
const NEAR = 3;

/** What a screen reader says after each move: where the player is, what has just happened, and which ways are open. */
export function surroundings(sight: Sight): string {
	const {rules, position, chosenPad = position.room} = sight;
	const sentences = [whereabouts(sight)];
	if (chosenPad !== position.room) {
		sentences.push(`You step off the pad ${bearing(rules.maze, position.room, chosenPad)}; Tab chooses`);
	}
	sentences.push(...exitSentences(sight), ...actorSentences(sight));
	return `${sentences.join('. ')}.`;
}

/** Such as "Step 4: row 1, column 5, on switch, now gates flipped". */
function whereabouts(sight: Sight): string {
	const {rules, position, lastMove} = sight;
	const {row, col, floor} = placeOf(rules.maze, position.room);
	const parts = [`Step ${position.turn}: row ${row}, column ${col}`];
	if (rules.maze.floors > 1) parts.push(`floor ${floor}`);

	const underfoot = nameOfRoom(rules, position, position.room);
	if (underfoot !== EMPTY) parts.push(`on ${underfoot}`);
	if (lastMove) parts.push(...moveNotes(rules.maze, lastMove), ...changesBy(sight, lastMove));
	return parts.join(', ');
}

/** What a move changed in the world. A chaser's place is left out, since its bearing is told. */
function changesBy({rules}: Sight, {from, to}: MadeMove): string[] {
	const {worlds, chasers, maze} = rules;
	const changes: string[] = [];
	for (const part of worlds.parts) {
		if (chasers.some(chaser => chaser.place === part)) continue;
		const value = worlds.valueIn(to.world, part);
		if (value !== worlds.valueIn(from.world, part)) changes.push(`now ${part.inWords(value, maze)}`);
	}
	return changes;
}

/** The open ways, and those that are barred by something other than a wall or an edge. */
function exitSentences({rules, position, chosenPad}: Sight): string[] {
	const open: string[] = [];
	const barred: string[] = [];
	for (const action of everyAction) {
		const word = moveWords[action]!;
		const outcome = rules.attempt(position, isDirection(action) ? {action, pad: chosenPad} : {action});
		if (outcome.kind === 'made') {
			const name = isDirection(action) ? nameOfRoom(rules, position, outcome.to.room) : EMPTY;
			open.push(name === EMPTY ? word : `${word} (${name})`);
		} else {
			const {refusal} = outcome;
			const isObvious = refusal === refusals.wall || refusal === refusals.edge;
			if (refusal.brief && !isObvious) barred.push(`${word} (${refusal.brief})`);
		}
	}

	const sentences = [`Open: ${open.length > 0 ? open.join(', ') : 'nothing'}`];
	if (barred.length > 0) sentences.push(`Barred: ${barred.join(', ')}`);
	return sentences;
}

function actorSentences(sight: Sight): string[] {
	const {rules, position, isHidden} = sight;
	if (rules.actorGroups.length === 0) return [];

	const rooms = new Set(roomsAround(sight, NEAR));
	for (const chaser of rules.chasers) {
		const room = rules.worlds.valueIn(position.world, chaser.place);
		if (!isHidden(room)) rooms.add(room);
	}

	const sentences: string[] = [];
	for (const room of rooms) {
		const actor = nameOfActorIn(rules, position, room);
		if (actor) sentences.push(`${capitalised(actor)}: ${bearing(rules.maze, position.room, room)}`);
	}
	return sentences;
}

import {nameOf, shownEstimate} from '../../lab/narration.js';
import {roomName} from '../../maze/maze.js';
import {rankOf, usesEstimate, type Algorithm} from '../../search/algorithms.js';
import type {Recording} from '../../solve/recording.js';
import {circumstancesOf} from '../../solve/world-words.js';
import {grouped} from '../../support/text.js';
import {lengthOf, say, stress, type Phrase} from '../paint/phrase.js';

/** For each kind of frontier: the name of each list in it, and the end that a list is read from. */
const kinds: Record<Algorithm['frontier'], {names: readonly string[]; first: string}> = {
	queue: {names: ['Queue'], first: 'front'},
	'two queues': {names: ["Start's queue", "Goal's queue"], first: 'front'},
	stack: {names: ['Stack'], first: 'top'},
	path: {names: ['Stack'], first: 'top'},
	list: {names: ['Waiting'], first: 'oldest'},
	'priority queue': {names: ['Priority queue'], first: 'next'},
};

/** The right-hand rule keeps no frontier. */
export const listNames = ({name, frontier}: Algorithm): readonly string[] =>
	name === 'wall' ? [] : kinds[frontier].names;

/** The frontier in at most `rows` lines. For a quiz it is in reading order, with each room's number of arrival. */
export function frontierTable(recording: Recording, step: number, rows: number, isQuiz: boolean): Phrase[][] {
	const {algorithm} = recording;
	const names = listNames(algorithm);
	const hidesOrder = isQuiz && !recording.keepsPath;
	return names.flatMap((name, side) => {
		const space = Math.max(1, Math.floor(rows / names.length) - 2);
		const waiting = recording.frontierAt(step, space + 1, side === 1);
		const entries = waiting.slice(0, waiting.length > space ? space - 1 : space);
		const rest = names.length > 1 ? 'and more' : `and ${grouped(recording.frontierSizeAt(step) - entries.length)} more`;
		if (hidesOrder) entries.sort((a, b) => recording.roomOf(a) - recording.roomOf(b));
		return [
			[stress(`${name}, ${hidesOrder ? 'in reading order' : `${kinds[algorithm.frontier].first} first`}`)],
			...entryRows(recording, step, entries, hidesOrder),
			...(waiting.length > entries.length
				? [[say(rest, 'muted')]]
				: waiting.length === 0
					? [[say('empty', 'muted')]]
					: []),
		];
	});
}

function entryRows(recording: Recording, step: number, entries: readonly number[], showsArrival: boolean): Phrase[][] {
	const {algorithm, rules} = recording;
	const nameWidth = Math.max(4, roomName(rules.maze, rules.maze.cells.length - 1).length) + 1;
	const columns = [...(usesEstimate(algorithm) ? ['g', 'h', 'f'] : ['g']), ...(showsArrival ? ['came'] : [])];
	const table = entries.map(entry => {
		const [cost, estimate] = [recording.costs.at(entry), recording.estimateOf(entry)];
		const ranks = usesEstimate(algorithm) ? [estimate, rankOf(algorithm, cost, estimate)] : [];
		return [cost, ...ranks, ...(showsArrival ? [entry + 1] : [])].map(shownEstimate);
	});
	const numberWidth = Math.max(2, ...[...columns, ...table.flat()].map(({length}) => length)) + 1;
	const row = (name: string, numbers: readonly string[]): string =>
		name.padEnd(nameWidth) + numbers.map(each => each.padStart(numberWidth)).join('');
	const circumstances = circumstancesOf(rules, recording.from);
	return [
		[say(`${row('room', columns)}   ${circumstances.map(({name}) => name).join(' ')}`, 'muted')],
		...entries.map((entry, index) => {
			const isNew = recording.addedAt.at(entry) === step;
			const position = recording.positionOf(entry);
			const state = circumstancesOf(rules, position)
				.map(({name, inBrief}) => inBrief.padEnd(name.length))
				.join(' ');
			const text = `${row(nameOf(recording, entry), table[index]!)} ${isNew ? '+' : ' '} ${state}`;
			return [say(text, isNew ? 'good' : undefined)];
		}),
	];
}

/** The frontier run on across a few lines, for a race. Those that this step added have a `+`. */
export function frontierStrip(recording: Recording, step: number, width: number, rows: number): Phrase[][] {
	const names = recording.hasBegun ? listNames(recording.algorithm) : [];
	return names.slice(0, rows).flatMap((name, side) => {
		const most = Math.max(1, Math.floor(rows / names.length));
		const lines = [[stress(`${name}:`, 'muted')]];
		for (const entry of recording.frontierAt(step, (width * most) >> 1, side === 1)) {
			const isNew = recording.addedAt.at(entry) === step;
			const word = say(` ${isNew ? '+' : ''}${nameOf(recording, entry)}`, isNew ? 'good' : undefined);
			if (lengthOf([...lines.at(-1)!, word]) <= width - 2) lines.at(-1)!.push(word);
			else if (lines.length < most) lines.push([word]);
			else return lines.with(-1, [...lines.at(-1)!, say(' …', 'muted')]);
		}
		return lines;
	});
}

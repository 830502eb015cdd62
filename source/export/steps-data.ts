// What a page of steps holds: the pictures and words of every step, already worked out. The page itself knows no search.

import {listNames} from '../board/panels/frontier.js';
import type {Lane} from '../lab/lab.js';
import {logVerdict, printedAt} from '../lab/logged-search.js';
import {sentenceAt} from '../lab/narration.js';
import {listingAt} from '../lab/pseudocode.js';
import {ruleOf} from '../maze/rooms.js';
import type {Task} from '../support/task.js';
import {capitalised} from '../support/text.js';
import {drawingAt, frontierCaptions} from './search-drawing.js';
import {roomContents, roomGround} from './svg-rooms.js';

const FRONTIER_SHOWN = 24;

/** All numbers are indexes into `texts`, but for a room's, and for `lit`, which is a line of the pseudocode. */
type RecordedStep = {
	readonly sentence: number;
	readonly frontier: number;
	readonly printed: number;
	readonly lit: number;
	/** In threes: a room, what is under the way in it, and what is over. */
	readonly changes: number[];
};

export type StepsData = {readonly texts: string[]; readonly lanes: RecordedStep[][]};

export function* recordSteps(lanes: readonly Lane[]): Task<StepsData> {
	const texts = new Map<string, number>();
	const textNumber = (text: string): number => texts.get(text) ?? texts.set(text, texts.size).size - 1;
	const recorded: RecordedStep[][] = [];
	for (const lane of lanes) {
		const {recording, logged} = lane;
		const {rules} = recording;
		const everyRoom = [...rules.maze.cells.keys()];
		const changing =
			rules.layers > 1 ? everyRoom.filter(room => ruleOf(rules.maze.cells[room]!) ?? rules.isVisited(room)) : [];
		const shown = new Map<number, string>();
		const steps: RecordedStep[] = [];
		for (let step = 0; step <= lane.total; step++) {
			const within = lane.stepWithin(step);
			const drawing = {rules, ...drawingAt(lane, step)};
			const [first, end] = [recording.entriesAt(within - 1), recording.entriesAt(within)];
			const added = Array.from({length: end - first}, (_, index) => recording.roomOf(first + index));
			const isFresh = step === recording.roundBeganAt(step) || step >= recording.steps;
			const rooms = isFresh
				? everyRoom
				: [...changing, ...added, lane.positionAt(step - 1).room, lane.positionAt(step).room];
			const changes = rooms.flatMap(room => {
				const layers = [roomGround, roomContents].map(draw => textNumber(draw(drawing, room)));
				return shown.get(room) !== String(layers) && shown.set(room, String(layers)) ? [room, ...layers] : [];
			});
			const ending = logged
				? logVerdict(logged)
				: `${capitalised(sentenceAt(recording, within))}. ${recording.ending!.line}`;
			const lists = frontierCaptions(recording, within, FRONTIER_SHOWN).map(
				(list, side) => `${listNames(recording.algorithm)[side]}: ${list}`,
			);
			steps.push({
				sentence: textNumber(step === lane.total ? ending : `${capitalised(sentenceAt(recording, within))}.`),
				frontier: textNumber(lists.join('\n')),
				printed: textNumber(logged ? printedAt(logged, step).join('\n') : ''),
				lit: logged ? -1 : listingAt(recording, within).lit,
				changes,
			});
			if (step % 256 === 255) yield step;
		}

		recorded.push(steps);
	}

	return {texts: [...texts.keys()], lanes: recorded};
}

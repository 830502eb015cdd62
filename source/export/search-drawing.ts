// A search as it stands after one step, for slides, worksheets and the page of steps.

import {listNames} from '../board/panels/frontier.js';
import type {Lane} from '../lab/lab.js';
import {nameOf, numberOf, sentenceAt} from '../lab/narration.js';
import type {Rules} from '../maze/maze-rules.js';
import {hasFacingGaps} from '../maze/maze.js';
import {specialRoomTypes, symbolsInWords} from '../maze/rooms.js';
import type {Algorithm} from '../search/algorithms.js';
import type {Recording} from '../solve/recording.js';
import type {Drawing} from './drawing.js';
import {slideLines} from './svg-text.js';

const FRONTIER_NAMED = 8;

export function drawingAt(lane: Lane, step: number): Pick<Drawing, 'moment' | 'markAt' | 'labelAt'> {
	const {recording} = lane;
	const labelAt = (room: number): string | undefined => {
		const entry = lane.cheapestIn(room, step);
		if (entry < 0) return undefined;
		const [g, h, f] = (['g', 'h', 'f'] as const).map(kind => numberOf(recording, entry, kind));
		return recording.algorithm.ranksBy === 'g+h' ? `${f}\n${g}+${h}` : f;
	};

	return {moment: lane.positionAt(step), markAt: lane.marksAt(step), labelAt};
}

export function keyCaption({ranksBy}: Algorithm): string {
	const numbers = ranksBy === 'g+h' ? 'f, above g+h' : ranksBy === 'h' ? 'the estimate h' : 'distance';
	return `Bold: current. Dashed: frontier. Shaded: examined. Numbers: ${numbers}.`;
}

/** Each list of the frontier, next first, as in "(1,2) (2,1) and 3 more". */
export function frontierCaptions(recording: Recording, step: number, most = FRONTIER_NAMED): string[] {
	const names = listNames(recording.algorithm);
	return names.map((_, side) => {
		const waiting = recording.frontierAt(step, names.length > 1 ? Infinity : most, side === 1);
		const more = (names.length > 1 ? waiting.length : recording.frontierSizeAt(step)) - most;
		const rooms = waiting.slice(0, most).map(entry => `(${nameOf(recording, entry)})`);
		return `${rooms.join(' ') || 'empty'}${more > 0 ? ` and ${more} more` : ''}`;
	});
}

export function slideAt(lane: Lane, step: number): Omit<Drawing, 'rules' | 'title'> {
	const {recording} = lane;
	const {algorithm, ending} = recording;
	return {
		...drawingAt(lane, step),
		isSlide: true,
		route: ending?.route,
		captions: [
			...slideLines(`${algorithm.title}, step ${step}: ${sentenceAt(recording, step)}`, 3),
			...frontierCaptions(recording, step).flatMap((rooms, side) =>
				slideLines(`The ${listNames(algorithm)[side]!.toLowerCase()}, next first: ${rooms}`, 2),
			),
			...slideLines(ending?.line ?? '', 1),
			keyCaption(algorithm),
		],
	};
}

/** A worksheet has to explain its own special rooms. */
export function ruleCaptions({census, maze}: Rules): string[] {
	const special = specialRoomTypes.filter(type => census.has(type));
	const wrapping = maze.wrap && hasFacingGaps(maze) ? ['An arrowhead on the edge leads to the opposite side.'] : [];
	return [...special.map(type => `${type.printedAs ?? symbolsInWords(type)} ${type.name}: ${type.help}`), ...wrapping];
}

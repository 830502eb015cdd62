// What a page of steps holds: the pictures and words of every step, already worked out. The page itself knows no search.

import {listNames} from '../board/panels/frontier.js';
import type {Lane} from '../lab/lane.js';
import {logVerdict, printedAt} from '../lab/logged-search.js';
import {sentenceAt} from '../lab/narration.js';
import {listingAt} from '../lab/pseudocode.js';
import {ruleOf} from '../maze/rooms.js';
import type {Task} from '../support/task.js';
import {capitalised} from '../support/text.js';
import {drawingAt, frontierCaptions} from './search-drawing.js';
import {roomContents, roomGround} from './svg-rooms.js';

const FRONTIER_SHOWN = 24;
const STEPS_BETWEEN_PAUSES = 256;
const NO_LINE = -1;

/** A room that is drawn anew. Its ground lies under the way, and its contents over it. Both are indexes into `texts`. */
type RoomChange = {readonly room: number; readonly ground: number; readonly contents: number};

/** The first three are indexes into `texts`. */
type RecordedStep = {
	readonly sentence: number;
	readonly frontier: number;
	readonly printed: number;
	/** The line of the pseudocode that is lit. */
	readonly lit: number;
	/** The room, ground and contents of each change in turn. As objects they would make a page half as large again. */
	readonly changes: number[];
};

export type StepsData = {readonly texts: string[]; readonly lanes: RecordedStep[][]};

/** Numbers each different text, so that the page holds it once however often it is shown. */
class TextTable {
	private readonly numbers = new Map<string, number>();

	get texts(): string[] {
		return [...this.numbers.keys()];
	}

	numberOf(text: string): number {
		if (!this.numbers.has(text)) this.numbers.set(text, this.numbers.size);
		return this.numbers.get(text)!;
	}
}

export function* recordSteps(lanes: readonly Lane[]): Task<StepsData> {
	const table = new TextTable();
	const recorded: RecordedStep[][] = [];
	for (const lane of lanes) recorded.push(yield* recordLane(lane, table));
	return {texts: table.texts, lanes: recorded};
}

function* recordLane(lane: Lane, table: TextTable): Task<RecordedStep[]> {
	const {recording, logged} = lane;
	const board = new BoardChanges(lane, table);
	const steps: RecordedStep[] = [];
	for (let step = 0; step <= lane.total; step++) {
		steps.push({
			sentence: table.numberOf(sentenceFor(lane, step)),
			frontier: table.numberOf(frontierFor(lane, step)),
			printed: table.numberOf(logged ? printedAt(logged, step).join('\n') : ''),
			lit: logged ? NO_LINE : listingAt(recording, lane.stepWithin(step)).lit,
			changes: board.changesAt(step).flatMap(({room, ground, contents}) => [room, ground, contents]),
		});
		if (steps.length % STEPS_BETWEEN_PAUSES === 0) yield step;
	}
	return steps;
}

function sentenceFor(lane: Lane, step: number): string {
	const {recording, logged} = lane;
	const isLast = step === lane.total;
	if (isLast && logged) return logVerdict(logged);
	const sentence = `${capitalised(sentenceAt(recording, lane.stepWithin(step)))}.`;
	return isLast ? `${sentence} ${recording.ending!.line}` : sentence;
}

function frontierFor(lane: Lane, step: number): string {
	const {recording} = lane;
	const names = listNames(recording.algorithm);
	const lists = frontierCaptions(recording, lane.stepWithin(step), FRONTIER_SHOWN);
	return lists.map((list, side) => `${names[side]}: ${list}`).join('\n');
}

/** Finds the rooms that look different from the step before. It must be asked for each step in turn. */
class BoardChanges {
	private readonly everyRoom: number[];
	/** The rooms that can change though the search does nothing in them, such as gates and those that critters cross. */
	private readonly changingRooms: number[];
	private readonly shown = new Map<number, RoomChange>();

	constructor(
		private readonly lane: Lane,
		private readonly table: TextTable,
	) {
		const {rules} = lane.recording;
		const canChange = (room: number): boolean => ruleOf(rules.maze.cells[room]!) !== undefined || rules.isVisited(room);
		this.everyRoom = [...rules.maze.cells.keys()];
		this.changingRooms = rules.layers > 1 ? this.everyRoom.filter(canChange) : [];
	}

	changesAt(step: number): RoomChange[] {
		const {lane, table} = this;
		const drawing = {rules: lane.recording.rules, ...drawingAt(lane, step)};
		const changes: RoomChange[] = [];
		for (const room of this.roomsToRedraw(step)) {
			const ground = table.numberOf(roomGround(drawing, room));
			const contents = table.numberOf(roomContents(drawing, room));
			const before = this.shown.get(room);
			if (before?.ground === ground && before.contents === contents) continue;
			const change = {room, ground, contents};
			this.shown.set(room, change);
			changes.push(change);
		}
		return changes;
	}

	private roomsToRedraw(step: number): number[] {
		const {lane} = this;
		const {recording} = lane;
		// A new round wipes the marks, and the end of a search draws its way or its fault.
		if (step === recording.roundBeganAt(step) || step >= recording.steps) return this.everyRoom;

		const rooms = [...this.changingRooms, lane.positionAt(step - 1).room, lane.positionAt(step).room];
		const end = recording.entriesAt(step);
		for (let entry = recording.entriesAt(step - 1); entry < end; entry++) rooms.push(recording.roomOf(entry));
		return rooms;
	}
}

// Which rooms of a page's board are drawn anew at each step.

import type {Lane} from '../lab/lane.js';
import type {Position} from '../maze/moves.js';
import {typeOf} from '../maze/rooms.js';
import {drawingAt} from './search-drawing.js';
import {pieceIn, roomContents, roomGround} from './svg-rooms.js';

/** A room's SVG. Its ground lies under the way, and its contents over it. */
export type RoomChange = {readonly room: number; readonly ground: string; readonly contents: string};

/**
 * Finds the rooms that look different from the step before. It draws only those that a step can have touched, so that a
 * step costs no more on a large board than on a small one. It must be asked for each step in turn.
 */
export class BoardChanges {
	private readonly everyRoom: number[];
	/** The rooms that can change though the search does nothing in them, such as gates and those that critters cross. */
	private readonly changingRooms: number[];
	/** By changing room: the gate, key or critter that was last drawn in it. */
	private readonly pieces = new Map<number, string>();
	private readonly shown = new Map<number, RoomChange>();

	constructor(private readonly lane: Lane) {
		this.everyRoom = [...lane.recording.rules.maze.cells.keys()];
		this.changingRooms = this.everyRoom.filter(room => this.canChange(room));
	}

	changesAt(step: number): RoomChange[] {
		const drawing = {rules: this.lane.recording.rules, ...drawingAt(this.lane, step)};
		const changes: RoomChange[] = [];
		for (const room of new Set([...this.roomsWithNewPieces(step), ...this.roomsWorkedOn(step)])) {
			const change = {room, ground: roomGround(drawing, room), contents: roomContents(drawing, room)};
			const before = this.shown.get(room);
			if (before?.ground === change.ground && before.contents === change.contents) continue;
			this.shown.set(room, change);
			changes.push(change);
		}
		return changes;
	}

	/** One that chases can be anywhere, so `chasersAt` finds it in place of this. */
	private canChange(room: number): boolean {
		const {maze, actorGroups} = this.lane.recording.rules;
		const {does, isUsedUp} = typeOf(maze.cells[room]!)!;
		if (does?.shuts !== undefined || isUsedUp !== undefined) return true;
		return actorGroups.some(({actors}) => actors.chase === undefined && actors.visits(room));
	}

	private roomsWithNewPieces(step: number): number[] {
		const {lane} = this;
		const moment = lane.positionAt(step);
		const rooms = [...this.chasersAt(lane.positionAt(Math.max(0, step - 1))), ...this.chasersAt(moment)];
		for (const room of this.changingRooms) {
			const piece = pieceIn(lane.recording.rules, room, moment);
			if (piece === this.pieces.get(room)) continue;
			this.pieces.set(room, piece);
			rooms.push(room);
		}
		return rooms;
	}

	/** The rooms of those that chase the player, such as the Minotaur. */
	private chasersAt({world}: Position): number[] {
		const {actorGroups, worlds} = this.lane.recording.rules;
		const chasers = actorGroups.filter(({actors}) => actors.chase !== undefined);
		return chasers.map(({rule}) => worlds.valueIn(world, rule.part!));
	}

	private roomsWorkedOn(step: number): number[] {
		const {lane} = this;
		const {recording} = lane;
		// A new round wipes the marks, and the end of a log shows its fault.
		if (step === recording.roundBeganAt(step) || step === lane.total) return this.everyRoom;

		const rooms = [step - 1, step].flatMap(each => [lane.positionAt(each).room, lane.focusAt(each)]);
		const end = recording.entriesAt(step);
		for (let entry = recording.entriesAt(step - 1); entry < end; entry++) rooms.push(recording.roomOf(entry));
		return rooms;
	}
}

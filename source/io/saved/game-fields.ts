// Games and their mazes as the fields of a progress file. Each reader gives undefined for fields that make no sense.
import {readMaze} from '../../formats/read.js';
import {endsSharingRooms, writeMaze} from '../../formats/write.js';
import type {Game} from '../../game/game.js';
import {restoreGame, type SavedGame} from '../../game/saved-game.js';
import {rulesOf} from '../../maze/maze-rules.js';
import {NO_ROOM, type Maze} from '../../maze/maze.js';
import {MazeError} from '../../support/errors.js';
import {isCount, isFields, type Fields} from './state-files.js';

/** A saved game holds its maze up to this many rooms, so that it resumes even if the maze's file has gone. */
const LARGEST_KEPT_MAZE = 1_100_000;

function savedGameIn(fields: unknown): SavedGame | undefined {
	if (!isFields(fields)) return undefined;
	const {moves, cursor, assisted} = fields;
	if (typeof moves !== 'string' || !isCount(cursor) || !Array.isArray(assisted)) return undefined;
	return {moves, cursor, assisted: assisted.map(Boolean)};
}

/** A file's game, followed by those that an earlier release listed in it as `earlier`. */
export function savedGamesIn(fields: Fields): SavedGame[] | undefined {
	const latest = savedGameIn(fields);
	if (latest === undefined) return undefined;
	const earlier: unknown[] = Array.isArray(fields.earlier) ? fields.earlier : [];
	return [latest, ...earlier.flatMap(each => savedGameIn(each) ?? [])];
}

/** The same games, played again on their maze. */
export function gamesIn(fields: Fields, maze: Maze): Game[] | undefined {
	const [latest, ...earlier] = savedGamesIn(fields)?.map(saved => restoreGame(rulesOf(maze), saved)) ?? [];
	if (latest === undefined) return undefined;
	return [latest, ...earlier.filter(game => game !== undefined)];
}

/** The maze as a native file. That has one symbol a room, so ends that lie on special rooms are given beside it. */
export function mazeFields(maze: Maze): Fields {
	if (maze.cells.length > LARGEST_KEPT_MAZE) return {};
	if (endsSharingRooms(maze).length === 0) return {maze: writeMaze(maze)};
	const withoutEnds = {...maze, start: NO_ROOM, extraGoals: undefined};
	return {maze: writeMaze(withoutEnds), start: maze.start, extraGoals: maze.extraGoals ?? []};
}

/** Reads what `mazeFields` wrote. */
export function mazeIn({maze: text, start, extraGoals}: Fields): Maze | undefined {
	if (typeof text !== 'string') return undefined;
	try {
		const hasOwnEnds = start === undefined;
		const {maze} = readMaze(text, {format: 'native', unfinished: !hasOwnEnds});
		const whole = hasOwnEnds ? maze : withEnds(maze, start, extraGoals);
		// This throws for a maze that is past the limits.
		if (whole) rulesOf(whole);
		return whole;
	} catch (error) {
		if (error instanceof MazeError) return undefined;
		throw error;
	}
}

function withEnds(maze: Maze, start: unknown, extraGoals: unknown): Maze | undefined {
	const isRoom = (value: unknown): value is number => isCount(value) && value < maze.cells.length;
	if (!isRoom(start) || !Array.isArray(extraGoals) || !extraGoals.every(isRoom)) return undefined;
	return {...maze, start, extraGoals};
}

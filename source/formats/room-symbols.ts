import {cellOf} from '../maze/rooms.js';

export const EXPECTED_ROOM = 'expected one of . # S G 1-9 > < ^ v E D Z * @ C ~';
export const MARKED_GRID =
	"this looks like a report, with X's on the way; expected the maze alone (amaze check takes reports)";

/** Other spellings of the native rooms, which can mean nothing else. */
export const aliases: ReadonlyMap<number, number> = new Map(
	['sS', 'gG', 'FG', 'fG', 'Vv', 'eE', 'dD', 'zZ', 'cC'].map(pair => [cellOf(pair), cellOf(pair.slice(1))]),
);

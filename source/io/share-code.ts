// A maze as one word: `amaze:1:`, its native file deflated and in base64url, a full stop, and a checksum.
import {createHash} from 'node:crypto';
import {deflateRawSync, inflateRawSync} from 'node:zlib';
import {readMaze, type Reading, type ReadOptions} from '../formats/read.js';
import {indexOfCode} from '../formats/source-name.js';
import {endsSharingRooms, writeMaze} from '../formats/write.js';
import {rulesOf} from '../maze/maze-rules.js';
import {parsePlace, roomName, type Maze} from '../maze/maze.js';
import {LimitError, MazeError} from '../support/errors.js';
import {limits} from '../support/limits.js';
import {grouped} from '../support/text.js';
import {errorCode} from './system-errors.js';

const VERSION = 1;
const CHECKSUM_LENGTH = 6;
const CODE = new RegExp(String.raw`^(amaze:([\d\s]+):([\w\s-]*))(?:\.((?:\s*\w){${CHECKSUM_LENGTH}})\b)?`);

const checksumOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, CHECKSUM_LENGTH);

const tooLarge = (): LimitError =>
	new LimitError(
		`a share code holds a file of up to ${grouped(limits.sharedBytes)} bytes, in up to ${grouped(limits.codeLength)} characters; this maze needs a file`,
	);

export function codeOf(maze: Maze): string {
	if (maze.cells.length > limits.sharedBytes) throw tooLarge();
	const bytes = Buffer.from(endsLine(maze) + writeMaze({...maze, start: -1, extraGoals: undefined}));
	const body = `amaze:${VERSION}:${packed(bytes)}`;
	const code = `${body}.${checksumOf(body)}`;
	if (bytes.length > limits.sharedBytes || code.length > limits.codeLength) throw tooLarge();
	return code;
}

/** It stops as soon as the code is too long, since packing a large maze takes many seconds. */
function packed(bytes: Uint8Array): string {
	try {
		return deflateRawSync(bytes, {level: 9, maxOutputLength: limits.codeLength}).toString('base64url');
	} catch (error) {
		throw errorCode(error) === 'ERR_BUFFER_TOO_LARGE' ? tooLarge() : error;
	}
}

/** A file cannot hold an end on a special room, so then a first line names the start and every goal. */
function endsLine(maze: Maze): string {
	if (endsSharingRooms(maze).length === 0) return '';
	return `ends ${[maze.start, ...rulesOf(maze).goals].map(room => roomName(maze, room)).join(' ')}\n`;
}

/** Mail and chat break long words, so white space is passed over, and so are any words after the code. */
export function readCode(text: string, options: ReadOptions = {}): Reading {
	const [, ends = '', file] = /^(?:ends ([^\n]*)\n)?(.*)$/s.exec(unpacked(text))!;
	const [start, ...goals] = ends.split(' ').flatMap(place => parsePlace(place) ?? []);
	const given = {...options, start: options.start ?? start, goals: options.goals?.length ? options.goals : goals};
	return {...readMaze(file!, {...given, format: 'native'}), notes: [], isWrapAssumed: false};
}

function unpacked(text: string): string {
	const [whole = '', ...parts] = CODE.exec(text) ?? [];
	const [body, version, data, checksum] = parts.map((part?: string) => part?.replaceAll(/\s/g, ''));
	if (Number(version) > VERSION)
		throw new MazeError('this share code was made by a newer version of amaze, or has been altered');
	if (text.length > 2 * limits.codeLength) throw tooLarge();
	if (checksum === undefined)
		throw new MazeError(
			`this share code is cut short or altered; expected it to end in a full stop and ${CHECKSUM_LENGTH} letters or digits`,
		);
	if (checksum !== checksumOf(body!))
		throw new MazeError('this share code has been altered, or has a part missing: its checksum does not match');
	if (indexOfCode(text.slice(whole.length)) >= 0)
		throw new MazeError('there are several share codes here; expected one');
	try {
		return inflateRawSync(Buffer.from(data!, 'base64url'), {maxOutputLength: limits.sharedBytes}).toString();
	} catch (error) {
		throw errorCode(error) === 'ERR_BUFFER_TOO_LARGE' ? tooLarge() : new MazeError('this share code holds no maze');
	}
}

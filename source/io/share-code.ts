// A maze as one word: `amaze:1:`, its native file deflated and in base64url, a full stop, and a checksum.
// Node's crypto and zlib are loaded where they are used, since every command imports this file and few meet a code.
import {readMaze, type Reading, type ReadOptions} from '../formats/read.js';
import {indexOfCode} from '../formats/source-name.js';
import {endsSharingRooms, writeMaze} from '../formats/write.js';
import {rulesOf} from '../maze/maze-rules.js';
import {NO_ROOM, parsePlace, roomName, type Maze} from '../maze/maze.js';
import {LimitError, MazeError} from '../support/errors.js';
import {limits} from '../support/limits.js';
import {grouped} from '../support/text.js';
import {errorCode} from './system-errors.js';

const VERSION = 1;
const CHECKSUM_LENGTH = 6;
const BEST_COMPRESSION = 9;
/** Base64 writes three bytes as four characters. */
const BYTES_PER_CHARACTER = 3 / 4;
/** White space may stand anywhere after `amaze:`. The checksum is optional here, so that a cut code gets its own error. */
const CODE = new RegExp(
	String.raw`^amaze:(?<version>[\d\s]+):(?<data>[\w\s-]*)(?:\.(?<checksum>(?:\s*\w){${CHECKSUM_LENGTH}})\b)?`,
);
const ENDS_AND_FILE = /^(?:ends (?<ends>[^\n]*)\n)?(?<file>.*)$/s;

/** The share code of a maze. Throws a LimitError if the maze is too large for one. */
export function codeOf(maze: Maze): string {
	if (maze.cells.length > limits.sharedBytes) throw tooLarge();
	const file = writeMaze({...maze, start: NO_ROOM, extraGoals: undefined});
	const bytes = Buffer.from(endsLine(maze) + file);
	const body = `amaze:${VERSION}:${pack(bytes)}`;
	const code = `${body}.${checksumOf(body)}`;
	if (bytes.length > limits.sharedBytes || code.length > limits.codeLength) throw tooLarge();
	return code;
}

function checksumOf(text: string): string {
	const {createHash} = process.getBuiltinModule('node:crypto');
	return createHash('sha256').update(text).digest('hex').slice(0, CHECKSUM_LENGTH);
}

function tooLarge(): LimitError {
	const bytes = grouped(limits.sharedBytes);
	const characters = grouped(limits.codeLength);
	return new LimitError(
		`a share code holds a file of up to ${bytes} bytes, in up to ${characters} characters; this maze needs a file`,
	);
}

/** It stops as soon as the code is too long, since packing a large maze takes many seconds. */
function pack(bytes: Uint8Array): string {
	const {deflateRawSync} = process.getBuiltinModule('node:zlib');
	const maxOutputLength = Math.ceil(limits.codeLength * BYTES_PER_CHARACTER);
	try {
		const deflated = deflateRawSync(bytes, {level: BEST_COMPRESSION, maxOutputLength});
		return deflated.toString('base64url');
	} catch (error) {
		throw errorCode(error) === 'ERR_BUFFER_TOO_LARGE' ? tooLarge() : error;
	}
}

/** A file cannot hold an end on a special room, so then a first line names the start and every goal. */
function endsLine(maze: Maze): string {
	if (endsSharingRooms(maze).length === 0) return '';
	const ends = [maze.start, ...rulesOf(maze).goals].map(room => roomName(maze, room));
	return `ends ${ends.join(' ')}\n`;
}

/**
 * Reads the share code that some text begins with. Mail and chat break long words, so white space is passed over, and so
 * are any words after the code.
 */
export function readCode(text: string, options: ReadOptions = {}): Reading {
	const {ends = '', file = ''} = ENDS_AND_FILE.exec(unpack(checkedDataOf(text)))!.groups!;
	const [ownStart, ...ownGoals] = ends.split(' ').flatMap(place => parsePlace(place) ?? []);
	const start = options.start ?? ownStart;
	const goals = options.goals?.length ? options.goals : ownGoals;
	const reading = readMaze(file, {...options, start, goals, format: 'native'});
	return {...reading, notes: [], isWrapAssumed: false};
}

/** The parts of a code, without their white space, and the text after it. A part that is missing is empty. */
function partsOf(text: string): {version: string; data: string; checksum: string; rest: string} {
	const match = CODE.exec(text);
	const part = (name: string): string => match?.groups?.[name]?.replaceAll(/\s/g, '') ?? '';
	const rest = text.slice(match?.[0].length);
	return {version: part('version'), data: part('data'), checksum: part('checksum'), rest};
}

/** The packed maze in a code, once the code has been found whole. */
function checkedDataOf(text: string): string {
	const {version, data, checksum, rest} = partsOf(text);
	if (Number(version) > VERSION) {
		throw new MazeError('this share code was made by a newer version of amaze, or has been altered');
	}
	// Twice the limit leaves room for white space.
	if (text.length > 2 * limits.codeLength) throw tooLarge();
	if (checksum === '') {
		throw new MazeError(
			`this share code is cut short or altered; expected it to end in a full stop and ${CHECKSUM_LENGTH} letters or digits`,
		);
	}
	if (checksum !== checksumOf(`amaze:${version}:${data}`)) {
		throw new MazeError('this share code has been altered, or has a part missing: its checksum does not match');
	}
	if (indexOfCode(rest) >= 0) throw new MazeError('there are several share codes here; expected one');
	return data;
}

function unpack(data: string): string {
	const {inflateRawSync} = process.getBuiltinModule('node:zlib');
	try {
		return inflateRawSync(Buffer.from(data, 'base64url'), {maxOutputLength: limits.sharedBytes}).toString();
	} catch (error) {
		throw errorCode(error) === 'ERR_BUFFER_TOO_LARGE' ? tooLarge() : new MazeError('this share code holds no maze');
	}
}

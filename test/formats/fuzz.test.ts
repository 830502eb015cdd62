import fc from 'fast-check';
import {expect, test} from 'vitest';
import {describeError} from '../../source/formats/describe-error.js';
import {formatNames} from '../../source/formats/format-names.js';
import {readMaze, readMazeInPlace} from '../../source/formats/read.js';
import {endsSharingRooms, writeMaze} from '../../source/formats/write.js';
import {diagnoseAnswer} from '../../source/marking/check/check-answer.js';
import {typeOf} from '../../source/maze/rooms.js';
import {MazeError} from '../../source/support/errors.js';
import {at, exampleText} from '../helpers/formats.js';
import {anyMaze, mazeOf, seeded} from '../helpers/mazes.js';

const pieces = [
	...'\n\n\r\t  ##..SGEFABPCX0011256%*@|-+o[]{}(),;="x█\u00A0\u200B\u001B😀'.match(/./gsu)!,
	...'```\n|// a|# note|wrap: no\n|critter: 0,1 RL\n|title: |2 2\n|map\n|99999999999'.split('|'),
];
const piece = fc.constantFrom(...pieces);
const edits = fc.array(fc.tuple(fc.noBias(fc.nat(999)), fc.nat(4), fc.oneof(piece, fc.constant(''))), {maxLength: 4});
const damaged = original =>
	fc.tuple(original, edits).map(([text, changes]) =>
		changes.reduce((so, [where, length, insert]) => {
			const index = where % (so.length + 1);
			return so.slice(0, index) + insert + so.slice(index + length);
		}, String(text)),
	);
const anyInput = fc.oneof(
	damaged(fc.constantFrom(...formatNames.map(exampleText))),
	damaged(anyMaze.map(({text}) => text)),
	fc.array(piece, {maxLength: 30}).map(parts => parts.join('')),
	fc.uint8Array({maxLength: 40}),
);
const anyOptions = fc.record(
	{format: fc.constantFrom(...formatNames), pickEnds: fc.boolean(), start: fc.constant(at(1, 1))},
	{requiredKeys: []},
);

function outcome(read) {
	try {
		return read();
	} catch (error) {
		if (!(error instanceof MazeError)) throw error;
		return {fault: describeError('f', error)};
	}
}

test('any input gives a sound maze or a clean error, and the same when read in place', () => {
	let mazes = 0;
	fc.assert(
		fc.property(anyInput, anyOptions, (input, given) => {
			const options = {...given, seed: 1};
			const {maze, fault} = outcome(() => readMaze(input, options));
			const inPlace = outcome(() => readMazeInPlace(Buffer.from(input), options));
			expect([inPlace.maze, inPlace.fault?.split('\n')[0]]).toEqual([maze, fault?.split('\n')[0]]);
			expect(fault ?? '').toMatch(/^$|^f:\d+:\d+: .*\n.*\n *\^$|^f: (this is a binary|--start)/);
			expect(fault ?? '').not.toMatch(/undefined|NaN|Infinity|[^\P{Cc}\n]/u);
			if (maze === undefined) return;
			mazes++;
			expect(maze.cells.length).toBe(maze.rows * maze.cols * maze.floors);
			expect(maze.cells.every(typeOf) && maze.start >= 0).toBe(true);
			const copy = outcome(() => readMaze(writeMaze(maze)));
			// Only an end that shares its room with another symbol cannot be written.
			expect(copy.maze ?? 'refused').toEqual(endsSharingRooms(maze).length > 0 ? 'refused' : maze);
		}),
		seeded(6000),
	);
	expect(mazes).toBeGreaterThan(300);
});

test('any answer gets a verdict', () => {
	const maze = mazeOf('S.1 #C. 1.G');
	const answers = damaged(fc.constant('3 3\nS.1\n#C.\n1.G\n\nSX1\n#C.\n1XG\nSolution takes 4 steps.\n'));
	fc.assert(
		fc.property(answers, text => {
			expect(diagnoseAnswer(maze, text).result.message).not.toMatch(/undefined|NaN|-1/);
		}),
		seeded(1000),
	);
});

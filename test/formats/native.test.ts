import {readdirSync, readFileSync} from 'node:fs';
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {describeError} from '../../source/formats/describe-error.js';
import {readMaze, readMazeInPlace} from '../../source/formats/read.js';
import {writeMaze} from '../../source/formats/write.js';
import {at, drawingOf, faultOf} from '../helpers/formats.js';
import {anyMaze, projectPath, seeded} from '../helpers/mazes.js';

function described(bytes, read = readMaze) {
	try {
		read(bytes);
	} catch (error) {
		return describeError('f', error);
	}
	return 'no fault';
}

test.each([
	['3 5 ##### #S.G# #####', '##### #S.G# #####'],
	['3\n5\n\n#####\t#S.G#\n\n\n#####', '##### #S.G# #####'],
	['2 3\n111\nS.G', '111 S.G'],
	['2\n3\n111\nS.G', '111 S.G'],
	['2 3 1 111 S.G', '111 S.G'],
	['2 2\n11\nSG', '11 SG'],
	['2 1\nS G', 'S G'],
	['3 1 S 1 G', 'S 1 G'],
	['1 1 2\nS\n\nG', 'S / G'],
	['1 2 2 SE GE', 'SE / GE'],
	['1 3 S.G title: One line', 'S.G'],
	['1 3 #SG wrap: no', '#SG'],
	['1,3\nS.G', 'S.G'],
	['1 x 3\nS.G', 'S.G'],
	['1×2×2\nSE\nGE', 'SE / GE'],
	['2 3\nS . G\n# # 1', 'S.G ##1'],
	['1 3 # rows and columns\nS.G', 'S.G'],
	['1 2 2\n// ground floor\nSE\n# upper floor\nGE\n# the end', 'SE / GE'],
	['########\n# Mine #\n########\n1 3\nS.G', 'S.G'],
	['10x10 was too big\n1 3\nS.G', 'S.G'],
	['CASE 1\n1 3\nS.G', 'S.G'],
	['1 8\nsVedzc.g', 'SvEDZC.G'],
	['1 3\nS.F', 'S.G'],
	[`11\n11\nS.........G\n${'...........\n'.repeat(10)}`, `S.........G${' ...........'.repeat(10)}`],
])('reads %j', (text, drawing) => {
	const {maze, format} = readMaze(text);
	expect([format, drawingOf(maze)]).toEqual(['native', drawing]);
});

test('reads back what was written, with no notes but on walls, whether or not it may use the bytes', () => {
	fc.assert(
		fc.property(anyMaze, ({text}) => {
			const {maze} = readMaze(text);
			const bytes = new TextEncoder().encode(writeMaze(maze));
			expect(readMaze(bytes)).toEqual({
				maze,
				format: 'native',
				notes: expect.toSatisfy(notes => notes.every(note => note.includes('--wall') && !text.includes('#'))),
				isWrapAssumed: maze.wrap,
				hasExtraText: false,
			});
			expect(new TextDecoder().decode(bytes)).toBe(writeMaze(maze));
			const inPlace = readMazeInPlace(bytes).maze;
			expect(inPlace).toEqual(maze);
			expect(inPlace.cells.buffer).toBe(bytes.buffer);
		}),
		seeded(200),
	);
});

describe('settings', () => {
	test('may be above or below the grid, in any case, and repeated alike', () => {
		const {maze, hasExtraText} = readMaze(
			'Title: A: b # c\n1 4\nSC.G\nWRAP: No\nwrap: no\nwait: yes # why not\ncritter: 0, 1 rl.',
		);
		expect(maze).toMatchObject({title: 'A: b # c', wrap: false, wait: true, routes: new Map([[1, 'RL.']])});
		expect(hasExtraText).toBe(true);
	});

	test('routes are judged by the final wrap setting', () => {
		const text = '1 3\nSGC\ncritter: 0,2 RL\nwrap: no\n';
		expect(faultOf(text)).toMatch(/^3:14: the route leaves/);
		expect(readMaze(text, {wrap: true}).maze.routes.get(2)).toBe('RL');
	});

	test.each(['# note\n1 2\nSG', '1 2\nSG\n// note', '```\n1 2\nSG\n```', '1 2 // size\nSG', '2 1\nS\n// note\nG'])(
		'%j has text that a written file would lack',
		text => expect(readMaze(text)).toMatchObject({hasExtraText: true, notes: []}),
	);
});

describe('ends', () => {
	test('flags supply missing ones and replace repeated ones', () => {
		expect(drawingOf(readMaze('1 3 ...', {start: at(0, 0), goals: [at(0, 2)]}).maze)).toBe('S.G');
		expect(drawingOf(readMaze('1 4 SS.G', {start: at(0, 2)}).maze)).toBe('..SG');
	});

	test('only an unfinished maze may lack them', () => {
		expect(readMaze('1 2 ..', {unfinished: true}).maze.start).toBe(-1);
		expect(faultOf('1 2 ..', {pickEnds: true})).toMatch(/no start or goal/);
	});
});

describe('faults', () => {
	const places = {
		'absurd-size': '1:1: the header asks for more than the limit',
		'drawing-out-of-step': '2:5: "|" is out of place',
		empty: '1:1: the file is empty',
		'extra-row': '4:1: this is a row too many',
		'map-short-row': '6:3: this row has 2 rooms',
		'missing-row': '3:6: the grid ends after 2 rows',
		'no-goal': '1:1: the maze has no goal',
		'no-start': '1:1: the maze has no start',
		'pasted-report': '3:2: this looks like a report',
		'route-does-not-close': '4:15: the route ends at 0,5',
		'route-into-wall': '4:14: the route runs into the wall',
		'route-without-critter': '4:10: room 0,1 is "."',
		'setting-twice': '5:1: wrap is set twice',
		'setting-value': '4:7: wait is "maybe"',
		'short-row': '3:5: this row has 4 rooms',
		'sizes-swapped': '2:4: this row has 5 rooms',
		'status-no-exit': '1:1: read as a status grid, this has no goal',
		'status-short-row': '2:8: this row has 2 cells',
		'status-unclosed': '1:1: this bracket is never closed',
		'table-empty-cell': '2:3: this cell is empty',
		'two-starts': '2:3: this is a second start',
		'unknown-room': '2:3: "?" is not a room',
		'unknown-setting': '4:1: unknown setting "warp"',
		'zero-rows': '1:1: the header gives 0 rows',
	};

	test.each(readdirSync(projectPath('test/fixtures/bad')))('%s', name => {
		const bytes = readFileSync(projectPath(`test/fixtures/bad/${name}`));
		const message = described(bytes);
		expect(message).toContain(`f:${places[name.replace('.txt', '')]}`);
		expect(message).toMatch(/expected .*\n.*\n *\^$/);
		expect(described(bytes, readMazeInPlace)).toBe(message);
	});

	test.each([
		['2 3\nS.1\n.0G', /^3:2: "0" is not a room/],
		['2 5\n#S G#\n#...#', /^2:3: .*--format grid/],
		['2 3 111 S.G', /first row of digits|ends after 1 row/],
		['1 2\nSE\n\nGE', /^4:1: .*count of floors/],
		['2 3\nS.G\n\nwrap: no', /^4:1: the grid ends after 1 row/],
		['1 3\nS.G\nwrap no', /^3:1: this is not a setting/],
		['warp: no\n1 3\nS.G', /^1:1: unknown setting/],
		['1 3\nS.G\n\nSXG\nSolution takes 2 steps.', /^4:1: this looks like a report/],
		['1 3\nS.G\n~~~', /^3:1: this is a row too many/],
		['1 3\nSFG', /^2:2: F is a goal only/],
		['-1 3\nS.G', /^1:1: this is not a size/],
		['1.5 3\nS.G', /^1:1: this is not a size/],
		['5\nS.G', /^1:1: the size is 5 by 5/],
		['1 3 0\nS.G', /^1:5: .*0 floors/],
		['1 3\nS█G', /^2:2: "█" \(U\+2588\)/],
		['1 4\nSC.G\ncritter: 0,1 RL\ncritter: 0,1 .', /^4:10: .*route already/],
		['1 4\nSC.G\ncritter: 3,1 RL', /^3:10: .*outside/],
		['1 4\nSC.G\ncritter: 0,1', /^3:13: expected a route/],
		['1 4\nSC.G\ncritter: 0,1 RQ', /^3:15: expected U, D/],
		['just some words', /^1:1: there is no maze/],
	])('%j', (text, fault) => expect(faultOf(text)).toMatch(fault));

	test('keep their place after the grid has been closed up', () => {
		const inPlace = text => described(new TextEncoder().encode(text), readMazeInPlace);
		expect(inPlace('2 2\r\nSG\r\n..\r\n\r\nwait: 1')).toMatch(/^f:5:7: .*\n {2}wait: 1\n {8}\^$/);
		expect(inPlace('critter: 0,0 R\n2 9\nSG.......\n.........')).toMatch(/^f:1:10: .*\n {2}critter: 0,0 R\n/);
		expect(inPlace('2 2 SG .. wait: 1')).toMatch(/^f:1:17: /);
	});

	test('are found for every byte that is no room, anywhere in a long row', () => {
		const rooms = /[.#SG1-9<>^vEDZ*@C~=&k-nK-NsgVedzc]/;
		for (let byte = 1; byte < 256; byte++) {
			const row = Buffer.from(`${'.#'.repeat(20)}SG`).fill(byte, 2 + (byte % 32), 3 + (byte % 32));
			const fault = faultOf(Buffer.concat([Buffer.from('1 42\n'), row]), {start: at(0, 0), goals: [at(0, 41)]});
			expect(/^\d/.test(fault), `byte ${byte}`).toBe(!rooms.test(String.fromCodePoint(byte)));
		}
	});

	test('show a window of a long line, with the caret under the fault', () => {
		const [heading, excerpt, caret] = described(`1 9000\nS${'.'.repeat(5000)}?${'.'.repeat(3997)}G`).split('\n');
		expect(heading).toMatch(/^f:2:5002: /);
		expect(excerpt.length).toBeLessThan(80);
		expect(excerpt[caret.indexOf('^')]).toBe('?');
	});
});

test.each([
	'wrap = false',
	'wrap off',
	'wait = true',
	'wait on # slow',
	'Wrap = False;',
	'warp: off',
	'wrapping = true',
])('%j above a grid is refused, not skipped', line => {
	for (const maze of ['1 3\nS.G', 'S.G']) expect(faultOf(`${line}\n${maze}`)).toMatch(/^1:1: .*expected title:, wrap:/);
});

test('a switch in code is no setting', () => {
	expect(readMaze('debug = True\nmaze = [[0, 6], [2, 2]]').notes).toContain('skipped the text on line 1');
});

test.each(['1 5\nS.*#G', '1 5\nSZ.*G', '1 6\nS.1.2G'])('%j raises no doubt about its walls', text => {
	expect(readMaze(text).notes).toEqual([]);
});

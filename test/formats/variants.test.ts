import {readdirSync, readFileSync} from 'node:fs';
import {describe, expect, test} from 'vitest';
import {formatNames} from '../../source/formats/format-names.js';
import {readMaze} from '../../source/formats/read.js';
import {drawingOf, exampleOptions, exampleText, faultOf} from '../helpers/formats.js';
import {projectPath} from '../helpers/mazes.js';

const eachLine = change => text => text.replaceAll(/^.+$/gm, change);
const utf16 = text => Buffer.from(text, 'utf16le');
/** Changes rooms but not the names and values of settings. */
const inGrid = (from, to) => eachLine(line => (line.includes(':') ? line : line.replaceAll(from, to)));

const variants = {
	CRLF: text => text.replaceAll('\n', '\r\n'),
	CR: text => text.replaceAll('\n', '\r'),
	'a byte-order mark': text => `\uFEFF${text}`,
	'UTF-16': text => utf16(`\uFEFF${text.replaceAll('\n', '\r\n')}`),
	'UTF-16 with no mark': utf16,
	'big-endian UTF-16': text => utf16(`\uFEFF${text}`).swap16(),
	'no final newline': text => text.trimEnd(),
	'an end-of-file mark': text => `${text}\u001A`,
	'trailing spaces': eachLine(line => `${line}  `),
	'blank lines around': text => `\n\n${text}\n \n`,
	'double spacing': text => text.replaceAll('\n', '\n\n'),
	indentation: eachLine(line => `    ${line}`),
	'a tab for indentation': eachLine(line => `\t${line}`),
	'non-breaking spaces': text => text.replaceAll(' ', '\u00A0'),
	'non-breaking spaces in Latin-1': text => Buffer.from(text.replaceAll(' ', '\u00A0'), 'latin1'),
	'a title': text => `My first maze\n${text}`,
	'an underlined title': text => `Labyrinthe n° 2\n===============\n\n${text}`,
	'a title in Japanese': text => `迷路\n${text}`,
	comments: text => `# made on Monday\n// 5 by 10\n${text}\n# the end\n`,
	'a fence': text => `\`\`\`\n${text}\`\`\`\n`,
	'a fence in a message': text => `Hi! Can you solve this?\n\n\`\`\`text\n${text}\`\`\`\n\nThanks.\n`,
	'lower-case ends': inGrid(/[SGABP]/g, letter => letter.toLowerCase()),
	'upper-case V': inGrid('v', 'V'),
};

const cases = readdirSync(projectPath('test/fixtures/cases')).filter(name => name.endsWith('.txt'));
const caseTexts = cases.map(name => readFileSync(projectPath(`test/fixtures/cases/${name}`), 'utf8'));

describe.each(Object.entries(variants))('%s', (name, vary) => {
	// Latin-1 has no lines or blocks, and with no mark their UTF-16 passes for binary.
	const needsAscii = /Latin-1|no mark/.test(name);
	test.each(formatNames.filter(format => !needsAscii || !/[█─]/.test(exampleText(format))))(
		'changes nothing in a %s file',
		format => {
			const [text, options] = [exampleText(format), exampleOptions(format)];
			const {maze} = readMaze(text, options);
			expect(readMaze(vary(text), options)).toMatchObject({maze, format: readMaze(text, options).format});
		},
	);

	test('changes nothing in a maze of any rule', () => {
		for (const text of caseTexts) expect(readMaze(vary(text)).maze, text).toEqual(readMaze(text).maze);
	});
});

test.each([',', ', ', 'x', ' X ', '\t'])('a header parted by %j changes nothing', separator => {
	for (const text of caseTexts) {
		const varied = text.replace(/^.*/, header => header.replaceAll(' ', separator));
		expect(readMaze(varied).maze, varied).toEqual(readMaze(text).maze);
	}
});

const hasRowOfIce = text => /^=+$/m.test(text);

test('a maze that has lost its header is asked about when a row of its ice could be a wall', () => {
	const texts = [...caseTexts, '3 3 1 0\n===\nS.G\n===\n'].filter(hasRowOfIce);
	for (const text of texts) expect(faultOf(text.replace(/^.*\n/, '')), text).toContain('"=" is in doubt');
});

test('a maze that has lost its header keeps its rooms and settings, and wraps when told to', () => {
	for (const text of caseTexts) {
		const {maze} = readMaze(text);
		const headless = text.replace(/^.*\n/, '');
		expect(readMaze(headless, {format: 'native'}).maze, text).toEqual(maze);
		if (hasRowOfIce(text)) continue;
		const guessed = readMaze(headless, {wrap: maze.wrap});
		// Floors of one row with no elevator look like double spacing, and the note says so.
		const isInDoubt = maze.rows === 1 && guessed.notes.join().includes('skipped (--format');
		expect(guessed.maze, text).toEqual(isInDoubt ? {...maze, rows: maze.floors, floors: 1} : maze);
	}
});

describe('ice, keys and doors', () => {
	const clear = ['Sklm KLMN ...G', 'SE.k KELG ....', '#kl. SK.G #Kn.', '#==. S=.G', 'KLMN Sklm n..G', '~~~= S#.G'];
	const doubtful = ['==== S..G ====', '.... ==== S=.G', 'KLMN Sklm n.=G', '~~~= S..G', 'KLMN ==== S#=G'];
	const textOf = grid => `${grid.replaceAll(' ', '\n')}\n`;

	test.each([...clear, ...doubtful])('%s is read whole under a header, however it is saved', grid => {
		const size = `${grid.split(' ').length} 4${grid.endsWith('====') ? ' 1' : ''}`;
		expect(drawingOf(readMaze(`${size} ${grid}`).maze)).toBe(grid);
		expect(drawingOf(readMaze(textOf(grid), {format: 'native'}).maze)).toBe(grid);
		for (const [name, vary] of Object.entries(variants)) {
			const {format, maze} = readMaze(vary(`${size}\n${textOf(grid)}`));
			expect([format, drawingOf(maze)], name).toEqual(['native', grid]);
		}
	});

	test.each(clear)('%s is read whole with no header, however it is saved', grid => {
		for (const [name, vary] of Object.entries(variants))
			expect(drawingOf(readMaze(vary(textOf(grid))).maze).replaceAll(' /', ''), name).toBe(grid);
	});

	test.each([...doubtful, '======= =S..=G= =.=.=.= =.....= =======', '#S.E# ##### ===== #G.E# #####'])(
		'%s with no header is asked about, as = may be a wall or a dividing line',
		grid => {
			expect(faultOf(textOf(grid))).toContain('"=" is in doubt, since it may be a wall (--format grid: ice)');
			expect(drawingOf(readMaze(textOf(grid), {format: 'grid'}).maze)).toBe(grid);
		},
	);

	test.each([
		['Maze\n====\nS..G', 'S..G', 'under a size header it would be a row of ice'],
		['=======\nMy maze\n=======\nS..G\nEND', 'S..G', 'skipped the text on lines 2 and 5'],
		['LLM\nS..G', 'S..G', 'skipped the text on line 1'],
		['#==#\nS..G', '#==# S..G', '= (ice)'],
		['3 4\n====\nS..G\n....', '==== S..G ....', "= is ice (--wall '=': a wall)"],
		['2 4\nS.MG\n....', 'S.MG ....', 'M is a door (--wall M: a wall)'],
	])('%j is %s, with a note', (text, drawing, note) => {
		const {maze, notes} = readMaze(text);
		expect([drawingOf(maze), notes.join('; ')]).toEqual([drawing, expect.stringContaining(note)]);
	});

	test.each([
		['=====\n=S G=\n=====', {wall: '='}],
		['3 5\n=====\n=S G=\n=====', {wall: '='}],
		['#####\n#M.N#\n#####', {start: 'M', goal: 'N'}],
		['3 5\n#####\n#M.N#\n#####', {start: 'M', goal: 'N'}],
	])('as the walls or ends of %j are asked about', (text, symbols) => {
		expect(faultOf(text, {pickEnds: true})).toMatch(/is in doubt, since .*\(--format grid: .*expected --wall/);
		expect(drawingOf(readMaze(text, {symbols}).maze)).toBe('##### #S.G# #####');
	});

	test.each([
		['S..G\n=======', /^2:1: "=" is in doubt/],
		['Maze\n====\n====\nS..G', /^3:1: "=" is in doubt/],
		['1 4\nS..G\n# k#', /^3:1: this is a row too many/],
		['N=5\nS...G', /^1:1: "N" is in doubt/],
		['1 4\nS..G\n#kl.', /^3:1: this is a row too many/],
		['1 4\nSk=K', /^1:1: the maze has no goal/],
	])('do not let %j through', (text, fault) => expect(faultOf(text)).toMatch(fault));
});

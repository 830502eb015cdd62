import {readFileSync} from 'node:fs';
import {expect, test} from 'vitest';
import {readMaze} from '../../source/formats/read.js';
import {levels} from '../../source/game/levels.js';
import {homeScreen} from '../../source/ui/screens/home/home.js';
import {drive, inTurn} from '../helpers/app.js';
import {casePath, mazeOf, projectPath} from '../helpers/mazes.js';
import {amazeOnScreen} from '../helpers/terminal.js';

const level = name =>
	readMaze(readFileSync(projectPath(`mazes/levels/${levels.find(({file}) => file.includes(name))!.file}`))).maze;

/** The app as a screen reader hears it. `hear` gives the lines that some keys add. */
function listen(first) {
	const lines: string[] = [];
	const app = drive(first, {onSpeak: text => lines.push(text)});
	const hear = async (keys = '') => {
		await (keys ? app.press(keys) : app).done();
		return lines.splice(0);
	};
	return {hear, app};
}

const playing = maze => listen({screen: 'player', maze, title: 'Test'});
const keysOfWord = {'ride up': '>', 'ride down': '<', wait: 'w'};

test('each move gives one line: where, what happened and what is open', async () => {
	const {hear} = playing(mazeOf('SZ@1#1=.G', 'wrap: no'));
	expect((await hear()).at(-1)).toMatch(/^Step 0: row 0, column 0, on start\. Open: right \(switch\)\./);
	expect((await hear('l l l l k')).map(line => line.trim())).toEqual([
		'Step 1: row 0, column 1, on switch, now gates flipped. Open: left (start), right (open gate).',
		'Step 2: row 0, column 2, on open gate. Open: left (switch), right (pad 1).',
		'Step 3: row 0, column 3, on pad 1. You step off the pad 2 right; Tab chooses. Open: right.',
		'Step 4: row 0, column 7, through pad 1, sliding. Open: left (pad 1), right (goal).',
		'edge: this maze does not wrap',
	]);
});

test('the same refusal is said each time', async () => {
	const {hear} = playing(mazeOf('#SG', 'wrap: no'));
	await hear();
	expect(await hear('h h')).toEqual(['wall: cannot go that way', 'wall: cannot go that way']);
});

test('keys list the landmarks and read the rows', async () => {
	const {hear} = playing(mazeOf('S..k# ##K.C ##G##', 'wrap: no'));
	await hear();
	expect(await hear('i g v v t')).toEqual([
		'Goal: 2 down, 2 right. Key k: 3 right. Shut door K: 1 down, 2 right. Critter going left: 1 down, 4 right.',
		'Row 0: you, 2 empty, key k, wall.',
		'Row 1: 2 wall, shut door K, empty, critter going left.',
		'Row 2: 2 wall, goal, 2 wall.',
		'Row 1: 2 wall, shut door K, empty, critter going left.',
	]);
});

test.each(['here-and-there', 'fools-gold', 'open-sesame', 'after-you', 'going-up'])(
	'%s can be finished from the way in words',
	async name => {
		const {hear} = playing(level(name));
		await hear();
		const [, way] = /^Solution takes \d+ steps\. (.*)\. Search: Breadth-first; b opens it/.exec(
			(await hear('q')).at(-1)!,
		)!;
		const keys = way!
			.toLowerCase()
			.split(', ')
			.flatMap(leg => {
				const [, word, count] = /^(.*) (\d+)$/.exec(leg)!;
				return word === 'pad'
					? []
					: word!.startsWith('tab')
						? 'tab'
						: Array(Number(count)).fill(keysOfWord[word!] ?? word);
			});
		expect((await hear(keys.join(' '))).at(-1)).toMatch(/^Solved in \d+ steps\. That is par\./);
	},
);

test('home, help, the menu and the lab speak, with no drawing characters', async () => {
	const {hear} = listen(homeScreen);
	const said = await inTurn(['', 'down', 'enter', '?', 'escape m', 'b', '.', 'escape d'], async keys =>
		(await hear(keys)).join('\n'),
	);
	expect(said).toEqual([
		expect.stringMatching(/^Home\. .*\n1 First Steps, \d+ of/),
		expect.stringMatching(/^2 So Near/),
		expect.stringMatching(/^2\. So Near\. .*Keys: .*\nStep 0: row/),
		expect.stringMatching(/Views\. q: the quickest way.*Rooms\. pad:/s),
		expect.stringContaining('b watch a search in the lab'),
		expect.stringContaining('Step 0: the start'),
		expect.stringMatching(/^Step 1: took/),
		expect.stringMatching(/Explored \d+ rooms/),
	]);
	expect(said.join('')).toMatch(/^[ -~\n]*$/);
});

test.each([
	[['--screen-reader'], {}],
	[[], {INK_SCREEN_READER: 'true', TERM: 'dumb'}],
])('a real terminal gets lines and no control codes: %j %j', async (flags, env) => {
	const session = amazeOnScreen([casePath('one-step'), ...flags], {env});
	await session.until('Step 0');
	session.send('q');
	await session.until('Solution takes 1 step.');
	session.send('\u0003');
	expect(await session.exited()).toBe(0);
	expect(session.output).toMatch(/^[ -~\r\n]*$/);
});

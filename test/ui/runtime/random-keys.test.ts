// The built command, in a real terminal, under seeded random keys and sizes.
import {copyFileSync} from 'node:fs';
import {describe, expect, test} from 'vitest';
import {Random} from '../../../source/support/random.js';
import {amaze, scratch} from '../../helpers/cli.js';
import {mouse} from '../../helpers/keyboard.js';
import {projectPath} from '../../helpers/mazes.js';
import {keys, pasted} from '../../helpers/pty.js';
import {amazeOnScreen} from '../../helpers/terminal.js';

const {ctrlC, ctrlZ: _stop, escape: _leave, ...named} = keys;
// No slash, so that "save as" stays in the scratch folder.
const printable = Array.from({length: 95}, (_, index) => String.fromCodePoint(32 + index)).filter(key => key !== '/');
const everyKey = [
	...printable,
	...'nomp..c'.split(''),
	...Object.values(named),
	...Object.values(named),
	'\r',
	'\t',
	pasted('#.\r1'),
	...[
		[3, 9],
		[12, 4],
		[40, 10],
		[45, 14],
	].flatMap(([x, y]) => Object.values(mouse).map(bytes => bytes(x, y))),
];

const screens = {
	home: [],
	folder: ['.'],
	player: ['welcome.txt'],
	'player on floors': ['floors.txt', '--fog'],
	'player on ice': ['everything.txt'],
	lab: ['watch', 'plain.txt', '--paused'],
	race: ['watch', 'everything.txt', '--algorithm', 'bfs,dfs,astar'],
	editor: ['edit', 'floors.txt'],
	carving: ['generate', '--watch', '--seed', '1'],
};
const modes = {
	'24-bit colour': {},
	'256 colours': {COLORTERM: ''},
	'16 colours': {TERM: 'xterm', COLORTERM: ''},
	'no colour': {NO_COLOR: '1'},
	ASCII: {LC_ALL: 'C'},
};
const plain = amaze(['generate', '--seed', '1']).stdout;

function start(words, env) {
	const path = scratch({'plain.txt': plain});
	copyFileSync(projectPath('mazes/welcome.txt'), path('welcome.txt'));
	copyFileSync(projectPath('mazes/levels/70-amaze.txt'), path('floors.txt'));
	copyFileSync(projectPath('mazes/levels/72-kitchen-sink.txt'), path('everything.txt'));
	return amazeOnScreen(words, {cwd: path(), env});
}

/** Ctrl-L always brings a frame, which shows that the keys before it were taken and drawn. */
async function pressAndSee(session, typed) {
	const {length} = session.output;
	session.send(`${typed}\u000C`);
	await session.until(() => session.output.includes('\u001B[2J', length) || session.status !== undefined);
}

async function leave(session) {
	session.send(ctrlC);
	return [await session.exited(), /amaze stopped.*/s.exec(session.output)?.[0]];
}

describe.each(Object.entries(modes))('in %s', (mode, env) => {
	test.each(Object.entries(screens))('the %s survives random keys at odd sizes', async (screen, words) => {
		const random = new Random(Number(process.env.SEED ?? 0) + 100 * mode.length + screen.length);
		const session = start(words, env);
		await session.until('esc ');
		// The keys act alike in every mode, so the rest need only enough rounds to draw at a few sizes.
		const rounds = mode === '24-bit colour' || mode === 'no colour' ? 30 : 6;
		for (let round = 0; round < rounds && session.status === undefined; round++) {
			if (rounds < 30 || round % 5 === 4) session.resize(20 + random.below(130), 5 + random.below(45));
			await pressAndSee(session, Array.from({length: 3}, () => random.pick(everyKey)).join(''));
		}
		expect(await leave(session)).toEqual([0, undefined]);
	});
});

test.each([
	['welcome.txt', ['n', 'm', 'o', '.', '.', '.']],
	['plain.txt', ['l', 'j', 'c', 'n', keys.end]],
])('the lab without colour draws %s after %j', async (file, typed) => {
	const session = start(['watch', file, '--paused'], {NO_COLOR: '1'});
	await session.until('esc ');
	for (const key of typed) await pressAndSee(session, key);
	expect(await leave(session)).toEqual([0, undefined]);
});

test.each([
	['random', [], 'r'],
	['earlier days', [], `${keys.home}${keys.down}\r`],
	['palette', ['edit', 'everything.txt'], '\t'],
	['share screen', ['everything.txt'], 'mi'],
])('the %s survives random keys at odd sizes', async (screen, words, opening) => {
	const random = new Random(Number(process.env.SEED ?? 0) + screen.length);
	const session = start(words, {});
	await session.until('esc ');
	await pressAndSee(session, opening);
	for (let round = 0; round < 12; round++) {
		session.resize(20 + random.below(80), 5 + random.below(25));
		await pressAndSee(session, random.pick(round < 8 ? [keys.down, keys.up, keys.right] : everyKey));
	}
	expect(await leave(session)).toEqual([0, undefined]);
});

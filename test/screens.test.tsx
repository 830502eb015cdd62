import {readFileSync} from 'node:fs';
import {stripVTControlCharacters} from 'node:util';
import xterm from '@xterm/headless';
import fc from 'fast-check';
import {render} from 'ink-testing-library';
import {describe, expect, test} from 'vitest';
import {readMaze} from '../source/formats/read.js';
import {generate} from '../source/generate/generate.js';
import {Cell} from '../source/maze/rooms.js';
import {BOLD, DEFAULT, INVERSE, Surface} from '../source/render/surface.js';
import {finish} from '../source/support/task.js';
import {Header} from '../source/ui/components/header.js';
import {KeyBar} from '../source/ui/components/key-bar.js';
import {Line} from '../source/ui/components/line.js';
import {Panel} from '../source/ui/components/panel.js';
import {hintsOf} from '../source/ui/frame.js';
import {CarvingScreen} from '../source/ui/screens/carving.js';
import {homeScreen} from '../source/ui/screens/home/home.js';
import {playerFor} from '../source/ui/screens/launch.js';
import {messageOf} from '../source/ui/screens/player/message.js';
import {Painter} from '../source/ui/terminal/painter.js';
import {drive, play} from './support/app.js';
import {anyMaze, caseMaze, mazeOf, projectPath, seeded} from './support/mazes.js';

function shown(element) {
	const {lastFrame, unmount} = render(element);
	const frame = stripVTControlCharacters(lastFrame()!);
	unmount();
	return frame;
}

describe('the parts that Ink lays out', () => {
	test('a long title gives way to the facts', () => {
		const frame = shown(
			<Header
				title={'long '.repeat(40)}
				facts={[
					['Steps', 4],
					['Par', 13],
				]}
				width={100}
			/>,
		);
		expect(frame).toMatch(/^amaze {2}long .*… {3}Steps 4 {3}Par 13$/);
		expect(frame).toHaveLength(100);
	});

	test('control codes are spelt out', () => {
		expect(shown(<Line spans={[{text: 'a\u001B[2Jb\n'}]} />)).toBe(String.raw`a\x1b[2Jb\x0a`);
	});

	test('a panel has its title in its top edge', () => {
		expect(shown(<Panel title="Queue" height={3} />)).toMatch(/^╭─ Queue ─+╮\n│ +│\n╰─+╯$/);
	});

	test("the player's message and footer follow the game", () => {
		let screen;
		const player = drive(app => (screen = playerFor(app, {maze: caseMaze('classic-teleport'), title: ''})));
		const footer = width => shown(<KeyBar hints={hintsOf(screen.bindings())} rows={1} width={width} />);
		const message = () => shown(<Line spans={messageOf(screen, {depth: 24, ascii: false}, 100)} />);
		expect(footer(50)).toBe('←↑↓→ move  u undo  q quickest  ? help  esc leave');
		player.press('down down');
		expect([message(), footer(100)]).toEqual([
			expect.stringContaining('On pad 1'),
			expect.stringContaining('tab choose pad'),
		]);
		player.press('q end');
		expect([message(), footer(100)]).toEqual(['Solution takes 2 steps.', expect.stringContaining('space replay')]);
	});
});

test('a whole screen without colour', () => {
	expect(
		play(mazeOf('####### #S.>1.# #1#@ZG# #######', 'title: Small'), {width: 60, height: 12, theme: {depth: 1}}).text(),
	).toBe(
		[
			' Small                                      Steps 0   Par 3',
			'',
			'',
			'',
			'                       ██████████████',
			'                       ██●S  ► 1   ██',
			'                       ██1 ██╬╬Z G ██',
			'                       ██████████████',
			'',
			'',
			'',
			' ←↑↓→ move  u undo  q quickest  ? help  esc leave',
		].join('\n'),
	);
});

test('a small maze is drawn larger, with square rooms, in the middle', () => {
	const lines = play(caseMaze('classic-corridor'), {theme: {ascii: true}})
		.text()
		.split('\n');
	const board = lines.filter(line => line.includes('#'));
	expect([board.length, board[0]]).toEqual([3 * 4, ' '.repeat(20) + '#'.repeat(5 * 8)]);
});

test('the player stays in view all along a maze that scrolls', () => {
	const player = play(mazeOf(`S${'.'.repeat(120)}G`, 'wrap: no'));
	expect(new Set(Array.from({length: 120}, () => player.press('l').count('●')))).toEqual(new Set([1]));
});

const everyKey = fc.constantFrom(
	...'up down left right shift+down tab > < [ ] w u U R q s d r n b c o f x e m p g i l t S C # 1 4 space . , home end + ? enter escape'.split(
		' ',
	),
);
const sizes = fc.tuple(fc.integer({min: 1, max: 130}), fc.integer({min: 1, max: 40}));

test('any keys at any size draw a screen, and the painter leaves the terminal showing exactly that', async () => {
	const welcome = fc.constant({text: readFileSync(projectPath('mazes/welcome.txt'), 'utf8')});
	await fc.assert(
		fc.asyncProperty(
			fc.oneof(anyMaze, welcome),
			fc.array(everyKey, {minLength: 14, maxLength: 14}),
			sizes,
			fc.boolean(),
			async ({text}, keys, [cols, rows], ascii) => {
				const {maze} = readMaze(text);
				const player = play(maze, {theme: {ascii}});
				const terminal = new xterm.Terminal({cols: Math.max(2, cols), rows, allowProposedApi: true});
				const painter = new Painter(24);
				let last = new Surface(0, 0);
				let output = '';
				for (const key of keys) {
					// Enter in the editor's "save as" would write a file.
					if (key === 'enter' && /Save as/.test(player.text())) continue;
					if (player.press(key).app.isOver) break;
					last = player.app.draw(cols, rows);
					output += painter.paint(last);
				}
				const lines = last.lines();
				await new Promise<void>(resolve => terminal.write(output, resolve));
				expect(lines.map((_, row) => terminal.buffer.active.getLine(row)!.translateToString().trimEnd())).toEqual(
					lines,
				);
				// The painter sets only what differs, so a slip in one style would colour the cells after it.
				const wrongCells = last.glyphs.filter((glyph, index) => {
					const cell = terminal.buffer.active.getLine(Math.floor(index / cols))!.getCell(index % cols)!;
					const colour = value => (value < 0 ? DEFAULT : value);
					const ink = colour(cell.getFgColor()) | (cell.isBold() ? BOLD : 0) | (cell.isInverse() ? INVERSE : 0);
					return colour(cell.getBgColor()) !== last.backgrounds[index] || (glyph !== ' ' && ink !== last.inks[index]);
				});
				expect(wrongCells).toEqual([]);
				expect(ascii && /[^ -~]/.test(lines.join(''))).toBe(false);
			},
		),
		seeded(80),
	);
});

test('home draws at every small size', () => {
	const home = drive(homeScreen);
	for (const [width, height] of [
		[30, 8],
		[56, 9],
		[60, 14],
		[200, 50],
	]) {
		expect(home.press('down').text(width, height)).toContain('►');
	}
});

test('a carving can be wound back to solid rock and on to the finished maze', () => {
	const generated = finish(generate({rows: 7, cols: 15, seed: 1, record: true}));
	const carving = drive(app => new CarvingScreen(app, generated, {maze: generated.maze, title: ''}), {
		theme: {ascii: true},
	});
	const wallsAfter = keys => carving.press(keys).count('#') / 8;
	const walls = generated.maze.cells.filter(cell => cell === Cell.wall).length;
	expect(['end', 'home', '. . .', ',', 'end'].map(wallsAfter)).toEqual([walls, 7 * 15, 7 * 15 - 3, 7 * 15 - 2, walls]);
});

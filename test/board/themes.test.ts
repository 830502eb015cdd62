import {readFileSync} from 'node:fs';
import xterm from '@xterm/headless';
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {contrast, DEFAULT, nearestOf256} from '../../source/board/paint/colour.js';
import {themeNames} from '../../source/board/paint/palettes.js';
import {BOLD, INVERSE, Surface} from '../../source/board/paint/surface.js';
import {Theme} from '../../source/board/paint/theme.js';
import {groundOf} from '../../source/board/styles/room-canvas.js';
import {floorTile, marked} from '../../source/board/tile.js';
import {Painter} from '../../source/ui/runtime/painter.js';
import {scratch} from '../helpers/cli.js';
import {casePath, projectPath, seeded} from '../helpers/mazes.js';
import {keys} from '../helpers/pty.js';
import {amazeOnScreen} from '../helpers/terminal.js';

const cube = [0, 95, 135, 175, 215, 255];
const ofIndex = index =>
	index >= 232
		? 0x010101 * (8 + 10 * (index - 232))
		: [36, 6, 1].reduce((colour, unit) => (colour << 8) | cube[Math.floor((index - 16) / unit) % 6]!, 0);

const cellsOf = ({terminal}) =>
	Array.from({length: terminal.rows * terminal.cols}, (_, index) =>
		terminal.buffer.active.getLine(Math.floor(index / terminal.cols)).getCell(index % terminal.cols),
	);

/** The glyphs on a real terminal that stand out less than text must. Blocks and shades are pictures. */
function faintGlyphs(session) {
	return cellsOf(session).flatMap(cell => {
		const [ink, paper] = [cell.getFgColor(), cell.getBgColor()].map(colour =>
			cell.isBgPalette() ? ofIndex(colour) : colour,
		);
		const isLegible = cell.getFgColor() >= 0 && cell.getBgColor() >= 0 && contrast(ink, paper) >= 4.5;
		return /^[ █▄▝▖▗▐▞▟░]?$/.test(cell.getChars()) || isLegible
			? []
			: [`${cell.getChars()} ${ink.toString(16)} on ${paper.toString(16)}`];
	});
}

/** Keys, and what shows that they have been taken. */
const tour = [
	['', 'par 14'],
	[keys.end, 'par 69'],
	[keys.up + keys.up, 'par 48'],
	['\rmv', 'beat '],
	[`q${keys.end}`, 'Solution takes'],
	['))', 'Floor'],
	[`((d${keys.end}`, 'Explored'],
	[`r${keys.end}`, 'rooms reachable'],
	['?', 'Help'],
	['?mb ]]]]]]]]]]]]jj', 'Room '],
	['nmp', 'Room '],
	[`c${keys.end}`, 'ended first'],
];

describe.each(themeNames)('the %s theme', name => {
	describe.each([24, 8])('in %i bits', depth => {
		const theme = new Theme(name, depth, false);
		const ratio = (...pair) =>
			contrast(...(pair.map(colour => (depth === 8 ? nearestOf256(colour).colour : colour)) as [number, number]));
		const {wall, floor, chequer, way, examined, frontier, current} = theme.colours;

		test('holds walls apart from the floor: 3 to 1, or 2 to 1 where they recede into the dark', () => {
			expect(ratio(wall, floor)).toBeGreaterThanOrEqual(name === 'dark' ? 2 : 3);
		});

		test('holds the way 3 to 1 from wall and floor, and 2 to 1 from examined rooms', () => {
			for (const ground of [wall, floor, chequer]) expect(ratio(way, ground)).toBeGreaterThanOrEqual(3);
			expect(ratio(way, examined)).toBeGreaterThanOrEqual(2);
		});

		// On light paper they must leave space for the way, which is darker still.
		const least = name === 'dark' ? 3 : 2;
		test(`holds both shades of examined room ${least} to 1 from wall and floor`, () => {
			for (const isOdd of [false, true]) {
				const shade = groundOf(marked(floorTile, 'examined'), theme, isOdd);
				for (const ground of [wall, floor, chequer]) expect(ratio(shade, ground)).toBeGreaterThanOrEqual(least);
			}
		});

		test('has a chequer that is seen, but quiet', () => {
			expect(ratio(floor, chequer)).toBeGreaterThan(1.05);
			expect(ratio(floor, chequer)).toBeLessThan(1.3);
		});

		test("keeps each of the lab's states 1.6 to 1 from every other", () => {
			const states = [floor, examined, frontier, current];
			for (const [index, state] of states.entries()) {
				for (const other of states.slice(index + 1)) expect(ratio(state, other)).toBeGreaterThanOrEqual(1.6);
			}
		});

		test('holds every glyph on the screens to 4.5 to 1', async () => {
			const options = {
				cols: depth === 8 ? 80 : 170,
				rows: depth === 8 ? 24 : 45,
				env: {COLORTERM: depth === 8 ? '' : 'truecolor'},
			};
			const session = amazeOnScreen(['--theme', name], options);
			// A copy, since an editor that is killed may leave its unsaved work beside the file.
			const copy = scratch({'welcome.txt': readFileSync(projectPath('mazes/welcome.txt'), 'utf8')})('welcome.txt');
			const editor = amazeOnScreen(['edit', copy, '--theme', name], options);
			const faint = new Set();
			for (const [typed, shown] of tour) {
				const {length} = session.output;
				// Ctrl-L brings a whole frame once the keys before it are taken.
				session.send(typed && `${typed}\u000C`);
				await session.until(() => session.output.includes('\u001B[2J', length) && session.text().includes(shown!));
				for (const glyph of faintGlyphs(session)) faint.add(glyph);
			}
			await editor.until('Par 67');
			editor.send(`b${keys.down}${keys.right}#a`);
			await editor.until('go back');
			expect([...new Set([...faint, ...faintGlyphs(editor)])]).toEqual([]);
		});
	});
});

test('the theme follows the terminal until one is chosen, by key or flag, and that is remembered', async () => {
	const env = {XDG_STATE_HOME: scratch()()};
	const [dark, light, white] = themeNames.map(name => new Theme(name, 24, false).colours.paper);
	async function expectPaper(paper, flags, typed, more = {}) {
		const session = amazeOnScreen([casePath('floors'), ...flags], {env: {...env, ...more}});
		await session.until('Steps 0');
		session.send(`${typed}l`);
		await session.until('Steps 1');
		expect(cellsOf(session)[0].getBgColor()).toBe(paper);
	}
	const saysWhite = '\u001B]11;rgb:ffff/ffff/ffff\u001B\\';
	await expectPaper(dark, [], '');
	await expectPaper(light, [], saysWhite);
	await expectPaper(light, [], '', {COLORFGBG: '0;15'});
	await expectPaper(white, [], 'mymy');
	await expectPaper(white, [], '');
	await expectPaper(dark, ['--theme', 'dark'], saysWhite);
	await expectPaper(dark, [], saysWhite);
	await expectPaper(light, ['--theme', 'auto'], saysWhite);
	const wrong = amazeOnScreen(['--theme', 'pink'], {env});
	expect([await wrong.exited(), wrong.output]).toEqual([
		2,
		expect.stringContaining('expected dark, light, contrast or auto'),
	]);
});

test('after any run of frames, the painter leaves the terminal showing exactly the last', async () => {
	const colour = fc.constantFrom(DEFAULT, 0x102030, 0xffeedd);
	const cell = fc.tuple(fc.constantFrom(' ', ' ', 'X', '▄'), colour, fc.constantFrom(0, BOLD, INVERSE), colour);
	await fc.assert(
		fc.asyncProperty(fc.array(fc.array(cell, {minLength: 8, maxLength: 8}), {minLength: 1}), async frames => {
			const terminal = new xterm.Terminal({cols: 4, rows: 2, allowProposedApi: true});
			const painter = new Painter(24);
			for (const frame of frames) {
				const surface = new Surface(4, 2);
				for (const [index, [glyph, ink, style, paper]] of frame.entries())
					surface.put(index % 4, index >> 2, glyph, ink | style, paper);
				await new Promise<void>(resolve => terminal.write(painter.paint(surface), resolve));
			}
			// A plain space shows only its background.
			const seen = ([glyph, ink, style, paper]) =>
				glyph === ' ' && style !== INVERSE ? [paper] : [glyph, ink, style, paper];
			const own = value => (value < 0 ? DEFAULT : value);
			const shown = cellsOf({terminal}).map(each =>
				seen([
					each.getChars() || ' ',
					own(each.getFgColor()),
					each.isInverse() ? INVERSE : each.isBold() ? BOLD : 0,
					own(each.getBgColor()),
				]),
			);
			expect(shown).toEqual(frames.at(-1)!.map(seen));
		}),
		seeded(100),
	);
});

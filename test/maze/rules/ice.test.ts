import {describe, expect, test} from 'vitest';
import {parseMaze, solve} from '../../../source/index.js';
import {inTurn, play} from '../../helpers/app.js';
import {mazeOf, mazeText} from '../../helpers/mazes.js';

const walled = (drawing, ...settings) => mazeText(drawing, 'wrap: no', ...settings);
const report = text => solve(parseMaze(text)).report().split('\n\n').at(-1);

describe('ice', () => {
	test.each([
		['is marked only where moves end', 'S=== ###= ###G', 'S==X\n###=\n###G\nSolution takes 2 steps.\n'],
		['lets no move end halfway', 'S==. #G##', 'S==X\n#G##\nSolution not found.\n'],
		['stops at a locked door', 'S==Kk ##G##', 'S=XKk\n##G##\nSolution takes 2 steps.\n'],
		['ends on a key, which is taken', 'S==kKG', 'S==kXG\nSolution takes 3 steps.\n'],
		['takes one turn however long it is', 'S====DG', 'S====XG\nSolution takes 2 steps.\n'],
	])('%s', (_, drawing, expected) => {
		expect(report(walled(drawing))).toBe(expected);
	});

	test('a slide that would never end is refused', async () => {
		const player = play(mazeOf('S#G# ==== ####')).press('j l');
		expect(await player.text()).toMatch(/Steps 1 .*ice: .*never/s);
	});

	test('a slide is seen to pass each room, and the next key need not wait for it', async () => {
		const player = play(mazeOf(`S${'='.repeat(30)}.G`, 'wrap: no')).press('l');
		const column = async () => Math.max(...(await player.text()).split('\n', 20).map(line => line.indexOf('☻')));
		const columns = await inTurn([0, 150, 150, 600], async time => player.wait(time) && column());
		expect(columns).toEqual([...new Set<number>(columns)].toSorted((a, b) => a - b));
		expect(await player.press('u l l').text()).toContain('Solved in 2 steps');
	});

	test('a long run of ice with a way on to each room of it is solved', () => {
		const length = 200_000;
		const text = walled(`S${'.'.repeat(length)} #${'='.repeat(length)} ${'#'.repeat(length)}G`);
		expect(solve(parseMaze(text)).steps).toBe(4);
	});
});

// A lecture is given with a clicker and a mouse.
import {expect, test} from 'vitest';
import {lessons} from '../../source/lab/lessons.js';
import {homeScreen} from '../../source/ui/screens/home/home.js';
import {drive} from '../helpers/app.js';
import {mouse} from '../helpers/keyboard.js';
import {mazeOf} from '../helpers/mazes.js';

const startOf = sentence => sentence.slice(0, 25);

test('PageDown opens a lesson, steps to its point, and goes on to the next', async () => {
	const app = drive(homeScreen).press('b pageDown');
	expect(await app.text()).toContain(startOf(lessons[0].question));
	const atEnd = await app.press('end').text();
	expect(atEnd).toContain(startOf(lessons[0].point));
	expect(atEnd).toContain('pgdn next lesson');
	expect(await app.press('pageDown').text()).toContain(startOf(lessons[1].question));
});

test('a lesson stays paused when its search is changed at the end', async () => {
	expect(await drive(homeScreen).press('b enter end s').wait(2000).text()).toMatch(/step 0\//);
});

test('going on from a changed maze offers to save it', async () => {
	const app = drive(homeScreen).press('b enter e right right ~ e end pageDown');
	expect(await app.text()).toContain('Save before leaving?');
});

test('a race offers "what if" at 80 columns', async () => {
	const lab = drive({screen: 'lab', maze: mazeOf('S...G', 'wrap: no'), title: 'Test', algorithms: [], paused: true});
	expect(await lab.press('c').text()).toContain('e what if');
});

test('a goal that is held over a wall says why it does not follow', async () => {
	const lab = drive({screen: 'lab', maze: mazeOf('S.G#', 'wrap: no'), title: 'Test', algorithms: [], paused: true});
	const dragRight = (x, y) => mouse.press(x + 1, y) + mouse.drag(x + 10, y);
	expect(await lab.at(' G ', dragRight).text()).toContain('can stand only in empty rooms');
});

import {describe, expect, test} from 'vitest';
import {folderScreen} from '../../source/ui/screens/home/folder.js';
import {homeScreen} from '../../source/ui/screens/home/home.js';
import {drive, inTurn} from '../helpers/app.js';
import {scratch} from '../helpers/cli.js';
import {mazeText} from '../helpers/mazes.js';

const firstLevel = 'j j l l l l l l l l k k h h';

describe('home', () => {
	test('Enter plays the first level, a win offers the next, and home then shows the stars', async () => {
		const home = drive(homeScreen);
		expect(await home.text()).toMatch(/► +1 First Steps.*par 14/s);
		expect(await home.press(`enter ${firstLevel}`).text()).toContain('Enter: next level.');
		expect(await home.press('enter').text()).toContain('2. So Near');
		expect(await home.press('escape').text()).toMatch(/Stars 3\/144.*First Steps +★★★.*► +2 So Near/s);
	});

	test('continue resumes the unfinished game with its undo history', async () => {
		const {folder} = await drive(homeScreen).press('enter j j l u ctrl+c').done();
		const home = drive(homeScreen, {folder});
		expect(await home.text()).toContain('► Continue: 1. First Steps');
		expect(await inTurn(['enter', 'U', 'u u u'], keys => home.press(keys).number())).toEqual([2, 3, 0]);
		expect(await home.press(firstLevel).text()).toContain('Enter: next level.');
		expect(await home.press('escape').text()).not.toContain('Continue');
	});

	test('after a win the cursor goes to the next level, not back to an old game', async () => {
		const home = drive(homeScreen).press(
			`down enter l j escape down down down down down down enter ${firstLevel} escape`,
		);
		expect(await home.text()).toMatch(/ {2}Continue: 2.*► +2 So Near/s);
		expect(await drive(homeScreen, {folder: home.folder}).text()).toMatch(/► +2 So Near/);
		expect(await home.press('down enter l j escape').text()).toContain('► Continue: 3');
	});

	test('the preview does not show what fog hides', async () => {
		const goals = async options =>
			(await drive(homeScreen, options).press('down').text()).split('\n').filter(line => /│.*G.*│/.test(line)).length;
		expect([await goals({}), await goals({fog: true})]).toEqual([1, 0]);
	});

	test('a continued game shows its best result, and is not offered a second time', async () => {
		const {folder} = await drive(homeScreen).press(`enter ${firstLevel} R j ctrl+c`).done();
		const text = await drive(homeScreen, {folder}).press('enter').text();
		expect(text).toMatch(/Steps 1 .*Best 14/);
		expect(text).not.toContain('resume');
	});

	test.each([
		['t', /Puzzle of \d{4}-\d\d-\d\d.*Par \d+/],
		['r right enter', /Seed 7.*Par \d+/],
		['b enter', /First search.*Breadth-first/is],
		['e', /Editing a new maze/],
	])('%s opens its screen', async (keys, expected) => {
		expect(await drive(homeScreen, {seed: 7}).press(keys).text()).toMatch(expected);
	});

	test('a folder lists its mazes in number order, and says what is wrong with a bad one', async () => {
		const path = scratch({
			'm10.txt': '1 3\nS?G\n',
			'm2.txt': mazeText('S.G#'),
			'photo.jpg': '',
			'photo.txt.recovered': mazeText('SG'),
		});
		const browser = drive(progress => folderScreen(progress, path(), {}));
		expect(await browser.text()).toMatch(/► m2\.txt.*m10\.txt.*par 2/s);
		expect(await browser.text()).not.toContain('photo');
		expect(await browser.press('down enter').text()).toContain('m10.txt:2:2:');
		expect(await browser.press('up enter l l escape').text()).toMatch(/m2\.txt +★★★/);
	});
});

import {expect, test} from 'vitest';
import {openPictureView, pictureViewReducer} from '../../source/board/picture-view.js';
import {readPicture} from '../../source/formats/picture/picture.js';
import {decodePicture} from '../../source/io/picture-file.js';
import {questionAbout} from '../../source/ui/screens/questions.js';
import {drive} from '../helpers/app.js';
import {scratch} from '../helpers/cli.js';
import {pictureOf} from '../helpers/drawings.js';
import {mazeIn} from '../helpers/pictures.js';

const png = await pictureOf(['#######', '#...#.#', '###.#.#', '#.....#', '#######'], {wall: 2, corridor: 10})
	.png()
	.toBuffer();

async function pointing(options) {
	const picture = await decodePicture(png);
	try {
		readPicture(picture);
	} catch (error) {
		return drive(questionAbout(error, scratch({'maze.png': png})('maze.png'), {})!.screen, options);
	}
	throw new Error('the picture has ends');
}

test('the keys move a cursor over the picture, and the start can be chosen again', async () => {
	const app = await pointing({depth: 24});
	expect(await app.press('H H H H H K K').text()).toMatch(/Point at the start.*pixel [67],[67]/);
	expect(await app.press('enter L L L L L L L L').text()).toMatch(/ S\n.*Point at the goal.*pixel 3[01],[67]/s);
	expect(await app.press('u').text()).toContain('Point at the start');
});

test('the goal cannot be in the room of the start', async () => {
	const app = await pointing({});
	expect(await app.press('enter enter').text()).toContain('Point at the goal');
});

test('the view zooms in until a corridor is eight dots wide, and out to the whole maze', async () => {
	const size = {width: 10, height: 5};
	const zoomed = (view, types) => types.reduce((last, type) => pictureViewReducer(last, {type, size}), view);
	const whole = openPictureView(await mazeIn(png).catch(error => error.unended));
	const closest = zoomed(whole, ['zoomIn', 'zoomIn', 'zoomIn', 'zoomIn']);
	expect(closest.zoom).toBe(4);
	expect(zoomed(closest, ['zoomOut', 'zoomOut', 'zoomOut']).zoom).toBe(1);
});

test('a click chooses, and the picture shows without colour or blocks', async () => {
	const app = await pointing({depth: 1, ascii: true});
	expect(await app.text()).toMatch(/#{40}/);
	expect(await app.click('+').text()).toContain('Point at the goal');
});

// The same player and lab, but with each line of the screen as an Ink <Text>: the plain way to draw a board in Ink.
import {Box, render, Text, useInput} from 'ink';
import {createElement, useState} from 'react';
import {Progress} from '../../source/io/progress.js';
import {stateFolder} from '../../source/io/state-files.js';
import {BOLD, COLOUR_BITS} from '../../source/render/surface.js';
import {algorithms} from '../../source/search/algorithms.js';
import {finish} from '../../source/support/task.js';
import {App} from '../../source/ui/app.js';
import {LabScreen} from '../../source/ui/screens/lab/lab.js';
import {playableFile, playerFor} from '../../source/ui/screens/launch.js';
import {colourCode} from '../../source/ui/terminal/colours.js';

const [file, isLab] = process.argv[2] === 'watch' ? [process.argv[3], true] : [process.argv[2], false];
const app = new App({theme: {depth: 24, ascii: false}, progress: new Progress(await stateFolder())});
const playable = finish(playableFile(file));
app.open(
	isLab ? new LabScreen(app, {...playable, algorithms: [algorithms.bfs], paused: true}) : playerFor(app, playable),
);
while (app.isBusy) app.work();

function rowOf({width, glyphs, inks, backgrounds}, row) {
	let text = '';
	let style = '';
	for (let index = row * width; index < (row + 1) * width; index++) {
		const next = `\u001B[0${inks[index] & BOLD ? ';1' : ''}${colourCode(inks[index] & COLOUR_BITS, 38, 24)}${colourCode(backgrounds[index], 48, 24)}m`;
		text += (next === style ? '' : next) + glyphs[index];
		style = next;
	}
	return `${text}\u001B[0m`;
}

// One line short, or Ink would clear the whole screen for every frame.
const draw = () => app.draw(process.stdout.columns, process.stdout.rows - 1);
const first = draw();

function Screen() {
	const [surface, setSurface] = useState(first);
	useInput(input => {
		for (const key of input) app.press(key);
		// Outside React's own work, since drawing lays out parts with Ink too.
		setImmediate(() => setSurface(draw()));
	});
	const rows = Array.from({length: surface.height}, (_, row) => createElement(Text, {key: row}, rowOf(surface, row)));
	return createElement(Box, {flexDirection: 'column'}, rows);
}

render(createElement(Screen), {maxFps: 1000});

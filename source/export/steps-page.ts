// A web page that steps through a search. steps-data.ts works out what it shows.

import type {Lane} from '../lab/lane.js';
import {listingAt} from '../lab/pseudocode.js';
import {keyCaption, ruleCaptions} from './search-drawing.js';
import {brokenLines, escaped} from './svg-text.js';
import {svgChunks} from './svg.js';

const STYLE = `body { margin: 0; font: 16px/1.4 system-ui, sans-serif; color: #1f2637; background: #fff }
header, main, footer { padding: 8px 16px; max-width: 1400px; margin: auto }
header { position: sticky; top: 0; background: #fff; border-bottom: 1px solid #c9cfdc }
h1 { font-size: 1.2em; margin: 0 0 6px; overflow-wrap: anywhere }
h2 { font-size: 1.05em; margin: 4px 0; color: #1d53c9 }
nav { display: flex; flex-wrap: wrap; gap: 8px; align-items: center }
button { font: inherit; min-width: 52px; min-height: 44px }
input { flex: 1 1 160px; min-height: 44px }
output { min-width: 9em; font-variant-numeric: tabular-nums }
main { display: grid; gap: 8px 32px; grid-template-columns: repeat(auto-fit, minmax(min(100%, 420px), 1fr)) }
section { display: flex; flex-wrap: wrap; gap: 0 24px; align-content: start }
section > svg { flex: 2 1 380px; min-width: 0; height: auto; max-height: 72vh }
section > div { flex: 1 1 300px; min-width: 0 }
h2 { flex: 100% }
.sentence { min-height: 4.2em; font-weight: 600 }
.frontier, .printed { white-space: pre-wrap; overflow-wrap: anywhere; font-family: ui-monospace, monospace; font-size: .9em }
ol { list-style: none; padding: 0; font-family: ui-monospace, monospace; font-size: .9em; white-space: pre-wrap }
li { padding: 1px 6px }
li.lit { background: #ffe9ad; outline: 1px solid #a86a00 }
/* The way, known by its colour, is hidden until the search has ended. */
section:not(.ended) [stroke="#0d9488"] { display: none }
footer { color: #575f70; font-size: .9em }`;

/** It only shows what was recorded. To go back, it replays the changes from the start. */
const SCRIPT = `const PLAY_MILLISECONDS = 200;
// A long search plays several steps at a time, so that it takes no more frames than this.
const MOST_FRAMES = 200;
const NUMBERS_A_CHANGE = 3;

async function unpack(base64) {
	const bytes = Uint8Array.from(atob(base64), character => character.charCodeAt(0));
	const unzipped = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
	return new Response(unzipped).json();
}

const {texts, lanes} = await unpack(document.getElementById('steps').textContent);
const slider = document.querySelector('input');
const counter = document.querySelector('output');
const playButton = document.getElementById('play');
const lastStep = Number(slider.max);
const boards = [...document.querySelectorAll('section')].map((section, index) => ({
	section,
	steps: lanes[index],
	shownStep: -1,
	grounds: section.querySelectorAll('[data-ground]'),
	contents: section.querySelectorAll('[data-contents]'),
}));
let timer;

function drawRooms(board, step) {
	const firstStep = step < board.shownStep ? 0 : board.shownStep + 1;
	const latest = new Map();
	for (const {changes} of board.steps.slice(firstStep, step + 1)) {
		for (let index = 0; index < changes.length; index += NUMBERS_A_CHANGE) {
			const [room, ground, contents] = changes.slice(index, index + NUMBERS_A_CHANGE);
			latest.set(room, {room, ground, contents});
		}
	}
	for (const {room, ground, contents} of latest.values()) {
		board.grounds[room].innerHTML = texts[ground];
		board.contents[room].innerHTML = texts[contents];
	}
	board.shownStep = step;
}

function showBoard(board, wanted) {
	const {section, steps} = board;
	// In a race, a search that has ended stays at its last step.
	const step = Math.min(wanted, steps.length - 1);
	drawRooms(board, step);
	for (const name of ['sentence', 'frontier', 'printed']) {
		section.querySelector('.' + name).textContent = texts[steps[step][name]];
	}
	for (const [index, line] of section.querySelectorAll('li').entries()) {
		line.classList.toggle('lit', index === steps[step].lit);
	}
	section.classList.toggle('ended', step === steps.length - 1);
}

function show(wanted) {
	const step = Math.max(0, Math.min(lastStep, wanted));
	slider.value = step;
	counter.textContent = 'step ' + step + ' of ' + lastStep;
	if (step === lastStep) pause();
	for (const board of boards) showBoard(board, step);
}

function pause() {
	clearInterval(timer);
	timer = undefined;
	playButton.textContent = 'Play';
}

function play() {
	if (slider.valueAsNumber === lastStep) show(0);
	playButton.textContent = 'Pause';
	const stride = Math.ceil(lastStep / MOST_FRAMES);
	timer = setInterval(() => show(slider.valueAsNumber + stride), PLAY_MILLISECONDS);
}

function playOrPause() {
	if (timer === undefined) play();
	else pause();
}

function moveBy(steps) {
	pause();
	show(slider.valueAsNumber + steps);
}

const buttonMoves = {first: -lastStep, back: -1, next: 1, last: lastStep};
const keyMoves = {ArrowLeft: -1, ',': -1, ArrowRight: 1, '.': 1, Home: -lastStep, End: lastStep};

function onKey(event) {
	if (event.ctrlKey || event.altKey || event.metaKey) return;
	if (event.key in keyMoves) {
		event.preventDefault();
		moveBy(keyMoves[event.key]);
	} else if (event.key === ' ' && event.target.tagName !== 'BUTTON') {
		event.preventDefault();
		playOrPause();
	}
}

for (const [id, steps] of Object.entries(buttonMoves)) {
	document.getElementById(id).onclick = () => moveBy(steps);
}
playButton.onclick = playOrPause;
slider.oninput = () => moveBy(0);
addEventListener('keydown', onKey);
show(0);`;

const KEYS_NOTE = 'Keys: the left and right arrows take a step, Space plays, and Home and End go to the ends.';

/** One page that loads nothing else. `packedSteps` is the JSON of `recordSteps`, gzipped and in base64. */
export function* stepsPageChunks(title: string, lanes: readonly Lane[], packedSteps: string): Generator<string> {
	const heading = escaped(brokenLines(title).join(' '));
	const lastStep = Math.max(...lanes.map(({total}) => total));
	const notes = [KEYS_NOTE, ...ruleCaptions(lanes[0]!.recording.rules)];

	yield headOf(heading);
	yield `<header>\n<h1>${heading}</h1>\n${controlsFor(lastStep)}\n</header>\n<main>\n`;
	for (const lane of lanes) yield* laneChunks(lane);
	yield `</main>\n<footer>${notes.map(escaped).join('<br>')}</footer>\n`;
	yield `<script id="steps" type="text/plain">${packedSteps}</script>\n`;
	yield `<script type="module">\n${SCRIPT}\n</script>\n</html>\n`;
}

function headOf(heading: string): string {
	return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>${heading}</title>
<style>
${STYLE}
</style>
`;
}

function controlsFor(lastStep: number): string {
	const names = ['First', 'Back', 'Play', 'Next', 'Last'];
	const buttons = names.map(name => `<button id="${name.toLowerCase()}">${name}</button>`);
	const slider = `<input type="range" aria-label="Step" max="${lastStep}" value="0">`;
	return `<nav>${buttons.join('')}${slider}<output></output></nav>`;
}

/** One search's board and panel, both empty until the script fills them in. */
function* laneChunks({recording, logged}: Lane): Generator<string> {
	const {rules, algorithm, ending} = recording;
	const pseudocode = logged ? [] : listingAt(recording, 0).lines;
	yield `<section>\n<h2>${escaped(algorithm.title)}</h2>\n`;
	yield* svgChunks({rules, title: '', captions: [], moment: rules.origin, route: ending?.route, isLive: true});
	yield '<div>\n<p class="sentence" aria-live="polite"></p>\n<p class="frontier"></p>\n<p class="printed"></p>\n';
	yield `<ol>${pseudocode.map(line => `<li>${escaped(line)}</li>`).join('')}</ol>\n`;
	yield `<small>${keyCaption(algorithm)}</small>\n</div>\n</section>\n`;
}

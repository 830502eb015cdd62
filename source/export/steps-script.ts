// The script of a page of steps. What it reads is `StepsData`.

import {ROOM} from './svg-rooms.js';

/** It only shows what was recorded. To go back, it replays the changes from the start. */
export const SCRIPT = `const PLAY_MILLISECONDS = 200;
// A long search plays several steps at a time, so that it takes no more frames than this.
const MOST_FRAMES = 200;
const NUMBERS_A_CHANGE = 3;
const MOST_ZOOM = 32;

async function unpack(base64) {
	const bytes = Uint8Array.from(atob(base64), character => character.charCodeAt(0));
	const unzipped = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'));
	return new Response(unzipped).json();
}

function stepsIn(columns) {
	const fields = Object.keys(columns);
	return columns.sentence.map((_, step) => Object.fromEntries(fields.map(field => [field, columns[field][step]])));
}

const {texts, lanes} = await unpack(document.getElementById('steps').textContent);
const slider = document.querySelector('input');
const counter = document.querySelector('output');
const playButton = document.getElementById('play');
const lastStep = Number(slider.max);
const boards = [...document.querySelectorAll('section')].map((section, index) => ({
	section,
	steps: stepsIn(lanes[index].columns),
	way: lanes[index].way,
	frame: section.querySelector('.board'),
	shownStep: -1,
	grounds: section.querySelectorAll('[data-ground]'),
	contents: section.querySelectorAll('[data-contents]'),
}));
let timer;
let zoom = 1;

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

function showCode(list, {code, lit}) {
	list.replaceChildren();
	if (texts[code] === '') return;
	for (const [index, text] of texts[code].split('\\n').entries()) {
		const line = document.createElement('li');
		line.textContent = text;
		line.classList.toggle('lit', index === lit);
		list.append(line);
	}
}

// Scrolls a zoomed board, if the room being worked on is out of sight.
function keepInView({frame, grounds, steps, shownStep}) {
	const corner = grounds[steps[shownStep].focus].getScreenCTM();
	const side = ${ROOM} * corner.a;
	const {left, top} = frame.getBoundingClientRect();
	const x = corner.e - left;
	const y = corner.f - top;
	if (x < 0 || x + side > frame.clientWidth) frame.scrollLeft += x - (frame.clientWidth - side) / 2;
	if (y < 0 || y + side > frame.clientHeight) frame.scrollTop += y - (frame.clientHeight - side) / 2;
}

function showBoard(board, wanted) {
	const {section, steps, way} = board;
	// In a race, a search that has ended stays at its last step.
	const step = Math.min(wanted, steps.length - 1);
	const recorded = steps[step];
	drawRooms(board, step);
	for (const name of ['sentence', 'work', 'frontier', 'printed']) {
		section.querySelector('.' + name).textContent = texts[recorded[name]];
	}
	section.querySelector('.gates').innerHTML = texts[recorded.gates];
	section.querySelector('.way').setAttribute('d', way.slice(recorded.wayFrom ?? way.length).join(''));
	showCode(section.querySelector('ol'), recorded);
	if (zoom > 1) keepInView(board);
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
	timer = setInterval(() => {
		show(slider.valueAsNumber + stride);
		saveStep();
	}, PLAY_MILLISECONDS);
}

function playOrPause() {
	if (timer === undefined) play();
	else pause();
}

function moveBy(steps) {
	pause();
	show(slider.valueAsNumber + steps);
}

function zoomTo(wanted) {
	zoom = Math.max(1, Math.min(MOST_ZOOM, wanted));
	document.body.style.setProperty('--zoom', zoom);
	for (const board of boards) keepInView(board);
}

// The address ends in the step, as in #step-12, so that a reload or a link opens there.
function saveStep() {
	const ending = '#step-' + slider.value;
	if (location.hash !== ending) history.replaceState(null, '', ending);
}

function showSavedStep() {
	const found = /^#step-(\\d+)$/.exec(location.hash);
	show(found ? Number(found[1]) : 0);
}

const buttonMoves = {first: -lastStep, back: -1, next: 1, last: lastStep};
const keyMoves = {ArrowLeft: -1, PageUp: -1, ',': -1, ArrowRight: 1, PageDown: 1, '.': 1, Home: -lastStep, End: lastStep};

function onKeyDown(event) {
	if (event.ctrlKey || event.altKey || event.metaKey) return;
	if (event.key in keyMoves) moveBy(keyMoves[event.key]);
	else if (event.key === ' ') playOrPause();
	else return;
	event.preventDefault();
	// Browsers limit how often the address may change, so a held key saves when it is let go.
	if (!event.repeat) saveStep();
}

function onKeyUp(event) {
	// Space would otherwise press the button that was clicked last.
	if (event.key === ' ') event.preventDefault();
	saveStep();
}

for (const [id, steps] of Object.entries(buttonMoves)) {
	document.getElementById(id).onclick = () => moveBy(steps);
}
playButton.onclick = playOrPause;
slider.oninput = () => moveBy(0);
document.getElementById('zoom-in').onclick = () => zoomTo(zoom * 2);
document.getElementById('zoom-out').onclick = () => zoomTo(zoom / 2);
addEventListener('keydown', onKeyDown);
addEventListener('keyup', onKeyUp);
addEventListener('click', saveStep);
addEventListener('change', saveStep);
addEventListener('hashchange', showSavedStep);
showSavedStep();`;

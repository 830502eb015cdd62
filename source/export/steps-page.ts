import type {Lane} from '../lab/lab.js';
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
li { padding: 1px 6px } li.lit { background: #ffe9ad; outline: 1px solid #a86a00 }
section:not(.ended) [stroke="#0d9488"] { display: none }
footer { color: #575f70; font-size: .9em }`;

/** It only shows what was recorded. To go back, it replays the changes from the start. */
const SCRIPT = `const packed = Uint8Array.from(atob(document.getElementById('steps').textContent), character => character.charCodeAt(0));
const {texts, lanes} = await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip'))).json();
const [slider, count, play] = ['input', 'output', '#play'].map(name => document.querySelector(name));
const last = Number(slider.max);
const boards = [...document.querySelectorAll('section')].map(section => ({
	section,
	at: -1,
	layers: ['ground', 'contents'].map(layer => [...section.querySelectorAll('[data-' + layer + ']')]),
}));
let timer;

function show(wanted) {
	const step = Math.max(0, Math.min(last, wanted));
	slider.value = step;
	count.textContent = 'step ' + step + ' of ' + last;
	if (step === last) pause();
	for (const [index, board] of boards.entries()) {
		const [steps, {section, layers}] = [lanes[index], board];
		const own = Math.min(step, steps.length - 1);
		const rooms = new Map();
		for (const {changes} of steps.slice(own < board.at ? 0 : board.at + 1, own + 1))
			for (let at = 0; at < changes.length; at += 3) rooms.set(changes[at], changes.slice(at + 1, at + 3));
		for (const [room, parts] of rooms) parts.forEach((part, layer) => (layers[layer][room].innerHTML = texts[part]));
		board.at = own;
		for (const name of ['sentence', 'frontier', 'printed']) section.querySelector('.' + name).textContent = texts[steps[own][name]];
		section.querySelectorAll('li').forEach((line, each) => line.classList.toggle('lit', each === steps[own].lit));
		section.classList.toggle('ended', own === steps.length - 1);
	}
}

function pause() {
	timer = clearInterval(timer);
	play.textContent = 'Play';
}

function toggle() {
	if (timer) return pause();
	if (slider.valueAsNumber === last) show(0);
	play.textContent = 'Pause';
	timer = setInterval(() => show(slider.valueAsNumber + Math.ceil(last / 200)), 200);
}

const go = by => (pause(), show(slider.valueAsNumber + by));
const moves = {first: -last, back: -1, next: 1, last};
for (const [id, by] of Object.entries(moves)) document.getElementById(id).onclick = () => go(by);
play.onclick = toggle;
slider.oninput = () => go(0);
addEventListener('keydown', event => {
	const by = {ArrowLeft: -1, ',': -1, ArrowRight: 1, '.': 1, Home: -last, End: last}[event.key];
	const plays = event.key === ' ' && event.target.tagName !== 'BUTTON';
	if (event.ctrlKey || event.altKey || event.metaKey || (by === undefined && !plays)) return;
	event.preventDefault();
	if (plays) toggle();
	else go(by);
});
show(0);`;

function* laneChunks({recording, logged}: Lane): Generator<string> {
	const {rules, algorithm, ending} = recording;
	const lines = logged ? [] : listingAt(recording, 0).lines;
	yield `<section>\n<h2>${escaped(algorithm.title)}</h2>\n`;
	yield* svgChunks({rules, title: '', captions: [], moment: rules.origin, route: ending?.route, isLive: true});
	yield `<div>\n<p class="sentence" aria-live="polite"></p>\n<p class="frontier"></p>\n<p class="printed"></p>\n`;
	yield `<ol>${lines.map(line => `<li>${escaped(line)}</li>`).join('')}</ol>\n<small>${keyCaption(algorithm)}</small>\n</div>\n</section>\n`;
}

/** One page that loads nothing else. `packedSteps` is the JSON of `recordSteps`, gzipped and in base64. */
export function* stepsPageChunks(title: string, lanes: readonly Lane[], packedSteps: string): Generator<string> {
	const last = Math.max(...lanes.map(({total}) => total));
	const buttons = ['First', 'Back', 'Play', 'Next', 'Last'].map(
		name => `<button id="${name.toLowerCase()}">${name}</button>`,
	);
	const heading = escaped(brokenLines(title).join(' '));
	yield `<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n<meta name="viewport" content="width=device-width, initial-scale=1">\n`;
	yield `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">\n`;
	yield `<title>${heading}</title>\n<style>\n${STYLE}\n</style>\n<header>\n<h1>${heading}</h1>\n`;
	yield `<nav>${buttons.join('')}<input type="range" aria-label="Step" max="${last}" value="0"><output></output></nav>\n</header>\n<main>\n`;
	for (const lane of lanes) yield* laneChunks(lane);
	const notes = [
		'Keys: the left and right arrows take a step, Space plays, and Home and End go to the ends.',
		...ruleCaptions(lanes[0]!.recording.rules),
	];
	yield `</main>\n<footer>${notes.map(escaped).join('<br>')}</footer>\n`;
	yield `<script id="steps" type="text/plain">${packedSteps}</script>\n<script type="module">\n${SCRIPT}\n</script>\n</html>\n`;
}

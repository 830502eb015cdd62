// A web page that steps through a search. steps-data.ts works out what it shows.

import type {Lane} from '../lab/lane.js';
import {marksLegend, numbersInRooms, numbersLegend, rulesLegend} from './steps-legend.js';
import {SCRIPT} from './steps-script.js';
import {STYLE} from './steps-style.js';
import {brokenLines, escaped} from './svg-text.js';
import {svgChunks} from './svg.js';

const KEYS_NOTE =
	'Keys: Right or PageDown takes a step, and Left or PageUp takes it back. Space plays, and Home and End go to the ends.';

/** One page that loads nothing else. `packedSteps` is the JSON of `recordSteps`, gzipped and in base64. */
export function* stepsPageChunks(title: string, lanes: readonly Lane[], packedSteps: string): Generator<string> {
	const heading = escaped(brokenLines(title).join(' '));
	const lastStep = Math.max(...lanes.map(({total}) => total));
	const {rules} = lanes[0]!.recording;

	yield headOf(heading);
	yield `<div class="screen">\n<header>\n<h1>${heading}</h1>\n${controlsFor(lastStep)}\n</header>\n`;
	yield lanes.length > 1 ? '<main class="race">\n' : '<main class="alone">\n';
	for (const lane of lanes) yield* laneChunks(lane);
	yield `</main>\n<aside>${marksLegend(lanes)}${numbersLegend(lanes)}</aside>\n</div>\n`;
	yield `<footer>\n${rulesLegend(rules)}<p>${KEYS_NOTE}</p>\n</footer>\n`;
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
	const slider = `<input type="range" aria-label="Step" max="${lastStep}" value="0" autocomplete="off">`;
	const zoomOut = '<button id="zoom-out" class="zoom">Zoom out</button>';
	const zoomIn = '<button id="zoom-in" class="zoom">Zoom in</button>';
	return `<nav>${buttons.join('')}${slider}${zoomOut}${zoomIn}</nav>\n<output></output>`;
}

/** One search's board and panel, both empty until the script fills them in. */
function* laneChunks({recording}: Lane): Generator<string> {
	const {rules, algorithm} = recording;
	yield `<section>\n<div class="heading"><h2>${escaped(algorithm.title)}</h2><span class="work"></span></div>\n`;
	yield '<div class="board">\n';
	yield* svgChunks({rules, title: '', captions: [], moment: rules.origin, isLive: true});
	yield `</div>\n<div class="key"><span class="gates"></span>Numbers: ${numbersInRooms(algorithm)}.</div>\n`;
	yield '<div class="panel">\n<p class="sentence" aria-live="polite"></p>\n<ol></ol>\n';
	yield '<p class="frontier"></p>\n<p class="printed"></p>\n</div>\n</section>\n';
}

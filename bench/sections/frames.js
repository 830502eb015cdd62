import {mkdtempSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {parseMaze, solve} from '../../dist/index.js';
import {root} from '../../scripts/project.js';
import {carved} from '../inputs.js';
import {cli, median, ms, percentile, table} from '../measure.js';
import {answerTo, inTerminal, sleep} from '../terminal.js';

const keyOf = {up: 'k', down: 'j', left: 'h', right: 'l'};
const KEYS = 300;

const wayThrough = file =>
	solve(parseMaze(readFileSync(file)))
		.moves()
		.slice(0, 4000)
		.map(({direction}) => keyOf[direction]);

/** Waits for the screen to be ready, sends `before` in one go, and then times each key. */
async function measureKeys(words, {ready, before = [], keys}, quiet) {
	return inTerminal(words, async session => {
		await session.until(() => ready.test(session.text()));
		await sleep(300);
		if (before.length > 0) await answerTo(session, before.join(''), 1000);
		const answers = [];
		for (const key of keys) answers.push(await answerTo(session, key, quiet));
		await sleep(1000);
		let idleBytes = 0;
		session.intercept = data => (idleBytes += data.length);
		await sleep(1000);
		return {answers, idleBytes};
	});
}

/** Where a letter that stands alone is on the screen, counted from 1 as a mouse report is. */
function placeOfLetter(session, letter) {
	const lines = session.text().split('\n');
	const alone = new RegExp(`(?<![A-Za-z])${letter}(?![A-Za-z])`);
	const row = lines.findIndex(line => alone.test(line));
	return {x: lines[row].search(alone) + 1, y: row + 1};
}

/** Open ground, so that each move of the goal changes the maze, and the search covers most of it. */
function openGround(rows, cols) {
	const grid = Array.from({length: rows}, () => Array.from({length: cols}, () => '.'));
	grid[1][1] = 'S';
	// The last columns are out of view, behind the panel.
	grid[rows - 2][cols - 12] = 'G';
	return `${rows} ${cols}\n${grid.map(row => row.join('')).join('\n')}\n\nwrap: no\n`;
}

const DRAGGED_ROOMS = 30;
const COLUMNS_A_ROOM = 2;

/** Drags the goal back and forth in the lab, with the search at its end, and times each move of the mouse. */
export async function measureDrag() {
	const folder = mkdtempSync(join(tmpdir(), 'amaze-drag-'));
	const file = join(folder, 'open.txt');
	writeFileSync(file, openGround(41, 81));
	try {
		return await inTerminal([cli, 'watch', file, '--paused'], dragGoal);
	} finally {
		rmSync(folder, {recursive: true});
	}
}

async function dragGoal(session) {
	await session.until(() => /paused/.test(session.text()));
	await sleep(300);
	const {x, y} = placeOfLetter(session, 'G');
	await answerTo(session, `\u001B[F\u001B[<0;${x};${y}M`, 300);
	const times = [];
	for (let move = 1; move <= KEYS; move++) {
		const roomsLeft = DRAGGED_ROOMS - Math.abs((move % (2 * DRAGGED_ROOMS)) - DRAGGED_ROOMS);
		const {milliseconds} = await answerTo(session, `\u001B[<32;${x - roomsLeft * COLUMNS_A_ROOM};${y}M`, 50);
		times.push(milliseconds);
	}
	return times;
}

/** A move scrolls if it writes more than this. */
const SCROLL_BYTES = 5000;

function bytesRow(name, answers) {
	const sizes = answers.map(({bytes}) => bytes);
	return [name, median(sizes), percentile(sizes, 0.95), Math.max(...sizes)];
}

export async function frames() {
	const [fitting, scrolling, huge] = [carved(45, 50, 99), carved(1001, 50), carved(10_001, 50)];

	const walking = (file, skipped = 0) => {
		const way = wayThrough(file);
		// Back and forth over the way, should it be too short.
		const keys = [...way.slice(skipped, -1), ...way.slice(skipped, -1).map(() => 'u')];
		return {
			words: [file],
			ready: /Par \d/,
			before: way.slice(0, skipped),
			keys: Array.from({length: 2 * KEYS}, (_, index) => keys[index % keys.length]),
		};
	};
	const stepping = file => ({
		words: ['watch', file, '--paused'],
		ready: /paused/,
		before: [']'.repeat(40)],
		keys: Array.from({length: KEYS}, () => '.'),
	});
	const [small, welcome] = [carved(9, 50, 17), join(root, 'mazes', 'welcome.txt')];
	const scenes = [
		['playing, a maze that fills the screen', walking(fitting)],
		['playing, 9×17 in the largest rooms', walking(small)],
		['playing, with critters and timed walls', walking(welcome)],
		['playing, 10001×10001', {...walking(huge), scrolls: false}],
		['scrolling, 1001×1001', {...walking(scrolling, 1000), scrolls: true}],
		['scrolling, 10001×10001', {...walking(huge, 1000), scrolls: true}],
		['the lab, a maze that fills the screen', stepping(carved(43, 50, 73))],
		['the lab, 10001×10001', stepping(huge)],
	];

	const rows = [];
	const moves = [];
	let idleBytes = 0;
	for (const [name, scene] of scenes) {
		const own = await measureKeys(
			[cli, ...scene.words],
			{...scene, keys: scene.keys.slice(0, scene.scrolls ? 2 * KEYS : KEYS)},
			15,
		);
		const counted = own.answers
			.filter(({bytes}) => scene.scrolls === undefined || scene.scrolls === bytes > SCROLL_BYTES)
			.map(({milliseconds}) => milliseconds);
		moves.push(own.answers);
		idleBytes += own.idleBytes;
		const slow = percentile(counted, 0.95);
		rows.push([name, counted.length, ms(median(counted)), ms(slow)]);
	}
	const drags = await measureDrag();
	rows.push(['the lab, dragging the goal on 41×81', drags.length, ms(median(drags)), ms(percentile(drags, 0.95))]);
	table('Key to finished frame at 200×50', ['screen', 'keys', 'median', '95th percentile'], rows);
	table(
		'Bytes written',
		['when', 'median', '95th percentile', 'most'],
		[
			bytesRow('a move, plain maze', moves[0]),
			bytesRow('a move, plain maze in the largest rooms', moves[1]),
			bytesRow('a move, with critters and timed walls', moves[2]),
			['idle', '', '', idleBytes],
		],
	);
}

import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {build} from 'esbuild';
import {parseMaze, solve} from '../../dist/index.js';
import {stockBundle} from '../../scripts/bundle.js';
import {root} from '../../scripts/project.js';
import {cache, carved} from '../inputs.js';
import {cli, median, ms, percentile, program, table, target, times} from '../measure.js';
import {answerTo, inTerminal, sleep} from '../terminal.js';

const keyOf = {up: 'k', down: 'j', left: 'h', right: 'l'};
/** Keys timed for amaze, and for the slower baseline. */
const [KEYS, BASELINE_KEYS] = [300, 60];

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

/** A move scrolls if it writes more than this. */
const SCROLL_BYTES = 5000;

function bytesRow(name, answers) {
	const sizes = answers.map(({bytes}) => bytes);
	return [
		name,
		median(sizes),
		percentile(sizes, 0.95),
		Math.max(...sizes),
		target(Math.max(...sizes) < 500, 'under 500'),
	];
}

export default async function frames() {
	const baseline = join(cache, 'ink-rows.mjs');
	const [fitting, scrolling, huge] = [carved(45, 50, 99), carved(1001, 50), carved(10_001, 50)];
	await build({...stockBundle, entryPoints: [program('ink-rows.js')], outfile: baseline});

	const walking = (file, skipped = 0) => {
		const way = wayThrough(file);
		// Back and forth over the way, should it be too short.
		const keys = [...way.slice(skipped, -1), ...way.slice(skipped, -1).map(() => 'u')];
		return {words: [file], ready: /Par \d/, before: way.slice(0, skipped), keys: [...keys, ...keys]};
	};
	const stepping = file => ({
		words: ['watch', file, '--paused'],
		ready: /paused/,
		before: [']'.repeat(40)],
		keys: Array.from({length: KEYS}, () => '.'),
	});
	const scenes = [
		['playing, a maze that fills the screen', walking(fitting), true],
		['playing, 10001×10001', {...walking(huge), scrolls: false}],
		['scrolling, 1001×1001', {...walking(scrolling, 1000), scrolls: true}, true],
		['scrolling, 10001×10001', {...walking(huge, 1000), scrolls: true}],
		['the lab, a maze that fills the screen', stepping(carved(43, 50, 73)), true],
		['the lab, 10001×10001', stepping(huge)],
	];

	const welcome = walking(join(root, 'mazes', 'welcome.txt'));
	const {answers: busyMoves} = await measureKeys(
		[cli, ...welcome.words],
		{...welcome, keys: welcome.keys.slice(0, 60)},
		15,
	);

	const rows = [];
	let plainMoves;
	let idleBytes = 0;
	let inkTime;
	for (const [name, scene, hasBaseline] of scenes) {
		const own = await measureKeys(
			[cli, ...scene.words],
			{...scene, keys: scene.keys.slice(0, scene.scrolls ? 2 * KEYS : KEYS)},
			15,
		);
		const counted = own.answers
			.filter(({bytes}) => scene.scrolls === undefined || scene.scrolls === bytes > SCROLL_BYTES)
			.map(({milliseconds}) => milliseconds);
		if (hasBaseline) {
			const ink = await measureKeys(
				[baseline, ...scene.words],
				{...scene, keys: scene.keys.slice(0, BASELINE_KEYS)},
				40,
			);
			inkTime = percentile(
				ink.answers.map(({milliseconds}) => milliseconds),
				0.95,
			);
		}
		plainMoves ??= own.answers;
		idleBytes += own.idleBytes;
		const ratio = inkTime / percentile(counted, 0.95);
		rows.push([
			name,
			counted.length,
			ms(median(counted)),
			ms(percentile(counted, 0.95)),
			hasBaseline ? ms(inkTime) : 'as above',
			times(ratio),
			target(ratio >= 15, '15×'),
		]);
	}
	table(
		'Key to finished frame at 200×50',
		['screen', 'keys', 'median', '95th percentile', 'Ink rows, 95th', 'faster', 'target'],
		rows,
	);
	table(
		'Bytes written',
		['when', 'median', '95th percentile', 'most', 'target'],
		[
			bytesRow('a move, plain maze', plainMoves),
			bytesRow('a move, with critters and timed walls drawn large', busyMoves),
			['idle', '', '', idleBytes, target(idleBytes === 0, 'none')],
		],
	);
}

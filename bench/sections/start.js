import {join} from 'node:path';
import {root} from '../../scripts/project.js';
import {cli, inRounds, median, ms, table, timed, times} from '../measure.js';
import {inTerminal} from '../terminal.js';

const [maze, welcome] = ['levels/14-old-town.txt', 'welcome.txt'].map(name => join(root, 'mazes', name));

/** From starting the process to the end of the footer, which is the last thing that a frame writes. */
function firstFrame(words) {
	const began = performance.now();
	const footer = session =>
		new Promise(resolve => {
			let output = '';
			session.intercept = data => (output += data).includes('leave') && resolve(performance.now() - began);
		});
	return inTerminal([cli, ...words], footer);
}

export async function start() {
	const results = await inRounds(21, [
		() => timed(process.execPath, ['-e', '0']).milliseconds,
		() => timed(process.execPath, [cli, 'solve', maze]).milliseconds,
		() => timed(process.execPath, [cli, 'solve', welcome]).milliseconds,
		() => firstFrame([maze]),
		() => firstFrame([]),
	]);
	const [node, ...own] = results.map(median);
	const works = [
		'amaze solve, a 7×19 level',
		'amaze solve, 15×37 with every rule but floors',
		'first frame of the player',
		'first frame of home',
	];
	const rows = works.map((name, index) => [name, ms(own[index]), times(own[index] / node)]);
	table('Starting', ['work', 'time', 'ratio'], [['node -e 0', ms(node), ''], ...rows]);
}

import {field} from '../inputs.js';
import {cli, inRounds, median, ms, program, table, timed, times} from '../measure.js';
import {inTerminal, sleep} from '../terminal.js';

const PROCESSES = 3;

/** A contestant that searches a maze `rounds` times in a fresh process, and gives the last round. */
function searching(file, rounds, algorithm) {
	const words = [program('search.js'), file, String(rounds), ...(algorithm ? [algorithm] : [])];
	return () => JSON.parse(timed(process.execPath, words).stdout).at(-1);
}

const medianTime = results => median(results.map(({milliseconds}) => milliseconds));

/** The time for each state taken, in a process's fourth search, by when the engine has compiled the loops. */
export async function states() {
	const size = 1500;
	const mud = field('mud', {size, seed: 102, perThousand: {'~': 200}});
	const ice = field('ice', {size, seed: 103, perThousand: {'=': 250}});
	const timedWalls = field('timed', {size, seed: 104, perThousand: {D: 100}, wait: true});
	const works = {
		'bfs, plain': searching(field('plain', {size, seed: 101}), 4, 'bfs'),
		'dijkstra, mud': searching(mud, 4, 'dijkstra'),
		'astar, mud': searching(mud, 4, 'astar'),
		'bfs, ice': searching(ice, 4, 'bfs'),
		'bfs, timed walls with waiting': searching(timedWalls, 4, 'bfs'),
	};
	const results = await inRounds(PROCESSES, Object.values(works));
	const nanoseconds = results.map(each => (1e6 * medianTime(each)) / each[0].expanded);
	const rows = Object.keys(works).map((name, index) => [
		name,
		results[index][0].expanded.toLocaleString('en'),
		`${nanoseconds[index].toFixed(0)} ns`,
		times(nanoseconds[index] / nanoseconds[0]),
	]);
	table('Time for each state, 1500×1500', ['search', 'states', 'time', 'beside plain bfs'], rows);
}

/** From the player's first frame to the one that shows par. */
function waitingForPar(file) {
	return () =>
		inTerminal([cli, file], async session => {
			while (!session.text().includes('Steps')) await sleep(2);
			const began = performance.now();
			while (!/Par \d/.test(session.text())) await sleep(2);
			return {milliseconds: performance.now() - began};
		});
}

/** A process's first search, where the Minotaur or critters make the states very many. */
export async function actors() {
	const rows = [];
	for (const seed of [111, 112, 113]) {
		const file = field('minotaur', {size: 200, seed, hasMinotaur: true});
		const results = await inRounds(PROCESSES, [searching(file, 1, 'astar'), searching(file, 1), waitingForPar(file)]);
		if (results[0][0].steps !== results[1][0].steps) throw new Error(`seed ${seed}: the shortest lengths differ`);
		const [aStar, usual, par] = results.map(medianTime);
		rows.push([`seed ${seed}`, ms(aStar), ms(usual), times(usual / aStar), ms(par), times(par / aStar)]);
	}
	table('200×200 with the Minotaur', ['maze', 'astar', 'default', 'ratio', 'par', 'ratio'], rows);

	const walledOff = field('walled-off', {size: 100, seed: 114, hasMinotaur: true, isWalledOff: true});
	const critters = field('critters', {size: 120, seed: 115, perThousand: {C: 4}});
	const works = {
		'100×100 with the Minotaur, the goal walled off': searching(walledOff, 1),
		'120×120 among critters, dfs': searching(critters, 1, 'dfs'),
	};
	const results = await inRounds(PROCESSES, Object.values(works));
	const otherRows = Object.keys(works).map((name, index) => [name, ms(medianTime(results[index]))]);
	table('Among actors', ['work', 'time'], otherRows);
}

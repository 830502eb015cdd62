import {carved, exhaustive} from '../inputs.js';
import {inRounds, median, ms, program, table, timed, times} from '../measure.js';

export async function scaling() {
	const padded = pads => exhaustive(1001, {pads, digits: 1});
	const pairs = {
		'1 to 10 million rooms': [carved(1001, 50), carved(3165, 50)],
		'10 to 100 million rooms': [carved(3165, 50), carved(10_001, 50)],
		'1,000 to 10,000 pads of one digit': [padded(1000), padded(10_000)],
		'10,000 to 100,000 pads of one digit': [padded(10_000), padded(100_000)],
	};
	const solve = file => () =>
		JSON.parse(timed(process.execPath, [program('solve-with.js'), 'amaze-bfs', file]).stdout)[0].milliseconds;
	const rows = [];
	for (const [name, files] of Object.entries(pairs)) {
		const [small, large] = (await inRounds(5, files.map(solve))).map(median);
		rows.push([name, ms(small), ms(large), times(large / small)]);
	}
	table('Ten times the size', ['from', 'smaller', 'larger', 'ratio'], rows);
}

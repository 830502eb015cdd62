// A student's program for the classic rules, with any of the usual mistakes. It shares no code with source/.
// node student.js [--order=UDLR] [--slip=NAME,...] [FILE]
import {readFileSync} from 'node:fs';
import {fileURLToPath} from 'node:url';

const deltas = {U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1]};
const arrows = {'^': 'U', v: 'D', '<': 'L', '>': 'R'};
const opposite = {U: 'D', D: 'U', L: 'R', R: 'L'};

export function student(text, slips = [], order = 'UDLR') {
	const has = name => slips.includes(name);
	const words = text.trim().split(/\s+/);
	const [rows, cols] = words.slice(0, 2).map(Number)[has('size-swapped') ? 'toReversed' : 'slice']();
	const lines = words.slice(2, 2 + rows);
	const cells = lines.join('');
	const rooms = [...Array(rows * cols).keys()];
	const goals = rooms.filter(room => cells[room] === 'G');
	const isGoal = room =>
		has('first-goal') ? room === goals[0] : has('last-goal') ? room === goals.at(-1) : cells[room] === 'G';
	const isPad = room => (has('pads-no-nine') ? /[1-8]/ : /\d/).test(cells[room]) && !has('pads-ignored');
	const pads = rooms.filter(isPad);

	function arrowAt(room) {
		const arrow = has('arrows-ignored') ? undefined : arrows[cells[room]];
		return has('arrows-reversed') || (has('arrows-upside-down') && 'UD'.includes(arrow)) ? opposite[arrow] : arrow;
	}

	function step(from, way, isJump, [down, across] = deltas[way]) {
		const [row, col] = [Math.floor(from / cols) + down, (from % cols) + across];
		const wraps = row < 0 || col < 0 || row >= rows || col >= cols;
		const stops = {
			'no-wrap': 'UDLR',
			'wrap-sideways': 'UD',
			'wrap-upright': 'LR',
			'wrap-forwards': 'UL',
			'wrap-backwards': 'DR',
			'pads-no-wrap': isJump ? 'UDLR' : '',
		};
		if (wraps && slips.some(name => stops[name]?.includes(way))) return undefined;
		const to =
			has('wrap-to-next-row') && across
				? (from + across + rows * cols) % (rows * cols)
				: ((row + rows) % rows) * cols + ((col + cols) % cols);
		const [here, there] = [arrowAt(from), arrowAt(to)];
		const isWaived =
			has('arrows-on-leaving') || (has('arrows-after-wrap') && wraps) || (has('pads-past-arrows') && isJump);
		const refusals = [
			cells[to] === '#',
			there === opposite[way] && !isWaived,
			there && has('arrows-are-walls'),
			there && there !== way && has('arrows-no-side-entry'),
			here && here !== way && has('arrows-push'),
			here === opposite[way] && (has('arrows-on-leaving') || has('arrows-no-way-back')),
		];
		return refusals.some(Boolean) ? undefined : to;
	}

	function neighbours(room) {
		let twins = isPad(room)
			? pads.filter(pad => pad !== room && (cells[pad] === cells[room] || has('pads-any-digit')))
			: [];
		if (has('pads-first-only')) twins = twins.slice(0, 1);
		if (has('pads-last-only')) twins = twins.slice(-1);
		const own = twins.length > 0 && has('pads-compulsory') ? [] : order.split('').map(way => step(room, way, false));
		const corners = has('diagonals')
			? [
					[-1, -1],
					[-1, 1],
					[1, -1],
					[1, 1],
				]
			: [];
		const slants = [room, ...twins].flatMap(from =>
			corners.map(delta => step(from, delta[0] < 0 ? 'U' : 'D', false, delta)),
		);
		const far = has('pads-cost-a-step')
			? twins
			: twins.flatMap(pad => order.split('').map(way => step(pad, way, true)));
		return [...own, ...slants, ...far].filter(to => to !== undefined);
	}

	const start = cells.indexOf('S');
	const parents = new Map([[start, undefined]]);
	const isNew = (room, parent) => !parents.has(room) && parents.set(room, parent);
	const dive = room =>
		isGoal(room)
			? room
			: neighbours(room).reduce((found, to) => found ?? (isNew(to, room) ? dive(to) : undefined), undefined);
	let goal = has('depth-first') ? dive(start) : undefined;
	const taken = new Set();
	const apart = (a, b) => Math.abs(Math.floor(a / cols) - Math.floor(b / cols)) + Math.abs((a % cols) - (b % cols));
	const depthOf = room => (room === start ? 0 : 1 + depthOf(parents.get(room)));
	const rank = room => (has('greedy') ? 0 : depthOf(room)) + Math.min(...goals.map(each => apart(room, each)));
	for (const waiting = has('depth-first') ? [] : [start]; waiting.length > 0 && goal === undefined;) {
		if (has('manhattan') || has('greedy')) waiting.sort((a, b) => rank(a) - rank(b));
		const room = has('stack-for-queue') ? waiting.pop() : waiting.shift();
		if (taken.has(room)) continue;
		taken.add(room);
		if (isGoal(room)) goal = room;
		else if (has('late-mark')) waiting.push(...neighbours(room).filter(to => !taken.has(to) && parents.set(to, room)));
		else waiting.push(...neighbours(room).filter(to => isNew(to, room)));
	}
	const way = [];
	for (let room = goal; room !== undefined; room = parents.get(room)) way.push(room);

	const isSolved = goal !== undefined;
	const marked = new Set(
		isSolved && !has('marks-all-seen') ? way : !isSolved && has('marks-nothing-unsolved') ? [] : parents.keys(),
	);
	const extra = {'marks-pads': '123456789', 'marks-ends': 'SG', 'marks-start': 'S', 'marks-goal': 'G'};
	const replaced = `.${has('marks-no-arrows') ? '' : '^v<>'}${slips.map(name => extra[name] ?? '').join('')}`;
	const picture = lines.map((line, row) =>
		line.replaceAll(/./g, (symbol, col) => (marked.has(row * cols + col) && replaced.includes(symbol) ? 'X' : symbol)),
	);
	const steps = way.length - 1 + Number(has('counts-rooms')) - Number(has('counts-marks'));
	return `${lines.join('\n')}\n\n${picture.join('\n')}\n${isSolved ? `Solution takes ${steps} steps.` : 'Solution not found'}\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
	const flag = name => process.argv.find(word => word.startsWith(`--${name}=`))?.split('=')[1];
	const file = process.argv.slice(2).find(word => !word.startsWith('--'));
	process.stdout.write(student(readFileSync(file ?? 0, 'utf8'), flag('slip')?.split(','), flag('order')));
}

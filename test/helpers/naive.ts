// A second solver, written straight from docs/rules.md with strings and objects. It shares no code with source/.

const deltas = {U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1]};
const refusedBy = {U: 'v', D: '^', L: '>', R: '<'};

/** `grid[floor][row]` is a string; `routes` maps "row,col,floor" to a route. */
export function naive({grid, wrap = true, wait = false, routes = {}}) {
	const rows = grid[0].length;
	const cols = grid[0][0].length;
	const at = ([row, col, floor]) => grid[floor]?.[row]?.[col];
	const same = (a, b) => String(a) === String(b);
	const places = grid.flatMap((lines, floor) =>
		lines.flatMap((line, row) => line.split('').map((_, col) => [row, col, floor])),
	);

	function shift([row, col, floor], letter, wraps = wrap) {
		if (letter === '.') return [row, col, floor];
		const [r, c] = [row + deltas[letter][0], col + deltas[letter][1]];
		return wraps ? [(r + rows) % rows, (c + cols) % cols, floor] : [r, c, floor];
	}

	function pacingRoute(start) {
		const free = letter => {
			let count = 0;
			for (let p = shift(start, letter, false); at(p) === '.' || at(p) === 'C'; p = shift(p, letter, false)) count++;
			return count;
		};
		for (const [on, back] of ['RL', 'DU'].map(pair => pair.split(''))) {
			if (free(on) + free(back) > 0)
				return on.repeat(free(on)) + back.repeat(free(on) + free(back)) + on.repeat(free(back));
		}
		return '.';
	}

	const critters = places
		.filter(place => at(place) === 'C')
		.map(start => {
			const trail = [start];
			for (const letter of (routes[String(start)] ?? pacingRoute(start)).slice(0, -1))
				trail.push(shift(trail.at(-1), letter));
			return trail;
		});
	const gcd = (a, b) => (b === 0 ? a : gcd(b, a % b));
	const period = critters.reduce((all, {length}) => (all * length) / gcd(all, length), 2);

	const barred = (letter, turn, flipped, keys) => [
		'#',
		undefined,
		refusedBy[letter],
		flipped ? '*' : '@',
		turn % 2 === 0 ? 'D' : '#',
		...'KLMN'.split('').filter(door => !keys.includes(door.toLowerCase())),
	];

	/** One step of the Minotaur's. */
	function charge(bull, {place, turn, flipped, keys}) {
		const [down, across, floors] = place.map((number, axis) => number - bull[axis]);
		const wanted = floors === 0 ? [across < 0 && 'L', across > 0 && 'R', down < 0 && 'U', down > 0 && 'D'] : [];
		const letter = wanted.find(
			each => each && !['G', ...barred(each, turn, flipped, keys)].includes(at(shift(bull, each, false))),
		);
		return letter ? shift(bull, letter, false) : bull;
	}

	function successors({place, turn, flipped, keys, bull}) {
		const next = [];
		const meetsCritter = (from, to) =>
			critters.some(trail => {
				const [now, then] = [trail[turn % trail.length], trail[(turn + 1) % trail.length]];
				return same(then, to) || (same(now, to) && same(then, from));
			});
		const go = (from, to, flips) => {
			const held = 'klmn'.split('').filter(letter => keys.includes(letter) || at(to) === letter);
			const after = {place: to, turn: turn + 1, flipped: flipped !== flips, keys: held.join(''), bull};
			if (bull) after.bull = charge(charge(bull, after), after);
			if (!meetsCritter(from, to) && !same(to, bull) && !same(to, after.bull)) next.push(after);
		};
		const admits = (from, letter) =>
			!barred(letter, turn + 1, flipped, keys).includes(at(shift(from, letter))) &&
			!meetsCritter(from, shift(from, letter)) &&
			!same(shift(from, letter), bull);
		const others = /\d/.test(at(place)) ? places.filter(p => at(p) === at(place) && !same(p, place)) : [];
		for (const from of [place, ...others]) {
			for (const letter of 'UDLR') {
				if (!admits(from, letter)) continue;
				let [last, to, length] = [from, shift(from, letter), 0];
				for (; at(to) === '=' && admits(to, letter) && length < 999; length++) [last, to] = [to, shift(to, letter)];
				if (length < 999) go(last, to, at(to) === 'Z');
			}
		}
		for (const by of [1, -1]) {
			const to = [place[0], place[1], place[2] + by];
			if (at(place) === 'E' && at(to) === 'E') go(place, to, false);
		}
		if (wait && at(place) !== 'D') go(place, place, false);
		return next;
	}

	const start = {
		place: places.find(place => at(place) === 'S'),
		turn: 0,
		flipped: false,
		keys: '',
		bull: places.find(place => at(place) === '&'),
	};
	const key = state => `${state.place} ${state.turn % period} ${state.flipped} ${state.keys} ${state.bull}`;
	const queue = [{...start, path: [start.place]}];
	const seen = new Set([key(start)]);
	for (const state of queue) {
		for (const next of successors(state)) {
			if (seen.has(key(next))) continue;
			seen.add(key(next));
			queue.push({...next, path: [...state.path, next.place]});
		}
	}
	const path = queue.find(state => at(state.place) === 'G')?.path;

	const costOf = place => (at(place) === '~' ? 5 : 1);
	const costs = new Map([[key(start), 0]]);
	const improved = [start];
	for (const state of improved) {
		for (const next of successors(state)) {
			const cost = costs.get(key(state))! + costOf(next.place);
			if (cost >= (costs.get(key(next)) ?? Infinity)) continue;
			costs.set(key(next), cost);
			improved.push(next);
		}
	}

	return {
		key,
		costOf,
		/** Every state that can be reached. */
		states: queue,
		/** Of the cheapest way. */
		cost: path
			? Math.min(...queue.filter(state => at(state.place) === 'G').map(state => costs.get(key(state))!))
			: null,
		start,
		successors,
		/** The breadth-first path as [row, col, floor] triples, or undefined. */
		path,
		steps: path ? path.length - 1 : null,
		reachable: new Set(queue.map(state => String(state.place))),
		/** Whether some legal moves lead through exactly these places, from the start to a goal. */
		isWay(way) {
			let states = same(way[0], start.place) ? [start] : [];
			for (const place of way.slice(1)) {
				const matching = states.flatMap(successors).filter(state => same(state.place, place));
				states = [...new Map(matching.map(state => [key(state), state])).values()];
			}
			return states.length > 0 && at(way.at(-1)) === 'G';
		},
	};
}

/** What `naive` takes, cut from a native file without the product's reader. */
export function drawingIn(text) {
	const blocks: string[] = text
		.slice(text.indexOf('\n') + 1)
		.trimEnd()
		.split('\n\n');
	const settings = blocks.at(-1)!.includes(':') ? blocks.pop()! : '';
	const grid = blocks.map(block => block.split('\n'));
	const critters = [...settings.matchAll(/^critter: (\d+,\d+)(,\d+)? (.+)$/gm)];
	const routes = Object.fromEntries(critters.map(([, place, floor = ',0', route]) => [`${place}${floor}`, route]));
	return {grid, routes, wrap: !settings.includes('wrap: no'), wait: settings.includes('wait: yes')};
}

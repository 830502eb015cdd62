// Three made-up rules are added to the list, and to nothing else.

import fc from 'fast-check';
import {describe, expect, test, vi} from 'vitest';
import {roomLegend} from '../../source/board/legend.js';
import {tilesOf} from '../../source/board/maze-tiles.js';
import {svgChunks} from '../../source/export/svg.js';
import {readMaze} from '../../source/formats/read.js';
import {writeMaze} from '../../source/formats/write.js';
import {nextHint, noHintsTold} from '../../source/game/hints.js';
import {makeView} from '../../source/game/views.js';
import {checkAnswer} from '../../source/library/check.js';
import {startGame} from '../../source/library/game.js';
import {graphOf} from '../../source/library/graph.js';
import {parseMaze} from '../../source/library/maze.js';
import {solve} from '../../source/library/search.js';
import {MazeGraph} from '../../source/maze/maze-graph.js';
import {rulesOf} from '../../source/maze/maze-rules.js';
import {Action} from '../../source/maze/moves.js';
import {specialRoomTypes} from '../../source/maze/rooms.js';
import type {Rule, WorldPart} from '../../source/maze/rules/rule.js';
import {algorithms, flood, type AlgorithmName} from '../../source/search/algorithms.js';
import {enters, leaves} from '../../source/solve/route-index.js';
import {run} from '../../source/solve/run.js';
import {finish} from '../../source/support/task.js';
import {drive, play} from '../helpers/app.js';
import {mazeOf, mazeText, seeded, shortestRoute} from '../helpers/mazes.js';

vi.mock('../../source/maze/rules/index.js', async original => {
	const {everyRule} = await original<{everyRule: Rule[]}>();
	const {wholeRoom} = await import('../../source/maze/rules/shapes.js');
	const sprung = {name: 'trap', words: 'trap: it has sprung', brief: 'sprung'};
	const used: WorldPart = {
		name: 'traps',
		values: () => [0, 1],
		inWords: value => (value ? 'traps sprung' : 'traps set'),
		inBrief: String,
		tag: value => (value ? 'sprung' : ''),
		toJson: value => ({sprung: value === 1}),
	};
	const traps: Rule = {
		name: 'traps',
		part: used,
		changes: 'the traps',
		rooms: [
			{
				symbols: 'Q',
				name: 'trap',
				help: 'Entering one shuts them all.',
				takesMark: true,
				does: {afterEntry: () => 1, shuts: (_cell, now) => (now.valueIn(used) ? sprung : undefined)},
				look: ({isShut}) => ({glyph: isShut ? 'Ø' : 'Q', hue: 'lime', shapes: isShut ? [wholeRoom] : []}),
			},
		],
	};
	// The dog steps right after each move, and bites whoever it comes to.
	const place: WorldPart = {
		name: 'dog',
		values: ({cells}, census) => [...new Set([census.rooms(0x57)[0]!, ...cells.keys()])],
		inWords: room => `dog in room ${room}`,
		inBrief: String,
		tag: String,
		toJson: dog => ({dog}),
	};
	const bite = {name: 'dog', words: 'dog: it would bite'};
	const look = {glyph: 'W', hue: 'brown', shapes: [wholeRoom]} as const;
	const dog: Rule = {
		name: 'dog',
		part: place,
		changes: "the dog's places",
		rooms: [{symbols: 'W', name: 'dog', help: 'Runs right.', takesMark: false, look: () => look}],
		actors: () => ({
			period: 1,
			visits: () => true,
			refusal: (_from, to, _action, now) => (to === now.valueIn(place) ? bite : undefined),
			chase: {
				steps: 1,
				caught: bite,
				cornered: 'The dog has you.',
				step: (_player, from, now) => from + Number(now.admits(from + 1, 3)),
			},
			figureIn: (room, now) => (room === now.valueIn(place) ? look : undefined),
		}),
	};
	const {conveyors} = await import('./conveyor.js');
	return {everyRule: [...everyRule, traps, dog, conveyors]};
});

const [top, bottom] = ['####### #SQ.QG#', '#.#.#.# #.....# #######'];
const trapped = mazeText(`${top} ${bottom}`);
const guarded = mazeText('####### ##S..## #W...## ###G### #######');
const changingSearches = Object.keys(algorithms).filter(name => name !== 'bidirectional') as AlgorithmName[];

describe.each([
	{name: 'a made-up room', text: trapped, steps: 8},
	{name: 'a made-up actor', text: guarded, steps: 5},
])('$name', ({text, steps}) => {
	test.each(changingSearches)('is obeyed by %s', algorithm => {
		const maze = parseMaze(text);
		const solution = solve(maze, {algorithm});
		const game = startGame(maze);
		expect(solution.moves().filter(move => !game.move(move).ok)).toEqual([]);
		expect(game.solved).toBe(true);
		expect(solution.steps).toBeGreaterThanOrEqual(steps);
		expect(solution.steps).toBeLessThanOrEqual(algorithms[algorithm].least ? steps : 30);
	});

	test('is refused by the search from both ends, by name', () => {
		expect(() => solve(parseMaze(text), {algorithm: 'bidirectional'})).toThrow(/depends on the (traps|dog's places)/);
	});

	test('is read and written', () => {
		expect(readMaze(writeMaze(readMaze(text).maze)).maze.cells).toEqual(readMaze(text).maze.cells);
	});

	test('is obeyed by the checker', () => {
		expect(checkAnswer(parseMaze(text), solve(parseMaze(text)).report()).verdict).toBe('right');
	});
});

test('the checker names the rule that a way breaks', () => {
	const answer = `####### #SXXXG# ${bottom}`.replaceAll(' ', '\n');
	expect(checkAnswer(parseMaze(trapped), `${answer}\nSolution takes 4 steps.`).message).toBe(
		'the move from 1,3 to 1,4 is refused (trap: it has sprung)',
	);
});

test('the player draws it, lists it and refuses in its words', async () => {
	const player = play(readMaze(trapped).maze);
	expect(await player.text()).toContain('Ø  trap');
	expect(await player.count('Q')).toBe(2);
	expect(await player.press('l l l').text()).toContain('trap: it has sprung');
	expect(await player.count('Ø')).toBe(2);
	expect(await player.press('? end').text()).toContain('Entering one shuts them all.');
});

test('an actor is drawn where it has got to, and its step can refuse a move', async () => {
	const player = play(readMaze(guarded).maze);
	expect(await player.press('j').text()).toContain('dog: it would bite');
	const column = async () =>
		(await player.text())
			.split('\n')
			.slice(1, -3)
			.find(line => line.includes('W'))!
			.indexOf('W');
	const before = await column();
	player.press('l');
	await expect.poll(column, {timeout: 10_000}).toBeGreaterThan(before);
});

test('the editor types it, and par follows', async () => {
	const editor = drive({screen: 'editor', maze: mazeOf(`####### #SQ..G# ${bottom}`)});
	expect(await editor.number('Par')).toBe(4);
	expect(await editor.press('right right right Q').number('Par')).toBe(8);
});

test('its part of the world is in the JSON of a state', () => {
	expect(graphOf(parseMaze(trapped)).nodes).toContainEqual({row: 1, col: 2, floor: 0, sprung: true});
});

describe('a conveyor', () => {
	const everySearch = Object.keys(algorithms) as AlgorithmName[];
	// One move right from the start is carried right, down and right again, to 2,4.
	const bendText = mazeText('####### #SRJ..# #..R.G# #######');
	const bend = rulesOf(readMaze(bendText).maze);

	/** The fewest moves, by a search that shares no code with the source. It knows conveyors, ice, `>` and the pad `1`. */
	function fewestMoves(grid: string[], wrap: boolean): number | null {
		const [rows, cols, cells] = [grid.length, grid[0]!.length, grid.join('')];
		const beside = (room, way) => {
			const row = Math.floor(room / cols) + [-1, 1, 0, 0][way]!;
			const col = (room % cols) + [0, 0, -1, 1][way]!;
			if (!wrap && (row < 0 || row === rows || col < 0 || col === cols)) return undefined;
			const next = ((row + rows) % rows) * cols + ((col + cols) % cols);
			return cells[next] === '#' || (cells[next] === '>' && way === 2) ? undefined : next;
		};
		const endOf = (from, firstWay) => {
			let [room, way] = [beside(from, firstWay), firstWay];
			for (let count = 0; room !== undefined && count <= 4 * cells.length; count++) {
				if (!'UJHR='.includes(cells[room]!)) return room;
				if (cells[room] !== '=') way = 'UJHR'.indexOf(cells[room]!);
				if (beside(room, way) === undefined) return room;
				room = beside(room, way);
			}
			return undefined;
		};
		const pads = [...cells.matchAll(/1/g)].map(({index}) => index);
		const distances = new Map([[cells.indexOf('S'), 0]]);
		for (const [room, distance] of distances) {
			if (cells[room] === 'G') return distance;
			const ends = (cells[room] === '1' ? pads : [room]).flatMap(from => [0, 1, 2, 3].map(way => endOf(from, way)));
			for (const end of ends) if (end !== undefined && !distances.has(end)) distances.set(end, distance + 1);
		}
		return null;
	}

	const anyGrid = fc
		.record({rows: fc.integer({min: 2, max: 6}), cols: fc.integer({min: 2, max: 7})})
		.chain(({rows, cols}) => {
			const count = rows * cols;
			const symbols = fc.array(fc.constantFrom(...'......###UJHRUJHR==>1'.split('')), {
				minLength: count,
				maxLength: count,
			});
			const ends = fc.uniqueArray(fc.nat(count - 1), {minLength: 2, maxLength: 2});
			return fc.tuple(symbols, ends).map(([cells, [start, goal]]) => {
				const text = cells.with(start!, 'S').with(goal!, 'G').join('');
				return text.match(new RegExp(`.{${cols}}`, 'g'))!;
			});
		});

	test.each(everySearch)('is obeyed by %s, whose every way can be played', algorithm => {
		const property = fc.property(anyGrid, fc.boolean(), (grid, wrap) => {
			const maze = parseMaze(mazeText(grid.join(' '), `wrap: ${wrap ? 'yes' : 'no'}`));
			const fewest = fewestMoves(grid, wrap);
			const solution = solve(maze, {algorithm});
			expect(solution.solved).toBe(fewest !== null);
			const most = algorithms[algorithm].least ? (fewest ?? 0) : Infinity;
			expect(solution.steps ?? 0).toBeGreaterThanOrEqual(fewest ?? 0);
			expect(solution.steps ?? 0).toBeLessThanOrEqual(most);

			const game = startGame(maze);
			for (const [step, move] of solution.moves().entries()) {
				expect(game.move(move).ok).toBe(true);
				expect(game.position).toMatchObject(solution.path[step + 1]!);
			}
			expect(game.solved).toBe(solution.solved);
		});
		fc.assert(property, seeded(300));
	});

	test('makes a move that turns two corners', () => {
		expect(bend.attempt(bend.origin, {action: Action.right})).toMatchObject({
			passed: [9, 10, 17],
			headings: [Action.right, Action.down, Action.right],
			to: {room: 18, turn: 1},
			cost: 1,
		});
	});

	test('refuses a ride that would never end', () => {
		const loop = rulesOf(mazeOf('###### #SRRJ# #G#UH# ######'));
		expect(loop.attempt(loop.origin, {action: Action.right})).toMatchObject({refusal: {name: 'endless-belt'}});
	});

	test('is followed round its corners by the board, the walk and SVG', () => {
		const {links} = finish(makeView('quickest', bend, bend.origin)).way!.markAt(10, 2);
		expect([enters(links, Action.left), leaves(links, Action.down)]).toEqual([true, true]);

		const narrow = rulesOf(mazeOf('##### #SRJ# ###G# #####'));
		// The first step of a walk enters the start, and the second takes the ride.
		expect(finish(makeView('walk', narrow, narrow.origin)).linesAt!(8, 2).thread).toBe(
			(1 << Action.left) | (1 << Action.down),
		);

		const drawing = {rules: bend, title: '', captions: [], moment: bend.origin, route: shortestRoute(bend)};
		expect([...svgChunks(drawing)].join('')).toContain('d="M36 36L84 36L84 60L108 60L132 60"');
	});

	test('is told of by the side from which it comes to the goal', () => {
		const rules = rulesOf(mazeOf('###### #SRJ.# ###G.# ######'));
		expect(nextHint(rules, shortestRoute(rules)!, noHintsTold).hint.text).toContain('slides into the goal from above');
	});

	test('is obeyed by the checker', () => {
		const maze = parseMaze(bendText);
		expect(checkAnswer(maze, solve(maze).report()).verdict).toBe('right');
	});

	test('carries the player to a win', async () => {
		expect(await play(bend.maze).press('l l').text()).toContain('Solved in 2 steps');
	});
});

describe.each(specialRoomTypes.flatMap(type => type.symbols.split('').map(symbol => ({type, symbol}))))(
	'$symbol',
	({type, symbol}) => {
		const rules = rulesOf(mazeOf(`####### #S....# #..${symbol}..# #.${type.isSingle ? '.' : symbol}..G# #######`));

		test('has a tile, a line in the legend and a shape in SVG', () => {
			const {fixture, figure} = tilesOf(rules, rules.origin)(17);
			expect((fixture ?? figure)?.glyph).toMatch(/^\S/);
			expect(roomLegend(rules).map(({text}) => text)).toContain(type.name);
			expect([...svgChunks({rules, title: '', captions: [], moment: rules.origin})].join('')).toMatch(
				/translate\(72 48\)"><(polygon|ellipse|text)/,
			);
		});

		test('has the same edges by every short cut as by the rules', () => {
			const graph = new MazeGraph(rules, {hasNoGoals: true});
			const states = new Set([graph.start]);
			for (const state of states) {
				const edges: number[] = [];
				graph.forEachEdge(state, next => void edges.push(next));
				expect(edges).toEqual(rules.legalMoves(graph.space.positionOf(state)).map(({to}) => graph.space.stateOf(to)));
				for (const next of edges) states.add(next);
			}

			const [quick, watched] = [undefined, () => ({})].map(observe => finish(run(rules, flood, {observe})).expanded);
			expect([quick, watched]).toEqual([states.size, states.size]);
		});
	},
);

import {readFileSync} from 'node:fs';
import fc from 'fast-check';
import {describe, expect, test} from 'vitest';
import {readMaze} from '../../source/formats/read.js';
import {lastWinnableStep} from '../../source/game/dead-ends.js';
import {Game} from '../../source/game/game.js';
import {levels} from '../../source/game/levels.js';
import {detoursOf, starsFor} from '../../source/game/review.js';
import {restoreGame, saveGame} from '../../source/game/saved-game.js';
import {makeView} from '../../source/game/views.js';
import {rulesOf} from '../../source/maze/maze-rules.js';
import {placeOf} from '../../source/maze/maze.js';
import {Replay} from '../../source/maze/replay.js';
import {worldJson} from '../../source/solve/world-words.js';
import {Playback} from '../../source/support/playback.js';
import {finish} from '../../source/support/task.js';
import {inTurn, keysOfRoute, play, playLevel} from '../helpers/app.js';
import {anyMaze, caseMaze, mazeOf, muddyMaze, projectPath, seeded, shortestRoute} from '../helpers/mazes.js';
import {naive} from '../helpers/naive.js';

const picks = fc.array(fc.nat(99), {maxLength: 12, size: 'max'});

/** A game after some legal moves, stopping at a goal. */
function wander(maze, choices) {
	let game = Game.start(rulesOf(maze));
	for (const choice of choices) {
		const legal = [...game.rules.legalMoves(game.position)];
		if (legal.length > 0 && !game.isWon) game = game.after(game.tryMove(legal[choice % legal.length]!.move));
	}
	return game;
}

describe('moving', () => {
	test('the legal moves are those of the naive solver, wherever the player has got to', () => {
		fc.assert(
			fc.property(anyMaze, picks, (sample, choices) => {
				const {maze} = readMaze(sample.text);
				const {rules, position} = wander(maze, choices);
				const asNaive = ({room, turn, world}) => {
					const {minotaur, ...others} = worldJson(rules, world);
					const bull = minotaur ? Object.values(minotaur) : naive(sample).start.bull;
					return {place: Object.values(placeOf(maze, room)), turn, flipped: false, keys: '', bull, ...others};
				};
				// Without both switches and gates, the setting is of no account.
				const expected = naive(sample)
					.successors(asNaive(position))
					.map(next => ({...next, flipped: 'flipped' in worldJson(rules, 0) && next.flipped}));
				expect([...rules.legalMoves(position)].map(({to}) => asNaive(to))).toEqual(expected);
			}),
			seeded(500),
		);
	});

	test.each([
		['#G.>S#', 'left', 'one-way: cannot enter from the right'],
		['#S#G#', 'right', 'wall: cannot go that way'],
		['#S.DG#', 'right right', 'timed wall: shut for this move'],
		['#ZS@G#', 'right', 'gate: shut'],
		['#S.C#G', 'right', 'critter: it would end this turn in that room'],
		['#S.G#', 'w', 'waiting is not allowed'],
		['#S.G#', '>', 'no elevator here'],
		['#SEG# / #.E.#', 'right <', 'elevator: it does not go down'],
	])('in %s, %s is refused with "%s" and costs nothing', async (drawing, keys, reason) => {
		const walls = drawing
			.split(' / ')
			.map(row => `${row} ${'#'.repeat(row.length)}`)
			.join(' / ');
		const maze = mazeOf(drawing.includes('C') ? '#S.C#G #.####' : walls);
		const text = await play(maze).press(keys).text();
		expect(text).toContain(reason);
		expect(text).toContain(`Steps ${keys.split(' ').length - 1}`);
	});

	test('the next pad is chosen on arrival, and Tab goes round them for free', async () => {
		const player = play(mazeOf('S1#1.#1G', 'wrap: no')).press('l');
		expect(await player.text()).toContain('Tab jumps to the next pad 1 for free (2 of 3)');
		expect(await player.press('tab tab').text()).toContain('(1 of 3)');
		expect(await player.press('shift+tab l').text()).toContain('Solved in 2 steps');
	});

	test('the view goes to a chosen pad that is far away', async () => {
		const player = play(mazeOf(`S1${'.'.repeat(3000)}1G`, 'wrap: no')).press('l');
		expect([await player.count('☻'), await player.count('G')]).toEqual([1, 1]);
	});

	test('the very first frame of a maze that scrolls offers to zoom out', async () => {
		expect(await play(mazeOf(`S${'.'.repeat(99)}G`)).glimpse()).toContain('( ) zoom');
	});

	test('undo and redo go through a restart', async () => {
		const player = play(mazeOf('S....G', 'wrap: no'));
		const stepsAfter = keys => player.press(keys).number();
		expect(await inTurn(['l l l', 'R', 'u', 'u', 'U U', 'u h', 'U'], stepsAfter)).toEqual([3, 0, 3, 2, 0, 4, 4]);
	});

	test('a player with no legal move is told so and offered undo', async () => {
		expect(await play(mazeOf('GS>.', 'wrap: no')).press('l l').text()).toContain(
			'No legal move from here. Press u to undo.',
		);
	});

	test('gates are shown as they are for the next move', async () => {
		const player = play(mazeOf('SZ.D@G', 'wrap: no'));
		expect([await player.number('Next turn'), (await player.count('╬')) > 0, await player.count('[')]).toEqual([
			1,
			true,
			0,
		]);
		expect([await player.press('l').number('Next turn'), await player.count('╬'), await player.count('[')]).toEqual([
			2, 0, 1,
		]);
	});

	test('a critter shows its heading, and the legend only the rooms that there are', async () => {
		const player = play(mazeOf('G.S# .#C.', 'wrap: no'));
		expect(await player.count('C→')).toBe(1);
		expect(await player.press('h').count('←C')).toBe(1);
		expect(await player.text()).not.toMatch(/elevator|gate|one-way/);
	});

	test('a critter drawn large does not hide the room that it stands on', async () => {
		const player = play(mazeOf('G..S .ZC#', 'wrap: no', 'critter: 1,2 LR')).press('h');
		expect([await player.count('C→'), await player.count('Z')]).toEqual([1, 1]);
	});

	test.each([
		['round a bend to a junction', 'S..# ##.# #... #G##', 4],
		['up to a special room', 'S...Z..G', 3],
		["up to a critter's beat", 'S..#G ##.## ##.C.', 3],
		['on to a goal', 'S....G', 5],
		['across a hall', '...G.. S..... ......', 3],
	])('Shift-arrow runs %s', async (_, drawing, steps) => {
		expect(await play(mazeOf(drawing, 'wrap: no')).press('shift+right').text()).toContain(`Steps ${steps} `);
	});

	test.each(levels)('$file can be won at par by keys, and fits 80x24 without scrolling', async ({file}) => {
		const {maze} = readMaze(readFileSync(projectPath(`mazes/levels/${file}`)));
		const player = play(maze);
		expect(await player.text()).not.toMatch(/overview|other floors|┃|━/);
		expect(await player.press(keysOfRoute(rulesOf(maze), shortestRoute(rulesOf(maze)))).text()).toContain(
			'That is par.',
		);
	});
});

describe('animations', () => {
	test.each([
		['classic-one-way', 'q', 'Solution takes 13 steps.'],
		['one-step', 'q', 'Solution takes 1 step.'],
		['classic-no-way', 'q', 'Solution not found.'],
		['classic-corridor', 's', 'Found a way in 2 steps.'],
		['classic-no-way', 's', 'Solution not found.'],
		['classic-teleport', 'd', 'Explored 24 rooms.'],
		['classic-teleport', 'r', '24 rooms reachable.'],
		['critters-long-period', 'd', 'Explored 170 rooms.'],
		['critters-long-period', 'r', '170 rooms reachable.'],
	])('%s: %s ends with "%s"', async (name, key, line) => {
		expect(await play(caseMaze(name)).press(key).wait(13_000).text()).toContain(line);
	});

	test('in q a figure lays one X a step, both ways, from where the player stands', async () => {
		const player = play(mazeOf('S.......G', 'wrap: no')).press('l l q');
		const laidAfter = async keys => [await player.press(keys).count('X'), await player.count('☺')];
		expect(await inTurn(['space', '. . .', ',', 'end', 'home'], laidAfter)).toEqual([
			[0, 0],
			[2, 1],
			[1, 1],
			[5, 0],
			[0, 0],
		]);
		expect(await player.press('end').text()).toMatch(/Steps 2 .*Solution takes 6 steps\./s);
	});

	test('with no way, q marks every reachable room', async () => {
		expect(await play(caseMaze('classic-no-way')).press('q end').count('X')).toBe(5);
	});

	test.each(['R', 'escape', 'r home'])('%s leaves no marks behind', async keys => {
		expect(await play(mazeOf('S.......G', 'wrap: no')).press(`q end ${keys}`).count('X')).toBe(0);
	});

	test('d pays a thread out and winds it back, and tells visited rooms from revisited ones', async () => {
		const player = play(mazeOf('G#S....', 'wrap: no'), {width: 30, height: 8, depth: 24}).press('( d . . . . .');
		const line = async keys =>
			(await player.press(keys).text())
				.split('\n')
				.find(each => each.includes('☻'))!
				.replace(/.*☻ */, '');
		expect([await line('. ,'), await line('. .'), await line('end')]).toEqual([
			'━━━━━━━━━ ◉',
			'━━━ ◉ ────•',
			'──────────•',
		]);
	});

	test('the thread runs on over ice', async () => {
		const player = play(mazeOf('S===.#G', 'wrap: no'), {width: 30, height: 8, depth: 24}).press('( d . .');
		expect(await player.text()).toMatch(/━=━━=━━=━ ◉/);
	});

	test('r spreads a move at a time, and ends by marking what is cut off', async () => {
		const player = play(mazeOf('..S..#.G', 'wrap: no'), {depth: 24, ascii: true}).press('r');
		expect(
			await inTurn(['space', '.', '.'], async keys => [await player.press(keys).count('·'), await player.count('×')]),
		).toEqual([
			[0, 0],
			[2, 0],
			[4, 1],
		]);
	});

	test('the quickest way is offered at 80 columns, whatever is open', async () => {
		const player = play(caseMaze('classic-grand-tour'));
		for (const keys of ['x', 'q', 'd end']) expect(await player.press(keys).text()).toMatch(/q quickest.*help +esc/);
	});

	test('a jump is drawn from pad to pad', async () => {
		expect(await play(mazeOf('S1########1G', 'wrap: no'), {depth: 24}).press('q end').text()).toMatch(/●.*►/s);
	});

	test('critters and the turn move in time with the way', async () => {
		const player = play(caseMaze('critter-dodge')).press('q . . . . .');
		expect(await player.text()).toContain('Next turn 6');
		expect(await player.count('←C')).toBe(1);
	});

	test('the walk and the flood end with exactly the reachable rooms marked', () => {
		fc.assert(
			fc.property(anyMaze, fc.constantFrom('walk' as const, 'reachable' as const), (sample, kind) => {
				const rules = rulesOf(readMaze(sample.text).maze);
				const show = finish(makeView(kind, rules, rules.origin));
				const marked = [...rules.maze.cells.keys()].filter(
					room => (show.markAt(room, show.total) ?? 'unreachable') !== 'unreachable',
				);
				expect(new Set(marked.map(room => String(Object.values(placeOf(rules.maze, room)))))).toEqual(
					naive(sample).reachable,
				);
			}),
			seeded(300),
		);
	});

	test('the pace is 5 steps a second, or whatever takes 12 seconds, or as asked', () => {
		const stepAfter = (total, speed?) => {
			const playback = Playback.start({total, isComplete: true}, {speed});
			return playback.tick(2000).step;
		};
		expect([stepAfter(40), stepAfter(1200), stepAfter(1200, 3)]).toEqual([10, 200, 6]);
	});

	test('d works on a corridor of 500,000 rooms', async () => {
		expect(
			await play(mazeOf(`S${'.'.repeat(499_998)}G`, 'wrap: no'))
				.press('d end')
				.text(),
		).toContain('Explored 500000 rooms.');
	});

	test('on a large maze moves are taken before par is known, and Esc stops a search', async () => {
		const rows = Array.from(
			{length: 1001},
			(_, row) => (row === 0 ? 'S' : '.') + '.'.repeat(999) + (row === 1000 ? 'G' : '.'),
		);
		const player = play(mazeOf(rows.join(' '), 'wrap: no'));
		expect(await player.glimpse('l')).toContain('Steps 1   Par …');
		expect(await player.glimpse('q')).toMatch(/Searching: [\d,]+ states/);
		expect(await player.glimpse('escape')).not.toContain('Searching');
		expect(await player.isOver()).toBe(false);
	});
});

describe('help in playing', () => {
	test('a hint names the next move, chooses its pad, and marks the run', async () => {
		const player = playLevel(mazeOf('S1#1.#1G', 'wrap: no')).press('l n n n');
		expect(await player.text()).toContain('Hint: go right from the pad now chosen.');
		expect(await player.press('l').text()).toMatch(/Solved with help.*Solved in 2 steps/s);
		expect(await player.press('R l tab l').text()).toMatch(/Perfect!.*Solved in 2 steps/s);
	});

	test('a dead end is announced, can be rewound, and can be left unsaid', async () => {
		const player = play(mazeOf('G.S.>...', 'wrap: no')).press('l l');
		expect(await player.text()).not.toContain('No goal can');
		expect(await player.press('l l h').text()).toContain('No goal can be reached any more. Enter rewinds 3 moves');
		expect(await player.press('enter').text()).toContain('Steps 2');
		expect(await player.press('m x l l').text()).not.toContain('No goal can');
	});

	test('the rewind goes to the last moment from which a goal could be reached', () => {
		fc.assert(
			fc.property(anyMaze, picks, ({text}, choices) => {
				const game = wander(readMaze(text).maze, choices);
				const {rules, history} = game;
				fc.pre(shortestRoute(rules) !== undefined);
				const last = history.findLastIndex(({position}) => shortestRoute(rules, position) !== undefined);
				expect(finish(lastWinnableStep(game))).toBe(last);
			}),
			seeded(400),
		);
	});

	test('fog hides what has not been seen, and f lifts it', async () => {
		const player = play(mazeOf('S.#### #.#... #...#G', 'wrap: no'), {fog: true});
		expect([await player.count('G'), await player.press('l j j l l k').count('G')]).toEqual([0, 1]);
		expect(await player.press('m f').count('░')).toBe(0);
	});

	test('the help names every key on one page of 80x24, and every room', async () => {
		const help = play(caseMaze('one-step')).press('?');
		expect(await help.text()).toMatch(/Move.*Animation.*Look.*Views.*More.*Rooms/s);
		const text = (await help.text()) + (await help.press('end').text());
		for (const word of [
			'pad',
			'one-way',
			'elevator',
			'timed wall',
			'switch',
			'gate',
			'critter',
			'mud',
			'ice',
			'door',
			'undo',
			'quickest',
			'home end',
			'fog',
		]) {
			expect(text).toContain(word);
		}
	});
});

describe('winning', () => {
	test('says how far over par, and shows the way and the steps lost only when asked', async () => {
		const player = playLevel(mazeOf('S...G .###. .....', 'wrap: no'), {ascii: true}).press('j j l l l l k k');
		expect(await player.text()).toMatch(/★☆☆.*4 over par.*Solved in 8 steps +4 over par; q shows the way\./s);
		expect(await player.count('X')).toBe(0);
		expect([await player.press('q end').count('X'), await player.count('!')]).toEqual([3, 1]);
		expect(await player.press('j').text()).toContain('Solved in 8 steps');
	});

	test('a stray letter opens nothing', async () => {
		const player = play(caseMaze('classic-teleport'));
		const before = await player.text();
		expect(await player.press('a c e f g i o t v x y z').text()).toBe(before);
	});

	test('the steps lost add up to the steps over par', () => {
		fc.assert(
			fc.property(fc.oneof(anyMaze, muddyMaze), picks, ({text}, choices) => {
				let game = wander(readMaze(text).maze, choices);
				const rest = shortestRoute(game.rules, game.position);
				fc.pre(rest !== undefined);
				for (const made of new Replay(game.rules, rest).moves()) game = game.after(made);
				const par = shortestRoute(game.rules)!;
				const detours = finish(detoursOf(game.rules, game.moves, game.rules.costAlong(par)));
				expect(detours.reduce((sum, {loss}) => sum + loss, 0)).toBe(game.cost - game.rules.costAlong(par));
			}),
			seeded(300),
		);
	});

	test('stars', () => {
		expect([starsFor(20, 20), starsFor(25, 20), starsFor(26, 20), starsFor(6, 4)]).toEqual([3, 2, 1, 2]);
	});
});

test('a saved game comes back with its whole history', () => {
	fc.assert(
		fc.property(anyMaze, picks, fc.nat(3), ({text}, choices, undos) => {
			let game = wander(readMaze(text).maze, choices);
			if (undos % 2 === 0) game = game.withHelp();
			if (game.canRestart) game = game.restart();
			game = game.undo(undos);
			const {history, now, assistedAttempts} = restoreGame(game.rules, saveGame(game))!;
			expect([history, now.index, assistedAttempts]).toEqual([game.history, game.now.index, game.assistedAttempts]);
		}),
		seeded(200),
	);
});

import {expect, test} from 'vitest';
import {BoardChanges} from '../../source/export/board-changes.js';
import {drawingAt} from '../../source/export/search-drawing.js';
import {roomContents, roomGround} from '../../source/export/svg-rooms.js';
import {Lane} from '../../source/lab/lane.js';
import {rulesOf} from '../../source/maze/maze-rules.js';
import {algorithmNamed, watchable} from '../../source/search/algorithms.js';
import {mazeOf} from '../helpers/mazes.js';

const MOST_STEPS = 150;
const mazes = {
	'gates, keys and a timed wall': mazeOf('S.Z.k .*@D. ..K.G', 'wrap: no'),
	'a critter': mazeOf('S.... .C... ....G', 'critter: 1,1 RRLL'),
	'the Minotaur': mazeOf('S...... ..##.#. ...#&#. .....#G', 'wrap: no'),
};
const cases = Object.keys(mazes).flatMap(maze => ['bfs', 'astar', 'dfs', 'walk', 'iddfs'].map(name => [maze, name]));

test.each(cases)('with %s, the changes of %s add up to the whole board at every step', (maze, name) => {
	const rules = rulesOf(mazes[maze]);
	const lane = new Lane(rules, algorithmNamed(name, watchable), rules.origin, undefined, true);
	Array.from(lane.record(Infinity, MOST_STEPS));
	const board = new BoardChanges(lane);
	const shown: string[] = [];
	for (let step = 0; step <= lane.total; step++) {
		for (const {room, ground, contents} of board.changesAt(step)) shown[room] = ground + contents;
		const drawing = {rules, ...drawingAt(lane, step)};
		const whole = Array.from(rules.maze.cells.keys(), room => roomGround(drawing, room) + roomContents(drawing, room));
		expect(shown, `step ${step}`).toEqual(whole);
	}
});

import {describe, expect, test} from 'vitest';
import {parseMaze} from '../../source/library/maze.js';
import {checkLog} from '../../source/index.js';
import {isLogLine} from '../../source/marking/log/read-log.js';
import {mazeText} from '../helpers/mazes.js';

const maze = parseMaze(mazeText('###### ##S..# ####.# ####G# ######'));
const way = [
	[1, 2],
	[1, 3],
	[1, 4],
	[2, 4],
	[3, 4],
];

/** In a form, R and C are the room, and D is its distance. */
const printed = (form, rooms = way) =>
	rooms
		.map(([row, col], distance) => form.replaceAll('$R', row).replaceAll('$C', col).replaceAll('$D', distance))
		.join('\n');

const forms = [
	'take $R $C',
	'Visit: [$R, $C]',
	'Visiting ($R, $C)',
	'visiting $R,$C',
	'Visited $R $C',
	'[DEBUG] Visiting ($R, $C) dist=$D',
	'Dequeued: Point[row=$R,col=$C]',
	'Dequeued java.awt.Point[x=$C,y=$R]',
	'Dequeued java.awt.Point[x=$R,y=$C]',
	'dequeue -> Cell(col=$C, row=$R, parent=None)',
	'Popped ($R, $C) from the queue',
	'Popped from queue: ($R, $C)',
	'popping (($R, $C), $D)',
	'popped ($D, ($R, $C))',
	'Popped ($R, $C, $D)',
	'popleft: [$R, $C]',
	'Exploring cell [$R][$C]',
	'Exploring node at row $R, column $C',
	'exploring r=$R c=$C',
	'Explored <$R, $C>',
	'Expanding node ($R,$C) with f=7, g=$D, h=3',
	'Expanded {$R, $C}',
	'Current: ($R, $C)',
	'Current position: $R, $C',
	'Currently at ($R, $C), steps: $D',
	'current_cell = ($R, $C)',
	'currentNode: { row: $R, col: $C }',
	'curr=($R,$C) queue=[(9, 9), (8, 8)]',
	'current: {"row": $R, "col": $C}',
	"Visiting {'r': $R, 'c': $C}",
	'Visiting (np.int64($R), np.int64($C))',
	'Step $D: taking ($R, $C)',
	'Step $D - visiting $R $C',
	'visit #$D: $R $C',
	'took $R,$C at distance $D',
	'pop dist=$D $R $C',
	'2027-01-05 12:30:45,123 INFO visiting $R $C',
	'($R, $C) dequeued',
	'  -> VISITING ($R; $C)...',
	'Visiting room $R,$C.',
	'Visiting i=$R j=$C',
	'\u001B[32mVisiting\u001B[0m ($R, $C)',
	'DEBUG visiting the room at row $R, column $C, with 12 rooms still in the queue',
];

/** Lines that a program prints beside its log, and that are no takes. */
const chatter = [
	'Already visited (1, 2)',
	'Skipping visited cell (1, 2)',
	'(0, 2) is a wall, not exploring',
	'Exploring neighbour (0, 2)',
	'Visiting (0, 2): wall',
	'Current queue: [(1, 3), (2, 2)]',
	'Current path: [(1, 2)]',
	'Visited: {(1, 2)}',
	'visited = [(1, 2), (1, 3)]',
	'Added (1, 2) to visited',
	'Backtracking, current (1, 2)',
	'Visited 1,234 nodes',
	'Explored 12 rooms in 3 ms',
	'The path takes 4 steps from (1, 2) to (3, 4)',
	'Solution takes 4 steps.',
	'Population 3, 4',
];

describe('a room is read', () => {
	test.each(forms)('from %j', form => {
		expect(checkLog(maze, printed(form))).toEqual({right: true, message: 'a right bfs search: 5 takes'});
		expect(checkLog(maze, printed(form, way.toSpliced(2, 1)))).toMatchObject({right: false, step: 3});
	});

	test('with its floor', () => {
		const floors = parseMaze(mazeText('#SE## / ##EG#'));
		const rooms = ['0, col=1, floor=0', '0, col=2, floor=0', '0, col=2, floor=1', '0, col=3, floor=1'];
		expect(checkLog(floors, rooms.map(room => `Visiting Room(row=${room})`).join('\n')).right).toBe(true);
	});

	test.each(['Dequeued ($R, $C)\nVisiting ($R, $C)', 'visit $R $C\npop $R $C'])('once from %j', form => {
		expect(checkLog(maze, printed(form)).message).toBe('a right bfs search: 5 takes');
	});

	test('from exact lines alone, where there are any, whatever words they mix', () => {
		const log = 'take 1 2\nVisiting (0, 0) now\nvisit 1 3\nPOP 1 4\nexpand 2 4\ntake 3 4';
		expect(checkLog(maze, log).message).toBe('a right bfs search: 5 takes');
	});
});

test.each(chatter)('%j is no line of a log', line => {
	expect(isLogLine(line)).toBe(false);
});

test('an add in a program’s own words is judged too', () => {
	expect(checkLog(maze, 'Dequeued (1, 2)\nEnqueued (2, 2)\nDequeued (2, 2)')).toMatchObject({
		step: 1,
		message: 'you added 2,2, which is a wall',
	});
});

test('with no log, the nearest miss is quoted', () => {
	expect(checkLog(maze, `Reading the maze\nvisiting rooms\n${printed('Processing ($R, $C)')}`).message).toContain(
		'the nearest thing to one is line 3, "Processing (1, 2)"',
	);
});

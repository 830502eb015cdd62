import type {Algorithm} from '../search/algorithms.js';

/** A maze in mazes/teaching, the searches to watch on it, and the point that it makes. */
export type Lesson = {
	readonly file: string;
	readonly algorithms: ReadonlyArray<Algorithm['name']>;
	readonly point: string;
};

// prettier-ignore
export const lessons: readonly Lesson[] = [
	{file: 'first-search.txt', algorithms: ['bfs'], point: 'Breadth-first search on a maze small enough to follow by hand.'},
	{file: 'depth-first-wanders.txt', algorithms: ['dfs', 'bfs'], point: 'Depth-first search finds a way, but not a short one.'},
	{file: 'queue-or-stack.txt', algorithms: ['bfs', 'stack'], point: 'The same code with a stack in place of the queue dives instead of spreading.'},
	{file: 'relax-repeats.txt', algorithms: ['relax'], point: 'Depth-first can be made to find the shortest way, at a price.'},
	{file: 'deeper-each-time.txt', algorithms: ['iddfs'], point: 'Depth-first with a rising limit finds the fewest steps, by doing its work again.'},
	{file: 'meet-in-the-middle.txt', algorithms: ['bfs', 'bidirectional'], point: 'Two small circles cover less ground than one large one.'},
	{file: 'mud-costs-more.txt', algorithms: ['bfs', 'dijkstra'], point: 'With mud, the way of fewest steps is not the cheapest.'},
	{file: 'astar-saves-work.txt', algorithms: ['bfs', 'astar'], point: 'A* finds as short a way as breadth-first with far less work.'},
	{file: 'greedy-is-fooled.txt', algorithms: ['greedy', 'astar'], point: 'Trusting the estimate alone leads to a longer way.'},
	{file: 'pads-bend-distance.txt', algorithms: ['astar'], point: 'A good estimate has to know about teleports. x tries Manhattan distance.'},
	{file: 'cheaper-later.txt', algorithms: ['astar'], point: 'A* can find a cheaper way to a room that is already waiting.'},
	{file: 'a-room-twice.txt', algorithms: ['bfs'], point: 'With gates, a state is more than a room: some rooms are searched twice.'},
	{file: 'where-he-stands.txt', algorithms: ['bfs'], point: 'The same room with the Minotaur elsewhere is another state, and the way needs both.'},
	{file: 'hand-on-the-wall.txt', algorithms: ['wall', 'bfs'], point: 'A hand on the wall never finds a goal that stands on an island.'},
];

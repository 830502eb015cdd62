import {roomName} from '../maze/maze.js';
import {Action} from '../maze/moves.js';
import {Cell, cellOf} from '../maze/rooms.js';
import {Rules} from '../maze/rules.js';

/** What is amiss in a maze being drawn, short of searching it. */
export function problemsOf({maze, census}: Rules): string[] {
	const problems: string[] = [];
	if (maze.start < 0) problems.push('no start (type S)');
	if (!census.has('goal')) problems.push('no goal (type G)');
	for (const digit of '123456789') {
		const pads = census.rooms(cellOf(digit));
		if (pads.length === 1) problems.push(`lone pad ${digit} at ${roomName(maze, pads[0]!)}`);
	}
	const calm = new Rules(maze, census, new Int32Array(0));
	const rides = (room: number): boolean =>
		[Action.ascend, Action.descend].some(action => typeof calm.attempt({...calm.origin, room}, {action}) !== 'string');
	const lone = census.rooms(Cell.elevator).find(room => !rides(room));
	if (lone !== undefined) problems.push(`lone elevator at ${roomName(maze, lone)}`);
	if (census.has('switch') !== census.has('gate')) {
		problems.push(census.has('gate') ? 'gates but no switch' : 'a switch but no gates');
	}
	return problems;
}

import {roomName} from '../maze/maze.js';
import {Cell, cellsOf, symbolOf} from '../maze/rooms.js';
import type {Rules} from '../maze/rules.js';

/** What is amiss in a maze being drawn, short of searching it. */
export function problemsOf(rules: Rules): string[] {
	const {maze, census} = rules;
	const problems: string[] = [];
	if (maze.start < 0) problems.push('no start (type S)');
	if (!census.has('goal')) problems.push('no goal (type G)');
	for (const cell of cellsOf('pad')) {
		const pads = census.rooms(cell);
		if (pads.length === 1) problems.push(`lone pad ${symbolOf(cell)} at ${roomName(maze, pads[0]!)}`);
	}
	const lone = census.rooms(Cell.elevator).find(room => rules.ridesFrom(room).length === 0);
	if (lone !== undefined) problems.push(`lone elevator at ${roomName(maze, lone)}`);
	if (census.has('switch') !== census.has('gate')) {
		problems.push(census.has('gate') ? 'gates but no switch' : 'a switch but no gates');
	}
	return problems;
}

import {crossesEdge, neighbour, type Maze} from '../maze/maze.js';
import {Action, actionNames, isDirection, opposite, type Position} from '../maze/moves.js';
import {briefRefusals} from '../maze/refusals.js';
import {symbolOf} from '../maze/rooms.js';
import type {Rules} from '../maze/rules.js';
import type {Recording} from '../solve/recording.js';

/** A move from the room `from`, stepping off `off`, which is the same room or a linked pad. */
export type Link = {readonly from: number; readonly off: number; readonly action: Action; readonly to: number};

/** An edge of the graph or, with a reason, a direction in which there is none. */
export type Exit = Link & {readonly refusal?: string};

/** The first `most` exits of a position. Walls round a far pad are left out. */
export function exitsOf(rules: Rules, position: Position, most: number): Exit[] {
	const exits: Exit[] = [];
	const from = position.room;
	let looked = 0;
	rules.forEachMove(from, (off, action, to) => {
		const reason = rules.refusal(off, to, action, position.turn, position.flipped);
		const refusal = reason && briefRefusals[reason];
		if (reason === undefined || (refusal && off === from)) exits.push({from, off, action, to, refusal});
		return exits.length === most || ++looked === 8 * most;
	});
	return exits;
}

/** The edge that joins an entry to its parent. On the side that searches from a goal, it leads to the parent. */
export function linkOf(recording: Recording, entry: number): Link | undefined {
	const parent = recording.parents.at(entry);
	if (parent < 0) return undefined;
	const {rules} = recording;
	const [source, target] = recording.isBackward(entry) ? [entry, parent] : [parent, entry];
	const [position, to] = [recording.positionOf(source), recording.roomOf(target)];
	const links = [...actionNames.keys()]
		.map(index => ({
			from: position.room,
			off: neighbour(rules.maze, to, opposite(index as Action)),
			action: index as Action,
			to,
		}))
		.filter(({off, action}) => off >= 0 && typeof rules.attempt(position, {action, pad: off}) !== 'string');
	return links.find(({from, off}) => from === off) ?? links[0];
}

/** What is unusual about the way a move goes, if anything. */
export function mannerOf(maze: Maze, {from, off, action}: Link): string[] {
	if (!isDirection(action)) return [action === Action.wait ? 'by waiting' : 'by elevator'];
	return [
		...(off === from ? [] : [`through pad ${symbolOf(maze.cells[off]!)}`]),
		...(crossesEdge(maze, off, action) ? ['over the edge'] : []),
	];
}

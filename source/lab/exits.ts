import {symbolOf} from '../maze/cells.js';
import type {Rules} from '../maze/maze-rules.js';
import {neighbour, type Maze} from '../maze/maze.js';
import {Action, isDirection, wrapsOver, type Position, type Stride} from '../maze/moves.js';
import {isRefusal} from '../maze/rules/rule.js';
import type {Recording} from '../solve/recording.js';

/** A move from the room `from`, stepping off `off`, which is the same room or a linked pad. */
export type Passing = Stride & {readonly from: number};

/** An edge of the graph or, with a reason, a direction in which there is none. */
export type Exit = Passing & {readonly refusal?: string};

/** The first `most` exits of a position. Walls round a far pad are left out. */
export function exitsOf(rules: Rules, position: Position, most: number): Exit[] {
	const exits: Exit[] = [];
	const from = position.room;
	let looked = 0;
	rules.forEachMove(from, (off, action, beside) => {
		const result = rules.attempt(position, {action, pad: off});
		if (!isRefusal(result)) exits.push({from, off, action, to: result.room});
		else if (result.brief && off === from) exits.push({from, off, action, to: beside, refusal: result.brief});
		return exits.length === most || ++looked === 8 * most;
	});
	return exits;
}

/** The edge that joins an entry to its parent. On the side that searches from a goal, it leads to the parent. */
export function linkOf(recording: Recording, entry: number): Passing | undefined {
	const parent = recording.parents.at(entry);
	if (parent < 0) return undefined;
	const {rules} = recording;
	const [source, target] = recording.isBackward(entry) ? [entry, parent] : [parent, entry];
	const [position, to] = [recording.positionOf(source), recording.roomOf(target)];
	const stride = rules.strideTo(position, to);
	return stride && {...stride, from: position.room};
}

/** What is unusual about the way a move goes, if anything. */
export function mannerOf(maze: Maze, link: Passing): string[] {
	const {from, off, action, to} = link;
	if (!isDirection(action)) return [action === Action.wait ? 'by waiting' : 'by elevator'];
	return [
		...(off === from ? [] : [`through pad ${symbolOf(maze.cells[off]!)}`]),
		...(neighbour(maze, off, action) === to ? [] : ['sliding']),
		...(wrapsOver(link) ? ['over the edge'] : []),
	];
}

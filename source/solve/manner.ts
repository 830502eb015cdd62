import {symbolOf} from '../maze/cells.js';
import {neighbour, type Maze} from '../maze/maze.js';
import {Action, isDirection, wrapsOver, type Stride} from '../maze/moves.js';

/** A move from the room `from`, stepping off `off`, which is the same room or a linked pad. */
export type Passing = Stride & {readonly from: number};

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

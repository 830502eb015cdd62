import {symbolOf} from '../maze/cells.js';
import type {Maze} from '../maze/maze.js';
import {Action, isDirection} from '../maze/moves.js';
import {hasJumped, hasSlid, type MadeMove} from '../maze/outcome.js';

/** What is unusual about a move, in words, such as `['through pad 1', 'over the edge']`. A plain step has no notes. */
export function moveNotes(maze: Maze, made: MadeMove): string[] {
	const {action} = made.move;
	if (action === Action.wait) return ['by waiting'];
	if (!isDirection(action)) return ['by elevator'];

	const notes: string[] = [];
	if (hasJumped(made)) notes.push(`through pad ${symbolOf(maze.cells[made.steppedOff]!)}`);
	if (hasSlid(made)) notes.push('sliding');
	if (made.wrapped) notes.push('over the edge');
	return notes;
}

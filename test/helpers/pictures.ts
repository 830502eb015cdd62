import {readPicture} from '../../source/formats/picture/picture.js';
import {wayLines} from '../../source/formats/picture/way-line.js';
import {decodePicture} from '../../source/io/picture-file.js';
import {rulesOf} from '../../source/maze/maze-rules.js';
import {runChosen} from '../../source/solve/run.js';
import {MazeError} from '../../source/support/errors.js';
import {finish} from '../../source/support/task.js';
import {crosses} from './drawn-mazes.js';
import {projectPath} from './mazes.js';

/** What `amaze solve` finds in a picture's bytes. */
export async function solvePicture(bytes, options = {}) {
	const {maze, overlay, notes} = readPicture(await decodePicture(bytes), options);
	const route = finish(runChosen(rulesOf(maze), undefined, {})).route();
	return {
		steps: route?.actions.length,
		line: route && wayLines(overlay!, route.rooms)[0],
		notes,
		isGrid: !overlay!.clearance,
	};
}

/** Whether a point is no farther from the middle of a gap than the gap is wide. */
const isAt = ([[ax, ay], [bx, by]], {x, y}) =>
	Math.hypot(x - (ax + bx) / 2, y - (ay + by) / 2) <= Math.hypot(ax - bx, ay - by);

/** Right, refused, inexact (the true way, on a grid that was not seen as one) or wrong, and then why. */
export async function verdictOn({bytes, style, walls, doors, gaps, steps}) {
	let answer;
	try {
		answer = await solvePicture(bytes);
	} catch (error) {
		if (error instanceof MazeError) return ['refused', error.message];
		throw error;
	}
	const {line, isGrid} = answer;
	const notes = answer.notes.join('; ');
	if (!line) return style.isCut ? ['right'] : ['wrong', `no way was found: ${notes}`];
	if (style.isCut || walls.some(wall => crosses(line, wall))) return ['wrong', `through a wall: ${notes}`];
	if (!doors.every(door => crosses(line, door))) return ['wrong', `not the way: ${notes}`];
	if (!gaps.every(gap => isAt(gap, line[0]) || isAt(gap, line.at(-1))))
		return ['wrong', `an end is off its gap: ${notes}`];
	if (steps === undefined) return ['right'];
	if (!isGrid) return ['inexact', notes];
	return answer.steps === steps ? ['right'] : ['wrong', `${answer.steps} steps for ${steps}: ${notes}`];
}

export const picturePath = name => projectPath(`test/fixtures/pictures/${name}`);

export const mazeIn = async (bytes, options = {}) => readPicture(await decodePicture(bytes), options).maze;

/** The verdict on one of `odd-pictures.ts`. */
export async function verdictOnOdd({bytes, options, isRight}) {
	try {
		const answer = await solvePicture(bytes, options);
		if (answer.line && isRight?.(answer)) return ['right'];
		return ['wrong', `${answer.steps ?? 'no'} steps: ${answer.notes.join('; ')}`];
	} catch (error) {
		if (error instanceof MazeError) return ['refused', error.message];
		throw error;
	}
}

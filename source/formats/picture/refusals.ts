// The refusals that more than one step of reading can come to.
import {MazeError} from '../../support/errors.js';

export function noMazeError(why: string): MazeError {
	return new MazeError(`no maze was found in this picture: ${why}; expected walls that stand out from a plain floor`);
}

export function shadowError(): MazeError {
	return new MazeError('a shadow or a grey patch hides the walls in this picture; expected more even light');
}

export function ruledTableError(): MazeError {
	return new MazeError(
		'this picture is a ruled table, whose lines may not be walls; expected walls as dark tiles, or as lines with gaps',
	);
}

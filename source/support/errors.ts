/** Where in a file a fault lies. */
export type FilePlace = {
	/** From 1. */
	readonly line: number;
	/** From 1. */
	readonly column: number;
	/** The offending line, or the part of it that starts at `excerptColumn`. */
	readonly excerpt: string;
	/** The column at which `excerpt` starts, from 1. */
	readonly excerptColumn: number;
};

/**
 * Bad input or a request that cannot be met: something the user can mend, as opposed to a bug.
 *
 * @example
 * ```js
 * import {MazeError, parseMaze} from 'amaze-tui';
 *
 * try {
 *   parseMaze('1 3\nS?G\n');
 * } catch (error) {
 *   console.log(error instanceof MazeError, error.place.line, error.place.column);
 *   //=> true 2 2
 * }
 * ```
 */
export class MazeError extends Error {
	override readonly name: string = 'MazeError';
	/** Where in the text the fault lies, if it lies at one place. */
	readonly place: FilePlace | undefined;

	constructor(message: string, place?: FilePlace) {
		super(message);
		this.place = place;
	}
}

/** The input is sound, but past one of the stated limits. */
export class LimitError extends MazeError {
	override readonly name: string = 'LimitError';
}

/** The user-facing fault behind a thrown value, or else that value thrown again, since it is a bug. */
export function mazeErrorOrThrow(error: unknown): MazeError {
	if (error instanceof MazeError) return error;
	if (error instanceof RangeError && /allocation failed|Failed to allocate/i.test(error.message)) {
		return new LimitError('there is not enough memory for a maze of this size');
	}
	throw error;
}

import {MazeError} from '../../support/errors.js';
import type {Overlay} from './floor-plan.js';
import type {Picture} from './raster.js';

/** A picture that has been read, but for one or both of its ends. */
export type UnendedPicture = {
	readonly picture: Picture;
	readonly overlay: Overlay;
	readonly cells: Uint8Array;
	readonly start?: number;
	readonly goal?: number;
};

/** A refusal that a person can settle by pointing at the picture. */
export class PointingError extends MazeError {
	constructor(
		message: string,
		readonly unended: UnendedPicture,
	) {
		super(message);
	}
}

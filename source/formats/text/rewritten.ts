import type {FilePlace} from '../../support/errors.js';
import {LF} from './characters.js';
import {Source, type Span} from './source.js';

/** Lines put together from pieces of a file. Places in them are given as places in that file. */
export class Rewritten extends Source {
	private readonly origins: Int32Array;

	constructor(
		private readonly original: Source,
		lines: ReadonlyArray<readonly Span[]>,
	) {
		const length = lines.flat().reduce((sum, {start, end}) => sum + end - start, lines.length);
		super(new Uint8Array(length).fill(LF), false);
		this.origins = new Int32Array(length);
		let offset = 0;
		for (const pieces of lines) {
			for (const {start, end} of pieces) {
				this.bytes.set(original.bytes.subarray(start, end), offset);
				for (let origin = start; origin < end; origin++) this.origins[offset++] = origin;
			}
			this.origins[offset++] = pieces.at(-1)!.end;
		}
	}

	override lineOf(offset: number): number {
		return this.original.lineOf(this.originOf(offset));
	}

	override placeAt(offset: number): FilePlace {
		return this.original.placeAt(this.originOf(offset));
	}

	private originOf(offset: number): number {
		return this.origins[Math.min(offset, this.origins.length - 1)]!;
	}
}

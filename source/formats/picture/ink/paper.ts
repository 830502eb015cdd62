// The colour of bare paper at each place, which in a photo changes with the light.
import type {Picture} from '../raster.js';

type Colour = readonly [red: number, green: number, blue: number];

const PATCHES_ACROSS = 48;
const SMALLEST_PATCH = 12;
/** Light changes by less than this from one patch to the next. A greater step is the edge of something drawn. */
const GENTLE = 0.86;

const brightnessOf = ([red, green, blue]: Colour): number => red + green + blue;

export class Paper {
	private readonly size: number;
	private readonly cols: number;
	private readonly rows: number;
	private readonly colours: Colour[];

	/** `flip` is 255 to see the picture as its negative, and otherwise 0. */
	constructor(
		private readonly picture: Picture,
		private readonly flip: number,
	) {
		const {width, height} = picture;
		this.size = Math.max(SMALLEST_PATCH, Math.ceil(Math.sqrt(width * height) / PATCHES_ACROSS));
		[this.cols, this.rows] = [Math.ceil(width / this.size), Math.ceil(height / this.size)];
		this.colours = Array.from({length: this.cols * this.rows}, (_, patch) => this.lightestIn(patch));
		this.coverDrawnPatches();
	}

	/** Fills `gains` with what each byte of a row must be multiplied by to make the paper white. */
	gainsOfRow(y: number, gains: Float32Array): void {
		const {size, cols, rows, colours} = this;
		const down = Math.max(0, Math.min(rows - 1, y / size - 0.5));
		const [above, below, share] = [Math.floor(down) * cols, Math.ceil(down) * cols, down % 1];
		for (let channel = 0; channel < 3; channel++) {
			const gainAt = (col: number): number =>
				255 / Math.max(1, (1 - share) * colours[above + col]![channel]! + share * colours[below + col]![channel]!);
			for (let col = -1, x = 0; col < cols; col++) {
				let gain = gainAt(Math.max(0, col));
				const slope = (gainAt(Math.min(cols - 1, col + 1)) - gain) / size;
				for (const end = Math.min(this.picture.width, (col + 1.5) * size); x < end; x++, gain += slope)
					gains[3 * x + channel] = gain;
			}
		}
	}

	private lightestIn(patch: number): Colour {
		const {size, cols, flip} = this;
		const {width, height, data} = this.picture;
		// A patch at the far edge is moved back, so that it is never a sliver.
		const left = Math.max(0, Math.min(width - size, (patch % cols) * size));
		const top = Math.max(0, Math.min(height - size, Math.floor(patch / cols) * size));
		const stride = Math.floor(size / 12) | 1;
		const samples: Colour[] = [];
		for (let y = top; y < Math.min(height, top + size); y += stride) {
			for (let x = left; x < Math.min(width, left + size); x += stride) {
				const at = 3 * (y * width + x);
				samples.push([data[at]! ^ flip, data[at + 1]! ^ flip, data[at + 2]! ^ flip]);
			}
		}
		const lightest = Math.max(...samples.map(brightnessOf));
		const bare = samples.filter(sample => brightnessOf(sample) >= 0.9 * lightest);
		const meanOf = (channel: number): number => bare.reduce((sum, sample) => sum + sample[channel]!, 0) / bare.length;
		return [meanOf(0), meanOf(1), meanOf(2)];
	}

	/** Paper spreads from the lightest patch by gentle steps. The other patches take the colour of the nearest paper. */
	private coverDrawnPatches(): void {
		const {cols, colours} = this;
		const lightest = colours.reduce(
			(best, colour, patch) => (brightnessOf(colour) > brightnessOf(colours[best]!) ? patch : best),
			0,
		);
		const besides = (patch: number): number[] =>
			[patch - cols, patch + cols, patch % cols > 0 ? patch - 1 : -1, (patch + 1) % cols > 0 ? patch + 1 : -1].filter(
				other => other in colours,
			);
		const isGentle = (a: Colour, b: Colour): boolean =>
			a.every((part, channel) => Math.min(part, b[channel]!) >= GENTLE * Math.max(part, b[channel]!));

		const known = new Set([lightest]);
		for (const patch of known)
			for (const other of besides(patch)) if (isGentle(colours[patch]!, colours[other]!)) known.add(other);
		for (const patch of known) {
			for (const other of besides(patch)) {
				if (known.has(other)) continue;
				// Paper that a thick wall cuts off from the rest keeps its own colour.
				if (
					!isGentle(colours[patch]!, colours[other]!) &&
					brightnessOf(colours[other]!) < brightnessOf(colours[patch]!)
				)
					colours[other] = colours[patch]!;
				known.add(other);
			}
		}
	}
}

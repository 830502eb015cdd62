import {neighboursOf, type Picture} from '../raster.js';

/** Red, green and blue, by the number of the channel. */
type Colour = readonly number[];

const CHANNELS = [0, 1, 2];
const PATCHES_ACROSS = 48;
const SMALLEST_PATCH = 12;
const SAMPLES_ACROSS_A_PATCH = 12;
/** A sample is bare paper if it is at least this share as bright as the brightest in its patch. */
const BARE = 0.9;
/** Light dims to no less than this share from one patch to the next. A greater step is the edge of something drawn. */
const GENTLE = 0.86;
/** A glint covers at most a `share` of the picture. The paper is then `dwarfed` times as large, and not too dim beside it. */
const GLINT = {share: 0.02, dwarfed: 4, dimmestPaper: 0.6};

const brightnessOf = (colour: Colour): number => colour[0]! + colour[1]! + colour[2]!;

function isGentleStep(a: Colour, b: Colour): boolean {
	return CHANNELS.every(channel => Math.min(a[channel]!, b[channel]!) >= GENTLE * Math.max(a[channel]!, b[channel]!));
}

/**
 * The colour of bare paper at each place, which in a photo changes with the light.
 * It is measured in square patches, and blended between their centres.
 */
export class Paper {
	private readonly patchSize: number;
	/** How many patches there are across and down. */
	private readonly patches: {readonly width: number; readonly height: number};
	private readonly colours: Colour[];

	/** `flip` is 255 to see the picture as its negative, and otherwise 0. */
	constructor(
		private readonly picture: Picture,
		private readonly flip: number,
	) {
		const {width, height} = picture;
		this.patchSize = Math.max(SMALLEST_PATCH, Math.ceil(Math.sqrt(width * height) / PATCHES_ACROSS));
		this.patches = {width: Math.ceil(width / this.patchSize), height: Math.ceil(height / this.patchSize)};
		const patchCount = this.patches.width * this.patches.height;
		this.colours = Array.from({length: patchCount}, (_, patch) => this.lightestColourIn(patch));
		this.replaceDrawnPatches();
	}

	/** Fills `gains` with what each byte of a row must be multiplied by to make the paper white. */
	fillGainsOfRow(y: number, gains: Float32Array): void {
		const {patchSize} = this;
		const cols = this.patches.width;
		const row = Math.max(0, Math.min(this.patches.height - 1, y / patchSize - 0.5));
		for (const channel of CHANNELS) {
			let x = 0;
			// Each stretch runs from the centre of one patch to the centre of the next.
			for (let col = -1; col < cols; col++) {
				let gain = this.gainAt(row, Math.max(0, col), channel);
				const slope = (this.gainAt(row, Math.min(cols - 1, col + 1), channel) - gain) / patchSize;
				const end = Math.min(this.picture.width, (col + 1.5) * patchSize);
				for (; x < end; x++) {
					gains[3 * x + channel] = gain;
					gain += slope;
				}
			}
		}
	}

	/** `row` need not be whole. */
	private gainAt(row: number, col: number, channel: number): number {
		const above = this.colours[Math.floor(row) * this.patches.width + col]![channel]!;
		const below = this.colours[Math.ceil(row) * this.patches.width + col]![channel]!;
		const share = row % 1;
		return 255 / Math.max(1, (1 - share) * above + share * below);
	}

	private lightestColourIn(patch: number): Colour {
		const samples = this.samplesIn(patch);
		const lightest = Math.max(...samples.map(brightnessOf));
		const bare = samples.filter(sample => brightnessOf(sample) >= BARE * lightest);
		return CHANNELS.map(channel => bare.reduce((sum, sample) => sum + sample[channel]!, 0) / bare.length);
	}

	private samplesIn(patch: number): Colour[] {
		const {patchSize, flip} = this;
		const {width, height, data} = this.picture;
		// A patch at the far edge is moved back, so that it is never a sliver.
		const left = Math.max(0, Math.min(width - patchSize, (patch % this.patches.width) * patchSize));
		const top = Math.max(0, Math.min(height - patchSize, Math.floor(patch / this.patches.width) * patchSize));
		// The stride is made odd, so that it cannot land only on the walls of a maze with a pixel for a room.
		const stride = Math.floor(patchSize / SAMPLES_ACROSS_A_PATCH) | 1;

		const samples: Colour[] = [];
		for (let y = top; y < Math.min(height, top + patchSize); y += stride) {
			for (let x = left; x < Math.min(width, left + patchSize); x += stride) {
				const red = 3 * (y * width + x);
				samples.push([data[red]! ^ flip, data[red + 1]! ^ flip, data[red + 2]! ^ flip]);
			}
		}
		return samples;
	}

	/** The patches that are joined to one by gentle steps. */
	private patchesJoinedTo(first: number): Set<number> {
		const {patches, colours} = this;
		// A loop over a set also visits what is added on the way, so this is a breadth-first search.
		const joined = new Set([first]);
		for (const patch of joined) {
			for (const other of neighboursOf(patches, patch)) {
				if (isGentleStep(colours[patch]!, colours[other]!)) joined.add(other);
			}
		}
		return joined;
	}

	/** The lightest patch and those joined to it, unless they are only a glint beside a far larger light area. */
	private surePaper(): Set<number> {
		const brightness = this.colours.map(brightnessOf);
		const lightestFirst = [...brightness.keys()].toSorted((a, b) => brightness[b]! - brightness[a]!);
		const lightest = lightestFirst[0]!;
		const brightest = this.patchesJoinedTo(lightest);
		if (brightest.size > GLINT.share * brightness.length) return brightest;

		const light = lightestFirst[Math.floor(2 * GLINT.share * brightness.length)]!;
		const other = this.patchesJoinedTo(light);
		const isGlint =
			brightness[light]! > GLINT.dimmestPaper * brightness[lightest]! && other.size > GLINT.dwarfed * brightest.size;
		return isGlint ? other : brightest;
	}

	/** Patches that are covered by something drawn take the colour of the nearest paper. */
	private replaceDrawnPatches(): void {
		const {patches, colours} = this;
		const known = this.surePaper();
		for (const patch of known) {
			for (const other of neighboursOf(patches, patch)) {
				if (known.has(other)) continue;
				// Paper that a thick wall cuts off from the rest keeps its own colour.
				const isDarker = brightnessOf(colours[other]!) < brightnessOf(colours[patch]!);
				if (isDarker && !isGentleStep(colours[patch]!, colours[other]!)) colours[other] = colours[patch]!;
				known.add(other);
			}
		}
	}
}

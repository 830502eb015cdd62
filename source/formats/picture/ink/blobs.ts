// Connected-component labelling. It works on runs, which are stretches of like pixels in one row, so that bare paper
// costs no memory.
import {IntList} from '../../../support/int-list.js';
import type {Bounds, Plane} from '../raster.js';

/** A set of pixels that are all of one kind and all connected. */
export type Blob = Bounds & {
	readonly kind: number;
	readonly area: number;
	/** The length of its edges, in sides of pixels. */
	readonly outline: number;
	readonly holes: number;
	readonly firstRun: number;
};

type GrowingBlob = {-readonly [Key in keyof Blob]: Blob[Key]};

/** For each run: how many runs of its kind it touches in the row above, and along how many pixels. */
type Contacts = {readonly counts: IntList; readonly lengths: IntList};

const NO_RUN = -1;

/** All the blobs of a plane. Pixels that meet only at a corner are connected, unless `joinsCorners` is false. */
export class Blobs {
	readonly all: Blob[] = [];
	private readonly ys = new IntList();
	private readonly lefts = new IntList();
	private readonly rights = new IntList();
	/** At first each run's parent in a union-find forest. Once the blobs are gathered, the next run of its blob. */
	private readonly links = new IntList();
	private readonly kinds: Uint8Array;
	/** How many pixels two runs in neighbouring rows must overlap by, to be connected. */
	private readonly leastOverlap: number;

	/** `kindOf` sorts the 256 values of a byte into kinds. Pixels of kind 0 belong to no blob. */
	constructor(
		readonly plane: Plane,
		kindOf: (value: number) => number,
		{joinsCorners = true} = {},
	) {
		this.leastOverlap = joinsCorners ? 0 : 1;
		this.kinds = Uint8Array.from({length: 256}, (_, value) => kindOf(value));
		const contacts = {counts: new IntList(), lengths: new IntList()};
		let lastRowStart = 0;
		for (let y = 0; y < plane.height; y++) {
			const rowStart = this.ys.length;
			this.addRunsOfRow(y);
			this.joinRows(lastRowStart, rowStart, contacts);
			lastRowStart = rowStart;
		}
		this.gatherBlobs(contacts);
	}

	/** The blobs of the pixels whose values are above a threshold. */
	static above(plane: Plane, threshold: number): Blobs {
		return new Blobs(plane, value => (value > threshold ? 1 : 0));
	}

	/** `right` is just past the run's last pixel. */
	eachRun({firstRun}: Blob, visit: (y: number, left: number, right: number) => void): void {
		for (let run = firstRun; run !== NO_RUN; run = this.links.at(run)) {
			visit(this.ys.at(run), this.lefts.at(run), this.rights.at(run));
		}
	}

	placesOf(blob: Blob): number[] {
		const places: number[] = [];
		this.eachRun(blob, (y, left, right) => {
			for (let x = left; x < right; x++) places.push(y * this.plane.width + x);
		});
		return places;
	}

	private addRunsOfRow(y: number): void {
		const {kinds} = this;
		const {width, values} = this.plane;
		const rowPlace = y * width;
		let x = 0;
		while (x < width) {
			const left = x;
			const kind = kinds[values[rowPlace + x]!]!;
			while (x < width && kinds[values[rowPlace + x]!] === kind) x += 1;
			if (kind === 0) continue;
			this.links.push(this.ys.length);
			this.ys.push(y);
			this.lefts.push(left);
			this.rights.push(x);
		}
	}

	/** Joins each run of the newest row to those that it touches in the row above. Rows are named by their first runs. */
	private joinRows(rowAbove: number, row: number, contacts: Contacts): void {
		const {lefts, rights} = this;
		let firstNear = rowAbove;
		for (let run = row; run < lefts.length; run++) {
			const left = lefts.at(run);
			const right = rights.at(run);
			const kind = this.kindOfRun(run);
			let count = 0;
			let length = 0;
			while (firstNear < row && rights.at(firstNear) < left) firstNear += 1;
			for (let other = firstNear; other < row && lefts.at(other) <= right; other++) {
				const overlap = Math.min(right, rights.at(other)) - Math.max(left, lefts.at(other));
				if (overlap < this.leastOverlap || this.kindOfRun(other) !== kind) continue;
				count += 1;
				length += overlap;
				this.join(run, other);
			}
			contacts.counts.push(count);
			contacts.lengths.push(length);
		}
	}

	private kindOfRun(run: number): number {
		const {width, values} = this.plane;
		return this.kinds[values[this.ys.at(run) * width + this.lefts.at(run)]!]!;
	}

	/** The earlier root becomes the parent, so a run's parent always comes before it. */
	private join(run: number, other: number): void {
		const a = this.rootOf(run);
		const b = this.rootOf(other);
		this.links.set(Math.max(a, b), Math.min(a, b));
	}

	private rootOf(run: number): number {
		const {links} = this;
		let root = run;
		while (links.at(root) !== root) {
			const grandparent = links.at(links.at(root));
			links.set(root, grandparent);
			root = grandparent;
		}
		return root;
	}

	private gatherBlobs(contacts: Contacts): void {
		const {ys, lefts, rights, links} = this;
		const blobOfRun = new Int32Array(ys.length);
		for (let run = 0; run < ys.length; run++) {
			const parent = links.at(run);
			if (parent === run) {
				blobOfRun[run] = this.all.length;
				this.all.push(this.emptyBlobAt(run));
			} else {
				blobOfRun[run] = blobOfRun[parent]!;
			}

			const blob: GrowingBlob = this.all[blobOfRun[run]!]!;
			const length = rights.at(run) - lefts.at(run);
			blob.left = Math.min(blob.left, lefts.at(run));
			blob.right = Math.max(blob.right, rights.at(run));
			blob.bottom = ys.at(run) + 1;
			blob.area += length;
			blob.outline += 2 + 2 * (length - contacts.lengths.at(run));
			// Euler's formula: each contact beyond those that join the runs closes a loop.
			blob.holes += contacts.counts.at(run) - 1;
			links.set(run, blob.firstRun);
			blob.firstRun = run;
		}
	}

	private emptyBlobAt(run: number): Blob {
		return {
			left: this.lefts.at(run),
			right: this.rights.at(run),
			top: this.ys.at(run),
			bottom: this.ys.at(run),
			kind: this.kindOfRun(run),
			area: 0,
			outline: 0,
			holes: 1,
			firstRun: NO_RUN,
		};
	}
}

/** How thick a blob is on average, if it is made of lines. */
export function strokeWidthOf({area, outline}: Blob): number {
	return (2 * area) / outline;
}

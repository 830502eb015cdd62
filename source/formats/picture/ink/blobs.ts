// Joined pixels, found a run at a time so that bare paper costs no memory.
import {IntList} from '../../../support/int-list.js';
import type {Bounds, Plane} from '../raster.js';

export type InkBlob = Bounds & {
	/** What its pixels have in common. */
	readonly kind: number;
	readonly area: number;
	/** The length of its edges, in sides of pixels. */
	readonly outline: number;
	readonly holes: number;
	readonly firstRun: number;
};

type Growing = {-readonly [Key in keyof InkBlob]: InkBlob[Key]};

export class InkBlobs {
	readonly all: InkBlob[] = [];
	private readonly ys = new IntList();
	private readonly lefts = new IntList();
	private readonly rights = new IntList();
	/** For each run, an earlier one of the same blob or itself; afterwards, the blob's next run or -1. */
	private readonly links = new IntList();

	/** `kinds` gives the kind of each of the 256 values. Kind 0 is nothing, and diagonal neighbours are joined. */
	constructor({width, height, values}: Plane, kindOf: (value: number) => number) {
		const kinds = Uint8Array.from({length: 256}, (_, value) => kindOf(value));
		const {ys, lefts, rights, links} = this;
		const [contacts, overlaps] = [new IntList(), new IntList()];
		const kindOfRun = (run: number): number => kinds[values[ys.at(run) * width + lefts.at(run)]!]!;
		for (let y = 0, above = 0; y < height; y++) {
			const rowStart = ys.length;
			for (let x = 0; x < width;) {
				const [left, kind] = [x, kinds[values[y * width + x]!]!];
				while (x < width && kinds[values[y * width + x]!] === kind) x++;
				if (kind === 0) continue;
				const run = this.addRun(y, left, x);
				let [touched, shared] = [0, 0];
				while (above < rowStart && rights.at(above) < left) above++;
				for (let other = above; other < rowStart && lefts.at(other) <= x; other++) {
					if (kindOfRun(other) !== kind) continue;
					touched++;
					shared += Math.min(x, rights.at(other)) - Math.max(left, lefts.at(other));
					const [a, b] = [this.rootOf(run), this.rootOf(other)];
					links.set(Math.max(a, b), Math.min(a, b));
				}
				contacts.push(touched);
				overlaps.push(shared);
			}
			above = rowStart;
		}
		this.gather(contacts, overlaps, kindOfRun);
	}

	eachRun({firstRun}: InkBlob, visit: (y: number, left: number, right: number) => void): void {
		for (let run = firstRun; run >= 0; run = this.links.at(run))
			visit(this.ys.at(run), this.lefts.at(run), this.rights.at(run));
	}

	private addRun(y: number, left: number, right: number): number {
		const run = this.ys.length;
		this.ys.push(y);
		this.lefts.push(left);
		this.rights.push(right);
		this.links.push(run);
		return run;
	}

	private rootOf(run: number): number {
		const {links} = this;
		let root = run;
		for (; links.at(root) !== root; root = links.at(root)) links.set(root, links.at(links.at(root)));
		return root;
	}

	private gather(contacts: IntList, overlaps: IntList, kindOfRun: (run: number) => number): void {
		const {ys, lefts, rights, links} = this;
		const owners = new Int32Array(ys.length);
		for (let run = 0; run < ys.length; run++) {
			const [y, left, right] = [ys.at(run), lefts.at(run), rights.at(run)];
			const isNew = links.at(run) === run;
			owners[run] = isNew ? this.all.length : owners[links.at(run)]!;
			if (isNew)
				this.all.push({
					left,
					right,
					top: y,
					bottom: y,
					kind: kindOfRun(run),
					area: 0,
					outline: 0,
					holes: 1,
					firstRun: -1,
				});
			const blob: Growing = this.all[owners[run]!]!;
			blob.left = Math.min(blob.left, left);
			blob.right = Math.max(blob.right, right);
			blob.bottom = y + 1;
			blob.area += right - left;
			blob.outline += 2 + 2 * (right - left - overlaps.at(run));
			// Euler's formula: each contact beyond those that join the runs closes a loop.
			blob.holes += contacts.at(run) - 1;
			links.set(run, blob.firstRun);
			blob.firstRun = run;
		}
	}
}

/** A copy of `array` with room for `length` items. */
export function grown<Items extends Int32Array | Uint8Array | Float64Array>(array: Items, length: number): Items {
	const larger = new (array.constructor as new (length: number) => Items)(length);
	larger.set(array);
	return larger;
}

// An index is split by its bits into a page and a place within that page.
const PAGE_BITS = 14;
const PAGE_SIZE = 1 << PAGE_BITS;

/** A growing list of 32-bit integers. It grows by pages, so a long list is never held twice. */
export class IntList {
	length = 0;
	/** The first page starts small, since most lists stay short. */
	private readonly pages: Int32Array[] = [new Int32Array(16)];

	push(value: number): void {
		const page = this.length >>> PAGE_BITS;
		if (page === this.pages.length) {
			this.pages.push(new Int32Array(PAGE_SIZE));
		} else if (page === 0 && this.length === this.pages[0]!.length) {
			this.pages[0] = grown(this.pages[0]!, this.length * 4);
		}
		this.set(this.length, value);
		this.length += 1;
	}

	pop(): number {
		this.length -= 1;
		return this.at(this.length);
	}

	at(index: number): number {
		return this.pages[index >>> PAGE_BITS]![index & (PAGE_SIZE - 1)]!;
	}

	last(): number {
		return this.at(this.length - 1);
	}

	set(index: number, value: number): void {
		this.pages[index >>> PAGE_BITS]![index & (PAGE_SIZE - 1)] = value;
	}

	toArray(): Int32Array {
		if (this.pages.length === 1) return this.pages[0]!.slice(0, this.length);
		const array = new Int32Array(this.length);
		for (let start = 0; start < this.length; start += PAGE_SIZE) {
			array.set(this.pages[start >>> PAGE_BITS]!.subarray(0, this.length - start), start);
		}
		return array;
	}
}

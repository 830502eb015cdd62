import {cellOf, symbolOf} from '../../../../maze/cells.js';
import {isNativeSpelling} from '../../../native/native-symbols.js';
import {isEndGiven, type End, type Pair, type ReadOptions} from '../../../stages.js';
import {nonBlank, type Line} from '../../lines/line.js';
import {isText} from '../../lines/prose.js';
import {widthBy} from '../numbers.js';
import {DOORS, KEYS} from './grid-clues.js';

/** What may follow a row of a native file on its line: a comment or a setting. */
const remark = /\s(\/\/|#{1,3}\s+[A-Za-z]|[A-Za-z]{4,}\s*:).*/;
const oneWordComment = /^#\s+[^#.\s]+$/;
/** Every character beyond ASCII is counted under this one code. */
const NON_ASCII = 0x80;
/** One character that is no native room is more likely a slip than another format. */
const MOST_SLIPS = 1;

/** By character code: 1 for a character that is neither a native room nor a space. */
const isUnknownCode = Uint8Array.from({length: NON_ASCII + 1}, (_, code) => {
	const symbol = symbolOf(code);
	return /\s/.test(symbol) || isNativeSpelling(symbol) ? 0 : 1;
});

/** The signs that the rows under a size are not those of a native file. Their symbols are counted once, at the start. */
export class UnderSizeClues {
	private readonly rows: string[];
	/** By character code, how often it occurs. */
	private readonly counts = new Int32Array(NON_ASCII + 1);
	private unknownCount = 0;

	constructor(
		lines: readonly Line[],
		private readonly size: Pair,
		private readonly options: ReadOptions,
	) {
		const rowLines = nonBlank(lines).filter(line => isRow(line, size));
		this.rows = rowLines.map(({text}) => text.replace(remark, ''));
		for (const row of this.rows) {
			this.countCharacters(row);
			// That settles it, so the rest of a large file need not be counted.
			if (this.hasOtherSymbols) break;
		}
	}

	/** X's among native walls are a marked way, which has an error of its own. */
	get isReport(): boolean {
		return this.rows.some(row => row.includes('X')) && this.rows.some(row => row.includes('#'));
	}

	get hasOtherSymbols(): boolean {
		return this.unknownCount > MOST_SLIPS;
	}

	get hasSpacesForFloor(): boolean {
		if (this.has('.') || this.unknownCount > 0) return false;
		const width = widthBy(this.size, this.rows.length);
		return this.rows.some(row => row.trim().length === width && row.trim().includes(' '));
	}

	/** Whoever writes F for the goal may mean something else by D or a digit too. */
	get hasFAndSpecialRooms(): boolean {
		if (!this.has('Ff') || this.has('Gg')) return false;
		return this.counts.some((count, code) => count > 0 && /[^#.SF\s]/i.test(symbolOf(code)));
	}

	/** Elevators come on several floors, so an E in just one row of a maze with no goal is the exit. */
	get mayHaveEForGoal(): boolean {
		if (!this.has('E') || !this.lacks('goal', 'GgFf') || this.unknownCount > 0) return false;
		return this.rows.filter(row => row.includes('E')).length === 1;
	}

	/** Keys with no door, or doors with no key, may be somebody's letters for the ends that the maze lacks. */
	get mayHaveKeysForEnds(): boolean {
		return this.lacks('start', 'Ss') && this.lacks('goal', 'GgFf') && this.has(KEYS) !== this.has(DOORS);
	}

	/** Whether an end is needed, and neither one of its letters nor a flag gives it. */
	private lacks(end: End, letters: string): boolean {
		return !this.options.unfinished && !isEndGiven(this.options, end) && !this.has(letters);
	}

	private has(symbols: string): boolean {
		return symbols.split('').some(symbol => this.counts[cellOf(symbol)]! > 0);
	}

	private countCharacters(row: string): void {
		const {counts} = this;
		let unknown = 0;
		for (let index = 0; index < row.length; index++) {
			const code = Math.min(row.charCodeAt(index), NON_ASCII);
			counts[code]! += 1;
			unknown += isUnknownCode[code]!;
		}
		this.unknownCount += unknown;
	}
}

function isRow(line: Line, size: Pair): boolean {
	if (oneWordComment.test(line.head)) return false;
	if (!isText(line.head)) return true;
	// Keys and doors can spell a word, and mud a fence.
	const text = line.text.trim();
	const isAsLongAsRow = text.length === size.first || text.length === size.second;
	return isAsLongAsRow && text.split('').every(symbol => /\s/.test(symbol) || isNativeSpelling(symbol));
}

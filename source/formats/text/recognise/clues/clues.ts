import {formatNames, type TextFormat} from '../../../format-names.js';
import {parseNative} from '../../../native/native.js';
import {wallSuspectIn, type WallSuspect} from '../../../native/wall-suspect.js';
import {isEndGiven, type Body, type Grid, type ReadOptions} from '../../../stages.js';
import {nearestNonBlank, type Line} from '../../lines/line.js';
import {layOut, meaningOf, type LaidOut} from '../../parse/formats.js';
import type {Sheet} from '../../parse/sheet.js';
import {gridEnd} from '../edge-rows.js';
import type {FileParts} from '../file-parts.js';
import {formatAt} from '../format-at.js';
import {noNumbers, withoutNumbers, type Numbered} from '../numbers.js';
import {hasDigitWalls, headsFrom} from '../openings.js';
import {GridClues} from './grid-clues.js';
import {ShapeClues} from './shape-clues.js';
import {TableClues} from './table-clues.js';
import {UnderSizeClues} from './under-size-clues.js';

/** A format, or a step on the way to one. 'other walls' is a native file with one of its special rooms for the wall. */
export type Kind = TextFormat | 'sized' | 'rows' | 'other walls';

/** What a parser is given, apart from what depends on the format. */
export type Source = Pick<Body, 'options' | 'hasExactSpaces' | 'scratch'>;

/** A function that works its value out on the first call, and then remembers it. */
function once<Value>(compute: () => Value): () => Value {
	let known: {value: Value} | undefined;
	return () => {
		known ??= {value: compute()};
		return known.value;
	};
}

/**
 * The facts about a text that the table in `guesses.ts` goes by. A file may be huge, so nothing is worked out until a
 * row asks for it, and nothing costly is worked out twice.
 */
export class Clues {
	readonly options: ReadOptions;
	readonly opening: TextFormat;
	private readonly sheets = new Map<TextFormat, Sheet>();
	private readonly layouts = new Map<TextFormat, LaidOut>();

	/** `cleanGrid` is for a native file that has been read already, by the short cut. */
	constructor(
		private readonly parts: FileParts,
		private readonly source: Source,
		private readonly cleanGrid?: Grid,
	) {
		this.options = source.options;
		this.opening = parts.opening;
	}

	// The text as lines.

	get hasDigitWalls(): boolean {
		return hasDigitWalls(headsFrom(this.parts.lines, 0));
	}

	/** The size and the places of the ends, and the lines without them. */
	get numbers(): Numbered {
		return this.findNumbers();
	}

	get underSize(): UnderSizeClues {
		return this.findUnderSize();
	}

	/** The format that the rows open like, below any size. */
	get rowsOpening(): TextFormat | undefined {
		return this.findRowsOpening();
	}

	/** Pacman's walls round an S or an A, with no P, are somebody's own grid. */
	get hasStartButNoPacman(): boolean {
		const has = (pattern: RegExp): boolean => this.findRows().some(({text}) => pattern.test(text));
		return !has(/p/i) && has(/[sa]/i);
	}

	get hasBoxLines(): boolean {
		const top = this.findTopText();
		return /[│┃║]/.test(top) && /[─━═]/.test(top);
	}

	get hasBarsAndUnderscores(): boolean {
		const top = this.findTopText();
		return top.includes('|') && top.includes('_') && !top.includes('#');
	}

	/** Rows of other digits could be pads, but a 0 is no native room. */
	get isOnlyDigitsWithZero(): boolean {
		const top = this.findTopText();
		return /^\d+$/.test(top) && top.includes('0');
	}

	private readonly findNumbers = once(() => {
		const {lines, wordsUnderSize} = this.parts;
		// These rows would themselves be taken for lines of numbers.
		if (this.opening === 'hex' || this.hasDigitWalls) return noNumbers(lines);
		return withoutNumbers(lines, wordsUnderSize);
	});

	private readonly findUnderSize = once(() => new UnderSizeClues(this.numbers.lines, this.numbers.size!, this.options));

	private readonly findRowsOpening = once(() => {
		const {lines, size} = this.numbers;
		return size ? formatAt(lines, nearestNonBlank(lines, 0)) : this.opening;
	});

	private readonly findRows = once((): Line[] => this.numbers.lines.slice(0, gridEnd(this.numbers.lines)));
	private readonly findTopText = once(() => headsFrom(this.findRows(), 0).join(''));

	// The text as a native file.

	get native(): Grid {
		return this.findNative();
	}

	/** A header that counts floors, or flags that name symbols, leave nothing to suspect. */
	get wallSuspect(): WallSuspect | undefined {
		return this.findWallSuspect();
	}

	private readonly findNative = once(
		() => this.cleanGrid ?? parseNative({...this.source, lines: this.parts.lines, isNamed: false}),
	);

	private readonly findWallSuspect = once(() => {
		const {native} = this;
		return native.isSurelyNative || this.options.symbols ? undefined : wallSuspectIn(native);
	});

	// The text as a sheet of symbols.

	get table(): TableClues {
		const isStartPlaced = isEndGiven(this.options, 'start') || this.numbers.ends.length > 0;
		return new TableClues(this.sheetAs('table'), this.body, isStartPlaced);
	}

	get grid(): GridClues {
		return new GridClues(this.laidOutAs('grid'), this.options);
	}

	shapeAs(kind: Kind): ShapeClues {
		const {above, lines, below} = this.parts;
		return new ShapeClues(this.laidOutAs(kind), this.body, () => [...above, ...lines, ...below]);
	}

	/** The sheet of symbols that a format makes of the rows, and what it takes them to mean. */
	laidOutAs(kind: Kind): LaidOut {
		const format = formatNames.find(name => name === kind);
		if (format === undefined) throw new Error(`"${kind}" is not a format`);
		let laidOut = this.layouts.get(format);
		if (laidOut === undefined) {
			laidOut = meaningOf(format, this.sheetAs(format), this.body);
			this.layouts.set(format, laidOut);
		}
		return laidOut;
	}

	private sheetAs(format: TextFormat): Sheet {
		// A status grid is laid out as any table is.
		const layout = format === 'status' ? 'table' : format;
		let sheet = this.sheets.get(layout);
		if (sheet === undefined) {
			sheet = layOut(layout, this.body);
			this.sheets.set(layout, sheet);
		}
		return sheet;
	}

	private get body(): Body {
		const {lines, size} = this.numbers;
		return {...this.source, lines, size, isNamed: false};
	}
}

import type {TextFormat} from '../../format-names.js';
import {isRooms} from '../../native/native-symbols.js';
import {nearestNonBlank, type Line} from '../lines/line.js';
import {isOneSignRepeated, isProse, isSetting, isText, isUnderline} from '../lines/prose.js';
import {gridStart} from './edge-rows.js';
import {fenceEnd, isAsWideAsNext} from './fences.js';
import {formatAt} from './format-at.js';
import {headsFrom, startsWithSize} from './openings.js';

/** How the maze opens, and its lines: from `start` up to a closing fence or the end of the file. */
export type Located = {readonly opening: TextFormat; readonly start: number; readonly end: number};

/** Lines that open no format and are not words. They are the top of a plain grid, unless they turn out to be a banner. */
type Unclaimed = {
	/** Whether each is one sign over and over, as the edge of a banner is. */
	readonly mayBeBanner: boolean;
	/** Whether words have come after the first of them. */
	readonly hasWords: boolean;
};

/** Lines to look through for the start of a maze. */
const MOST_LINES_ABOVE = 1000;
/** The formats whose first line is unmistakably their first. The rows of any other may begin further up. */
const FORMATS_WITH_FIXED_TOP: readonly TextFormat[] = ['native', 'movingai', 'hex'];

/** Finds the maze among titles, banners and fences, by reading down the file until a line must be part of one. */
export function locate(file: readonly Line[]): Located {
	const located = new Locator(file).find();
	if (located) return located;
	const expected = 'expected a size such as "5 10" and then the rows of a maze';
	const first = file[nearestNonBlank(file, 0)];
	if (first === undefined) throw file[0]!.error(`the file is empty; ${expected}`, 0);
	throw first.error(`there is no maze in this text; ${expected}`);
}

class Locator {
	/** The index after the last line that is known not to belong to the maze. */
	private textEnd = 0;
	/** The index after the line that opens a fence, or 0 if none has. */
	private fenceStart = 0;
	private unclaimed: Unclaimed | undefined;

	/** Once a fence opens, `lines` is cut off where it closes. */
	constructor(private lines: readonly Line[]) {}

	find(): Located | undefined {
		let index = nearestNonBlank(this.lines, 0);
		for (let count = 0; index >= 0 && count < MOST_LINES_ABOVE; count++) {
			const located = this.readLine(index);
			if (located) return located;
			const next = nearestNonBlank(this.lines, index + 1);
			// A blank line after rules with words among them shows that they were a banner.
			const isBannerOver = this.unclaimed?.mayBeBanner && this.unclaimed.hasWords && next > index + 1;
			if (isBannerOver) this.skipThrough(index);
			index = next;
		}
		const hasLinesLeft = nearestNonBlank(this.lines, this.textEnd) >= 0;
		return hasLinesLeft ? this.rowsFrom(this.textEnd, 'grid') : undefined;
	}

	/** Gives the maze if this line settles where it is, and otherwise takes note of the line. */
	private readLine(index: number): Located | undefined {
		const heads = headsFrom(this.lines, index);
		if (this.unclaimed === undefined && isCountOfMazes(heads)) {
			this.skipThrough(index);
			return undefined;
		}
		const opening = formatAt(this.lines, index);
		if (opening && this.believes(opening, heads)) return this.mazeOpeningAt(index, opening);
		if (this.entersFence(index) || this.passesText(index)) return undefined;

		const line = heads[0]!;
		const hasStart = /[SsA]/.test(line) && !isAboveHeader(heads);
		if (hasStart) return this.rowsFrom(this.textEnd, 'grid');
		const {mayBeBanner = true, hasWords = false} = this.unclaimed ?? {};
		this.unclaimed = {mayBeBanner: mayBeBanner && isOneSignRepeated(line), hasWords};
		return undefined;
	}

	/** Below rows of a plain grid, a line that opens like a format is only another row, unless it is a size. */
	private believes(opening: TextFormat, heads: readonly string[]): boolean {
		if (this.unclaimed === undefined) return true;
		// Numbers with no rows after them are the places of the ends of the grid above.
		if (heads.every(head => /^\(?\d+[\s,]+\d[\d\s,()]*$/.test(head) || isText(head))) return false;
		return opening === 'native' || this.unclaimed.mayBeBanner;
	}

	private mazeOpeningAt(index: number, opening: TextFormat): Located {
		if (FORMATS_WITH_FIXED_TOP.includes(opening)) return {opening, start: index, end: this.lines.length};
		// A line of walls above this one is part of the maze, unless words set it apart.
		return this.rowsFrom(this.unclaimed?.hasWords ? index : this.textEnd, opening);
	}

	private rowsFrom(index: number, opening: TextFormat): Located {
		return {opening, start: Math.max(this.fenceStart, gridStart(this.lines, index)), end: this.lines.length};
	}

	/** If the first fence of the file opens here, only what is inside it is looked at from now on. */
	private entersFence(index: number): boolean {
		if (this.fenceStart > 0) return false;
		const end = fenceEnd(this.lines, index, this.isBelowRows);
		if (end === undefined) return false;
		this.lines = this.lines.slice(0, end);
		this.fenceStart = index + 1;
		this.skipThrough(index);
		return true;
	}

	/** Takes note of a line of words or decoration. False for any other line. */
	private passesText(index: number): boolean {
		const {head} = this.lines[index]!;
		if (!isProse(head) && !isSetting(head) && !isDecoration(head)) return false;
		// Right under a row that is as wide, `~~~~` or `====` is a row of mud or ice.
		const isRow = this.isBelowRows && isDecoration(head) && isRooms(head) && isAsWideAsNext(this.lines, index, -1);
		if (isRow) this.unclaimed = {mayBeBanner: false, hasWords: false};
		else if (this.unclaimed) this.unclaimed = {...this.unclaimed, hasWords: true};
		else this.skipThrough(index);
		return true;
	}

	private get isBelowRows(): boolean {
		return this.unclaimed !== undefined && !this.unclaimed.hasWords;
	}

	/** Settles that no line up to this one belongs to the maze. */
	private skipThrough(index: number): void {
		this.textEnd = index + 1;
		this.unclaimed = undefined;
	}
}

/** An underline, the brace that opens a JSON object, or a spreadsheet's empty row or note of its separator. */
const isDecoration = (line: string): boolean => isUnderline(line) || /^(\{|[,;]+|sep=.?)$/.test(line);

/** A heading such as "CASE 1" is all room letters, and only a header soon after tells it from a row with a start. */
function isAboveHeader(heads: readonly string[]): boolean {
	return [1, 2, 3].some(index => /^\d+[\s,x]+\d/.test(heads[index] ?? '') && startsWithSize(heads.slice(index)));
}

/** Contests open with a count or a case number. Above a row of walls, 0 and 1 can be no size. */
function isCountOfMazes([first = '', second = '']: readonly string[]): boolean {
	return /^[01]$/.test(first) && second.length > 1 && !/^\d/.test(second);
}

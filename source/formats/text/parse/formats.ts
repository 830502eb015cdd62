// The list of text formats. Each is read in the same three steps:
//
//   lines ─ layOut ▶ a sheet of the file's own symbols ─ meaningOf ▶ with a legend ─ toGrid ▶ a grid of rooms
import {MazeError} from '../../../support/errors.js';
import {listed} from '../../../support/text.js';
import {formatNames, type FormatName, type TextFormat} from '../../format-names.js';
import {parseNative} from '../../native/native.js';
import type {Body, Grid, Pair} from '../../stages.js';
import {Line} from '../lines/line.js';
import {headerIn, headsFrom, isBrokenHeader} from '../recognise/openings.js';
import {boxSheet} from './box.js';
import {drawingSheet} from './drawing.js';
import {gridSheet, type GridStyle} from './grid-layout.js';
import {gridMeaning} from './grid-legend.js';
import {hexSheet} from './hex.js';
import {WalledCells} from './lattice.js';
import {headerlessMeaning, latticeMeaning, movingAiMeaning, pacmanMeaning, type Meaning} from './legends.js';
import {movingAiSheet} from './moving-ai.js';
import type {Sheet} from './sheet.js';
import {statusMeaning, tableMeaning} from './table-legends.js';
import {tableSheet} from './table.js';
import {translate} from './translate.js';
import {underscoreSheet} from './underscores.js';

/** What messages say about a format. */
type Words = {
	/** As in "read as a status grid". */
	readonly title: string;
	/** How the format writes its ends, where it has a way to. */
	readonly start?: string;
	readonly goal?: string;
	/** Said when a flag puts an end on a wall, where the user may take the wall's symbol for something else. */
	readonly wallHint?: string;
};

/** A format is a way to lay its lines out as a sheet of symbols, and what those mean. */
type Format = Words & {
	readonly sheet: (body: Body) => Sheet;
	readonly meaning: (sheet: Sheet, body: Body) => Meaning;
};

/** A sheet with its meaning, which can still be questioned before it is turned into rooms. */
export type LaidOut = Meaning & {readonly format: TextFormat; readonly sheet: Sheet};

const plainStyle: GridStyle = {walls: '#%█*Xx', dotsAreFloor: true, floors: 'if likely'};
const nativeStyle: GridStyle = {walls: '#', dotsAreFloor: true, floors: 'if alike', isWide: false};
const pacmanStyle: GridStyle = {walls: '%', dotsAreFloor: false, floors: 'never', isWide: false};

const plainGrid = {start: 'an S or A', goal: 'a G, E, F or B', meaning: gridMeaning};
const walledCells = {start: 'an S', goal: 'a G', meaning: latticeMeaning};

const formats: Readonly<Record<TextFormat, Format>> = {
	// This row is for native rooms with no header. A file that has one goes to `parseNative`.
	native: {
		title: 'a native maze',
		start: 'one S',
		goal: 'at least one G',
		// Naming this format says what the symbols are, but not that the spaces round them are rooms.
		sheet: body => gridSheet({...body, isNamed: false}, nativeStyle),
		meaning: headerlessMeaning,
	},
	status: {
		title: 'a status grid',
		goal: 'a 6 (or a single 5) for the exit',
		wallHint: '1 and 2 are read as walls',
		sheet: tableSheet,
		meaning: statusMeaning,
	},
	grid: {...plainGrid, title: 'a plain grid', sheet: body => gridSheet(body, plainStyle)},
	wide: {...plainGrid, title: 'a grid of wide rooms', sheet: body => gridSheet(body, {...plainStyle, isWide: true})},
	table: {
		title: 'a 0/1 table',
		start: 'an S',
		goal: 'a G, F or E',
		wallHint: '1 is read as a wall, so if it is floor here, add --open 1',
		sheet: tableSheet,
		meaning: tableMeaning,
	},
	pacman: {
		title: 'a Pacman layout',
		start: 'a P',
		goal: 'a dot',
		sheet: body => gridSheet(body, pacmanStyle),
		meaning: pacmanMeaning,
	},
	movingai: {title: 'a Moving AI map', sheet: movingAiSheet, meaning: movingAiMeaning},
	drawing: {...walledCells, title: 'a wall drawing', sheet: drawingSheet},
	box: {...walledCells, title: 'a box drawing', sheet: boxSheet},
	underscores: {...walledCells, title: 'a maze of _ and |', sheet: underscoreSheet},
	hex: {...walledCells, title: 'hex digits of walls', start: 'an entry', goal: 'an exit as x,y', sheet: hexSheet},
};

const pictureWords: Words = {title: 'a picture', wallHint: '--start-pixel and --goal-pixel count in pixels'};

export const wordsFor = (name: FormatName): Words => (name === 'picture' ? pictureWords : formats[name]);

/** The format that the user's word names. */
export function formatNamed(word: string): TextFormat {
	const name = formatNames.find(each => each === word.trim().toLowerCase());
	if (name) return name;
	throw new MazeError(`unknown format "${word}"; expected ${listed(formatNames, 'or')}`);
}

/** All three steps, for a format that the user has named. */
export function parseNamed(format: TextFormat, body: Body): Grid {
	const heads = headsFrom(body.lines, 0);
	if (format === 'native' && (headerIn(heads) || isBrokenHeader(heads))) return parseNative(body);
	return toGrid(meaningOf(format, layOut(format, body), body));
}

export function layOut(format: TextFormat, body: Body): Sheet {
	if (body.lines.every(line => line.isBlank)) {
		const line = body.lines[0] ?? new Line('', 1);
		throw line.error('there are no rooms here; expected the rows of a maze');
	}
	const sheet = formats[format].sheet(body);
	if (body.size) cutIntoRows(sheet, body.size);
	return sheet;
}

/** A grid that was saved on one line has no rows but those that its size gives it. */
function cutIntoRows(sheet: Sheet, {first: rows, second: cols}: Pair): void {
	const isAllInOneRow = sheet.rows === 1 && sheet.floors === 1 && sheet.cols === rows * cols;
	if (!isAllInOneRow || rows === 1 || cols === 1) return;
	sheet.setSize({rows, cols, floors: 1});
	sheet.notes.push(`its one line is cut into ${rows} rows of ${cols}`);
}

export function meaningOf(format: TextFormat, sheet: Sheet, body: Body): LaidOut {
	return {...formats[format].meaning(sheet, body), format, sheet};
}

/** Turns the sheet's symbols into rooms, in place. */
export function toGrid({format, sheet, legend, fault, notes, goalNote, perimeter}: LaidOut): Grid {
	const rooms = translate(sheet, legend, fault);
	const hasCells = sheet instanceof WalledCells;
	return {...rooms, format, hasCells, goalNote, perimeter, notes: [...notes, ...rooms.notes]};
}

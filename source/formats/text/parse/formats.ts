import {MazeError} from '../../../support/errors.js';
import {listed} from '../../../support/text.js';
import {formatNames, type FormatName, type TextFormat} from '../../format-names.js';
import {parseNative} from '../../native/native.js';
import type {Body, Grid} from '../../stages.js';
import {Line} from '../lines/line.js';
import {headerIn, headsFrom, isBrokenHeader} from '../recognise/openings.js';
import {tableSheet} from './cells.js';
import {drawingSheet} from './drawing.js';
import {GridLayout, type GridStyle} from './grid-layout.js';
import {hexSheet} from './hex.js';
import {WalledCells} from './lattice.js';
import {
	gridMeaning,
	headerlessMeaning,
	latticeMeaning,
	movingAiMeaning,
	pacmanMeaning,
	statusMeaning,
	tableMeaning,
	type Meaning,
} from './legends.js';
import {boxSheet, underscoreSheet} from './line-art.js';
import {movingAiSheet} from './moving-ai.js';
import type {Sheet} from './sheet.js';
import {translate} from './translate.js';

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
type Format = Words & {readonly sheet: (body: Body) => Sheet; readonly meaning: (sheet: Sheet, body: Body) => Meaning};

const laidOut =
	(style: GridStyle) =>
	(body: Body): Sheet =>
		new GridLayout(body, {...style, walls: body.options.symbols?.wall ?? style.walls}).sheet();

const plainStyle: GridStyle = {walls: '#%█*Xx', dotsAreFloor: true, floors: 'if likely'};
const grid = {start: 'an S or A', goal: 'a G, E, F or B', meaning: gridMeaning};
const cells = {start: 'an S', goal: 'a G', meaning: latticeMeaning};

// prettier-ignore
const formats: Readonly<Record<TextFormat, Format>> = {
	native: {title: 'a native maze', start: 'one S', goal: 'at least one G', meaning: headerlessMeaning, sheet: body => laidOut({walls: '#', dotsAreFloor: true, floors: 'if alike', isWide: false})({...body, isNamed: false})},
	status: {title: 'a status grid', goal: 'a 6 (or a single 5) for the exit', wallHint: '1 and 2 are read as walls', sheet: tableSheet, meaning: statusMeaning},
	grid: {title: 'a plain grid', ...grid, sheet: laidOut(plainStyle)},
	wide: {title: 'a grid of wide rooms', ...grid, sheet: laidOut({...plainStyle, isWide: true})},
	table: {title: 'a 0/1 table', start: 'an S', goal: 'a G, F or E', wallHint: '1 is read as a wall, so if it is floor here, add --open 1', sheet: tableSheet, meaning: tableMeaning},
	pacman: {title: 'a Pacman layout', start: 'a P', goal: 'a dot', sheet: laidOut({walls: '%', dotsAreFloor: false, floors: 'never', isWide: false}), meaning: pacmanMeaning},
	movingai: {title: 'a Moving AI map', sheet: movingAiSheet, meaning: movingAiMeaning},
	drawing: {title: 'a wall drawing', ...cells, sheet: drawingSheet},
	box: {title: 'a box drawing', ...cells, sheet: boxSheet},
	underscores: {title: 'a maze of _ and |', ...cells, sheet: underscoreSheet},
	hex: {title: 'hex digits of walls', start: 'an entry', goal: 'an exit as x,y', sheet: hexSheet, meaning: latticeMeaning},
};

export const wordsFor = (name: FormatName): Words =>
	name === 'picture'
		? {
				title: 'a picture',
				wallHint: '--start-pixel and --goal-pixel count in pixels',
			}
		: formats[name];

export function formatNamed(text: string): TextFormat {
	const name = formatNames.find(each => each === text.trim().toLowerCase());
	if (name) return name;
	throw new MazeError(`unknown format "${text}"; expected ${listed(formatNames, 'or')}`);
}

export function parse(name: TextFormat, body: Body, laidOutAlready?: Sheet): Grid {
	const heads = headsFrom(body.lines, 0);
	if (heads.length === 0)
		throw (body.lines[0] ?? new Line('', 1)).error('there are no rooms here; expected the rows of a maze');
	if (name === 'native' && (!body.isNamed || headerIn(heads) || isBrokenHeader(heads))) return parseNative(body);
	const sheet = laidOutAlready ?? formats[name].sheet(body);
	const {legend, notes = [], fault, ...more} = formats[name].meaning(sheet, body);
	const rooms = translate(sheet, legend, fault);
	return {
		...rooms,
		...more,
		format: name,
		hasCells: sheet instanceof WalledCells,
		notes: [...notes.filter(note => note !== false), ...rooms.notes],
	};
}

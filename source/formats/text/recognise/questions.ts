// The words of the questions and notes in the table of `guesses.ts`. Each question names the flags that answer it.
import {typeOf} from '../../../maze/rooms.js';
import {MazeError} from '../../../support/errors.js';
import {grouped, shellWord} from '../../../support/text.js';
import {isNativeSpelling} from '../../native/native-symbols.js';
import {nativeLegend} from '../../native/native.js';
import type {End} from '../../stages.js';
import {remarkFault} from '../parse/grid-legend.js';
import {askWhatSymbolsMean} from '../parse/legends.js';
import {cellIn, SymbolsError} from '../parse/translate.js';
import type {Clues} from './clues/clues.js';
import type {GridClues} from './clues/grid-clues.js';
import type {ShapeClues} from './clues/shape-clues.js';

export function borderIsWallNote({wallSuspect}: Clues): string {
	const {symbol, roomName} = wallSuspect!;
	return `${symbol} lines the border, so it is a wall (--format native: ${roomName})`;
}

export function suspectIsRoomNote({wallSuspect}: Clues): string {
	const {symbol, roomName} = wallSuspect!;
	const room = roomName === 'ice' ? roomName : `a ${roomName}`;
	return `${symbol} is ${room} (--wall ${shellWord(symbol)}: a wall)`;
}

export function whetherSuspectIsWall({wallSuspect, native}: Clues): MazeError {
	const {symbol, roomName} = wallSuspect!;
	const answers = `--wall ${shellWord(symbol)}: a wall; --format native: ${roomName}`;
	const message = `there is no # here, so "${symbol}" may be meant for the walls; expected a flag to say (${answers})`;
	return new MazeError(message, native.top);
}

export function aboutColumnNumbers({table}: Clues): MazeError {
	const message = 'this row numbers the columns; expected rooms only (--format status reads it as rooms)';
	return new MazeError(message, table.sheet.top);
}

export function whetherBorderIsPath({table}: Clues): MazeError {
	const fault = 'lines the border, so it may be a wall (--format status: path)';
	return askWhatSymbolsMean(table.sheet, table.sheet.firstSighting(table.pathRoundBorder!), fault);
}

export function whetherLoneNumberIsEnd({table}: Clues): MazeError {
	const number = table.loneNumber!;
	const fault = `occurs once, so it may be an end (--format status: ${number === '2' ? 'a wall' : 'path'})`;
	return askWhatSymbolsMean(table.sheet, table.sheet.firstSighting(number), fault);
}

export function forSize({sheet, format, squarestSize}: ShapeClues): MazeError {
	const fault = `all ${grouped(sheet.cols)} rooms are in one row, which walls cut in pieces`;
	// Under a size, native symbols are a native file, whose rows must be parted.
	const isNative = sheet.count(sheet.symbols.filter(symbol => !isNativeSpelling(symbol)).join('')) < 2;
	const example = squarestSize ? `, such as "${squarestSize.rows} ${squarestSize.cols}"` : '';
	const forRectangle = isNative ? 'a line for each row' : `its size on a line above${example}`;
	return new MazeError(`${fault}; expected ${forRectangle} (--format ${format}: one row)`, sheet.top);
}

export function whichDigitIsFloor({sheet}: ShapeClues): MazeError {
	const message =
		'0 lines the border, so it may be the wall; expected --open 1 if 1 is floor, or --wall 1 if it is not';
	return new SymbolsError(message, sheet.top, sheet);
}

/** Asks about the first of some symbols that would be read as a special room. */
export function aboutSpecialRoom(grid: GridClues, symbols: string, reason: string): MazeError {
	const {sheet} = grid;
	const sighting = grid.firstSpecial(symbols)!;
	const remark = remarkFault(sighting);
	if (remark) return sighting.line.error(remark, sighting.index);
	const format = sheet.has('Ff') && !sheet.has('Gg') && sheet.has('#') ? 'native' : 'grid';
	const {name} = typeOf(cellIn(nativeLegend, sighting.symbol)!)!;
	return askWhatSymbolsMean(sheet, sighting, `is in doubt, since ${reason} (--format ${format}: ${name})`);
}

export function missingEndReason(end: End): string {
	return `the maze has no ${end}, which is ${end === 'start' ? 'an S' : 'a G'} or --${end} ROW,COL`;
}

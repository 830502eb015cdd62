// oxlint-disable no-control-regex
import type {Point} from '../../board/paint/surface.js';

/** What the left button did. */
export type Click = Point & {readonly kind: 'press' | 'drag' | 'release'};

/** One notch of the wheel. `by` is 1 for down or right, and -1 for up or left. */
export type Wheel = Point & {readonly kind: 'scroll' | 'pan' | 'zoom'; readonly by: 1 | -1};

export type Mouse = Click | Wheel;

/** A report's numbers. Its column and line count from 1. */
type Report = {readonly code: number; readonly column: number; readonly line: number; readonly isRelease: boolean};

// The bits of a report's code.
const BUTTON_BITS = 3;
const SHIFT = 4;
const CTRL = 16;
const MOTION = 32;
const WHEEL = 64;

const LEFT_BUTTON = 0;
/** The old form does not say which button was let go. */
const NO_BUTTON = 3;
/** The wheel's four buttons are up, down, left and right. */
const WHEEL_LEFT = 2;
/** The old form adds this to each number, to make it a printable character. */
const OLD_OFFSET = 32;

/** The form that amaze asks for: `ESC [ < code ; column ; line`, and then `M`, or `m` for a release. */
function readSgrReport(sequence: string): Report | undefined {
	const match = /^\u001B\[<(\d+);(\d+);(\d+)([Mm])$/.exec(sequence);
	if (match === null) return undefined;
	const [, code, column, line, ending] = match;
	return {code: Number(code), column: Number(column), line: Number(line), isRelease: ending === 'm'};
}

/** The form that GNU screen still sends: `ESC [ M`, and a character for each number. */
function readOldReport(sequence: string): Report | undefined {
	const match = /^\u001B\[M(.)(.)(.)$/s.exec(sequence);
	if (match === null) return undefined;
	const [code, column, line] = match.slice(1).map(character => character.codePointAt(0)! - OLD_OFFSET);
	return {code: code!, column: column!, line: line!, isRelease: (code! & BUTTON_BITS) === NO_BUTTON};
}

function wheelKind(code: number): Wheel['kind'] {
	if (code & CTRL) return 'zoom';
	const isSideways = (code & BUTTON_BITS) >= WHEEL_LEFT;
	return code & SHIFT || isSideways ? 'pan' : 'scroll';
}

/** Reads a terminal's mouse report. Gives undefined for any other input, and for the other buttons. */
export function mouseOf(sequence: string): Mouse | undefined {
	const report = readSgrReport(sequence) ?? readOldReport(sequence);
	if (report === undefined) return undefined;
	const {code} = report;
	const point = {x: report.column - 1, y: report.line - 1};
	const button = code & BUTTON_BITS;
	if (code & WHEEL) return {...point, kind: wheelKind(code), by: button % 2 === 0 ? -1 : 1};
	if (report.isRelease) return {...point, kind: 'release'};
	if (button !== LEFT_BUTTON || code >= WHEEL) return undefined;
	return {...point, kind: code & MOTION ? 'drag' : 'press'};
}

// oxlint-disable no-control-regex
import type {Point} from '../../board/paint/surface.js';

/** Of the left button or the wheel. `by` is 1 for down or right, and -1 for up or left. */
export type Mouse = Point &
	({readonly kind: 'press' | 'drag' | 'release'} | {readonly kind: 'scroll' | 'pan' | 'zoom'; readonly by: 1 | -1});

const [SHIFT, CTRL, MOTION, WHEEL] = [4, 16, 32, 64];

/** Reads a mouse report in SGR's form, or in the old one that GNU screen still sends. */
export function mouseOf(sequence: string): Mouse | undefined {
	const sgr = /^\u001B\[<(\d+);(\d+);(\d+)[Mm]$/.exec(sequence)?.slice(1).map(Number);
	const old = /^\u001B\[M(.)(.)(.)$/s
		.exec(sequence)
		?.slice(1)
		.map(byte => byte.codePointAt(0)! - 32);
	const [code, column, line] = sgr ?? old ?? [];
	if (code === undefined) return undefined;
	const point = {x: column! - 1, y: line! - 1};
	const button = code & 3;
	if (code & WHEEL) {
		const kind = code & CTRL ? 'zoom' : code & SHIFT || button > 1 ? 'pan' : 'scroll';
		return {...point, kind, by: button % 2 === 0 ? -1 : 1};
	}
	if (sgr ? sequence.endsWith('m') : button === 3) return {...point, kind: 'release'};
	return button === 0 && code < WHEEL ? {...point, kind: code & MOTION ? 'drag' : 'press'} : undefined;
}

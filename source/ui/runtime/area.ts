import type {DOMElement} from 'ink';
import type {Rect} from '../../board/paint/surface.js';

/** The body's line: the one under the header. */
const BODY = 1;

/**
 * Where a line of Ink's frame is on the screen. Ink's cost is by the line, so a body that is all cells is kept one line
 * high in its tree, and takes all the lines that the frame lacks.
 */
export const stretched = (line: number, lines: number, screenLines: number): number =>
	line > BODY ? line + Math.max(0, screenLines - lines) : line;

/** The part of the screen that flexbox has given a box. */
export function areaOf(box: DOMElement, screenLines: number): Rect {
	let [x, top, lines] = [0, 0, 0];
	for (let node: DOMElement | undefined = box; node?.yogaNode; node = node.parentNode) {
		x += node.yogaNode.getComputedLeft();
		top += node.yogaNode.getComputedTop();
		lines = node.yogaNode.getComputedHeight();
	}
	const {width, height} = box.yogaNode!.getComputedLayout();
	const y = stretched(top, lines, screenLines);
	return {x, y, width, height: stretched(top + height, lines, screenLines) - y};
}

// Ink's cost grows with the lines of its frame. So a screen whose body is all cells keeps that body one line high in Ink's
// tree, and the lines that the frame then lacks are given to the body here, by moving the footer down.
import type {DOMElement} from 'ink';
import type {Rect} from '../../board/paint/surface.js';

/** The body starts on the line under the header. */
const BODY_LINE = 1;

/** The line of the screen on which a line of Ink's frame is shown. */
export function screenLineOf(line: number, frameLines: number, screenLines: number): number {
	if (line <= BODY_LINE) return line;
	return line + Math.max(0, screenLines - frameLines);
}

/** The part of the screen that flexbox has given a box. */
export function areaOf(box: DOMElement, screenLines: number): Rect {
	let x = 0;
	let top = 0;
	let frameLines = 0;
	// Each place is counted from the parent's corner, and the last parent is the whole frame.
	for (let node: DOMElement | undefined = box; node?.yogaNode; node = node.parentNode) {
		x += node.yogaNode.getComputedLeft();
		top += node.yogaNode.getComputedTop();
		frameLines = node.yogaNode.getComputedHeight();
	}
	const {width, height} = box.yogaNode!.getComputedLayout();
	const y = screenLineOf(top, frameLines, screenLines);
	const bottom = screenLineOf(top + height, frameLines, screenLines);
	return {x, y, width, height: bottom - y};
}

import type {DOMElement} from 'ink';
import {useLayoutEffect, useRef, useState, type RefObject} from 'react';
import type {Rect} from '../../board/paint/surface.js';
import {useLayer, useSize} from '../contexts.js';
import {areaOf} from '../runtime/area.js';

export type MeasuredBox = {readonly box: RefObject<DOMElement | null>; readonly area: Rect};

function isSameArea(a: Rect, b: Rect): boolean {
	return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

/** A ref for a box, and the area that flexbox has given it. That is empty in the first render, which is never shown. */
export function useMeasuredBox(): MeasuredBox {
	const box = useRef<DOMElement>(null);
	const [area, setArea] = useState<Rect>({x: 0, y: 0, width: 0, height: 0});
	const {height} = useSize();
	const {isShown} = useLayer();
	// oxlint-disable-next-line react/exhaustive-deps -- Any commit can move a box.
	useLayoutEffect(() => {
		if (!isShown || box.current === null) return;
		const measured = areaOf(box.current, height);
		if (!isSameArea(measured, area)) setArea(measured);
	});
	return {box, area};
}

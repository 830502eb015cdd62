import type {DOMElement} from 'ink';
import {useLayoutEffect, useRef, useState, type RefObject} from 'react';
import type {Rect} from '../../board/paint/surface.js';
import {useLayer, useSize} from '../contexts.js';
import {areaOf} from '../runtime/area.js';

export type MeasuredBox = {readonly box: RefObject<DOMElement | null>; readonly area: Rect};

/** A ref for a box, and the area that flexbox has given it. That is empty in the first render, which is never shown. */
export function useMeasuredBox(): MeasuredBox {
	const box = useRef<DOMElement>(null);
	const [area, setArea] = useState<Rect>({x: 0, y: 0, width: 0, height: 0});
	const {height} = useSize();
	const {isShown} = useLayer();
	// oxlint-disable-next-line react/exhaustive-deps -- Any commit can move a box.
	useLayoutEffect(() => {
		const now = isShown && box.current ? areaOf(box.current, height) : area;
		if (JSON.stringify(now) !== JSON.stringify(area)) setArea(now);
	});
	return {box, area};
}

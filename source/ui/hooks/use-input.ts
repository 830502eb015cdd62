import type {DOMElement} from 'ink';
import {useEffectEvent, useLayoutEffect, type RefObject} from 'react';
import {useLayer, useServices, useSize} from '../contexts.js';
import {areaOf} from '../runtime/area.js';
import type {Controls} from '../runtime/dispatcher.js';
import type {Mouse} from '../runtime/mouse.js';

/** Hands keys and pastes to these controls while their screen is on top. */
export function useControls(controls: Controls): void {
	const {dispatcher} = useServices();
	const {isTop} = useLayer();
	useLayoutEffect(() => {
		if (isTop) dispatcher.setControls(controls);
	});
}

/** Takes the mouse over a box, with points counted from its corner. */
export function useMouse(box: RefObject<DOMElement | null>, onMouse: (mouse: Mouse) => void): void {
	const {mouseTargets} = useServices().dispatcher;
	const {isTop, isShown} = useLayer();
	const {height} = useSize();
	const handle = useEffectEvent(onMouse);
	useLayoutEffect(() => {
		const target = {area: () => areaOf(box.current!, height), handle: (mouse: Mouse) => handle(mouse)};
		if (isTop && isShown && box.current) mouseTargets.add(target);
		return () => {
			mouseTargets.delete(target);
		};
	}, [mouseTargets, box, isTop, isShown, height]);
}

/** Calls back whenever the input pauses. */
export function useIdle(callback: () => void): void {
	const {listeners} = useServices().dispatcher.idleTimer;
	const onIdle = useEffectEvent(callback);
	useLayoutEffect(() => {
		const listener = (): void => onIdle();
		listeners.add(listener);
		return () => {
			listeners.delete(listener);
		};
	}, [listeners]);
}

/** Calls back as the screen closes, or the program ends. */
export function useOnLeaving(callback: () => void): void {
	const onLeaving = useEffectEvent(callback);
	useLayoutEffect(() => {
		return () => onLeaving();
	}, []);
}

import {useLayoutEffect, useRef, useSyncExternalStore} from 'react';
import {useLayer, useServices} from '../contexts.js';
import {spokenLabel, type Binding} from '../runtime/keys.js';

/**
 * Tells a screen reader of the screen that is on top. `opening` is said whenever the screen comes to the top, and `text`
 * then, after each key, and whenever it changes. Empty text is passed over.
 */
export function useSpeech(text: string, opening: () => string): void {
	const {options, dispatcher} = useServices();
	const {isTop} = useLayer();
	const input = useSyncExternalStore(dispatcher.subscribe, () => options.onSpeak && dispatcher.lastInput);
	const said = useRef<{text: string; input: unknown}>(undefined);
	useLayoutEffect(() => {
		const {onSpeak} = options;
		if (!isTop) said.current = undefined;
		if (!isTop || !onSpeak) return undefined;
		// A key can take several renders to settle, and only the last is worth saying.
		const turn = setImmediate(() => {
			if (said.current === undefined) onSpeak(opening());
			if (text && (text !== said.current?.text || input !== said.current.input)) onSpeak(text);
			said.current = {text, input};
		});
		return () => clearImmediate(turn);
	});
}

/** The keys that the footer offers. */
export const keysInWords = (bindings: readonly Binding[]): string =>
	`Keys: ${bindings
		.filter(({hint, when}) => hint && when !== false)
		.map(binding => `${spokenLabel(binding)} ${binding.hint!.trim()}`)
		.join(', ')}.`;

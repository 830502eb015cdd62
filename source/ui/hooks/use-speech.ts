import {useLayoutEffect, useRef, useSyncExternalStore} from 'react';
import {useLayer, useServices} from '../contexts.js';
import type {HandledInput} from '../runtime/dispatcher.js';
import {isInFooter, spokenLabel, type Binding} from '../runtime/keys.js';

type Said = {readonly text: string; readonly input: HandledInput | undefined};

/**
 * Tells a screen reader of the screen that is on top. `opening` is said whenever the screen comes to the top. `text` is
 * said after that, after each key, and whenever it changes, unless it is empty.
 */
export function useSpeech(text: string, opening: () => string): void {
	const {options, dispatcher} = useServices();
	const {onSpeak} = options;
	const {isTop} = useLayer();
	const input = useSyncExternalStore(dispatcher.subscribe, () => (onSpeak ? dispatcher.lastInput : undefined));
	const lastSaid = useRef<Said>(undefined);

	useLayoutEffect(() => {
		if (!isTop || !onSpeak) {
			lastSaid.current = undefined;
			return undefined;
		}
		// A key can take several renders to settle, and only the last is worth saying.
		const afterRenders = setImmediate(() => {
			const last = lastSaid.current;
			if (last === undefined) onSpeak(opening());
			const isNew = text !== last?.text || input !== last.input;
			if (text !== '' && isNew) onSpeak(text);
			lastSaid.current = {text, input};
		});
		return () => clearImmediate(afterRenders);
	});
}

/** The keys that the footer offers. */
export function keysInWords(bindings: readonly Binding[]): string {
	const keys = bindings.filter(isInFooter).map(binding => `${spokenLabel(binding)} ${binding.hint!.trim()}`);
	return `Keys: ${keys.join(', ')}.`;
}

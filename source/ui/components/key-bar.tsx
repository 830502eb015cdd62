import {Box, type DOMElement} from 'ink';
import {useRef, useSyncExternalStore, type ReactElement} from 'react';
import {say, stress, type Phrase} from '../../board/paint/phrase.js';
import {useServices} from '../contexts.js';
import {useMouse} from '../hooks/use-input.js';
import {isInFooter, labelOf, type Binding} from '../runtime/keys.js';
import {StyledText} from './line.js';

const GAP = '  ';
/** The last two keys of a screen are help and Esc, and they are the last to be dropped. */
const CLOSING_KEYS = 2;
const keysOfArrows: Record<string, string | undefined> = {'←': 'left', '↑': 'up', '↓': 'down', '→': 'right'};

/** Of its label, its hint and the gap after them. */
function widthOf(binding: Binding): number {
	return `${labelOf(binding)} ${binding.hint}${GAP}`.length;
}

function lineWidth(bindings: readonly Binding[]): number {
	return bindings.reduce((sum, binding) => sum + widthOf(binding), 0) - GAP.length;
}

/** Drops keys from the end until the line fits, and pinned ones only when no others are left. */
function keysThatFit(bindings: readonly Binding[], width: number): Binding[] {
	const shown = bindings.filter(isInFooter);
	while (shown.length > 1 && lineWidth(shown) > width) {
		const lastUnpinned = shown.findLastIndex(({isPinned}) => !isPinned);
		const lastPinned = Math.max(0, shown.length - CLOSING_KEYS - 1);
		shown.splice(lastUnpinned >= 0 ? lastUnpinned : lastPinned, 1);
	}
	return shown;
}

/** The key that a click on some column of the line stands for. */
function keyUnder(shown: readonly Binding[], column: number): string | undefined {
	let left = 0;
	for (const binding of shown) {
		if (column < left + widthOf(binding)) return keyOfLabel(binding, column - left);
		left += widthOf(binding);
	}
	return undefined;
}

/** Of several keys under one label, the one that was clicked. A click on the hint is the first, unless they are arrows. */
function keyOfLabel(binding: Binding, column: number): string | undefined {
	const label = labelOf(binding);
	if (/[←↑↓→]/.test(label)) {
		const arrow = keysOfArrows[label[column] ?? ''];
		return arrow === undefined ? undefined : binding.keys.find(key => key.endsWith(arrow));
	}
	if (column >= label.length) return binding.keys[0];
	const wordsBefore = label.slice(0, column).split(' ').length - 1;
	const word = label.split(' ')[wordsBefore]!;
	return binding.keys.includes(word) ? word : binding.keys[0];
}

function phrasesOf(binding: Binding): Phrase[] {
	const label = stress(labelOf(binding), 'accent');
	if (!binding.isOn) return [label, say(` ${binding.hint}`, 'muted')];
	return [{...label, text: `${label.text} ${binding.hint}`, inverse: true}];
}

/** One line of the keys that apply now, as many as fit. A click presses one. */
export function KeyBar({bindings, width}: {bindings: readonly Binding[]; width: number}): ReactElement {
	const {dispatcher} = useServices();
	const strayLetter = useSyncExternalStore(dispatcher.subscribe, () => dispatcher.lastInput.strayLetter);
	const box = useRef<DOMElement>(null);
	const shown = keysThatFit(bindings, width);

	useMouse(box, ({kind, x}) => {
		const key = keyUnder(shown, x);
		if (kind === 'press' && key !== undefined) dispatcher.pressNext(key);
	});

	const phrases = strayLetter
		? [say(`${strayLetter} is no key here. The arrows work in any layout, and ? lists the keys.`, 'warning')]
		: shown.flatMap((binding, index) => [say(index > 0 ? GAP : ''), ...phrasesOf(binding)]);
	return (
		<Box ref={box} height={1} flexShrink={0}>
			<StyledText phrases={phrases} />
		</Box>
	);
}

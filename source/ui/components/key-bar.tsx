import {Box, type DOMElement} from 'ink';
import {useRef, useSyncExternalStore, type ReactElement} from 'react';
import {say, stress} from '../../board/paint/phrase.js';
import {useServices} from '../contexts.js';
import {useMouse} from '../hooks/use-input.js';
import {labelOf, type Binding} from '../runtime/keys.js';
import {StyledText} from './line.js';

const GAP = '  ';
const keysOfArrows: Record<string, string | undefined> = {'←': 'left', '↑': 'up', '↓': 'down', '→': 'right'};

const widthOf = (bindings: readonly Binding[]): number =>
	bindings.reduce((sum, binding) => sum + labelOf(binding).length + 1 + binding.hint!.length + GAP.length, 0);

/** The last of those that are not pinned go first. The two at the end, help and Esc, go last of all. */
function fitting(bindings: readonly Binding[], width: number): Binding[] {
	const shown = bindings.filter(({hint, when}) => hint && when !== false);
	while (shown.length > 1 && widthOf(shown) - GAP.length > width) {
		const loose = shown.findLastIndex(({isPinned}) => !isPinned);
		shown.splice(loose < 0 ? Math.max(0, shown.length - 3) : loose, 1);
	}

	return shown;
}

/** Of several keys under one label, the one that was clicked. A click on the hint is the first, unless they are directions. */
function keyAt(binding: Binding, column: number): string | undefined {
	const label = labelOf(binding);
	const arrow = keysOfArrows[label[column]!];
	if (/[←↑↓→]/.test(label)) return arrow && binding.keys.find(key => key.endsWith(arrow));
	const word = column < label.length && label.split(' ')[label.slice(0, column).split(' ').length - 1];
	return binding.keys.find(key => key === word) ?? binding.keys[0];
}

/** One line of the keys that apply now, as many as fit. A click presses one. */
export function KeyBar({bindings, width}: {bindings: readonly Binding[]; width: number}): ReactElement {
	const {dispatcher} = useServices();
	const box = useRef<DOMElement>(null);
	const shown = fitting(bindings, width);
	useMouse(box, ({kind, x}) => {
		const index = shown.findIndex((_, each) => x < widthOf(shown.slice(0, each + 1)));
		const key = index >= 0 && keyAt(shown[index]!, x - widthOf(shown.slice(0, index)));
		if (kind === 'press' && key) dispatcher.pressNext(key);
	});
	const hints = shown.flatMap((binding, index) => [
		say(index > 0 ? GAP : ''),
		{...stress(labelOf(binding), 'accent'), inverse: binding.isOn},
		binding.isOn ? {...stress(` ${binding.hint}`, 'accent'), inverse: true} : say(` ${binding.hint}`, 'muted'),
	]);
	const strayLetter = useSyncExternalStore(dispatcher.subscribe, () => dispatcher.lastInput.strayLetter);
	const stray =
		strayLetter &&
		say(`${strayLetter} is no key here. The arrows work in any layout, and ? lists the keys.`, 'warning');
	return (
		<Box ref={box} height={1} flexShrink={0}>
			<StyledText phrases={stray ? [stray] : hints} />
		</Box>
	);
}

import {Box, type DOMElement} from 'ink';
import {useRef, type ReactElement} from 'react';
import {say, stress} from '../../render/phrase.js';
import {useServices} from '../contexts.js';
import {useMouse} from '../hooks/use-input.js';
import {labelOf, type Binding} from '../input/keys.js';
import {Line} from './line.js';

const GAP = '  ';
const keysOfArrows: Record<string, string | undefined> = {'←': 'left', '↑': 'up', '↓': 'down', '→': 'right'};

const widthOf = (bindings: readonly Binding[]): number =>
	bindings.reduce((sum, binding) => sum + labelOf(binding).length + 1 + binding.hint!.length + GAP.length, 0);

/** The last of those that are not pinned go first. */
function fitting(bindings: readonly Binding[], width: number): Binding[] {
	const shown = bindings.filter(({hint, when}) => hint && when !== false);
	while (shown.length > 1 && widthOf(shown) - GAP.length > width)
		shown.splice(
			Math.max(
				0,
				shown.findLastIndex(({isPinned}) => !isPinned),
			),
			1,
		);
	return shown;
}

/** Of several keys under one label, the one that was clicked; and for a click on the hint, the first. */
function keyAt(binding: Binding, column: number): string {
	const label = labelOf(binding);
	const word = label.split(' ')[label.slice(0, column).split(' ').length - 1];
	const meant = column < label.length ? [keysOfArrows[label[column]!], word] : [];
	return meant.find(key => key && binding.keys.includes(key)) ?? binding.keys[0]!;
}

/** One line of the keys that apply now, as many as fit. A click presses one. */
export function KeyBar({bindings, width}: {bindings: readonly Binding[]; width: number}): ReactElement {
	const {dispatcher} = useServices();
	const box = useRef<DOMElement>(null);
	const shown = fitting(bindings, width);
	useMouse(box, ({kind, x}) => {
		const index = shown.findIndex((_, each) => x < widthOf(shown.slice(0, each + 1)));
		if (kind === 'press' && index >= 0)
			dispatcher.push({key: keyAt(shown[index]!, x - widthOf(shown.slice(0, index)))});
	});
	return (
		<Box ref={box} height={1} flexShrink={0}>
			<Line
				phrases={shown.flatMap((binding, index) => [
					stress((index > 0 ? GAP : '') + labelOf(binding), 'accent'),
					say(` ${binding.hint}`, 'muted'),
				])}
			/>
		</Box>
	);
}

import {Box} from 'ink';
import type {ReactElement} from 'react';
import {tones} from '../../render/theme.js';
import {Line} from './line.js';

/** A name and its value, as in `Steps 4`. */
export type Fact = readonly [name: string, value: string | number];

/** Below this width the program's name is left out. */
const NARROW = 60;
const SHORTEST_TITLE = 5;

/** The title on the left and facts on the right. When space is short, the last facts go and then the title shrinks. */
export function Header({title, facts, width}: {title: string; facts: readonly Fact[]; width: number}): ReactElement {
	const name = width < NARROW ? '' : 'amaze  ';
	const lengthOf = (shown: readonly Fact[]): number => shown.reduce((sum, fact) => sum + fact.join(' ').length + 3, 0);
	const shown = facts.filter(
		(_, index) => index === 0 || lengthOf(facts.slice(0, index + 1)) + name.length + SHORTEST_TITLE <= width,
	);
	return (
		<Box justifyContent="space-between">
			<Line
				spans={[
					{text: name, colour: tones.accent, bold: true},
					{text: title, bold: true},
				]}
			/>
			<Box flexShrink={0}>
				<Line
					spans={shown.flatMap(([label, value]) => [
						{text: `   ${label} `, colour: tones.muted},
						{text: String(value), bold: true},
					])}
				/>
			</Box>
		</Box>
	);
}

import {Box} from 'ink';
import type {ReactElement} from 'react';
import {tones} from '../../render/theme.js';
import {Line} from './line.js';

/** A name and its value, as in `Steps 4`. */
export type Fact = readonly [name: string, value: string | number];

const NAME = 'amaze';
const SHORTEST_TITLE = 10;

/** The title on the left and facts on the right. When space is short, the last facts go and then the title shrinks. */
export function Header({title, facts, width}: {title: string; facts: readonly Fact[]; width: number}): ReactElement {
	const lengthOf = (shown: readonly Fact[]): number => shown.reduce((sum, fact) => sum + fact.join(' ').length + 3, 0);
	const shown = facts.filter(
		(_, index) => index === 0 || lengthOf(facts.slice(0, index + 1)) + NAME.length + SHORTEST_TITLE <= width,
	);
	return (
		<Box justifyContent="space-between">
			<Line
				spans={[
					{text: NAME, colour: tones.accent, bold: true},
					{text: `  ${title}`, bold: true},
				]}
			/>
			<Box flexShrink={0}>
				<Line
					spans={shown.flatMap(([name, value]) => [
						{text: `   ${name} `, colour: tones.muted},
						{text: String(value), bold: true},
					])}
				/>
			</Box>
		</Box>
	);
}

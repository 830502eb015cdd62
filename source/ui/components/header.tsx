import {Box} from 'ink';
import type {ReactElement} from 'react';
import stringWidth from 'string-width';
import {lengthOf, say, stress, type Fact} from '../../board/paint/phrase.js';
import {useSize} from '../contexts.js';
import {StyledText} from './line.js';

export type HeaderProps = {
	readonly title: string;
	/** The title shrinks to make space for these. */
	readonly facts?: readonly Fact[];
	/** Shown only in what the whole title leaves. */
	readonly extras?: readonly Fact[];
};

const NAME = ' amaze ';
/** Below this width the program's name is left out. */
const NARROW = 60;
const SHORTEST_TITLE = 5;

export const shownFacts = (facts: readonly Fact[] = []): Fact[] =>
	facts.filter(([, value]) => value !== false && value !== undefined);

const widthOf = (fact: Fact): number => fact.join(' ').length + 3;

export function Header({title, facts = [], extras = []}: HeaderProps): ReactElement {
	const {width} = useSize();
	const titleWidth = stringWidth(title.slice(0, width));
	// The program's name is the first thing to go.
	const needed = shownFacts(facts).reduce((sum, fact) => sum + widthOf(fact), Math.min(titleWidth, 16));
	const name =
		width < Math.max(NARROW, needed + NAME.length + 3) ? [] : [{...stress(NAME, 'accent'), inverse: true}, say(' ')];
	let spare = width - 2 - lengthOf(name);
	const shown: Fact[] = [];
	for (const fact of shownFacts([...facts, ...extras])) {
		spare -= widthOf(fact);
		if (shown.length === 0 || spare >= (facts.includes(fact) ? SHORTEST_TITLE : titleWidth)) shown.push(fact);
	}

	return (
		<Box justifyContent="space-between" paddingX={1} height={1} flexShrink={0}>
			<StyledText phrases={[...name, stress(title.slice(0, 2 * width))]} />
			<Box flexShrink={0}>
				<StyledText
					phrases={shown.flatMap(([label, value]) => [say(`   ${label} `, 'muted'), stress(String(value))])}
				/>
			</Box>
		</Box>
	);
}

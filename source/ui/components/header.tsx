import {Box} from 'ink';
import type {ReactElement} from 'react';
import stringWidth from 'string-width';
import {lengthOf, say, stress, type Fact, type Phrase} from '../../board/paint/phrase.js';
import {useSize} from '../contexts.js';
import {StyledText} from './line.js';

export type HeaderProps = {
	readonly title: string;
	/** The title shrinks to make space for these. */
	readonly facts?: readonly Fact[];
	/** Shown only in what the whole title leaves. */
	readonly extras?: readonly Fact[];
};

const badge: readonly Phrase[] = [{...stress(' amaze ', 'accent'), inverse: true}, say(' ')];
const FACT_GAP = '   ';
const PADDING_COLUMNS = 2;
/** Below this width the badge with the program's name is left out. */
const NARROW = 60;
/** The badge gives way before a title is cut to less than this. */
const READABLE_TITLE = 16;
/** Facts give way before a title is cut to less than this. */
const SHORTEST_TITLE = 5;

function hasValue([, value]: Fact): boolean {
	return value !== false && value !== undefined;
}

function widthOf(fact: Fact): number {
	return FACT_GAP.length + fact.join(' ').length;
}

export function headerInWords({title, facts = []}: HeaderProps): string {
	const sentences = [title, ...facts.filter(hasValue).map(fact => fact.join(' '))];
	return `${sentences.join('. ')}.`;
}

function hasSpaceForBadge(facts: readonly Fact[], titleWidth: number, width: number): boolean {
	const factsWidth = facts.reduce((sum, fact) => sum + widthOf(fact), 0);
	const needed = PADDING_COLUMNS + lengthOf(badge) + Math.min(titleWidth, READABLE_TITLE) + factsWidth;
	return width >= Math.max(NARROW, needed);
}

/** The first fact is always shown, and the rest for as long as they leave the title its space. */
function factsThatFit(facts: readonly Fact[], extras: readonly Fact[], titleWidth: number, width: number): Fact[] {
	const shown: Fact[] = [];
	let spare = width;
	for (const fact of [...facts, ...extras]) {
		spare -= widthOf(fact);
		const keptForTitle = facts.includes(fact) ? SHORTEST_TITLE : titleWidth;
		if (shown.length === 0 || spare >= keptForTitle) shown.push(fact);
	}
	return shown;
}

/** The top line of a screen: the program's name and a title on the left, and facts such as `Steps 4` on the right. */
export function Header({title, facts = [], extras = []}: HeaderProps): ReactElement {
	const {width} = useSize();
	const titleWidth = stringWidth(title.slice(0, width));
	const known = facts.filter(hasValue);
	const name = hasSpaceForBadge(known, titleWidth, width) ? badge : [];
	const shown = factsThatFit(known, extras.filter(hasValue), titleWidth, width - PADDING_COLUMNS - lengthOf(name));
	const factPhrases = shown.flatMap(([label, value]) => [say(`${FACT_GAP}${label} `, 'muted'), stress(String(value))]);

	return (
		<Box justifyContent="space-between" paddingX={1} height={1} flexShrink={0}>
			<StyledText phrases={[...name, stress(title.slice(0, 2 * width))]} />
			<Box flexShrink={0}>
				<StyledText phrases={factPhrases} />
			</Box>
		</Box>
	);
}

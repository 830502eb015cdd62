import {Box} from 'ink';
import {useState, type ReactElement} from 'react';
import {swatches} from '../../../board/legend.js';
import {say, starPhrases, stress, type Phrase} from '../../../board/paint/phrase.js';
import {Clickable} from '../../components/clickable.js';
import {inkColour, StyledText} from '../../components/line.js';
import {useTheme} from '../../contexts.js';
import {useMeasuredBox} from '../../hooks/use-measured-box.js';
import type {Chapter} from './entry.js';
import type {Item} from './menu-state.js';
import {rowsInView, type Row} from './rows.js';
import {starsOf, tallyOf} from './stars.js';

/** Wide enough for " 12/30". */
const STAR_COUNT_WIDTH = 6;

type ListProps = {
	readonly items: readonly Item[];
	readonly selected: number;
	readonly upNext: number | undefined;
	readonly onMove: (lines: number) => void;
	readonly onOpen: (index: number) => void;
};

/** A menu's lines. A click selects one, and a second click opens it. A line with a key of its own opens at once. */
export function List({items, selected, upNext = 0, onMove, onOpen}: ListProps): ReactElement {
	const {box, area} = useMeasuredBox();
	const [lastScroll, setLastScroll] = useState(0);
	const {rows, scroll} = rowsInView(items, {height: area.height, selected, upNext, scroll: lastScroll});
	if (area.height > 0 && scroll !== lastScroll) setLastScroll(scroll);

	function click({kind, index}: Row): void {
		const opens = kind === 'entry' && (index === selected || items[index]!.shortcut !== undefined);
		if (opens) onOpen(index);
		else onMove(index - selected);
	}

	return (
		<Clickable onWheel={onMove} flexGrow={1} height={1}>
			<Box ref={box} flexDirection="column" flexGrow={1}>
				{rows.map((row, line) => (
					<Clickable key={line} height={1} flexShrink={0} onClick={row.kind === 'gap' ? undefined : () => click(row)}>
						<RowLine row={row} items={items} selected={selected} />
					</Clickable>
				))}
			</Box>
		</Clickable>
	);
}

type RowProps = {readonly row: Row; readonly items: readonly Item[]; readonly selected: number};

function RowLine({row, items, selected}: RowProps): ReactElement | undefined {
	const item = items[row.index]!;
	switch (row.kind) {
		case 'gap':
			return undefined;
		case 'above':
			return <StyledText phrases={[say('  ↑ more', 'muted')]} />;
		case 'below':
			return <StyledText phrases={[say('  ↓ more', 'muted')]} />;
		case 'chapter':
			return <ChapterLine chapter={item.chapter!} items={items} />;
		case 'entry':
			return <EntryLine item={item} isSelected={row.index === selected} />;
	}
}

function EntryLine({item, isSelected}: {item: Item; isSelected: boolean}): ReactElement {
	const {colours, isFlat} = useTheme();
	const shortcut = item.shortcut ? [stress(`  ${item.shortcut.key}`, 'accent')] : [];
	return (
		<SplitLine
			left={[labelOf(item, isSelected)]}
			right={[...resultOf(item), ...shortcut]}
			background={isSelected && !isFlat ? colours.selection : undefined}
		/>
	);
}

function labelOf({label, chapter, fault}: Item, isSelected: boolean): Phrase {
	const indent = chapter ? '   ' : '';
	if (isSelected) return stress(`${indent}► ${label}`, 'accent');
	return say(`${indent}  ${label}`, fault ? 'muted' : undefined);
}

/** A level shows its empty stars before it is solved. A day's puzzle does not. */
function resultOf({best, hasStars, chapter}: Item): Phrase[] {
	if (hasStars && (best || chapter)) return starPhrases(starsOf(best));
	return best ? [say(' solved', 'good')] : [];
}

/** A dot for each level, filled once it is solved, and the stars won. */
function ChapterLine({chapter, items}: {chapter: Chapter; items: readonly Item[]}): ReactElement {
	const theme = useTheme();
	const bests = items.filter(item => item.chapter?.name === chapter.name).map(({best}) => best);
	const {stars, possibleStars} = tallyOf(bests);
	const dots = bests.map(best => (best ? say('●', 'good') : say('○', 'muted')));
	const count = say(`${stars}/${possibleStars}`.padStart(STAR_COUNT_WIDTH), stars > 0 ? 'warning' : 'muted');
	return (
		<SplitLine left={[...swatches([chapter.emblem], theme), stress(` ${chapter.name}`)]} right={[...dots, count]} />
	);
}

/** A line with some words at each end. If they do not fit, those on the left are cut. */
function SplitLine({left, right, background}: {left: Phrase[]; right: Phrase[]; background?: number}): ReactElement {
	return (
		<Box flexGrow={1} justifyContent="space-between" backgroundColor={inkColour(background)}>
			<StyledText phrases={left.map(phrase => ({background, ...phrase}))} />
			<Box flexShrink={0}>
				<StyledText phrases={[...right, say(' ')].map(phrase => ({background, ...phrase}))} />
			</Box>
		</Box>
	);
}

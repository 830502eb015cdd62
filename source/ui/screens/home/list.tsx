import {Box} from 'ink';
import {useState, type ReactElement} from 'react';
import {swatches} from '../../../board/legend.js';
import {say, starPhrases, stress, type Phrase} from '../../../board/paint/phrase.js';
import {clamp} from '../../../support/numbers.js';
import {Clickable} from '../../components/clickable.js';
import {inkColour, StyledText} from '../../components/line.js';
import {useTheme} from '../../contexts.js';
import {useMeasuredBox} from '../../hooks/use-measured-box.js';
import type {Screen} from '../../navigation.js';
import {starsOf, type Entry} from './entry.js';

type ListProps = {
	readonly entries: readonly Entry<Screen>[];
	readonly selected: number;
	readonly upNext: number | undefined;
	readonly onMove: (lines: number) => void;
	readonly onOpen: (index: number) => void;
};

/** A chapter's row has the index of its first entry. */
type Row = {readonly kind: 'gap' | 'chapter' | 'entry'; readonly index: number};

/** Only the chapter of one entry is unfolded. */
function rowsOf(entries: readonly Entry<Screen>[], unfolded: number, isAiry: boolean): Row[] {
	const chapterOf = (index: number): string | undefined => entries[index]?.spec.chapter?.name;
	return entries.flatMap((_, index) => {
		const chapter = chapterOf(index);
		const isFirst = chapter !== chapterOf(index - 1);
		const kinds = [
			isFirst && (isAiry || chapterOf(index - 1) === undefined) && 'gap',
			isFirst && 'chapter',
			(chapter === undefined || chapter === chapterOf(unfolded)) && 'entry',
		] as const;
		return kinds.flatMap(kind => (kind ? [{kind, index}] : []));
	});
}

/** A click chooses a line, and a second one opens it. A line with a key of its own opens at once. */
export function List({entries, selected, upNext = 0, onMove, onOpen}: ListProps): ReactElement {
	const {
		box,
		area: {height},
	} = useMeasuredBox();
	const [scroll, setScroll] = useState(0);
	const rows = rowsOf(entries, entries[selected]?.spec.chapter ? selected : upNext, height >= 36);
	const chosen = rows.findIndex(({kind, index}) => kind === 'entry' && index === selected);
	const margin = Math.min(2, (height - 1) >> 1);
	const first = clamp(
		clamp(scroll, chosen + margin + 1 - height, chosen - margin),
		0,
		Math.max(0, rows.length - height),
	);
	if (height > 0 && first !== scroll) setScroll(first);
	const last = Math.min(rows.length, first + height) - 1;

	return (
		<Clickable onWheel={onMove} flexGrow={1} height={1}>
			<Box ref={box} flexDirection="column" flexGrow={1}>
				{rows.slice(first, last + 1).map(({kind, index}, line) => {
					const more =
						margin < 1
							? ''
							: line === 0 && first > 0
								? '↑'
								: first + line === last && last < rows.length - 1
									? '↓'
									: '';
					const entry = entries[index]!;
					const opens = kind === 'entry' && (index === selected || entry.spec.shortcut);
					const onClick = (): void => (opens && !more ? onOpen(index) : onMove(index - selected));
					return (
						<Clickable key={line} height={1} flexShrink={0} onClick={kind === 'gap' ? undefined : onClick}>
							{more && <StyledText phrases={[say(`  ${more} more`, 'muted')]} />}
							{!more && kind === 'entry' && <EntryLine entry={entry} isChosen={index === selected} />}
							{!more && kind === 'chapter' && (
								<ChapterLine entries={entries.filter(({spec}) => spec.chapter?.name === entry.spec.chapter!.name)} />
							)}
						</Clickable>
					);
				})}
			</Box>
		</Clickable>
	);
}

function Spread({left, right, background}: {left: Phrase[]; right: Phrase[]; background?: number}): ReactElement {
	return (
		<Box flexGrow={1} justifyContent="space-between" backgroundColor={inkColour(background)}>
			<StyledText phrases={left.map(phrase => ({background, ...phrase}))} />
			<Box flexShrink={0}>
				<StyledText phrases={[...right, say(' ')].map(phrase => ({background, ...phrase}))} />
			</Box>
		</Box>
	);
}

function EntryLine({entry, isChosen}: {entry: Entry<Screen>; isChosen: boolean}): ReactElement {
	const {colours, isFlat} = useTheme();
	const {best, spec, label} = entry;
	const text = `${spec.chapter ? '   ' : ''}${isChosen ? '►' : ' '} ${label}`;
	const stars =
		spec.hasStars && (best ?? spec.chapter) ? starPhrases(entry.stars) : best ? [say(' solved', 'good')] : [];
	return (
		<Spread
			left={[isChosen ? stress(text, 'accent') : say(text, entry.fault ? 'muted' : undefined)]}
			right={[...stars, ...(spec.shortcut ? [stress(`  ${spec.shortcut[0]}`, 'accent')] : [])]}
			background={isChosen && !isFlat ? colours.selection : undefined}
		/>
	);
}

/** A pip for each level, filled once it is solved, and the stars won. */
function ChapterLine({entries}: {entries: readonly Entry<Screen>[]}): ReactElement {
	const {name, emblem} = entries[0]!.spec.chapter!;
	const stars = starsOf(entries);
	const pips = entries.map(({best}) => (best ? say('●', 'good') : say('○', 'muted')));
	const count = say(`${stars}/${3 * entries.length}`.padStart(6), stars > 0 ? 'warning' : 'muted');
	return <Spread left={[...swatches([emblem], useTheme()), stress(` ${name}`)]} right={[...pips, count]} />;
}

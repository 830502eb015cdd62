import {Box, useApp} from 'ink';
import {useState, type ReactElement} from 'react';
import {figureItem, itemPhrases, samplesOf, swatches} from '../../board/legend.js';
import {say, stress, type Phrase} from '../../board/paint/phrase.js';
import {figures} from '../../board/tiles/pieces.js';
import {specialRoomTypes} from '../../maze/rooms.js';
import {basicRooms} from '../../maze/rules/basics.js';
import {clamp} from '../../support/numbers.js';
import {Clickable} from '../components/clickable.js';
import {Frame} from '../components/frame.js';
import {StyledText} from '../components/line.js';
import {useServices, useSize, useTheme} from '../contexts.js';
import {useKeys} from '../hooks/use-input.js';
import {useMeasuredBox} from '../hooks/use-measured-box.js';
import type {HelpProps} from '../navigation.js';
import {labelOf, spokenLabel, type Binding} from '../runtime/keys.js';

const PAGE_WIDTH = 78;
const strides = [-1, 1, -1, 1, -10, 10, -Infinity, Infinity];

/** Every key of a screen, and every room. */
export function HelpScreen({bindings: subject, marks}: HelpProps): ReactElement {
	const {close} = useServices().navigation;
	const app = useApp();
	const {width, height} = useSize();
	const page = useMeasuredBox();
	const [wanted, setWanted] = useState(0);
	const hidden = Math.max(0, page.area.height - (height - 2));
	const scroll = Math.min(wanted, hidden);
	const scrollBy = (lines: number): void => setWanted(before => clamp(before + lines, 0, hidden));
	const bindings: Binding[] = [
		{
			keys: ['up', 'down', 'k', 'j', 'pageup', 'pagedown', 'home', 'end'],
			label: '↑↓',
			hint: hidden > 0 ? 'scroll for the rooms' : undefined,
			run: index => scrollBy(strides[index]!),
		},
		{keys: ['escape', '?', 'enter'], label: 'esc', hint: 'close', run: close},
		{keys: ['ctrl+c'], label: 'ctrl-c', hint: 'leave amaze', run: () => app.exit()},
	];
	useKeys({bindings});
	const described = subject.filter(({help}) => help);
	return (
		<Frame title="Help" bindings={bindings} speech={helpInWords(described)}>
			<Clickable
				onWheel={scrollBy}
				flexGrow={1}
				justifyContent="center"
				alignItems={hidden > 0 ? 'flex-start' : 'center'}
			>
				<Box ref={page.box} flexDirection="column" marginTop={-scroll} width={Math.min(PAGE_WIDTH, width - 2)}>
					<KeyList bindings={described} columns={width < PAGE_WIDTH + 2 ? 1 : 2} />
					<StyledText phrases={[stress('Rooms', 'warning')]} />
					<RoomList marks={marks} />
				</Box>
			</Clickable>
		</Frame>
	);
}

/** The keys by their headings, in the order that those first come. */
function groupsOf(bindings: readonly Binding[]): Array<[heading: string, bindings: Binding[]]> {
	const headingOf = ({group = 'Keys'}: Binding): string => group;
	return [...new Set(bindings.map(headingOf))].map(heading => [
		heading,
		bindings.filter(each => headingOf(each) === heading),
	]);
}

function KeyList({bindings, columns}: {bindings: readonly Binding[]; columns: number}): ReactElement {
	const labelWidth = Math.max(...bindings.map(binding => labelOf(binding).length)) + 1;
	// Each group goes to the column that is shorter so far.
	const lists: Phrase[][][] = Array.from({length: columns}, () => []);
	for (const [heading, own] of groupsOf(bindings)) {
		const lines = own.map(binding => [stress(labelOf(binding).padEnd(labelWidth), 'accent'), say(binding.help!)]);
		lists.toSorted((a, b) => a.length - b.length)[0]!.push([stress(heading, 'warning')], ...lines, []);
	}

	return (
		<Box flexShrink={0}>
			{lists.map((lines, column) => (
				<Box key={column} flexDirection="column" flexGrow={1} flexBasis={0}>
					{lines.map((line, row) => (
						<StyledText key={row} phrases={line} />
					))}
				</Box>
			))}
		</Box>
	);
}

const helpInWords = (bindings: readonly Binding[]): string =>
	[
		...groupsOf(bindings).map(
			([heading, own]) => `${heading}. ${own.map(each => `${spokenLabel(each)}: ${each.help}.`).join(' ')}`,
		),
		`Rooms. ${specialRoomTypes.map(({name, help}) => `${name}: ${help}`).join(' ')}`,
	].join('\n');

function RoomList({marks}: Pick<HelpProps, 'marks'>): ReactElement {
	const theme = useTheme();
	const plain = basicRooms.map(type => ({tiles: samplesOf(type), text: type.name}));
	return (
		<Box flexDirection="column" flexShrink={0}>
			{specialRoomTypes.map(type => {
				const tiles = swatches(samplesOf(type), theme);
				return (
					<StyledText
						key={type.name}
						phrases={[...tiles, stress(' '.repeat(7 - tiles.length) + type.name.padEnd(12)), say(type.help)]}
					/>
				);
			})}
			<Box flexWrap="wrap">
				{[figureItem(figures.player, 'you'), ...plain, ...marks].map(item => (
					<StyledText key={item.text} phrases={itemPhrases(item, theme, 2)} />
				))}
			</Box>
		</Box>
	);
}

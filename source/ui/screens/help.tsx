import {Box, useApp} from 'ink';
import {useState, type ReactElement} from 'react';
import {figureItem, itemPhrases, samplesOf, swatches} from '../../board/legend.js';
import {say, stress, type Phrase} from '../../board/paint/phrase.js';
import {figures} from '../../board/pieces.js';
import {specialRoomTypes} from '../../maze/rooms.js';
import {basicRooms} from '../../maze/rules/basics.js';
import {clamp} from '../../support/numbers.js';
import {Clickable} from '../components/clickable.js';
import {Frame} from '../components/frame.js';
import {StyledText} from '../components/line.js';
import {useServices, useSize, useTheme} from '../contexts.js';
import {useControls} from '../hooks/use-input.js';
import {useMeasuredBox} from '../hooks/use-measured-box.js';
import type {HelpProps} from '../navigation.js';
import {bindKeys, labelOf, spokenLabel, type Binding, type KeyLine} from '../runtime/keys.js';

const PAGE_WIDTH = 78;
/** The header and the footer. */
const FRAME_LINES = 2;
const PAGE_LINES = 10;
/** The widths of the two columns before a room's help. */
const SAMPLE_COLUMNS = 7;
const NAME_COLUMNS = 12;

type HelpCommand = 'lineUp' | 'lineDown' | 'pageUp' | 'pageDown' | 'toTop' | 'toBottom' | 'close' | 'leave';

function helpKeys(canScroll: boolean): Array<KeyLine<HelpCommand>> {
	return [
		{
			commands: {
				lineUp: ['up', 'k'],
				lineDown: ['down', 'j'],
				pageUp: ['pageup'],
				pageDown: ['pagedown'],
				toTop: ['home'],
				toBottom: ['end'],
			},
			label: '↑↓',
			hint: canScroll ? 'scroll for the rooms' : undefined,
		},
		{commands: {close: ['escape', '?', 'enter']}, label: 'esc', hint: 'close'},
		{commands: {leave: ['ctrl+c']}, label: 'ctrl-c', hint: 'leave amaze'},
	];
}

/** Every key of a screen, and every room. */
export function HelpScreen({bindings: keysOfScreen, marks}: HelpProps): ReactElement {
	const {close} = useServices().navigation;
	const app = useApp();
	const {width, height} = useSize();
	const page = useMeasuredBox();
	const [wantedScroll, setWantedScroll] = useState(0);
	const hiddenLines = Math.max(0, page.area.height - (height - FRAME_LINES));
	const scroll = Math.min(wantedScroll, hiddenLines);

	function scrollBy(lines: number): void {
		setWantedScroll(before => clamp(before + lines, 0, hiddenLines));
	}

	const bindings = bindKeys(helpKeys(hiddenLines > 0), {
		lineUp: () => scrollBy(-1),
		lineDown: () => scrollBy(1),
		pageUp: () => scrollBy(-PAGE_LINES),
		pageDown: () => scrollBy(PAGE_LINES),
		toTop: () => setWantedScroll(0),
		toBottom: () => setWantedScroll(hiddenLines),
		close,
		leave: () => app.exit(),
	});
	useControls({bindings});

	const groups = groupsOf(keysOfScreen.filter(({help}) => help));
	const alignment = hiddenLines > 0 ? 'flex-start' : 'center';
	return (
		<Frame title="Help" bindings={bindings} speech={helpInWords(groups)}>
			<Clickable onWheel={scrollBy} flexGrow={1} justifyContent="center" alignItems={alignment}>
				<Box ref={page.box} flexDirection="column" marginTop={-scroll} width={Math.min(PAGE_WIDTH, width - 2)}>
					<KeyList groups={groups} columnCount={width - 2 < PAGE_WIDTH ? 1 : 2} />
					<StyledText phrases={[stress('Rooms', 'warning')]} />
					<RoomList marks={marks} />
				</Box>
			</Clickable>
		</Frame>
	);
}

type KeyGroup = {readonly heading: string; readonly bindings: readonly Binding[]};

/** The keys by their headings, in the order that those first come. */
function groupsOf(bindings: readonly Binding[]): KeyGroup[] {
	const headingOf = ({group = 'Keys'}: Binding): string => group;
	const headings = [...new Set(bindings.map(headingOf))];
	return headings.map(heading => ({heading, bindings: bindings.filter(binding => headingOf(binding) === heading)}));
}

function KeyList({groups, columnCount}: {groups: readonly KeyGroup[]; columnCount: number}): ReactElement {
	const labels = groups.flatMap(group => group.bindings.map(labelOf));
	const labelWidth = Math.max(...labels.map(label => label.length)) + 1;
	const lineOf = (key: Binding): Phrase[] => [stress(labelOf(key).padEnd(labelWidth), 'accent'), say(key.help!)];

	const columns: Phrase[][][] = Array.from({length: columnCount}, () => []);
	for (const {heading, bindings} of groups) {
		const shortest = columns.toSorted((a, b) => a.length - b.length)[0]!;
		shortest.push([stress(heading, 'warning')], ...bindings.map(lineOf), []);
	}

	return (
		<Box flexShrink={0}>
			{columns.map((lines, column) => (
				<Box key={column} flexDirection="column" flexGrow={1} flexBasis={0}>
					{lines.map((line, row) => (
						<StyledText key={row} phrases={line} />
					))}
				</Box>
			))}
		</Box>
	);
}

function helpInWords(groups: readonly KeyGroup[]): string {
	const keyLines = groups.map(({heading, bindings}) => {
		const sentences = bindings.map(binding => `${spokenLabel(binding)}: ${binding.help}.`);
		return `${heading}. ${sentences.join(' ')}`;
	});
	const rooms = specialRoomTypes.map(({name, help}) => `${name}: ${help}`);
	return [...keyLines, `Rooms. ${rooms.join(' ')}`].join('\n');
}

function RoomList({marks}: Pick<HelpProps, 'marks'>): ReactElement {
	const theme = useTheme();
	const basicItems = basicRooms.map(type => ({tiles: samplesOf(type), text: type.name}));
	const items = [figureItem(figures.player, 'you'), ...basicItems, ...marks];
	return (
		<Box flexDirection="column" flexShrink={0}>
			{specialRoomTypes.map(type => {
				const sample = swatches(samplesOf(type), theme);
				const name = ' '.repeat(SAMPLE_COLUMNS - sample.length) + type.name.padEnd(NAME_COLUMNS);
				return <StyledText key={type.name} phrases={[...sample, stress(name), say(type.help)]} />;
			})}
			<Box flexWrap="wrap">
				{items.map(item => (
					<StyledText key={item.text} phrases={itemPhrases(item, theme, 2)} />
				))}
			</Box>
		</Box>
	);
}

import {Box, useApp} from 'ink';
import {useState, type ReactElement} from 'react';
import {figureItem, itemPhrases, samplesOf, swatches} from '../../board/legend.js';
import {say, stress} from '../../board/paint/phrase.js';
import {figures} from '../../board/tiles/pieces.js';
import {specialRoomTypes} from '../../maze/rooms.js';
import {basicRooms} from '../../maze/rules/basics.js';
import {clamp} from '../../support/numbers.js';
import {Clickable} from '../components/clickable.js';
import {Frame} from '../components/frame.js';
import {StyledText} from '../components/line.js';
import {Panel} from '../components/panel.js';
import {useServices, useSize, useTheme} from '../contexts.js';
import {useKeys} from '../hooks/use-input.js';
import {useMeasuredBox} from '../hooks/use-measured-box.js';
import type {HelpProps} from '../navigation.js';
import {labelOf, type Binding} from '../runtime/keys.js';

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
			hint: hidden > 0 ? 'scroll for more' : undefined,
			run: index => scrollBy(strides[index]!),
		},
		{keys: ['escape', '?', 'enter'], label: 'esc', hint: 'close', run: close},
		{keys: ['ctrl+c'], label: 'ctrl-c', hint: 'leave amaze', run: () => app.exit()},
	];
	useKeys({bindings});
	const isRoomy = width >= PAGE_WIDTH + 6 && height >= 30;
	const keys = <KeyList bindings={subject.filter(({help}) => help)} columns={width < PAGE_WIDTH + 2 ? 1 : 2} />;
	const rooms = <RoomList marks={marks} />;
	return (
		<Frame title="Help" bindings={bindings}>
			<Clickable
				onWheel={scrollBy}
				flexGrow={1}
				justifyContent="center"
				alignItems={hidden > 0 ? 'flex-start' : 'center'}
			>
				<Box
					ref={page.box}
					flexDirection="column"
					marginTop={-scroll}
					width={isRoomy ? PAGE_WIDTH + 4 : Math.min(PAGE_WIDTH, width - 2)}
				>
					{isRoomy ? <Panel title="Keys">{keys}</Panel> : keys}
					{isRoomy ? <Panel title="Rooms">{rooms}</Panel> : rooms}
				</Box>
			</Clickable>
		</Frame>
	);
}

function KeyList({bindings, columns}: {bindings: readonly Binding[]; columns: number}): ReactElement {
	const rows = Math.ceil(bindings.length / columns);
	return (
		<Box flexShrink={0}>
			{[bindings.slice(0, rows), bindings.slice(rows)].slice(0, columns).map((column, index) => {
				const labelWidth = Math.max(...column.map(binding => labelOf(binding).length)) + 1;
				return (
					<Box key={index} flexDirection="column" flexGrow={1} flexBasis={0}>
						{column.map(binding => (
							<StyledText
								key={binding.help}
								phrases={[stress(labelOf(binding).padEnd(labelWidth), 'accent'), say(binding.help!)]}
							/>
						))}
					</Box>
				);
			})}
		</Box>
	);
}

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

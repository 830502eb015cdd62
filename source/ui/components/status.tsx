import {Box, type BoxProps} from 'ink';
import type {ReactElement} from 'react';
import {legendLines, type LegendItem} from '../../board/legend.js';
import {lengthOf, writeLine, type Phrase} from '../../board/paint/phrase.js';
import type {Surface} from '../../board/paint/surface.js';
import {timelineOf} from '../../board/panels/timeline.js';
import type {Playback} from '../../support/playback.js';
import {useSize, useTheme} from '../contexts.js';
import {useMouse} from '../hooks/use-input.js';
import {useMeasuredBox} from '../hooks/use-measured-box.js';
import {Cells} from './cells.js';
import {StyledText} from './line.js';

const LONGEST_MESSAGE = 4;
/** Below this height there is no legend. */
const LOW = 14;

/** Keeps `rows` lines, so that the board stands still, and takes a few more for a long message. */
export function Message({phrases, rows = 1}: {phrases: readonly Phrase[]; rows?: number}): ReactElement {
	const {width} = useSize();
	const isVeryLong = lengthOf(phrases) > (LONGEST_MESSAGE - 1) * (width - 2);
	return (
		<Box minHeight={isVeryLong ? 0 : rows} flexShrink={0} flexDirection="column">
			{isVeryLong ? (
				<Box height={LONGEST_MESSAGE} overflowY="hidden" alignItems="flex-start">
					<StyledText phrases={phrases} wraps />
				</Box>
			) : (
				<StyledText phrases={phrases} wraps />
			)}
		</Box>
	);
}

/** One line, or two where the rooms are many and the screen is high enough. It takes none if there is nothing to explain. */
export function Legend({
	items,
	mostLines = 1,
	...style
}: BoxProps & {items: readonly LegendItem[]; mostLines?: number}): ReactElement | undefined {
	const theme = useTheme();
	const place = useMeasuredBox();
	const {width, height} = useSize();
	if (height < LOW || items.length === 0) return undefined;
	function draw(surface: Surface): void {
		for (const [y, line] of legendLines(items, theme, surface.width, surface.height).entries())
			writeLine(surface, 0, y, line, theme);
	}

	return (
		<Cells
			place={place}
			height={mostLines > 1 ? legendLines(items, theme, width - 2, mostLines).length : 1}
			{...style}
			draw={draw}
		/>
	);
}

/** A line of message above the legend, which gives way to a message that needs its space. */
export function StatusLines({
	message,
	legend,
	mostLines = 1,
}: {
	message: readonly Phrase[];
	legend: readonly LegendItem[];
	mostLines?: number;
}): ReactElement {
	const isLong = lengthOf(message) > useSize().width - 2;
	return (
		<>
			<Message phrases={message} />
			{(!isLong || mostLines > 1) && <Legend items={legend} mostLines={mostLines - Number(isLong)} />}
		</>
	);
}

/** The mouse can scrub it, and the wheel steps. */
export function TimelineBar({
	playback,
	title = '',
	...style
}: BoxProps & {playback: Playback; title?: string}): ReactElement {
	const theme = useTheme();
	const place = useMeasuredBox();
	const {phrases, left, length} = timelineOf(playback, title, place.area.width);
	useMouse(place.box, mouse => {
		const share = (mouse.x - left) / Math.max(1, length - 1);
		if ('by' in mouse) playback.seek(playback.step + mouse.by);
		else if (mouse.kind === 'drag' || (mouse.kind === 'press' && share >= 0 && share <= 1))
			playback.seek(Math.round(share * playback.total));
	});
	return <Cells place={place} height={1} {...style} draw={surface => writeLine(surface, 0, 0, phrases, theme)} />;
}

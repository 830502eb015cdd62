import {Box, type BoxProps} from 'ink';
import type {ReactElement} from 'react';
import {legendLine, type LegendItem} from '../../board/legend.js';
import {lengthOf, writeLine, type Phrase} from '../../board/paint/phrase.js';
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

export function Legend({items, ...style}: BoxProps & {items: readonly LegendItem[]}): ReactElement | undefined {
	const theme = useTheme();
	const place = useMeasuredBox();
	if (useSize().height < LOW) return undefined;
	return (
		<Cells
			place={place}
			height={1}
			{...style}
			draw={surface => writeLine(surface, 0, 0, legendLine(items, theme, surface.width), theme)}
		/>
	);
}

/** A line of message and a line of legend, which gives way to a message that needs it. */
export function StatusLines({
	message,
	legend,
}: {
	message: readonly Phrase[];
	legend: readonly LegendItem[];
}): ReactElement {
	const isLong = lengthOf(message) > useSize().width - 2;
	return (
		<>
			<Message phrases={message} />
			{!isLong && <Legend items={legend} />}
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

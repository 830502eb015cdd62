import {Box, type BoxProps} from 'ink';
import type {ReactElement} from 'react';
import {legendLines, type LegendItem} from '../../board/legend.js';
import {lengthOf, writeLine, type Phrase} from '../../board/paint/phrase.js';
import type {Surface} from '../../board/paint/surface.js';
import {useSize, useTheme} from '../contexts.js';
import {useMeasuredBox} from '../hooks/use-measured-box.js';
import {Cells} from './cells.js';
import {StyledText} from './line.js';

const MOST_MESSAGE_LINES = 4;
/** Below this height there is no legend. */
const LOW = 14;

/** The width of the lines under the board, which have a column of padding on each side. */
function useStatusWidth(): number {
	return useSize().width - 2;
}

/** Keeps `rows` lines, so that the board stands still, and takes a few more for a long message. */
export function Message({phrases, rows = 1}: {phrases: readonly Phrase[]; rows?: number}): ReactElement {
	const mayOverflow = lengthOf(phrases) > (MOST_MESSAGE_LINES - 1) * useStatusWidth();
	const text = <StyledText phrases={phrases} wraps />;
	if (mayOverflow) {
		return (
			<Box height={MOST_MESSAGE_LINES} flexShrink={0} overflowY="hidden" alignItems="flex-start">
				{text}
			</Box>
		);
	}
	return (
		<Box minHeight={rows} flexShrink={0} flexDirection="column">
			{text}
		</Box>
	);
}

type LegendProps = BoxProps & {readonly items: readonly LegendItem[]; readonly mostLines?: number};

/** Says what the rooms and marks on a board mean. It takes no space if there is nothing to explain. */
export function Legend({items, mostLines = 1, ...style}: LegendProps): ReactElement | undefined {
	const theme = useTheme();
	const place = useMeasuredBox();
	const {height} = useSize();
	const width = useStatusWidth();
	if (height < LOW || items.length === 0) return undefined;

	function draw(surface: Surface): void {
		const lines = legendLines(items, theme, surface.width, surface.height);
		for (const [y, line] of lines.entries()) writeLine(surface, 0, y, line, theme);
	}

	const lineCount = mostLines > 1 ? legendLines(items, theme, width, mostLines).length : 1;
	return <Cells place={place} height={lineCount} {...style} draw={draw} />;
}

type StatusLinesProps = {
	readonly message: readonly Phrase[];
	readonly legend: readonly LegendItem[];
	/** For the legend. */
	readonly mostLines?: number;
};

/** A line of message above the legend, which gives up a line to a message that needs two. */
export function StatusLines({message, legend, mostLines = 1}: StatusLinesProps): ReactElement {
	const isLong = lengthOf(message) > useStatusWidth();
	const linesLeft = isLong ? mostLines - 1 : mostLines;
	return (
		<>
			<Message phrases={message} />
			{linesLeft > 0 && <Legend items={legend} mostLines={linesLeft} />}
		</>
	);
}

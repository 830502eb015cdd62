import {Box} from 'ink';
import type {ReactElement} from 'react';
import {hex, tones} from '../../render/theme.js';
import {Line} from './line.js';

/** An empty rounded frame with a title in its top edge. Its lines are placed apart, so only those that change cost. */
export function Panel({title, height}: {title: string; height: number}): ReactElement {
	return (
		<Box height={height}>
			<Box flexGrow={1} borderStyle="round" borderColor={hex(tones.muted)} />
			<Box position="absolute" marginLeft={2} marginRight={2}>
				<Line spans={[{text: ` ${title} `, colour: tones.accent, bold: true}]} />
			</Box>
		</Box>
	);
}

import {Box, type BoxProps} from 'ink';
import type {ReactElement, ReactNode} from 'react';
import {stress} from '../../board/paint/phrase.js';
import {useTheme} from '../contexts.js';
import {inkColour, StyledText} from './line.js';

/** A rounded frame with a title in its top edge. */
export function Panel({title, children, ...style}: BoxProps & {title: string; children: ReactNode}): ReactElement {
	const {colours} = useTheme();
	return (
		<Box flexDirection="column" borderStyle="round" borderColor={inkColour(colours.muted)} paddingX={1} {...style}>
			<Box position="absolute" marginTop={-1 - (style.paddingY ?? 0)} marginRight={2}>
				<StyledText phrases={[stress(` ${title} `, 'accent')]} />
			</Box>
			{children}
		</Box>
	);
}

import {Box, Text, type BoxProps} from 'ink';
import {use, useLayoutEffect, type ReactElement} from 'react';
import {Surface} from '../../board/paint/surface.js';
import {CompositorContext, useLayer, useTheme} from '../contexts.js';
import type {MeasuredBox} from '../hooks/use-measured-box.js';

type CellsProps = BoxProps & {readonly place: MeasuredBox; readonly draw: (surface: Surface) => void};

/**
 * A box that flexbox places like any other, but which is drawn cell by cell: as `<Text>`, a board would cost Ink some
 * hundreds of milliseconds a frame. Without a compositor it is plain text after all.
 */
export function Cells({place: {box, area}, draw, ...style}: CellsProps): ReactElement {
	const compositor = use(CompositorContext);
	const {colours} = useTheme();
	const isDrawn = useLayer().isShown && area.width > 0 && area.height > 0;
	const surface = isDrawn ? new Surface(area.width, area.height, colours.paper) : undefined;
	if (surface) draw(surface);
	useLayoutEffect(() => surface && compositor?.show({corner: area, surface}));
	return (
		<Box ref={box} {...style}>
			{surface && !compositor && (
				<Box position="absolute" width={area.width}>
					<Text>{surface.lines().join('\n')}</Text>
				</Box>
			)}
		</Box>
	);
}

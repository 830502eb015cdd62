import {Box, Text, type BoxProps} from 'ink';
import {use, useLayoutEffect, type ReactElement} from 'react';
import {Surface} from '../../board/paint/surface.js';
import {CompositorContext, useLayer, useTheme} from '../contexts.js';
import type {MeasuredBox} from '../hooks/use-measured-box.js';

type CellsProps = BoxProps & {
	/** From `useMeasuredBox`. */
	readonly place: MeasuredBox;
	readonly draw: (surface: Surface) => void;
};

/**
 * A box that flexbox places like any other, but which is drawn cell by cell: as `<Text>`, a board would cost Ink some
 * hundreds of milliseconds a frame. In tests there is no compositor, and the cells are rendered as plain text.
 */
export function Cells({place: {box, area}, draw, ...style}: CellsProps): ReactElement {
	const compositor = use(CompositorContext);
	const {colours} = useTheme();
	// A screen that another has covered stays mounted, but is not drawn.
	const {isShown} = useLayer();

	const isDrawn = isShown && area.width > 0 && area.height > 0;
	const surface = isDrawn ? new Surface(area.width, area.height, colours.paper) : undefined;
	if (surface) draw(surface);
	// Each render draws a new surface, so this runs after every one.
	useLayoutEffect(() => {
		if (surface === undefined) return undefined;
		const hide = compositor?.show({corner: {x: area.x, y: area.y}, surface});
		return hide;
	});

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

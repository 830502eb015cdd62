import {Text} from 'ink';
import type {ReactElement} from 'react';
import {DEFAULT, type Colour, type Span} from '../../render/surface.js';
import {hex} from '../../render/theme.js';
import {printable} from '../../support/text.js';

export type LineProps = {readonly spans: readonly Span[]; readonly wraps?: boolean};

/** More than any screen shows. A title can be megabytes long. */
const LONGEST_TEXT = 1000;

const inkColour = (colour: Colour = DEFAULT): string | undefined => (colour === DEFAULT ? undefined : hex(colour));

/** Styled text. Anything but plain characters reaches the screen through here, where control codes are made harmless. */
export function Line({spans, wraps = false}: LineProps): ReactElement {
	return (
		<Text wrap={wraps ? 'wrap' : 'truncate-end'}>
			{spans.length === 0 && ' '}
			{spans.map(({text, colour, background, bold, inverse}, index) => (
				<Text
					key={index}
					color={inkColour(colour)}
					backgroundColor={inkColour(background)}
					bold={bold}
					inverse={inverse}
				>
					{printable(text.slice(0, LONGEST_TEXT))}
				</Text>
			))}
		</Text>
	);
}

import chalk from 'chalk';
import {Text} from 'ink';
import type {ReactElement} from 'react';
import {DEFAULT, hex, type Colour} from '../../board/paint/colour.js';
import {styleOf, type Phrase} from '../../board/paint/phrase.js';
import {printable} from '../../support/text.js';
import {useTheme} from '../contexts.js';

// Ink always writes full colour here; the painter brings it down to what the terminal has.
chalk.level = 3;

/** More than any screen shows. A title can be megabytes long. */
const LONGEST_TEXT = 400;

export function inkColour(colour: Colour = DEFAULT): string | undefined {
	return colour === DEFAULT ? undefined : hex(colour);
}

/** Ink drops a full colour where it breaks a line, so each word brings its own. */
function splitIntoWords(phrase: Phrase): Phrase[] {
	if (phrase.tone === undefined) return [phrase];
	const words = phrase.text.slice(0, LONGEST_TEXT).split(/(?<= )/);
	return words.map(text => ({...phrase, text}));
}

/** Styled text. Users' words reach the screen only through here, where control codes are made harmless. */
export function StyledText({phrases, wraps = false}: {phrases: readonly Phrase[]; wraps?: boolean}): ReactElement {
	const theme = useTheme();
	const pieces = wraps ? phrases.flatMap(splitIntoWords) : phrases;
	return (
		<Text wrap={wraps ? 'wrap' : 'truncate-end'}>
			{phrases.length === 0 && ' '}
			{pieces.map((phrase, index) => {
				const {colour, background, bold, inverse} = styleOf(phrase, theme);
				return (
					<Text
						key={index}
						color={inkColour(colour)}
						backgroundColor={inkColour(background)}
						bold={bold}
						inverse={inverse}
					>
						{printable(phrase.text.slice(0, LONGEST_TEXT))}
					</Text>
				);
			})}
		</Text>
	);
}

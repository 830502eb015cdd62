import {Box} from 'ink';
import {useEffect, type ReactElement} from 'react';
import {say, stress, type Phrase} from '../../board/paint/phrase.js';
import {codeOf} from '../../io/share-code.js';
import type {Maze} from '../../maze/maze.js';
import {grouped, plural} from '../../support/text.js';
import {Frame} from '../components/frame.js';
import {StyledText} from '../components/line.js';
import {Message} from '../components/status.js';
import {useServices, useSize} from '../contexts.js';
import {useCommands} from '../hooks/use-commands.js';
import type {Screen, ShareProps} from '../navigation.js';

/** The lines that are not the text's. */
const OTHER_LINES = 7;

/** The screen that shows a maze's share code. Throws a MazeError for a maze that is too large. */
export function codeScreen(maze: Maze): Screen {
	return {
		screen: 'share',
		title: 'Share this maze',
		text: codeOf(maze),
		advice: 'Anyone can play it: type amaze and this word, or paste it at home.',
	};
}

/** Cuts the text into lines. A part of a code would be worse than none, so one that does not fit is only described. */
function linesOf(text: string, width: number, mostLines: number): Phrase[] {
	if (text.length > width * mostLines) return [say(` ${grouped(text.length)} characters: too many to show.`, 'muted')];
	const lines: Phrase[] = [];
	for (let start = 0; start < text.length; start += width) lines.push(stress(text.slice(start, start + width)));
	return lines;
}

/** Turns `★★☆` into `2 stars`. */
function starsInWords(text: string): string {
	return text.replaceAll(/[★☆]{3}/g, stars => plural(stars.replaceAll('☆', '').length, 'star'));
}

/** Text to take away. It has no border or margin, so that a selection holds nothing else. */
export function ShareScreen({title, text, advice = ''}: ShareProps): ReactElement {
	const {options, navigation} = useServices();
	const {width, height} = useSize();
	useEffect(() => {
		options.onCopy(text);
		options.onFarewell(text);
	}, [options, text]);
	const bindings = useCommands([{commands: {close: ['enter', 'i']}}], {close: navigation.close});

	const message = `${advice} It is on the clipboard if your terminal allows that, and is printed when you leave.`;
	const alignment = text.length > width ? 'flex-start' : 'center';
	return (
		<Frame
			title={title}
			bindings={bindings}
			speech={`${starsInWords(text)}\n${message}`}
			status={<Message phrases={[say(message.trim())]} rows={2} />}
		>
			<Box flexDirection="column" justifyContent="center" alignItems={alignment} flexGrow={1}>
				{linesOf(text, width, height - OTHER_LINES).map((line, index) => (
					<StyledText key={index} phrases={[line]} />
				))}
			</Box>
		</Frame>
	);
}

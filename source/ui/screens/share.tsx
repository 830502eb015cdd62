import {Box} from 'ink';
import {useEffect, type ReactElement} from 'react';
import {say, stress} from '../../board/paint/phrase.js';
import {codeOf} from '../../io/share-code.js';
import type {Maze} from '../../maze/maze.js';
import {grouped, plural} from '../../support/text.js';
import {Frame} from '../components/frame.js';
import {StyledText} from '../components/line.js';
import {Message} from '../components/status.js';
import {useServices, useSize} from '../contexts.js';
import {useScreenKeys} from '../hooks/use-screen-keys.js';
import type {Screen, ShareProps} from '../navigation.js';

/** The lines that are not the text's. */
const OTHER_LINES = 7;

/** Throws a MazeError for a maze that is too large. */
export const codeScreen = (maze: Maze): Screen => ({
	screen: 'share',
	title: 'Share this maze',
	text: codeOf(maze),
	advice: 'Anyone can play it: type amaze and this word, or paste it at home.',
});

/** Text to take away. It has no frame or margin, so that a selection holds nothing else. */
export function ShareScreen({title, text, advice = ''}: ShareProps): ReactElement {
	const {options, navigation} = useServices();
	const {width, height} = useSize();
	useEffect(() => {
		options.onCopy(text);
		options.onFarewell(text);
	}, [options, text]);
	const bindings = useScreenKeys({bindings: [{keys: ['enter', 'i'], run: navigation.close}]});
	const count = Math.ceil(text.length / width);
	// A part of a code would be worse than none.
	const lines =
		count > height - OTHER_LINES
			? [say(` ${grouped(text.length)} characters: too many to show.`, 'muted')]
			: Array.from({length: count}, (_, line) => stress(text.slice(line * width, (line + 1) * width)));
	const message = `${advice} It is on the clipboard if your terminal allows that, and is printed when you leave.`;
	return (
		<Frame
			title={title}
			bindings={bindings}
			speech={`${text.replaceAll(/[★☆]{3}/g, stars => plural(stars.replaceAll('☆', '').length, 'star'))}\n${message}`}
			status={<Message phrases={[say(message.trim())]} rows={2} />}
		>
			<Box flexDirection="column" justifyContent="center" alignItems={count > 1 ? 'flex-start' : 'center'} flexGrow={1}>
				{lines.map((phrase, line) => (
					<StyledText key={line} phrases={[phrase]} />
				))}
			</Box>
		</Frame>
	);
}

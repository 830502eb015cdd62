import {useState} from 'react';
import {plainText} from '../../../board/paint/phrase.js';
import type {GameSession} from '../../../game/game-session.js';
import {bearing, landmarks, rowInWords, surroundings, wayInWords} from '../../../game/spoken.js';
import {placeOf} from '../../../maze/maze.js';
import {clamp} from '../../../support/numbers.js';
import {plural} from '../../../support/text.js';
import {useServices} from '../../contexts.js';
import type {PlayerProps} from '../../navigation.js';
import {under, type Binding} from '../../runtime/keys.js';
import {playerMessage, winCardOf} from './message.js';

function speechOf(session: GameSession, props: PlayerProps): string {
	const {game, rules, showing, notice, hintedRoom} = session;
	if (session.isSearching) return 'Searching.';
	if (showing)
		return `${showing.view.line} ${showing.view.way?.length ? wayInWords(rules, showing.view.way.route) : ''}`;
	if (notice)
		return notice.text.replace('marked ?', () => `at ${bearing(rules.maze, game.position.room, hintedRoom!)}`);
	const message = plainText(playerMessage(session, props));
	if (game.isWon) {
		const {stars, lines} = winCardOf(session, props);
		return [
			message.replace('  ', '. '),
			...(stars === undefined ? [] : [plural(stars, 'star')]),
			...lines.slice(1).map(plainText),
		]
			.filter(Boolean)
			.map(line => line.replace(/\.?$/, '.'))
			.join(' ');
	}

	// A level's help is said at the start, and afterwards only a warning is worth its time.
	const isNews = game.steps === 0 || game.isStuck || session.rewindTo !== undefined;
	return `${surroundings(session)} ${isNews ? message : ''}`;
}

/** What a screen reader is told, with the keys that ask for more. Without a screen reader there is neither. */
export function usePlayerSpeech(session: GameSession, props: PlayerProps): {text?: string; bindings: Binding[]} {
	const {options, dispatcher} = useServices();
	const [asked, setAsked] = useState<{text: string; inputs: unknown; row?: number}>();
	if (!options.onSpeak) return {bindings: []};

	// An answer stands until the next key.
	const standing = asked?.inputs === dispatcher.lastInput ? asked : undefined;
	const {maze} = session.rules;
	const own = placeOf(maze, session.game.position.room).row;
	function readRow(by: number): void {
		const row = by === 0 ? own : clamp((standing?.row ?? own) + by, 0, maze.rows - 1);
		setAsked({text: rowInWords(session, row), inputs: dispatcher.lastInput, row});
	}

	const bindings = under<Binding>('Listen', [
		{
			keys: ['i'],
			hint: 'landmarks',
			help: 'list the landmarks',
			run: () => setAsked({text: landmarks(session), inputs: dispatcher.lastInput}),
		},
		{
			keys: ['t', 'g', 'b'],
			hint: 'read rows',
			help: 'read the row above, your own, the row below',
			run: index => readRow(index - 1),
		},
	]);
	return {text: standing?.text ?? speechOf(session, props), bindings};
}

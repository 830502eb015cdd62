import {useState} from 'react';
import {plainText} from '../../../board/paint/phrase.js';
import type {Sight} from '../../../game/speech/sight.js';
import {surroundings} from '../../../game/speech/surroundings.js';
import {landmarks, rowInWords} from '../../../game/speech/survey.js';
import {wayInWords} from '../../../game/speech/way.js';
import {bearing} from '../../../game/speech/words.js';
import type {View} from '../../../game/views.js';
import {placeOf} from '../../../maze/maze.js';
import {clamp} from '../../../support/numbers.js';
import {plural} from '../../../support/text.js';
import {useServices} from '../../contexts.js';
import type {PlayerProps} from '../../navigation.js';
import {under, type Handlers, type KeyLine} from '../../runtime/keys.js';
import {playerMessage, winCardOf} from './message.js';
import {searchOnShow} from './open-lab.js';
import type {Player} from './use-player.js';

export type SpeechCommand = 'listLandmarks' | 'readRowAbove' | 'readOwnRow' | 'readRowBelow';

type PlayerSpeech = {
	readonly text: string | undefined;
	readonly keys: ReadonlyArray<KeyLine<SpeechCommand>>;
	readonly handlers: Handlers<SpeechCommand>;
	/** An answer to one of those keys stands until this is called, at the next key. */
	readonly forgetAnswer: () => void;
};

const speechKeys = under<KeyLine<SpeechCommand>>('Listen', [
	{commands: {listLandmarks: ['i']}, hint: 'landmarks', help: 'list the landmarks'},
	{
		commands: {readRowAbove: ['t'], readOwnRow: ['g'], readRowBelow: ['v']},
		hint: 'read rows',
		help: 'read the row above, your own, the row below',
	},
]);

function sightOf({play: {game}, picture: {fog}}: Player): Sight {
	const {rules, position, chosenPad} = game;
	return {rules, position, chosenPad, lastMove: game.now.made, isHidden: room => fog?.hides(room) ?? false};
}

function winInWords(player: Player, props: PlayerProps): string {
	const {stars, lines} = winCardOf(player, props);
	const sentences = [plainText(playerMessage(player, props)).replace('  ', '. ')];
	if (stars !== undefined) sentences.push(plural(stars, 'star'));
	// The card's first line only repeats the message.
	sentences.push(...lines.slice(1).map(plainText));
	return sentences
		.filter(sentence => sentence !== '')
		.map(sentence => (sentence.endsWith('.') ? sentence : `${sentence}.`))
		.join(' ');
}

function viewInWords(player: Player, {line, way}: View): string {
	const search = searchOnShow(player);
	const sentences = [line];
	if (way?.length) sentences.push(wayInWords(player.play.game.rules, way.route));
	if (search) sentences.push(`Search: ${search.title}; b opens it in the lab.`);
	return sentences.join(' ');
}

function speechOf(player: Player, props: PlayerProps): string {
	const {game, notice} = player.play;
	const {rules} = game;
	const view = player.views.open?.view;
	if (player.searched !== undefined) return 'Searching.';
	if (view) return viewInWords(player, view);
	// A hint's mark cannot be seen, so its place is said.
	if (notice)
		return notice.text.replace('marked ?', () => `at ${bearing(rules.maze, game.position.room, player.hints.room!)}`);
	if (game.isWon) return winInWords(player, props);

	// A level's help is said at the start, and afterwards only a warning is worth its time.
	const isWorthSaying = game.steps === 0 || game.isStuck || player.movesToRewind > 0;
	const message = isWorthSaying ? plainText(playerMessage(player, props)) : '';
	const onWay = player.views.wayAhead ? 'On the way. ' : '';
	return `${surroundings(sightOf(player))} ${onWay}${message}`;
}

/** What a screen reader is told, with the keys that ask for more. Without a screen reader there is neither. */
export function usePlayerSpeech(player: Player, props: PlayerProps): PlayerSpeech {
	const hasScreenReader = useServices().options.onSpeak !== undefined;
	const [answer, setAnswer] = useState<{text: string; row?: number}>();
	const ownRow = placeOf(props.maze, player.play.game.position.room).row;
	const lastRowRead = answer?.row ?? ownRow;

	function readRow(wanted: number): void {
		const row = clamp(wanted, 0, props.maze.rows - 1);
		setAnswer({text: rowInWords(sightOf(player), row), row});
	}

	return {
		text: hasScreenReader ? (answer?.text ?? speechOf(player, props)) : undefined,
		keys: hasScreenReader ? speechKeys : [],
		handlers: {
			listLandmarks: () => setAnswer({text: landmarks(sightOf(player))}),
			readRowAbove: () => readRow(lastRowRead - 1),
			readOwnRow: () => readRow(ownRow),
			readRowBelow: () => readRow(lastRowRead + 1),
		},
		forgetAnswer: () => setAnswer(undefined),
	};
}

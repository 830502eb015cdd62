// What the player's screen says under the board, and on the card of a win.
import {say, stress, type Phrase} from '../../../board/paint/phrase.js';
import type {WinCard} from '../../../board/panels/win-card.js';
import {padIndex, type Game} from '../../../game/game.js';
import {starsOfScore} from '../../../game/review.js';
import type {View} from '../../../game/views.js';
import {symbolOf} from '../../../maze/cells.js';
import {neighbour, placeOf} from '../../../maze/maze.js';
import {Action} from '../../../maze/moves.js';
import {hooks} from '../../../maze/rooms.js';
import {noticeOfNotes} from '../../../support/notice.js';
import {grouped, plural} from '../../../support/text.js';
import type {PlayerProps} from '../../navigation.js';
import type {Player} from './use-player.js';

/** Only levels and daily puzzles have stars. Elsewhere there is no talk of help. */
function hasStars({level, day}: PlayerProps): boolean {
	return level !== undefined || day !== undefined;
}

export function resultPhrase(view: View): Phrase {
	return stress(view.line, view.hasFailed ? 'bad' : 'good');
}

/** The one thing most worth saying now. */
export function playerMessage(player: Player, props: PlayerProps): Phrase[] {
	const {play, searched, views, movesToRewind} = player;
	const {game, notice} = play;
	if (searched !== undefined) return [say(`Searching: ${grouped(searched)} states so far. Esc stops.`, 'accent')];
	if (notice) return [notice];
	if (views.open) return [resultPhrase(views.open.view)];
	if (game.isWon) return winMessage(player);
	if (game.isStuck) return stuckMessage(game, movesToRewind);
	if (movesToRewind > 0) return [stress('No goal can be reached any more.', 'bad'), say(rewindOffer(movesToRewind))];
	const opening = game.isUntouched ? openingMessage(player, props) : [];
	return opening.length > 0 ? opening : [walkingMessage(player, props)];
}

function winMessage({play: {game}, par, progress: {saveFailure}}: Player): Phrase[] {
	const costing = game.rules.hasCosts ? `, costing ${game.cost}` : '';
	return [
		stress(`Solved in ${plural(game.steps, 'step')}${costing}`, 'good'),
		say(`  ${parSentence(game, par.cost)}`),
		say(saveFailure ? ` ${saveFailure}` : '', 'warning'),
	];
}

function parSentence(game: Game, par: number | undefined): string {
	if (par === undefined) return '';
	return game.cost === par ? 'That is par.' : `${game.cost - par} over par; q shows the way.`;
}

function rewindOffer(moves: number): string {
	return ` Enter rewinds ${plural(moves, 'move')}.`;
}

function stuckMessage(game: Game, movesToRewind: number): Phrase[] {
	const trouble = stress(game.threat?.cornered ?? 'No legal move from here.', 'bad');
	if (!game.canUndo) return [trouble, say(' There is nothing to undo.')];
	return [trouble, say(` Press u to undo.${movesToRewind > 1 ? rewindOffer(movesToRewind) : ''}`)];
}

/** What was guessed in reading the file, and the offer of a game that was left here. */
function openingMessage({par, progress}: Player, {notes = []}: PlayerProps): Phrase[] {
	const phrases: Phrase[] = [];
	const guesses = noticeOfNotes([...notes, ...par.wrapNotes]);
	const [left] = progress.savedGames.others;
	if (guesses) phrases.push(guesses);
	if (guesses && left) phrases.push(say(' '));
	if (left) phrases.push(say(`You left a game here at ${plural(left.steps, 'step')}. Enter resumes it.`, 'accent'));
	return phrases;
}

function walkingMessage({play: {game}, par, picture}: Player, props: PlayerProps): Phrase {
	if (picture.floorsPeeked !== 0) return say('Looking at another floor. Any move comes back.');
	const ofRoom = elevatorSentence(game) ?? padSentence(game);
	if (ofRoom !== undefined) return say(ofRoom);
	if (hasStars(props) && game.isAssisted) {
		return say('This attempt had help, so it earns no stars. R starts a clean one.', 'warning');
	}
	return say(props.help ?? (par.status === 'none' ? 'No goal can be reached in this maze.' : ''));
}

function elevatorSentence({rules, position: {room}}: Game): string | undefined {
	const {maze} = rules;
	if (!hooks.rides[maze.cells[room]!]) return undefined;
	const rides = rules.ridesFrom(room).map(action => {
		const {floor} = placeOf(maze, neighbour(maze, room, action));
		return `${action === Action.ascend ? '> rides up' : '< rides down'} to floor ${floor}`;
	});
	return `On an elevator: ${rides.length > 0 ? rides.join(', ') : 'it goes nowhere'}.`;
}

function padSentence({rules, position: {room}, chosenPad}: Game): string | undefined {
	const pads = rules.linkedPads(room);
	if (pads === undefined || chosenPad === undefined) return undefined;
	const digit = symbolOf(rules.maze.cells[room]!);
	if (pads.length === 1) return `On pad ${digit}, which has no twin.`;
	const which = `${padIndex(pads, chosenPad) + 1} of ${pads.length}`;
	return `On pad ${digit}: step off, or Tab jumps to the next pad ${digit} for free (${which}).`;
}

function verdictOn(game: Game, par: number | undefined, hasLostStars: boolean): string {
	if (hasLostStars) return 'Solved with help';
	if (par === undefined) return 'Solved';
	return game.cost === par ? 'Perfect!' : `${game.cost - par} over par`;
}

function keysAfterWin({next, day}: PlayerProps, hasLostStars: boolean): Phrase[] {
	const keys: Array<{key: string; hint: string}> = [];
	if (next) keys.push({key: 'enter', hint: next.hint});
	if (day !== undefined) keys.push({key: 'm i', hint: 'share'});
	keys.push({key: 'R', hint: hasLostStars ? 'try for stars' : 'again'});
	return keys.flatMap(({key, hint}, index) => [stress(index > 0 ? `   ${key}` : key, 'accent'), say(` ${hint}`)]);
}

export function winCardOf({play: {game}, par}: Player, props: PlayerProps): WinCard {
	const hasLostStars = hasStars(props) && game.isAssisted;
	const score = {steps: game.cost, par: par.cost ?? null, assisted: hasLostStars};
	const closingLines = props.level?.closingLines() ?? [];
	return {
		stars: hasStars(props) ? starsOfScore(score) : undefined,
		lines: [
			[stress(verdictOn(game, par.cost, hasLostStars), 'good')],
			...closingLines.map((line, index) => [index === 0 ? stress(line, 'warning') : say(line)]),
			[],
			keysAfterWin(props, hasLostStars),
		],
	};
}

import {say, starPhrases, stress, type Phrase} from '../../../board/paint/phrase.js';
import {figures} from '../../../board/tiles/pieces.js';
import {HELPED, type GameSession} from '../../../game/game-session.js';
import {padIndex} from '../../../game/game.js';
import {starsFor, type Review} from '../../../game/review.js';
import {symbolOf} from '../../../maze/cells.js';
import {placeOf} from '../../../maze/maze.js';
import {Action} from '../../../maze/moves.js';
import {hooks} from '../../../maze/rooms.js';
import {noticeOfNotes} from '../../../support/notice.js';
import {grouped, listed, plural} from '../../../support/text.js';
import type {PlayerProps} from '../../navigation.js';

const showTitles = {
	quickest: 'Quickest way',
	some: 'Some way out',
	walk: 'Depth-first walk',
	reachable: 'Reachable rooms',
	replay: 'Your best run',
};
const DETOURS_NAMED = 3;

export const showTitle = ({kind, show}: NonNullable<GameSession['showing']>): string =>
	kind === 'quickest' && !show.way ? 'No way out' : showTitles[kind];

/** Said from the moment that an animation costs the stars. */
export function helpWarning({isNewlyHelped, canTakeBackHelp}: GameSession): Phrase[] {
	return isNewlyHelped ? [say(`${HELPED}${canTakeBackHelp ? ' Esc at once takes that back.' : ''}`, 'warning')] : [];
}

/** The one thing most worth saying now. */
export function playerMessage(session: GameSession, {notes, help, next, boast}: PlayerProps): Phrase[] {
	const {game, autoSave, rewindTo, showing} = session;
	const searched = session.jobs.progressOf('search');
	if (searched !== undefined)
		return [say(`Searching: ${grouped(searched)} states so far. Esc stops. `, 'accent'), ...helpWarning(session)];
	if (session.notice) return [session.notice];
	// Not even the length of the way is told while it can be had for nothing.
	if (session.canTakeBackHelp) return helpWarning(session);
	if (showing)
		return [stress(showing.show.line, showing.show.hasFailed ? 'bad' : 'good'), say('  '), ...helpWarning(session)];
	const onward = `${next ? ` Enter: ${next.hint}.` : ''}${boast ? ' i: a result to paste.' : ''}`;
	if (game.isWon)
		return [
			...winMessage(session),
			say(onward, 'accent'),
			say(session.saveFailure ? ` ${session.saveFailure}` : '', 'warning'),
		];
	const rewind = rewindTo === undefined ? '' : ` Enter rewinds ${plural(game.cursor - rewindTo, 'move')}`;
	if (game.isStuck) {
		const further = rewind && rewindTo! < game.cursor - 1 ? `${rewind}.` : '';
		return [
			stress('No legal move from here.', 'bad'),
			say(game.cursor > 0 ? ` Press u to undo.${further}` : ' There is nothing to undo.'),
		];
	}
	if (rewind) return [stress('No goal can be reached any more.', 'bad'), say(`${rewind}; x turns this off.`)];
	const [left] = autoSave?.earlier ?? [];
	const earlier = left && say(`You left a game here at ${plural(left.steps, 'step')}. Enter resumes it.`, 'accent');
	const helped = autoSave?.isHelped
		? say('You have had help here, so the next win counts as helped.', 'warning')
		: undefined;
	const opening = [noticeOfNotes([...(notes ?? []), ...session.wrapNotes]), helped, earlier].flatMap(phrase =>
		phrase ? [phrase, say(' ')] : [],
	);
	if (game.history.length === 1 && opening.length > 0) return opening.slice(0, -1);
	if (session.floorsPeeked !== 0) return [say('Looking at another floor. Any move comes back.')];
	return [say(roomMessage(session) ?? help ?? (session.par === 'none' ? 'No goal can be reached in this maze.' : ''))];
}

function winMessage({game, parCost, review, autoSave, rules}: GameSession): Phrase[] {
	const {isAssisted} = game.now.attempt;
	const solved = stress(
		`Solved in ${plural(game.steps, 'step')}${rules.hasCosts ? `, costing ${game.cost}` : ''}`,
		'good',
	);
	const helped = say(isAssisted ? '  with help' : '', 'warning');
	if (parCost === undefined) return [solved, helped];
	const verdict =
		game.cost === parCost ? 'That is par.' : `${game.cost - parCost} over par${review ? lostSteps(review) : ''}.`;
	const replay = isAssisted && autoSave ? ' Replay it alone (R) for the stars to count.' : '';
	return [solved, say('  '), ...starPhrases(starsFor(game.cost, parCost)), helped, say(`  ${verdict}${replay}`)];
}

function lostSteps({detours}: Review): string {
	const named = detours.slice(0, DETOURS_NAMED).map(({loss, move}) => `move ${move} cost ${loss}`);
	return named.length === 0 ? '' : `: ${listed(detours.length > named.length ? [...named, 'later ones more'] : named)}`;
}

function roomMessage({game, rules}: GameSession): string | undefined {
	const {maze} = rules;
	const {room} = game.position;
	const cell = maze.cells[room]!;
	if (hooks.rides[cell]) {
		const rides = rules
			.ridesFrom(room)
			.map(action => (action === Action.ascend ? '> or PageUp rides up' : '< or PageDown rides down'));
		return `On an elevator: ${rides.join(', ') || 'it goes nowhere'}.`;
	}
	const pads = rules.linkedPads(room);
	const {chosenPad} = game;
	if (pads === undefined || chosenPad === undefined) return undefined;
	const here = `On pad ${symbolOf(cell)}`;
	if (pads.length === 1) return `${here}, which has no twin.`;
	const choice = `Tab chooses (${padIndex(pads, chosenPad) + 1} of ${pads.length}).`;
	if (chosenPad === room) return `${here}: you step off this same pad. ${choice}`;
	const {row, col, floor} = placeOf(maze, chosenPad);
	return `${here}: you step off ${figures.chosenPad.glyph} at ${row},${col}${maze.floors > 1 ? ` on floor ${floor}` : ''}. ${choice}`;
}

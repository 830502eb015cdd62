import {placeOf} from '../../../maze/maze.js';
import {Action} from '../../../maze/moves.js';
import {Cell, symbolOf} from '../../../maze/rooms.js';
import {padIndex} from '../../../play/game.js';
import {starsFor, type Review} from '../../../play/review.js';
import type {ShowKind} from '../../../play/shows.js';
import {legendLines, swatches} from '../../../render/legend.js';
import type {Span} from '../../../render/surface.js';
import {tones, type Theme} from '../../../render/theme.js';
import {chosenPadOn, markTiles, roomTile} from '../../../render/tiles.js';
import {grouped, listed, plural} from '../../../support/text.js';
import {announce, say} from '../../frame.js';
import {timelineSpans} from '../../timeline.js';
import type {PlayerState} from './state.js';

const showTitles: Record<ShowKind, string> = {
	quickest: 'Quickest way',
	some: 'Some way out',
	walk: 'Depth-first walk',
	reachable: 'Reachable rooms',
};
const DETOURS_NAMED = 3;

export const starSpans = (stars: number): Span[] => [
	{text: '★'.repeat(stars), colour: tones.warning},
	{text: '☆'.repeat(3 - stars), colour: tones.muted},
];

/** The one thing most worth saying now. */
export function messageOf(player: PlayerState, theme: Theme, width: number): Span[] {
	const {game, setup, keeper, rewindTo} = player;
	const searched = player.jobs.progressOf('search');
	if (searched !== undefined) return say(`Searching: ${grouped(searched)} states so far. Esc stops.`, 'accent');
	if (player.notice) return player.notice;
	if (player.showing) return showMessage(player.showing, theme, width);
	if (game.isWon) return winMessage(player);
	if (game.isStuck) {
		const rewind =
			rewindTo !== undefined && rewindTo < game.cursor - 1
				? ` Enter rewinds ${plural(game.cursor - rewindTo, 'move')}.`
				: '';
		return [
			...announce('No legal move from here.', 'bad'),
			...say(game.cursor > 0 ? ` Press u to undo.${rewind}` : ' There is nothing to undo.'),
		];
	}
	if (rewindTo !== undefined) {
		const offer = ` Enter rewinds ${plural(game.cursor - rewindTo, 'move')}; x turns this off.`;
		return [...announce('No goal can be reached any more.', 'bad'), ...say(offer)];
	}
	const isFresh = game.history.length === 1;
	const opening = [
		...(isFresh && setup.notes?.length ? say(`${setup.notes.join('; ')}. `, 'warning') : []),
		...(isFresh && keeper?.earlier
			? say(`You left a game here at ${plural(keeper.earlier.steps, 'step')}. Enter resumes it.`, 'accent')
			: []),
	];
	if (opening.length > 0) return opening;
	if (player.floorsPeeked !== 0) return say('Looking at another floor. Any move comes back.');
	return (
		roomMessage(player, theme) ??
		say(setup.help ?? (player.par === 'none' ? 'No goal can be reached in this maze.' : ''))
	);
}

function showMessage({kind, show, playback}: NonNullable<PlayerState['showing']>, theme: Theme, width: number): Span[] {
	const items = show.marks.map(mark => ({tiles: [markTiles[mark]], text: mark === 'path' ? 'reachable' : mark}));
	const key = show.route ? [] : [{text: '  '}, ...(legendLines(items, theme, width)[0] ?? [])];
	if (playback.isAtEnd) return [...announce(show.line, show.hasFailed ? 'bad' : 'good'), ...key];
	const title = `${kind === 'quickest' && !show.route ? 'No way out' : showTitles[kind]}  `;
	return [{text: title, colour: tones.accent, bold: true}, ...timelineSpans(playback, width - title.length)];
}

function winMessage(player: PlayerState): Span[] {
	const {game, parSteps, review, setup} = player;
	const solved = announce(`Solved in ${plural(game.steps, 'step')}`, 'good');
	const helped = game.now.attempt.isAssisted ? say('  with help', 'warning') : [];
	if (parSteps === undefined) return [...solved, ...helped];
	const verdict =
		game.steps === parSteps ? 'That is par.' : `${game.steps - parSteps} over par${review ? lostSteps(review) : ''}.`;
	const replay = game.now.attempt.isAssisted && player.keeper ? ' Replay it alone (R) for the stars to count.' : '';
	const next = setup.next ? say(` Enter: ${setup.next.hint}.`, 'accent') : [];
	return [
		...solved,
		{text: '  '},
		...starSpans(starsFor(game.steps, parSteps)),
		...helped,
		...say(`  ${verdict}${replay}`),
		...next,
	];
}

function lostSteps({detours}: Review): string {
	const named = detours.slice(0, DETOURS_NAMED).map(({stepsLost, move}) => `move ${move} cost ${stepsLost}`);
	return named.length === 0 ? '' : `: ${listed(detours.length > named.length ? [...named, 'later ones more'] : named)}`;
}

function roomMessage({game, rules}: PlayerState, theme: Theme): Span[] | undefined {
	const {maze} = rules;
	const {room} = game.position;
	const cell = maze.cells[room]!;
	if (cell === Cell.elevator) {
		const rides = rules
			.ridesFrom(room)
			.map(action => (action === Action.ascend ? '> or PageUp rides up' : '< or PageDown rides down'));
		return say(`On an elevator: ${rides.join(', ') || 'it goes nowhere'}.`);
	}
	const pads = rules.linkedPads(room);
	const {chosenPad} = game;
	if (pads === undefined || chosenPad === undefined) return undefined;
	const here = `On pad ${symbolOf(cell)}`;
	if (pads.length === 1) return say(`${here}, which has no twin.`);
	const choice = ` Tab chooses (${padIndex(pads, chosenPad) + 1} of ${pads.length}).`;
	if (chosenPad === room) return say(`${here}: you step off this same pad.${choice}`);
	const {row, col, floor} = placeOf(maze, chosenPad);
	const where = ` at ${row},${col}${maze.floors > 1 ? ` on floor ${floor}` : ''}.`;
	return [...say(`${here}: you step off `), ...swatches([chosenPadOn(roomTile(cell))], theme), ...say(where + choice)];
}

import {say, stress, type Phrase} from '../../../board/paint/phrase.js';
import type {WinCard} from '../../../board/panels/win-card.js';
import {figures} from '../../../board/tiles/pieces.js';
import type {GameSession} from '../../../game/game-session.js';
import {padIndex} from '../../../game/game.js';
import {starsOfScore} from '../../../game/review.js';
import {symbolOf} from '../../../maze/cells.js';
import {neighbour, placeOf} from '../../../maze/maze.js';
import {Action} from '../../../maze/moves.js';
import {hooks} from '../../../maze/rooms.js';
import {noticeOfNotes} from '../../../support/notice.js';
import {grouped, plural} from '../../../support/text.js';
import type {PlayerProps} from '../../navigation.js';

const viewTitles = {
	quickest: 'Quickest',
	some: 'Some way',
	walk: 'Explore',
	reachable: 'Reachable',
	replay: 'Best run',
};

export const viewTitle = ({kind}: NonNullable<GameSession['showing']>): string => viewTitles[kind];

/** The one thing most worth saying now. */
export function playerMessage(session: GameSession, {notes, help}: PlayerProps): Phrase[] {
	const {game, autoSave, rewindTo, showing} = session;
	const searched = session.jobs.progressOf('search');
	if (searched !== undefined) return [say(`Searching: ${grouped(searched)} states so far. Esc stops.`, 'accent')];
	if (session.notice) return [session.notice];
	if (showing) return [stress(showing.view.line, showing.view.hasFailed ? 'bad' : 'good')];
	if (game.isWon)
		return [
			stress(solvedLine(session), 'good'),
			say(`  ${parLine(session)}`),
			say(session.saveFailure ? ` ${session.saveFailure}` : '', 'warning'),
		];

	const rewind = rewindTo === undefined ? '' : ` Enter rewinds ${plural(game.cursor - rewindTo, 'move')}`;
	if (game.isStuck) {
		const further = rewind && rewindTo! < game.cursor - 1 ? `${rewind}.` : '';
		return [
			stress(game.threat?.cornered ?? 'No legal move from here.', 'bad'),
			say(game.cursor > 0 ? ` Press u to undo.${further}` : ' There is nothing to undo.'),
		];
	}
	if (rewind) return [stress('No goal can be reached any more.', 'bad'), say(`${rewind}.`)];
	const [left] = autoSave?.earlier ?? [];
	const earlier = left && say(`You left a game here at ${plural(left.steps, 'step')}. Enter resumes it.`, 'accent');
	const opening = [noticeOfNotes([...(notes ?? []), ...session.wrapNotes]), earlier].flatMap(phrase =>
		phrase ? [phrase, say(' ')] : [],
	);
	if (game.history.length === 1 && opening.length > 0) return opening.slice(0, -1);
	if (session.floorsPeeked !== 0) return [say('Looking at another floor. Any move comes back.')];
	const inRoom = roomMessage(session);
	if (inRoom === undefined && session.hasLostStars)
		return [say('This attempt had help, so it earns no stars. R starts a clean one.', 'warning')];
	return [say(inRoom ?? help ?? (session.par === 'none' ? 'No goal can be reached in this maze.' : ''))];
}

const solvedLine = ({game, rules}: GameSession): string =>
	`Solved in ${plural(game.steps, 'step')}${rules.hasCosts ? `, costing ${game.cost}` : ''}`;

const parLine = ({game, parCost}: GameSession): string =>
	parCost === undefined
		? ''
		: game.cost === parCost
			? 'That is par.'
			: `${game.cost - parCost} over par; q shows the way.`;

export function winCardOf(session: GameSession, {next, level}: PlayerProps): WinCard {
	const {game, parCost, hasStars, hasLostStars, daily} = session;
	const verdict = hasLostStars
		? 'Solved with help'
		: parCost === undefined
			? 'Solved'
			: game.cost === parCost
				? 'Perfect!'
				: `${game.cost - parCost} over par`;
	const closing = level?.closingLines() ?? [];
	const keys = [
		...(next ? [['enter', next.hint]] : []),
		...(daily ? [['m i', 'share']] : []),
		['R', hasLostStars ? 'try for stars' : 'again'],
	];
	return {
		stars: hasStars ? starsOfScore({steps: game.cost, par: parCost ?? null, assisted: hasLostStars}) : undefined,
		lines: [
			[stress(verdict, 'good')],
			...closing.map((line, index) => [index === 0 ? stress(line, 'warning') : say(line)]),
			[],
			keys.flatMap(([key, hint], index) => [stress(`${index > 0 ? '   ' : ''}${key}`, 'accent'), say(` ${hint}`)]),
		],
	};
}

function roomMessage({game, rules}: GameSession): string | undefined {
	const {maze} = rules;
	const {room} = game.position;
	const cell = maze.cells[room]!;
	if (hooks.rides[cell]) {
		const rides = rules.ridesFrom(room).map(action => {
			const {floor} = placeOf(maze, neighbour(maze, room, action));
			return `${action === Action.ascend ? '> rides up' : '< rides down'} to floor ${floor}`;
		});
		return `On an elevator: ${rides.join(', ') || 'it goes nowhere'}.`;
	}

	const pads = rules.linkedPads(room);
	const {chosenPad} = game;
	if (pads === undefined || chosenPad === undefined) return undefined;
	if (pads.length === 1) return `On pad ${symbolOf(cell)}, which has no twin.`;
	const off = chosenPad === room ? 'this same pad' : figures.landing.glyph;
	return `On pad ${symbolOf(cell)}: you step off ${off}. Tab chooses (${padIndex(pads, chosenPad) + 1} of ${pads.length}).`;
}

import {useEffect, useLayoutEffect, useState, type ReactElement} from 'react';
import {itemPhrases, type LegendItem} from '../../../board/legend.js';
import {say, stress, type Fact} from '../../../board/paint/phrase.js';
import type {Surface} from '../../../board/paint/surface.js';
import {drawWinCard} from '../../../board/panels/win-card.js';
import {momentOf, playerLegend, playerMarks, playerScene, viewLegend} from '../../../board/scenes/player.js';
import {pointOf} from '../../../board/viewport.js';
import {AutoSave} from '../../../game/auto-save.js';
import {DailyPlay} from '../../../game/daily.js';
import {GameSession} from '../../../game/game-session.js';
import {rememberMaze} from '../../../io/saved/my-mazes.js';
import {placeOf} from '../../../maze/maze.js';
import {circumstancesOf} from '../../../solve/world-words.js';
import {capitalised} from '../../../support/text.js';
import {Cells} from '../../components/cells.js';
import {Frame} from '../../components/frame.js';
import {StyledText} from '../../components/line.js';
import {Legend, StatusLines, TimelineBar} from '../../components/status.js';
import {useServices, useSize, useTheme} from '../../contexts.js';
import {useBoard} from '../../hooks/use-board.js';
import {useRest} from '../../hooks/use-input.js';
import {useJobs} from '../../hooks/use-jobs.js';
import {useClock, usePlayback} from '../../hooks/use-playback.js';
import {useScreenKeys} from '../../hooks/use-screen-keys.js';
import type {PlayerProps} from '../../navigation.js';
import {movingKeys, playerEscape, standingKeys} from './keys.js';
import {playerMessage, viewTitle, winCardOf} from './message.js';
import {usePlayerMenu} from './use-menu.js';
import {usePlayerSpeech} from './use-player-speech.js';

const parWords = {pending: '…', none: 'none', unknown: '?'};
/** From this width all the keys fit on one line. */
const WIDE = 160;

function useGameSession({
	maze,
	title,
	day,
	game,
	isTrial,
	isWrapAssumed,
	idea,
	level,
	source,
}: PlayerProps): GameSession {
	const {options, dispatcher} = useServices();
	const {progress, speed, fog} = options;
	const [session] = useState(
		() =>
			new GameSession({
				maze,
				game,
				progress,
				speed,
				isWrapAssumed,
				idea,
				hasStars: level !== undefined || day !== undefined,
				daily: day === undefined ? undefined : new DailyPlay(progress, day),
				autoSave: isTrial ? undefined : new AutoSave(progress, maze, {title, day}, game !== undefined),
				skipsAnimation: options.onSpeak !== undefined,
			}),
	);
	useLayoutEffect(() => {
		session.begin(fog);
		dispatcher.refresh();
		return () => session.leave();
	}, [session, fog, dispatcher]);
	useEffect(() => source && rememberMaze(progress.files, {title, ...source}), [progress, title, source]);
	useRest(() => session.save());
	useJobs(session.jobs);
	useClock(session.glide?.playback);
	return session;
}

export function PlayerScreen(props: PlayerProps): ReactElement {
	const {maze, title, next} = props;
	const {navigation} = useServices();
	const [{width, height}, theme] = [useSize(), useTheme()];
	const session = useGameSession(props);
	const {game, rules, showing, par, autoSave} = session;
	const scene = playerScene(session);
	const board = useBoard(scene, {onPress: room => session.goTo(room)});

	const actions = {
		...usePlayerMenu(session, board, props),
		next: next && {hint: next.hint, run: () => (next.screen ? navigation.replace(next.screen()) : navigation.close())},
	};
	const message = playerMessage(session, props);
	const spoken = usePlayerSpeech(session, props);
	const moving = [
		...spoken.bindings,
		...movingKeys(session, board, Object.values(usePlayback(showing?.playback)), actions),
	];
	const bindings = useScreenKeys({
		bindings: [...moving, ...standingKeys(session, actions)],
		escape: playerEscape(session, board),
		marks: playerMarks,
		hasOwnTheme: true,
		onInput: () => session.interrupt(),
	});

	function draw(surface: Surface): void {
		board.cells.draw(surface);
		if (game.isWon && !showing)
			drawWinCard(surface, winCardOf(session, props), pointOf(maze, board.layout, game.position.room)?.y ?? 0, theme);
	}

	// A second line of keys or of legend may not make a maze scroll that would otherwise fit.
	const leftOver = height - maze.rows - Number(maze.floors > 1) - 4;
	const spareLines = height >= 30 ? 2 : leftOver < -1 && height >= 20 ? 1 : leftOver;
	const [legend, legendLines] = [playerLegend(session), spareLines > 1 ? 2 : 1];
	const status =
		showing && !session.notice ? (
			<ViewStatus session={session} legend={legend} legendLines={legendLines} />
		) : (
			<StatusLines message={message} legend={legend} mostLines={legendLines} />
		);
	const moment = momentOf(session);
	const best = autoSave?.best;
	return (
		<Frame
			title={title}
			facts={[
				['Steps', game.steps],
				['Next turn', rules.period > 1 && (!game.isWon || !!showing) && moment.turn + 1],
				['Cost', rules.hasCosts && game.cost],
				['Par', typeof par === 'string' ? parWords[par] : session.parCost],
				...circumstancesOf(rules, moment).flatMap(({name, inBrief, isInHeader}): Fact[] =>
					isInHeader ? [[capitalised(name), inBrief]] : [],
				),
				['Floor', !board.showsEveryFloor && maze.floors > 1 && placeOf(maze, scene.focus).floor],
			]}
			extras={[['Best', best && !best.assisted && best.steps]]}
			bindings={bindings}
			isInUpperLine={spareLines > 0 && width < WIDE ? binding => moving.includes(binding) : undefined}
			speech={spoken.text}
			status={status}
			isAllCells
		>
			<Cells place={board.cells.place} draw={draw} flexGrow={1} />
		</Frame>
	);
}

/** An open view's name, its progress or its result, and its marks, on the line that is otherwise the message's. */
function ViewStatus({
	session,
	legend,
	legendLines,
}: {
	session: GameSession;
	legend: readonly LegendItem[];
	legendLines: number;
}): ReactElement {
	const theme = useTheme();
	const showing = session.showing!;
	const {view, playback} = showing;
	const marks = viewLegend(session).flatMap(item => itemPhrases(item, theme, 2));
	return (
		<>
			{playback.isAtEnd ? (
				<StyledText
					phrases={[
						stress(`${viewTitle(showing)}  `, 'accent'),
						stress(view.line, view.hasFailed ? 'bad' : 'good'),
						say('   '),
						...marks.slice(0, -1),
					]}
				/>
			) : (
				<TimelineBar playback={playback} title={viewTitle(showing)} />
			)}
			<Legend items={legend} mostLines={legendLines} />
		</>
	);
}

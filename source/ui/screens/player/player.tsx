import {useLayoutEffect, useState, type ReactElement} from 'react';
import type {Fact} from '../../../board/paint/phrase.js';
import {momentOf, playerLegend, playerMarks, playerScene} from '../../../board/scenes/player.js';
import {AutoSave} from '../../../game/auto-save.js';
import {GameSession} from '../../../game/game-session.js';
import {defaultRace} from '../../../lab/lab-session.js';
import {placeOf, roomName} from '../../../maze/maze.js';
import {circumstancesOf} from '../../../solve/world-words.js';
import {finish} from '../../../support/task.js';
import {Cells} from '../../components/cells.js';
import {Frame} from '../../components/frame.js';
import {Legend, Message, StatusLines, TimelineBar} from '../../components/status.js';
import {useServices} from '../../contexts.js';
import {useBoard} from '../../hooks/use-board.js';
import {useRest} from '../../hooks/use-input.js';
import {useJobs} from '../../hooks/use-jobs.js';
import {useClock, usePlayback} from '../../hooks/use-playback.js';
import {useScreenKeys} from '../../hooks/use-screen-keys.js';
import type {PlayerProps, Screen} from '../../navigation.js';
import {editableOf, playableFile} from '../launch.js';
import {codeScreen} from '../share.js';
import {playerEscape, playerKeys} from './keys.js';
import {helpWarning, playerMessage, showTitle} from './message.js';

/** An animation that costs the stars says so for this long, in place of its legend, and again at its end. */
const WARNED_STEPS = 12;

const parWords = {pending: '…', none: 'none', unknown: '?'};

function useGameSession({maze, title, day, game, isTrial, isWrapAssumed, idea, onWin}: PlayerProps): GameSession {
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
				autoSave: isTrial ? undefined : new AutoSave(progress, maze, {title, day}, game !== undefined, onWin),
			}),
	);
	useLayoutEffect(() => {
		session.begin(fog);
		dispatcher.refresh();
		return () => session.leave();
	}, [session, fog, dispatcher]);
	useRest(() => session.save());
	useJobs(session.jobs);
	useClock(session.glide?.playback);
	return session;
}

export function PlayerScreen(props: PlayerProps): ReactElement {
	const {maze, title, next, isTrial} = props;
	const {options, navigation} = useServices();
	const session = useGameSession(props);
	const {game, rules, showing, par} = session;
	const scene = playerScene(session);
	const board = useBoard(scene, {onPress: room => session.goTo(room)});

	const leaveFor = (screen: Screen): void => {
		session.lookElsewhere();
		navigation.open(screen);
	};
	const takeUp = (path: string): void => navigation.replace({screen: 'player', ...finish(playableFile(path))});
	const bindings = useScreenKeys({
		bindings: playerKeys(session, board, Object.values(usePlayback(showing?.playback)), {
			next: next && {
				hint: next.hint,
				run: () => (next.screen ? navigation.replace(next.screen()) : navigation.close()),
			},
			openLab: isRace =>
				leaveFor({
					screen: 'lab',
					maze,
					title,
					from: game.position,
					algorithms: isRace ? defaultRace(rules) : options.algorithm ? [options.algorithm] : [],
				}),
			share() {
				const boast = game.isWon ? props.boast?.() : undefined;
				session.clearView();
				navigation.open(boast ? {screen: 'share', title: 'Your result', text: boast} : codeScreen(maze));
			},
			edit: isTrial ? undefined : () => leaveFor({screen: 'editor', ...editableOf(props), onLeaveSaved: takeUp}),
		}),
		escape: playerEscape(session, board),
		marks: playerMarks,
		onInput: () => session.interrupt(),
	});

	const legend = playerLegend(session);
	const best = session.autoSave?.best;
	const status =
		showing && !showing.playback.isAtEnd && !session.notice && !session.canTakeBackHelp ? (
			<>
				<TimelineBar playback={showing.playback} title={showTitle(showing)} />
				{session.isNewlyHelped && showing.playback.step < WARNED_STEPS ? (
					<Message phrases={helpWarning(session)} />
				) : (
					<Legend items={legend} />
				)}
			</>
		) : (
			<StatusLines message={playerMessage(session, props)} legend={legend} />
		);
	return (
		<Frame
			title={title}
			facts={[
				['Steps', game.steps],
				['Cost', rules.hasCosts && game.cost],
				['Par', typeof par === 'string' ? parWords[par] : session.parCost],
				...circumstancesOf(rules, momentOf(session)).flatMap(({name, inBrief, isInHeader}): Fact[] =>
					isInHeader ? [[name[0]!.toUpperCase() + name.slice(1), inBrief]] : [],
				),
				['Floor', maze.floors > 1 && placeOf(maze, scene.focus).floor],
			]}
			extras={[
				['Next turn', rules.period > 1 && (!game.isWon || !!showing) && momentOf(session).turn + 1],
				['At', maze.cells.length > 1000 && roomName({...maze, floors: 1}, scene.focus)],
				['Best', best && `${best.steps}${best.assisted ? ' with help' : ''}`],
			]}
			bindings={bindings}
			status={status}
			isAllCells
		>
			<Cells {...board.cells} flexGrow={1} />
		</Frame>
	);
}

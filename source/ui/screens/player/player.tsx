import {useLayoutEffect, useState, type ReactElement} from 'react';
import {momentOf, playerLegend, playerMarks, playerScene} from '../../../board/scenes/player.js';
import {Keeper} from '../../../game/auto-save.js';
import {Playing} from '../../../game/game-session.js';
import type {Result} from '../../../game/progress-store.js';
import {defaultRace} from '../../../lab/lab-session.js';
import {placeOf, roomName} from '../../../maze/maze.js';
import {keyLetters} from '../../../maze/rooms.js';
import {finish} from '../../../support/task.js';
import {Cells} from '../../components/cells.js';
import {Frame} from '../../components/frame.js';
import {Legend, Message, Status, Timeline} from '../../components/status.js';
import {useServices} from '../../contexts.js';
import {useBoard} from '../../hooks/use-board.js';
import {useRest} from '../../hooks/use-input.js';
import {useJobs} from '../../hooks/use-jobs.js';
import {useClock, usePlayback} from '../../hooks/use-playback.js';
import {useScreenKeys} from '../../hooks/use-screen-keys.js';
import type {Route} from '../../navigation.js';
import {editableOf, playableFile, type Playable} from '../launch.js';
import {codeRoute} from '../share.js';
import {escapeOf, playerKeys} from './keys.js';
import {helpWarning, messageOf, showTitle} from './message.js';

export type PlayerProps = Playable & {
	/** What Enter leads to after a win. With no route, it goes back. */
	readonly next?: {readonly hint: string; readonly route?: () => Route};
	/** A maze being tried from the editor: nothing is saved. */
	readonly isTrial?: boolean;
	/** The date of a daily puzzle, which is saved with its game. */
	readonly day?: string;
	readonly onWin?: (result: Result) => void;
	/** What is shared after a win, in place of the maze. */
	readonly boast?: () => string | undefined;
};

/** An animation that costs the stars says so for this long, in place of its legend, and again at its end. */
const WARNED_STEPS = 12;

const parWords = {pending: '…', none: 'none', unknown: '?'};

function usePlaying({maze, title, day, game, isTrial, isWrapAssumed, idea, onWin}: PlayerProps): Playing {
	const {options, dispatcher} = useServices();
	const {progress, speed, fog} = options;
	const [playing] = useState(
		() =>
			new Playing({
				maze,
				game,
				progress,
				speed,
				isWrapAssumed,
				idea,
				keeper: isTrial ? undefined : new Keeper(progress, maze, {title, day}, game !== undefined, onWin),
			}),
	);
	useLayoutEffect(() => {
		playing.begin(fog);
		dispatcher.refresh();
		return () => playing.leave();
	}, [playing, fog, dispatcher]);
	useRest(() => playing.save());
	useJobs(playing.jobs);
	useClock(playing.glide?.playback);
	return playing;
}

export function Player(props: PlayerProps): ReactElement {
	const {maze, title, next, isTrial} = props;
	const {options, navigation} = useServices();
	const playing = usePlaying(props);
	const {game, rules, showing, par} = playing;
	const scene = playerScene(playing);
	const board = useBoard(scene, {onPress: room => playing.goTo(room)});

	const leaveFor = (route: Route): void => {
		playing.lookElsewhere();
		navigation.open(route);
	};
	const takeUp = (path: string): void => navigation.replace({screen: 'player', ...finish(playableFile(path))});
	const bindings = useScreenKeys({
		bindings: playerKeys(playing, board, Object.values(usePlayback(showing?.playback)), {
			next: next && {hint: next.hint, run: () => (next.route ? navigation.replace(next.route()) : navigation.close())},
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
				playing.clearView();
				navigation.open(boast ? {screen: 'share', title: 'Your result', text: boast} : codeRoute(maze));
			},
			edit: isTrial ? undefined : () => leaveFor({screen: 'editor', ...editableOf(props), onLeaveSaved: takeUp}),
		}),
		escape: escapeOf(playing, board),
		marks: playerMarks,
		onInput: () => playing.interrupt(),
	});

	const legend = playerLegend(playing);
	const best = playing.keeper?.best;
	const status =
		showing && !showing.playback.isAtEnd && !playing.notice && !playing.canTakeBackHelp ? (
			<>
				<Timeline playback={showing.playback} title={showTitle(showing)} />
				{playing.isNewlyHelped && showing.playback.step < WARNED_STEPS ? (
					<Message phrases={helpWarning(playing)} />
				) : (
					<Legend items={legend} />
				)}
			</>
		) : (
			<Status message={messageOf(playing, props)} legend={legend} />
		);
	return (
		<Frame
			title={title}
			facts={[
				['Steps', game.steps],
				['Cost', rules.hasCosts && game.cost],
				['Par', typeof par === 'string' ? parWords[par] : playing.parCost],
				['Keys', rules.census.has('key') && (keyLetters(momentOf(playing).latches).split('').join(' ') || 'none')],
				['Floor', maze.floors > 1 && placeOf(maze, scene.focus).floor],
			]}
			extras={[
				['Next turn', rules.period > 1 && (!game.isWon || !!showing) && momentOf(playing).turn + 1],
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

import type {ReactElement} from 'react';
import type {Surface} from '../../../board/paint/surface.js';
import {drawWinCard} from '../../../board/panels/win-card.js';
import {Occupancy} from '../../../board/placement.js';
import {playerMarks, playerScene} from '../../../board/scenes/player.js';
import {placeOf} from '../../../maze/maze.js';
import {Cells} from '../../components/cells.js';
import {Frame} from '../../components/frame.js';
import {useServices, useSize, useTheme} from '../../contexts.js';
import {playbackHandlers} from '../../hooks/use-playback.js';
import {useBoard} from '../../hooks/use-board.js';
import {useCommands} from '../../hooks/use-commands.js';
import {useTaskEffect} from '../../hooks/use-task.js';
import type {PlayerProps} from '../../navigation.js';
import {bestFact, playerFacts} from './facts.js';
import {clickRoom, gameHandlers, helpHandlers} from './handlers.js';
import {playerEscape, playerKeys, type PlayerCommand} from './keys.js';
import {winCardOf} from './message.js';
import {legendLinesFor, PlayerStatus} from './status.js';
import {useChangedFile} from './use-changed-file.js';
import {useMenu} from './use-menu.js';
import {usePlayerSpeech, type SpeechCommand} from './use-player-speech.js';
import {usePlayer} from './use-player.js';

/** The screen on which a maze is played. */
export function PlayerScreen(props: PlayerProps): ReactElement {
	const {maze, title, next} = props;
	const {navigation} = useServices();
	const theme = useTheme();
	const legendLines = legendLinesFor(useSize(), maze);

	// Started before the player's own tasks, since the newest task goes first.
	useTaskEffect(next?.prepare, prepare => prepare(), {headStart: 0});
	const player = usePlayer(props);
	useChangedFile(player, props);
	const scene = playerScene(player.picture);
	const board = useBoard(scene, {
		onPress: room => clickRoom(player, room),
		showsWhole: player.views.open !== undefined,
	});
	const speech = usePlayerSpeech(player, props);
	const menuHandlers = useMenu(player, board, props);

	const bindings = useCommands<PlayerCommand | SpeechCommand>(
		[...speech.keys, ...playerKeys(player, board, next?.hint)],
		{
			...gameHandlers(player),
			...helpHandlers(player, navigation),
			...playbackHandlers(player.views.animate),
			...board.handlers,
			...speech.handlers,
			lookFloorDown: () => player.peek(-1),
			lookFloorUp: () => player.peek(1),
			skipToEnd: player.views.skipToEnd,
			goOn: () => (next?.screen ? navigation.replace(next.screen()) : navigation.close()),
			...menuHandlers,
		},
		{escape: playerEscape(player, board), marks: playerMarks, hasOwnTheme: true, onInput},
	);

	function onInput(): void {
		player.dispatch({type: 'keyPressed'});
		speech.forgetAnswer();
	}

	function draw(surface: Surface): void {
		const {game} = player.play;
		board.cells.draw(surface);
		if (!game.isWon || player.views.open) return;
		drawWinCard(surface, winCardOf(player, props), new Occupancy(scene, board.layout, surface), theme);
	}

	const floor = board.showsEveryFloor ? undefined : placeOf(maze, scene.focus).floor;
	return (
		<Frame
			title={title}
			facts={playerFacts(player, floor)}
			extras={bestFact(player)}
			bindings={bindings}
			speech={speech.text}
			status={<PlayerStatus player={player} props={props} legendLines={legendLines} />}
			isAllCells
		>
			<Cells place={board.cells.place} draw={draw} flexGrow={1} />
		</Frame>
	);
}

import {useReducer, useState, type ReactElement} from 'react';
import {drawWhole} from '../../board/board.js';
import {say, stress} from '../../board/paint/phrase.js';
import {carvingScene} from '../../board/scenes/carving.js';
import {Tape} from '../../generate/labyrinth/carving-tape.js';
import {Playback, playbackReducer} from '../../support/playback.js';
import {plural} from '../../support/text.js';
import {Cells} from '../components/cells.js';
import {Frame} from '../components/frame.js';
import {Message} from '../components/status.js';
import {TimelineBar} from '../components/timeline-bar.js';
import {useServices, useTheme} from '../contexts.js';
import {playbackHandlers, playbackKeys, useClock, type PlaybackCommand} from '../hooks/use-playback.js';
import {useCommands} from '../hooks/use-commands.js';
import {useMeasuredBox} from '../hooks/use-measured-box.js';
import type {CarvingProps} from '../navigation.js';

const playKey = {commands: {play: ['enter']}, hint: 'play it', help: 'play this maze'};

/** Shows a generated maze being carved. */
export function CarvingScreen({generated, playable}: CarvingProps): ReactElement {
	const {options, navigation} = useServices();
	const theme = useTheme();
	const place = useMeasuredBox();
	const {initial, rooms, cells} = generated.carving!;
	const [tape] = useState(() => new Tape(initial, rooms, cells));

	const timeline = {total: rooms.length, isComplete: true};
	const [playback, dispatch] = useReducer(playbackReducer, Playback.start(timeline, options));
	useClock(playback, dispatch);

	const {pause, step, speed, ends} = playbackKeys(playback);
	const bindings = useCommands<'play' | PlaybackCommand>([playKey, pause, step, speed, ends], {
		play: () => navigation.replace({screen: 'player', ...playable}),
		...playbackHandlers(dispatch),
	});

	const scene = carvingScene(generated, tape, playback);
	const verdict = ` It is ${generated.difficulty}: the shortest way takes ${plural(generated.steps, 'step')}. Enter plays it.`;
	const status = playback.isAtEnd ? (
		<Message phrases={[stress('Carved.', 'good'), say(verdict)]} />
	) : (
		<TimelineBar playback={playback} dispatch={dispatch} />
	);
	return (
		<Frame title={playable.title} bindings={bindings} speech={verdict} status={status} isAllCells>
			<Cells place={place} flexGrow={1} draw={surface => drawWhole(surface, scene, theme)} />
		</Frame>
	);
}

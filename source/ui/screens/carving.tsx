import {useState, type ReactElement} from 'react';
import {drawWhole} from '../../board/board.js';
import {say, stress} from '../../board/paint/phrase.js';
import {carvingScene} from '../../board/scenes/carving.js';
import {Tape} from '../../generate/labyrinth/carving-tape.js';
import {Playback} from '../../support/playback.js';
import {plural} from '../../support/text.js';
import {Cells} from '../components/cells.js';
import {Frame} from '../components/frame.js';
import {Message, TimelineBar} from '../components/status.js';
import {useServices, useTheme} from '../contexts.js';
import {useMeasuredBox} from '../hooks/use-measured-box.js';
import {usePlayback} from '../hooks/use-playback.js';
import {useScreenKeys} from '../hooks/use-screen-keys.js';
import type {CarvingProps} from '../navigation.js';

/** Shows a generated maze being carved. */
export function CarvingScreen({generated, playable}: CarvingProps): ReactElement {
	const {options, navigation} = useServices();
	const theme = useTheme();
	const place = useMeasuredBox();
	const {initial, rooms, cells} = generated.carving!;
	const [tape] = useState(() => new Tape(initial, rooms, cells));
	const [playback] = useState(() => new Playback({total: rooms.length, isComplete: true}, options));
	const bindings = useScreenKeys({
		bindings: [
			{
				keys: ['enter'],
				hint: 'play it',
				help: 'play this maze',
				run: () => navigation.replace({screen: 'player', ...playable}),
			},
			...Object.values(usePlayback(playback)),
		],
	});
	const verdict = ` It is ${generated.difficulty}: the shortest way takes ${plural(generated.steps, 'step')}. Enter plays it.`;
	const status = playback.isAtEnd ? (
		<Message phrases={[stress('Carved.', 'good'), say(verdict)]} />
	) : (
		<TimelineBar playback={playback} />
	);
	return (
		<Frame title={playable.title} bindings={bindings} speech={verdict} status={status} isAllCells>
			<Cells
				place={place}
				flexGrow={1}
				draw={surface => drawWhole(surface, carvingScene(generated, tape, playback), theme)}
			/>
		</Frame>
	);
}

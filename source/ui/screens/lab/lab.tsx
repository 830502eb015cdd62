import {Box} from 'ink';
import {useState, type ReactElement} from 'react';
import {drawLabPanel} from '../../../board/panels/lab-panel.js';
import {drawRace} from '../../../board/panels/race.js';
import {labLegend, labMarks, laneScene} from '../../../board/scenes/lab.js';
import {cameras} from '../../../board/viewport.js';
import {LabSession} from '../../../lab/lab-session.js';
import {placeOf} from '../../../maze/maze.js';
import {Cells} from '../../components/cells.js';
import {Frame} from '../../components/frame.js';
import {Legend, Message, TimelineBar} from '../../components/status.js';
import {useServices, useSize, useTheme} from '../../contexts.js';
import {useBoard} from '../../hooks/use-board.js';
import {useJobs} from '../../hooks/use-jobs.js';
import {useMeasuredBox} from '../../hooks/use-measured-box.js';
import {usePlayback} from '../../hooks/use-playback.js';
import {useScreenKeys} from '../../hooks/use-screen-keys.js';
import type {LabProps} from '../../navigation.js';
import {labEscape, labKeys} from './keys.js';
import {labMessage, labSpeech} from './message.js';

/** Below this width there is no panel, and from the next the timeline and the legend share a line. */
const [NARROW, WIDE] = [64, 110];

export function LabScreen({title, ...setup}: LabProps): ReactElement {
	const {options, navigation, dispatcher} = useServices();
	const {width, height} = useSize();
	const theme = useTheme();
	const [session] = useState(
		() => new LabSession({...setup, paused: setup.paused ?? options.onSpeak !== undefined}, options),
	);
	const [hasPanel, setHasPanel] = useState(true);
	const {rules, lab, playback, isRace, quiz} = session;
	const lane = lab.lanes[0]!;
	const scene = laneScene(session, lane);
	const inspect = isRace ? undefined : (room: number) => session.inspect(room);
	const board = useBoard(scene, {
		camera: cameras.paging,
		onPress: quiz ? room => session.answer(room) : inspect,
		onDrag: inspect,
	});
	const panel = useMeasuredBox();
	useJobs(session.jobs);
	const bindings = useScreenKeys({
		bindings: labKeys(session, board, usePlayback(playback), {
			togglePanel: () => setHasPanel(!hasPanel),
			open: navigation.open,
			runAgain: () => void session.runAgain().then(dispatcher.refresh),
		}),
		escape: labEscape(session),
		marks: labMarks,
		onInput: () => session.interrupt(),
	});

	const status = (
		<>
			<Message phrases={labMessage(session)} rows={isRace || height < 16 || width >= 180 ? 1 : 2} />
			<Box flexDirection={width < WIDE ? 'column' : 'row'} columnGap={3}>
				<TimelineBar playback={playback} flexGrow={1} />
				{(!isRace || width >= WIDE) && <Legend items={labLegend(session)} flexGrow={1} />}
			</Box>
		</>
	);
	return (
		<Frame
			title={title}
			facts={[
				['Score', quiz?.score],
				isRace
					? ['Race of', lab.lanes.length]
					: ['Search', lane.logged ? `yours, as ${lane.logged.judged.algorithm.name}` : lane.recording.algorithm.name],
				['Floor', !isRace && rules.maze.floors > 1 && placeOf(rules.maze, scene.focus).floor],
			]}
			extras={[['Turn', !isRace && rules.period > 1 && lane.positionAt(playback.step).turn]]}
			bindings={bindings}
			speech={options.onSpeak && labSpeech(session)}
			status={status}
			isAllCells
		>
			<Cells
				place={board.cells.place}
				flexGrow={1}
				draw={isRace ? surface => drawRace(surface, session, theme) : board.cells.draw}
			/>
			{hasPanel && !isRace && width >= NARROW && (
				<Cells place={panel} width={width < 140 ? 38 : 50} draw={surface => drawLabPanel(surface, session, theme)} />
			)}
		</Frame>
	);
}

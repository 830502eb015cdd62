import {Box} from 'ink';
import {useState, type ReactElement} from 'react';
import {drawLabPanel} from '../../../board/panels/lab-panel.js';
import {drawRace} from '../../../board/panels/race.js';
import {labLegend, labMarks, laneScene} from '../../../board/scenes/lab.js';
import {cameras} from '../../../board/viewport.js';
import {Experiment, type ExperimentSetup} from '../../../lab/lab-session.js';
import {placeOf} from '../../../maze/maze.js';
import {Cells} from '../../components/cells.js';
import {Frame} from '../../components/frame.js';
import {Legend, Message, Timeline} from '../../components/status.js';
import {useServices, useSize, useTheme} from '../../contexts.js';
import {useBoard} from '../../hooks/use-board.js';
import {useJobs} from '../../hooks/use-jobs.js';
import {usePlace} from '../../hooks/use-measured-box.js';
import {usePlayback} from '../../hooks/use-playback.js';
import {useScreenKeys} from '../../hooks/use-screen-keys.js';
import {escapeOf, labKeys} from './keys.js';
import {messageOf} from './message.js';

export type LabProps = ExperimentSetup & {readonly title: string};

/** Below this width there is no panel, and from the next the timeline and the legend share a line. */
const [NARROW, WIDE] = [64, 110];

export function Lab({title, ...setup}: LabProps): ReactElement {
	const {options, navigation} = useServices();
	const {width, height} = useSize();
	const theme = useTheme();
	const [experiment] = useState(() => new Experiment(setup, options));
	const [hasPanel, setHasPanel] = useState(true);
	const {rules, lab, playback, isRace, quiz} = experiment;
	const lane = lab.lanes[0]!;
	const scene = laneScene(experiment, lane);
	const inspect = isRace ? undefined : (room: number) => experiment.inspect(room);
	const board = useBoard(scene, {
		camera: cameras.paging,
		onPress: quiz ? room => experiment.answer(room) : inspect,
		onDrag: inspect,
	});
	const panel = usePlace();
	useJobs(experiment.jobs);
	const bindings = useScreenKeys({
		bindings: labKeys(experiment, board, usePlayback(playback), {
			togglePanel: () => setHasPanel(!hasPanel),
			open: navigation.open,
		}),
		escape: escapeOf(experiment),
		marks: labMarks,
		onInput: () => experiment.interrupt(),
	});

	const status = (
		<>
			<Message phrases={messageOf(experiment)} rows={isRace || height < 16 || width >= 180 ? 1 : 2} />
			<Box flexDirection={width < WIDE ? 'column' : 'row'} columnGap={3}>
				<Timeline playback={playback} flexGrow={1} />
				{(!isRace || width >= WIDE) && <Legend items={labLegend(experiment)} flexGrow={1} />}
			</Box>
		</>
	);
	return (
		<Frame
			title={title}
			facts={[
				['Score', quiz?.score],
				isRace ? ['Race of', lab.lanes.length] : ['Search', lane.recording.algorithm.name],
				['Floor', !isRace && rules.maze.floors > 1 && placeOf(rules.maze, scene.focus).floor],
			]}
			extras={[['Turn', !isRace && rules.period > 1 && lane.positionAt(playback.step).turn]]}
			bindings={bindings}
			status={status}
			isAllCells
		>
			<Cells
				place={board.cells.place}
				flexGrow={1}
				draw={isRace ? surface => drawRace(surface, experiment, theme) : board.cells.draw}
			/>
			{hasPanel && !isRace && width >= NARROW && (
				<Cells place={panel} width={width < 140 ? 38 : 50} draw={surface => drawLabPanel(surface, experiment, theme)} />
			)}
		</Frame>
	);
}

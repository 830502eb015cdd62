import {Box} from 'ink';
import type {Dispatch, ReactElement} from 'react';
import type {Surface} from '../../../board/paint/surface.js';
import {drawLabPanel} from '../../../board/panels/lab-panel.js';
import {drawRace} from '../../../board/panels/race.js';
import {labLegend, labMarks, laneScene} from '../../../board/scenes/lab.js';
import {cameras} from '../../../board/viewport.js';
import type {LabAction} from '../../../lab/lab-reducer.js';
import type {LabState} from '../../../lab/lab-state.js';
import {isRace} from '../../../lab/racers.js';
import type {PlaybackAction} from '../../../support/playback.js';
import {Cells} from '../../components/cells.js';
import {Frame} from '../../components/frame.js';
import {Legend, Message} from '../../components/status.js';
import {TimelineBar} from '../../components/timeline-bar.js';
import {useServices, useSize, useTheme} from '../../contexts.js';
import {playbackHandlers, useClock} from '../../hooks/use-playback.js';
import {useBoard} from '../../hooks/use-board.js';
import {useCommands} from '../../hooks/use-commands.js';
import {useMeasuredBox} from '../../hooks/use-measured-box.js';
import type {LabProps} from '../../navigation.js';
import {cursorHandlers, labEscape, mouseHandlers, searchHandlers, stepHandlers, viewHandlers} from './handlers.js';
import {labKeys} from './keys.js';
import {labExtras, labFacts, labMessage, labSpeech} from './message.js';
import {rerunProgram, useLab} from './use-lab.js';
import {useSearches} from './use-searches.js';

/** The least width of screen that has each of these. */
const WIDTH_FOR = {panel: 64, legendBesideTimeline: 110, widePanel: 140, oneLineMessage: 180};
const HEIGHT_FOR_TWO_LINE_MESSAGE = 16;
const PANEL_WIDTH = 38;
const WIDE_PANEL_WIDTH = 50;

/** Shows a search step by step, with its frontier and its pseudocode, or races several side by side. */
export function LabScreen({title, runAgain, ...setup}: LabProps): ReactElement | undefined {
	const [state, dispatch] = useLab(setup);
	const stop = useSearches(state.wantedRun, dispatch);
	if (state.hasFailed) return <FailedLab title={title} notice={state.notice} />;
	// The first snapshot comes before any key is read.
	if (state.lanes.length === 0) return undefined;
	return <Lab title={title} runAgain={runAgain} state={state} dispatch={dispatch} stop={stop} />;
}

/** Says why no search could begin. */
function FailedLab({title, notice}: Pick<LabProps, 'title'> & Pick<LabState, 'notice'>): ReactElement {
	const bindings = useCommands([], {});
	return (
		<Frame
			title={title}
			bindings={bindings}
			speech={notice?.text}
			status={<Message phrases={notice ? [notice] : []} />}
		>
			<Box flexGrow={1} />
		</Frame>
	);
}

type Props = Pick<LabProps, 'title' | 'runAgain'> & {
	readonly state: LabState;
	readonly dispatch: Dispatch<LabAction>;
	/** Stops the searches. */
	readonly stop: () => void;
};

function Lab({title, runAgain, state, dispatch, stop}: Props): ReactElement {
	const {options, navigation} = useServices();
	const theme = useTheme();
	const dispatchPlayback = (action: PlaybackAction): void => dispatch({type: 'playback', action});
	useClock(state.playback, dispatchPlayback);

	const scene = laneScene(state, state.lanes[0]!);
	const board = useBoard(scene, {camera: cameras.paging, ...mouseHandlers(state, dispatch)});
	const bindings = useCommands(
		labKeys(state, board, runAgain !== undefined),
		{
			...playbackHandlers(dispatchPlayback),
			...stepHandlers(state, dispatch),
			...searchHandlers(state, dispatch, navigation),
			...cursorHandlers(dispatch),
			...viewHandlers(dispatch),
			...board.handlers,
			runAgain: () => void rerunProgram(runAgain!, dispatch),
		},
		{escape: labEscape(state, dispatch, stop), marks: labMarks, onInput: () => dispatch({type: 'keyPressed'})},
	);

	const isRacing = isRace(state.racers);
	const drawBoards = isRacing ? (surface: Surface) => drawRace(surface, state, theme) : board.cells.draw;
	return (
		<Frame
			title={title}
			facts={labFacts(state, scene.focus)}
			extras={labExtras(state)}
			bindings={bindings}
			speech={options.onSpeak && labSpeech(state)}
			status={<LabStatus state={state} dispatch={dispatchPlayback} />}
			isAllCells
		>
			<Cells place={board.cells.place} flexGrow={1} draw={drawBoards} />
			{state.showsPanel && !isRacing && <LabPanel state={state} />}
		</Frame>
	);
}

function LabPanel({state}: {state: LabState}): ReactElement | undefined {
	const {width} = useSize();
	const theme = useTheme();
	const place = useMeasuredBox();
	if (width < WIDTH_FOR.panel) return undefined;
	const panelWidth = width >= WIDTH_FOR.widePanel ? WIDE_PANEL_WIDTH : PANEL_WIDTH;
	return <Cells place={place} width={panelWidth} draw={surface => drawLabPanel(surface, state, theme)} />;
}

/** The message, the timeline and the legend. A race needs the lines, and has a legend only beside the timeline. */
function LabStatus({state, dispatch}: {state: LabState; dispatch: Dispatch<PlaybackAction>}): ReactElement {
	const {width, height} = useSize();
	const isRacing = isRace(state.racers);
	const isWide = width >= WIDTH_FOR.legendBesideTimeline;
	const hasTwoLines = !isRacing && height >= HEIGHT_FOR_TWO_LINE_MESSAGE && width < WIDTH_FOR.oneLineMessage;
	return (
		<>
			<Message phrases={labMessage(state)} rows={hasTwoLines ? 2 : 1} />
			<Box flexDirection={isWide ? 'row' : 'column'} columnGap={3}>
				<TimelineBar playback={state.playback} dispatch={dispatch} flexGrow={1} />
				{(isWide || !isRacing) && <Legend items={labLegend(state)} flexGrow={1} />}
			</Box>
		</>
	);
}

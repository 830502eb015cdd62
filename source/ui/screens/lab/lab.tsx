import {Box, type BoxProps} from 'ink';
import type {Dispatch, ReactElement} from 'react';
import type {Extent, Point, Surface} from '../../../board/paint/surface.js';
import {drawLabPanel} from '../../../board/panels/lab-panel.js';
import {drawRace, roomInRace} from '../../../board/panels/race.js';
import {labLegend, labMarks, laneScene} from '../../../board/scenes/lab.js';
import {cameras} from '../../../board/viewport.js';
import type {LabAction} from '../../../lab/state/lab-reducer.js';
import type {LabState} from '../../../lab/state/lab-state.js';
import {isRace} from '../../../lab/state/racers.js';
import {treeViewOf} from '../../../lab/tree/tree-view.js';
import type {PlaybackAction} from '../../../support/playback.js';
import {Cells} from '../../components/cells.js';
import {Frame} from '../../components/frame.js';
import {StyledText} from '../../components/line.js';
import {Legend, Message} from '../../components/status.js';
import {TimelineBar} from '../../components/timeline-bar.js';
import {useServices, useSize, useTheme} from '../../contexts.js';
import {playbackHandlers, useClock} from '../../hooks/use-playback.js';
import {useBoard} from '../../hooks/use-board.js';
import {useCommands} from '../../hooks/use-commands.js';
import {useMeasuredBox} from '../../hooks/use-measured-box.js';
import type {LabProps} from '../../navigation.js';
import {cursorHandlers, labEscape, searchHandlers, stepHandlers, viewHandlers} from './handlers.js';
import {labKeys} from './keys.js';
import {labLayout, type LabLayout} from './layout.js';
import {labAlert, labExtras, labFacts, labMessage, labSpeech} from './message.js';
import {TreePane} from './tree-pane.js';
import {useLab} from './use-lab.js';
import {useMenu} from './use-menu.js';
import {useOwnProgram} from './use-own-program.js';
import {useSearches} from './use-searches.js';
import {useWhatIf} from './use-what-if.js';
import {withWhatIfKeys} from './what-if-keys.js';

/** The lines kept for the words beside the board. A longer message takes more from the panel. */
const SIDE_MESSAGE_ROWS = 4;
const SIDE_LEGEND_ROWS = 2;

/** Shows a search step by step, with its frontier and its pseudocode, or races several side by side. */
export function LabScreen({title, source, nextLesson, ...setup}: LabProps): ReactElement | undefined {
	const [state, dispatch] = useLab(setup);
	const stop = useSearches(state.wantedRun, dispatch);
	const runOwnProgram = useOwnProgram(state, dispatch, setup);
	const runAgain = setup.runAgain && runOwnProgram;
	if (state.hasFailed) return <FailedLab title={title} notice={state.notice} />;
	// The first snapshot comes before any key is read.
	if (state.lanes.length === 0) return undefined;
	return (
		<Lab
			title={title}
			source={source}
			nextLesson={nextLesson}
			runAgain={runAgain}
			state={state}
			dispatch={dispatch}
			stop={stop}
		/>
	);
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

type Props = Pick<LabProps, 'title' | 'source' | 'nextLesson'> & {
	readonly runAgain: (() => void) | undefined;
	readonly state: LabState;
	readonly dispatch: Dispatch<LabAction>;
	/** Stops the searches. */
	readonly stop: () => void;
};

function Lab({title, source, nextLesson, runAgain, state: givenState, dispatch, stop}: Props): ReactElement {
	const whatIf = useWhatIf(givenState, dispatch, source);
	const {state} = whatIf;
	const {options, navigation} = useServices();
	const theme = useTheme();
	const layout = labLayout(state, useSize());
	const dispatchPlayback = (action: PlaybackAction): void => dispatch({type: 'playback', action});
	useClock(state.playback, dispatchPlayback);

	const searchScene = laneScene(state, state.lanes[0]!);
	const scene = {...searchScene, focus: whatIf.focus ?? searchScene.focus};
	const results = layout.words === 'titles' ? 'titles' : 'table';
	const roomOfRace = (point: Point, area: Extent): number | undefined => roomInRace(point, area, state, theme, results);
	const board = useBoard(scene, {
		camera: cameras.paging,
		...whatIf.mouse,
		roomAt: isRace(state.racers) ? roomOfRace : undefined,
	});
	const openMenu = useMenu(state, dispatch, board);
	const bindings = useCommands(
		withWhatIfKeys(
			state,
			labKeys(state, board, {canRunAgain: runAgain !== undefined, hasNextLesson: nextLesson !== undefined}),
		),
		{
			...playbackHandlers(dispatchPlayback),
			...stepHandlers(state, dispatch),
			...searchHandlers(state, dispatch, navigation),
			...cursorHandlers(dispatch),
			...viewHandlers(dispatch),
			...board.handlers,
			openMenu,
			...whatIf.handlers,
			runAgain: () => runAgain?.(),
			nextLesson: () => whatIf.leaveBy(() => navigation.replace(nextLesson!())),
		},
		{
			escape: whatIf.escape(labEscape(state, dispatch, stop)),
			marks: labMarks,
			hasOwnTheme: true,
			onInput: () => dispatch({type: 'keyPressed'}),
		},
	);

	function drawBoards(surface: Surface): void {
		// A run that has just been asked for sends its first snapshot before the next frame, so this would never be seen.
		if (state.wantedRun.number !== state.shownRunNumber) return;
		if (isRace(state.racers)) drawRace(surface, state, theme, results);
		else board.cells.draw(surface);
	}

	const parts = {state, layout, dispatch, dispatchPlayback};
	const hasWordsBeside = layout.words === 'beside';
	return (
		<Frame
			title={title}
			facts={[...labFacts(state, scene.focus), ['Changes', whatIf.isUnsaved && 'unsaved']]}
			extras={labExtras(state)}
			bindings={bindings}
			speech={options.onSpeak && labSpeech(state)}
			status={!hasWordsBeside && <WordsBelow {...parts} />}
			isAllCells={!hasWordsBeside}
		>
			<Cells place={board.cells.place} flexGrow={1} draw={drawBoards} />
			{hasWordsBeside && <WordsBeside {...parts} />}
			{!hasWordsBeside && layout.sideWidth > 0 && (
				<LabPanel state={state} dispatch={dispatch} width={layout.sideWidth} />
			)}
		</Frame>
	);
}

type PanelProps = BoxProps & Pick<Props, 'state' | 'dispatch'>;

/** The search tree if it is wanted, or else the pseudocode and the frontier. */
function LabPanel({state, dispatch, ...style}: PanelProps): ReactElement {
	const view = treeViewOf(state);
	if (view) return <TreePane view={view} dispatch={dispatch} {...style} />;
	return <FrontierPane state={state} {...style} />;
}

function FrontierPane({state, ...style}: BoxProps & {readonly state: LabState}): ReactElement {
	const theme = useTheme();
	const place = useMeasuredBox();
	return <Cells place={place} {...style} draw={surface => drawLabPanel(surface, state, theme)} />;
}

type WordsProps = {
	readonly state: LabState;
	readonly layout: LabLayout;
	readonly dispatch: Dispatch<LabAction>;
	readonly dispatchPlayback: Dispatch<PlaybackAction>;
};

/** The message, the timeline and the legend, under the board. */
function WordsBelow({state, layout, dispatchPlayback}: WordsProps): ReactElement {
	const hasMessage = layout.messageRows > 0 || labAlert(state) !== undefined;
	return (
		<>
			{hasMessage && <Message phrases={labMessage(state)} rows={layout.messageRows} />}
			<Box flexDirection={layout.legend === 'by timeline' ? 'row' : 'column'} columnGap={3}>
				<TimelineBar playback={state.playback} dispatch={dispatchPlayback} flexGrow={1} />
				{layout.legend !== 'none' && <Legend items={labLegend(state)} flexGrow={1} />}
			</Box>
		</>
	);
}

/** The panel, with the message, the timeline and the legend under it, which leaves the board every line. */
function WordsBeside({state, layout, dispatch, dispatchPlayback}: WordsProps): ReactElement {
	return (
		<Box flexDirection="column" justifyContent="flex-end" width={layout.sideWidth} flexShrink={0}>
			{state.showsPanel && <LabPanel state={state} dispatch={dispatch} flexGrow={1} />}
			<Box flexDirection="column" paddingLeft={2} flexShrink={0}>
				<Box minHeight={SIDE_MESSAGE_ROWS} flexDirection="column">
					<StyledText phrases={labMessage(state)} wraps />
				</Box>
				<TimelineBar playback={state.playback} dispatch={dispatchPlayback} />
				<Legend items={labLegend(state)} height={SIDE_LEGEND_ROWS} />
			</Box>
		</Box>
	);
}

import type {ReactElement} from 'react';
import {itemPhrases} from '../../../board/legend.js';
import {say, stress} from '../../../board/paint/phrase.js';
import type {Extent} from '../../../board/paint/surface.js';
import {playerLegend, viewLegend} from '../../../board/scenes/player.js';
import type {OpenView, ShownKind} from '../../../game/view-state.js';
import type {Maze} from '../../../maze/maze.js';
import {StyledText} from '../../components/line.js';
import {Legend, StatusLines} from '../../components/status.js';
import {TimelineBar} from '../../components/timeline-bar.js';
import {useTheme} from '../../contexts.js';
import type {PlayerProps} from '../../navigation.js';
import {playerMessage, resultPhrase} from './message.js';
import type {Player} from './use-player.js';

/** The header, and one line each for the message, the legend and the keys. */
const FRAME_LINES = 4;
/** From this height there are always two lines for the legend. */
const TALL = 30;

const viewTitles: Readonly<Record<ShownKind, string>> = {
	quickest: 'Quickest',
	some: 'Some way',
	walk: 'Explore',
	reachable: 'Reachable',
	replay: 'Best run',
};

/** A second line of legend may not make a maze scroll that would otherwise fit. */
export function legendLinesFor({height}: Extent, maze: Maze): number {
	const labelLines = maze.floors > 1 ? 1 : 0;
	const spareLines = height - FRAME_LINES - labelLines - maze.rows;
	return height >= TALL || spareLines >= 1 ? 2 : 1;
}

type PlayerStatusProps = {readonly player: Player; readonly props: PlayerProps; readonly legendLines: number};

/** The lines between the board and the keys: a message or an open view's progress, and the legend. */
export function PlayerStatus({player, props, legendLines}: PlayerStatusProps): ReactElement {
	const {open} = player.views;
	const legend = playerLegend(player.picture);
	if (open === undefined || player.play.notice) {
		return <StatusLines message={playerMessage(player, props)} legend={legend} mostLines={legendLines} />;
	}
	return (
		<>
			<ViewLine player={player} open={open} />
			<Legend items={legend} mostLines={legendLines} />
		</>
	);
}

/** A view's name and its progress or, at its end, its result and what its marks mean. */
function ViewLine({player, open}: {player: Player; open: OpenView}): ReactElement {
	const theme = useTheme();
	const title = viewTitles[open.kind];
	if (!open.playback.isAtEnd)
		return <TimelineBar playback={open.playback} dispatch={player.views.animate} title={title} />;

	const marks = viewLegend(player.picture).flatMap(item => itemPhrases(item, theme, 2));
	const withoutLastGap = marks.slice(0, -1);
	return (
		<StyledText phrases={[stress(`${title}  `, 'accent'), resultPhrase(open.view), say('   '), ...withoutLastGap]} />
	);
}

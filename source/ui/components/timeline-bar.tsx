import type {BoxProps} from 'ink';
import type {Dispatch, ReactElement} from 'react';
import {writeLine} from '../../board/paint/phrase.js';
import {timelineOf} from '../../board/panels/timeline.js';
import type {Playback, PlaybackAction} from '../../support/playback.js';
import {useTheme} from '../contexts.js';
import {useMouse} from '../hooks/use-input.js';
import {useMeasuredBox} from '../hooks/use-measured-box.js';
import {Cells} from './cells.js';

type TimelineBarProps = BoxProps & {
	readonly playback: Playback;
	readonly dispatch: Dispatch<PlaybackAction>;
	readonly title?: string;
};

/** Shows how far an animation has got. A click or a drag goes to a step, and the wheel goes one on or back. */
export function TimelineBar({playback, dispatch, title = '', ...style}: TimelineBarProps): ReactElement {
	const theme = useTheme();
	const place = useMeasuredBox();
	const {phrases, left, length} = timelineOf(playback, title, place.area.width);

	useMouse(place.box, mouse => {
		if ('by' in mouse) {
			dispatch({type: 'stepBy', steps: mouse.by});
			return;
		}
		const fraction = (mouse.x - left) / Math.max(1, length - 1);
		const isOnBar = fraction >= 0 && fraction <= 1;
		if (mouse.kind === 'drag' || (mouse.kind === 'press' && isOnBar)) {
			dispatch({type: 'seek', step: Math.round(fraction * playback.total)});
		}
	});

	return <Cells place={place} height={1} {...style} draw={surface => writeLine(surface, 0, 0, phrases, theme)} />;
}

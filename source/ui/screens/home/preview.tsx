import {Box} from 'ink';
import {useMemo, type ReactElement} from 'react';
import {drawWhole} from '../../../board/board.js';
import {say} from '../../../board/paint/phrase.js';
import {previewScene} from '../../../board/scenes/player.js';
import type {Size} from '../../../maze/maze.js';
import {grouped, plural} from '../../../support/text.js';
import {Cells} from '../../components/cells.js';
import {StyledText} from '../../components/line.js';
import {Panel} from '../../components/panel.js';
import {useServices, useTheme} from '../../contexts.js';
import {useMouse} from '../../hooks/use-input.js';
import {useMeasuredBox} from '../../hooks/use-measured-box.js';
import {needsLoading, type Item, type Par} from './menu-state.js';

type PreviewProps = {
	readonly item: Item;
	readonly par: Par | undefined;
	/** How far the loading of its maze has got, if that has begun. */
	readonly loadedSoFar: number | undefined;
	readonly onClick: () => void;
};

/** The whole of an entry's maze in a panel, over its size, par and best result. */
export function Preview({item, par, loadedSoFar, onClick}: PreviewProps): ReactElement {
	const {fog, progress} = useServices().options;
	const theme = useTheme();
	const place = useMeasuredBox();
	const {playable, verb} = item;
	// What is opened to be watched or edited has no fog.
	const isForPlaying = verb === undefined || verb === 'continue';
	const hasFog = isForPlaying && (fog ?? progress.preferences.fog);
	const scene = useMemo(() => playable && previewScene(playable, hasFog), [playable, hasFog]);
	useMouse(place.box, ({kind}) => {
		if (kind === 'press') onClick();
	});

	return (
		<Panel title={playable?.title ?? item.label} flexGrow={1} flexBasis={0}>
			<Cells place={place} flexGrow={1} draw={surface => scene && drawWhole(surface, scene, theme)} />
			<Box justifyContent="center" height={1} flexShrink={0}>
				<StyledText phrases={[say(captionOf(item, par, loadedSoFar), 'muted')]} />
			</Box>
		</Panel>
	);
}

function captionOf(item: Item, par: Par | undefined, loadedSoFar: number | undefined): string {
	if (needsLoading(item)) {
		return loadedSoFar === undefined ? 'Too large to preview' : `Loading: ${grouped(loadedSoFar)} so far`;
	}
	const {playable, best, hasStars} = item;
	if (playable === undefined) return '';
	const facts = [sizeInWords(playable.maze)];
	if (par !== undefined) facts.push(par === 'none' ? 'no way out' : `par ${par}`);
	if (best) facts.push(best.assisted && hasStars ? 'solved with help' : `best ${best.steps}`);
	return facts.join('   ');
}

function sizeInWords({rows, cols, floors}: Size): string {
	return floors > 1 ? `${rows}x${cols}, ${plural(floors, 'floor')}` : `${rows}x${cols}`;
}

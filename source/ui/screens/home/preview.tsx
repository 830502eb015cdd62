import {Box} from 'ink';
import {useMemo, type ReactElement} from 'react';
import {drawWhole} from '../../../board/board.js';
import {say} from '../../../board/paint/phrase.js';
import {previewScene} from '../../../board/scenes/player.js';
import {grouped, plural} from '../../../support/text.js';
import {Cells} from '../../components/cells.js';
import {StyledText} from '../../components/line.js';
import {Panel} from '../../components/panel.js';
import {useServices, useTheme} from '../../contexts.js';
import {useMouse} from '../../hooks/use-input.js';
import {useMeasuredBox} from '../../hooks/use-measured-box.js';
import type {Screen} from '../../navigation.js';
import type {Entry} from './entry.js';

type PreviewProps = {
	readonly entry: Entry<Screen>;
	readonly loadedSoFar: number | undefined;
	readonly onClick: () => void;
};

export function Preview({entry, loadedSoFar, onClick}: PreviewProps): ReactElement {
	const {fog, progress} = useServices().options;
	const theme = useTheme();
	const place = useMeasuredBox();
	const {loaded, spec} = entry;
	// What is opened to be watched or edited has no fog.
	const hasFog = (fog ?? progress.preferences.fog) && (spec.verb ?? 'continue') === 'continue';
	const scene = useMemo(() => loaded && previewScene(loaded, hasFog), [loaded, hasFog]);
	useMouse(place.box, ({kind}) => kind === 'press' && onClick());
	return (
		<Panel title={loaded?.title ?? entry.label} flexGrow={1} flexBasis={0}>
			<Cells place={place} flexGrow={1} draw={surface => scene && drawWhole(surface, scene, theme)} />
			<Box justifyContent="center" height={1} flexShrink={0}>
				<StyledText phrases={[say(captionOf(entry, loadedSoFar), 'muted')]} />
			</Box>
		</Panel>
	);
}

function captionOf({loaded, needsLoading, par, best, spec}: Entry<Screen>, loadedSoFar: number | undefined): string {
	if (needsLoading)
		return loadedSoFar === undefined ? 'Too large to preview' : `Loading: ${grouped(loadedSoFar)} so far`;
	if (loaded === undefined) return '';
	const {rows, cols, floors} = loaded.maze;
	return [
		`${rows}x${cols}${floors > 1 ? `, ${plural(floors, 'floor')}` : ''}`,
		...(par === undefined ? [] : [par === 'none' ? 'no way out' : `par ${par}`]),
		...(best ? [best.assisted && spec.hasStars ? 'solved with help' : `best ${best.steps}`] : []),
	].join('   ');
}

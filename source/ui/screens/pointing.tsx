import {useEffectEvent, useLayoutEffect, useReducer, type ReactElement} from 'react';
import {say} from '../../board/paint/phrase.js';
import {drawPictureView} from '../../board/picture-drawing.js';
import {openPictureView, pictureViewReducer, targetOf, type PictureView} from '../../board/picture-view.js';
import {ownPixel, pixelInWords} from '../../formats/picture/floor-plan.js';
import type {Pixel} from '../../formats/picture/raster.js';
import type {Task} from '../../support/task.js';
import {Cells} from '../components/cells.js';
import {Frame} from '../components/frame.js';
import {Message} from '../components/status.js';
import {useServices, useTheme} from '../contexts.js';
import {useCommands} from '../hooks/use-commands.js';
import {useMouse} from '../hooks/use-input.js';
import {useMeasuredBox} from '../hooks/use-measured-box.js';
import type {PointingProps, Screen} from '../navigation.js';
import type {KeyLine} from '../runtime/keys.js';
import {playableFile} from './launch.js';

type Move = 'up' | 'down' | 'left' | 'right' | 'farUp' | 'farDown' | 'farLeft' | 'farRight';
type Command = Move | 'choose' | 'zoomIn' | 'zoomOut' | 'forgetStart';

/** In cells. */
const FAR = 8;

/** Shows a picture whose ends could not be told, and has the person point at them. */
export function PointingScreen(props: PointingProps): ReactElement {
	const {path, unended} = props;
	const theme = useTheme();
	const place = useMeasuredBox();
	const size = place.area;
	const [view, dispatch] = useReducer(pictureViewReducer, unended, openPictureView);
	usePlayerOnceChosen(props, view);

	useMouse(place.box, mouse => {
		if ('by' in mouse) dispatch({type: mouse.by < 0 ? 'zoomIn' : 'zoomOut', size});
		else if (mouse.kind === 'release') dispatch({type: 'choose'});
		else dispatch({type: 'pointAt', cell: mouse, size});
	});
	const move = (x: number, y: number): void => dispatch({type: 'move', by: {x, y}, size});
	const bindings = useCommands<Command>(pointingKeys(view), {
		up: () => move(0, -1),
		down: () => move(0, 1),
		left: () => move(-1, 0),
		right: () => move(1, 0),
		farUp: () => move(0, -FAR),
		farDown: () => move(0, FAR),
		farLeft: () => move(-FAR, 0),
		farRight: () => move(FAR, 0),
		choose: () => dispatch({type: 'choose'}),
		zoomIn: () => dispatch({type: 'zoomIn', size}),
		zoomOut: () => dispatch({type: 'zoomOut', size}),
		forgetStart: () => dispatch({type: 'forgetStart'}),
	});

	const words = `Point at the ${wantedEnd(view)}. The cursor is at pixel ${pixelInWords(unended.overlay, targetOf(view))}.`;
	return (
		<Frame title={path} bindings={bindings} speech={words} status={<Message phrases={[say(words)]} />}>
			<Cells place={place} flexGrow={1} draw={surface => drawPictureView(surface, view, theme)} />
		</Frame>
	);
}

function wantedEnd(view: PictureView): string {
	return view.start ? 'goal' : 'start';
}

function pointingKeys(view: PictureView): Array<KeyLine<Command>> {
	const hasChosenStart = view.start !== undefined && view.unended.start === undefined;
	return [
		{
			commands: {choose: ['enter', 'space']},
			label: 'enter',
			hint: `${wantedEnd(view)} here`,
			help: 'choose this place, as a click does',
		},
		{
			commands: {up: ['up', 'k'], down: ['down', 'j'], left: ['left', 'h'], right: ['right', 'l']},
			label: '←↑↓→',
			hint: 'move',
			help: 'move the cursor',
			isBatched: true,
		},
		{
			commands: {
				farUp: ['shift+up', 'K'],
				farDown: ['shift+down', 'J'],
				farLeft: ['shift+left', 'H'],
				farRight: ['shift+right', 'L'],
			},
			label: 'HJKL',
			hint: 'far',
			help: `move ${FAR} cells`,
			isBatched: true,
		},
		{commands: {zoomIn: ['+', '='], zoomOut: ['-']}, label: '+ -', hint: 'zoom', help: 'look closer, or farther'},
		{commands: {forgetStart: ['u']}, hint: 'undo', help: 'choose the start again', when: hasChosenStart},
	];
}

/** Leaves this screen for the player as soon as there are both ends. */
function usePlayerOnceChosen(props: PointingProps, {start, goal}: PictureView): void {
	const {navigation} = useServices();
	const openPlayer = useEffectEvent((from: Pixel, to: Pixel) => {
		navigation.replace({
			screen: 'making',
			title: props.path,
			unit: 'bytes read',
			make: () => playerScreen(props, from, to),
		});
	});
	useLayoutEffect(() => {
		if (start && goal) openPlayer(start, goal);
	}, [start, goal]);
}

/** Reads the picture again, now with its ends. */
function* playerScreen({path, options, unended: {overlay}}: PointingProps, start: Pixel, goal: Pixel): Task<Screen> {
	const startPixel = options.start ? undefined : ownPixel(overlay, start);
	const goalPixel = options.goals?.length ? undefined : ownPixel(overlay, goal);
	const playable = yield* playableFile(path, {...options, startPixel, goalPixel});
	const flags = `next time, add --start-pixel ${pixelInWords(overlay, start)} --goal-pixel ${pixelInWords(overlay, goal)}`;
	return {screen: 'player', ...playable, notes: [flags, ...(playable.notes ?? [])]};
}

import {useState, type ReactElement} from 'react';
import {say} from '../../board/paint/phrase.js';
import {PictureView} from '../../board/picture-view.js';
import {ownPixel, pixelOfRoom} from '../../formats/picture/floor-plan.js';
import {apart, type Pixel} from '../../formats/picture/raster.js';
import type {Task} from '../../support/task.js';
import {Cells} from '../components/cells.js';
import {Frame} from '../components/frame.js';
import {Message} from '../components/status.js';
import {useServices, useTheme} from '../contexts.js';
import {useMouse} from '../hooks/use-input.js';
import {useMeasuredBox} from '../hooks/use-measured-box.js';
import {useScreenKeys} from '../hooks/use-screen-keys.js';
import type {PointingProps, Screen} from '../navigation.js';
import {playableFile} from './launch.js';

type PointedEnds = {readonly start?: Pixel; readonly goal?: Pixel};

const STRIDE = 8;
const moves = [
	[0, -1],
	[0, 1],
	[-1, 0],
	[1, 0],
] as const;

/** Shows a picture whose ends could not be told, and has the person point at them. */
export function PointingScreen({path, options, unended}: PointingProps): ReactElement {
	const {navigation} = useServices();
	const [theme, place, {overlay}] = [useTheme(), useMeasuredBox(), unended];
	const [view] = useState(() => new PictureView(unended));
	const pixelOf = (room: number | undefined): Pixel | undefined =>
		room === undefined ? undefined : pixelOfRoom(overlay, room);
	const given: PointedEnds = {start: pixelOf(unended.start), goal: pixelOf(unended.goal)};
	const [ends, setEnds] = useState(given);
	const wanted = ends.start ? 'goal' : 'start';
	const nameOf = (pixel: Pixel): string => Object.values(ownPixel(overlay, pixel)).join(',');

	function* player(start: Pixel, goal: Pixel): Task<Screen> {
		const startPixel = options.start ? undefined : ownPixel(overlay, start);
		const goalPixel = options.goals?.length ? undefined : ownPixel(overlay, goal);
		const playable = yield* playableFile(path, {...options, startPixel, goalPixel});
		const flags = `next time, add --start-pixel ${nameOf(start)} --goal-pixel ${nameOf(goal)}`;
		return {screen: 'player', ...playable, notes: [flags, ...(playable.notes ?? [])]};
	}

	function choose(): void {
		const {start, goal}: PointedEnds = {...ends, [wanted]: view.target};
		if (!start || !goal) setEnds({start, goal});
		else if (apart(start, goal) > 0)
			navigation.replace({screen: 'making', title: path, unit: 'bytes read', make: () => player(start, goal)});
	}

	useMouse(place.box, mouse => {
		if ('by' in mouse) view.zoomBy(2 ** -mouse.by);
		else if (mouse.kind === 'release') choose();
		else view.pointAt(mouse);
	});
	const move = (cells: number, index: number): void =>
		view.move(cells * moves[index % 4]![0], cells * moves[index % 4]![1]);
	const bindings = useScreenKeys({
		bindings: [
			{
				keys: ['enter', 'space'],
				label: 'enter',
				hint: `${wanted} here`,
				help: 'choose this place, as a click does',
				run: choose,
			},
			{
				keys: ['up', 'down', 'left', 'right', 'k', 'j', 'h', 'l'],
				label: '←↑↓→',
				hint: 'move',
				help: 'move the cursor',
				isBatched: true,
				run: index => move(1, index),
			},
			{
				keys: ['shift+up', 'shift+down', 'shift+left', 'shift+right', 'K', 'J', 'H', 'L'],
				label: 'HJKL',
				hint: 'far',
				help: `move ${STRIDE} cells`,
				isBatched: true,
				run: index => move(STRIDE, index),
			},
			{
				keys: ['+', '-', '='],
				label: '+ -',
				hint: 'zoom',
				help: 'look closer, or farther',
				run: index => view.zoomBy(index === 1 ? 0.5 : 2),
			},
			{
				keys: ['u'],
				hint: 'undo',
				help: 'choose the start again',
				when: ends.start !== undefined && !given.start,
				run: () => setEnds(given),
			},
		],
	});
	const words = `Point at the ${wanted}. The cursor is at pixel ${nameOf(view.target)}.`;
	return (
		<Frame title={path} bindings={bindings} speech={words} status={<Message phrases={[say(words)]} />}>
			<Cells place={place} flexGrow={1} draw={surface => view.draw(surface, theme, ends)} />
		</Frame>
	);
}

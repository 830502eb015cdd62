import {useState} from 'react';
import {drawBoard} from '../../board/board.js';
import {drawOverview} from '../../board/overview.js';
import type {Surface} from '../../board/paint/surface.js';
import type {Scene} from '../../board/scene.js';
import {cameras, layOut, roomSizes, roomUnder, type Camera, type Corner, type Layout} from '../../board/viewport.js';
import {clamp} from '../../support/numbers.js';
import {useTheme} from '../contexts.js';
import type {Binding} from '../runtime/keys.js';
import {useMouse} from './use-input.js';
import {useMeasuredBox, type MeasuredBox} from './use-measured-box.js';

const WHEEL_ROOMS = 3;

type BoardOptions = {
	readonly camera?: Camera;
	readonly onPress?: (room: number) => void;
	/** With this, the view also stays still under the mouse. */
	readonly onDrag?: (room: number) => void;
};

export type Board = {
	/** Props for the board's `<Cells>`. */
	readonly cells: {readonly place: MeasuredBox; readonly draw: (surface: Surface) => void};
	/** The overview's key, and zooming. */
	readonly bindings: readonly [Binding, Binding];
	readonly layout: Layout;
	readonly isScrolled: boolean;
	readonly showsEveryFloor: boolean;
	readonly closeOverview: (() => void) | undefined;
};

/** How a scene is looked at: zoom, overview and scrolling, by key and by mouse. */
export function useBoard(scene: Scene, {camera = cameras.following, onPress, onDrag}: BoardOptions = {}): Board {
	const theme = useTheme();
	const place = useMeasuredBox();
	const [isOverview, setIsOverview] = useState(false);
	const [zoom, setZoom] = useState<number>();
	const [corner, setCorner] = useState<Corner>();
	// Once the mouse has placed the view, it stays until the focus moves from this room.
	const [heldAt, setHeldAt] = useState<number>();

	const layout = layOut(scene, place.area, {
		ascii: theme.ascii,
		zoom,
		before: corner,
		camera: heldAt === scene.focus ? cameras.still : camera,
	});
	const {row, col, rows, cols} = layout.panes[0]!;
	if (place.area.width > 0 && (row !== corner?.row || col !== corner.col)) setCorner({row, col});
	if (heldAt !== undefined && heldAt !== scene.focus) setHeldAt(undefined);

	function zoomBy(by: number): void {
		// The size of a line and a half is only for a maze that it fits best.
		const isOdd = roomSizes(theme.ascii)[layout.zoom + by]?.height === 1.5 && layout.zoom + by !== layout.fittedZoom;
		const next = layout.zoom + (isOdd ? 2 * by : by);
		if (isOverview || next < layout.leastZoom) return setIsOverview(by < 0 && (isOverview || layout.isScrolled));
		if (next >= roomSizes(theme.ascii).length) return;
		setZoom(next === layout.fittedZoom ? undefined : next);
		setCorner(undefined);
		setHeldAt(undefined);
	}

	useMouse(place.box, mouse => {
		if (mouse.kind === 'zoom') return zoomBy(-mouse.by);
		if (isOverview) return;
		if ('by' in mouse) {
			const axis = mouse.kind === 'scroll' && rows < scene.maze.rows ? 'row' : 'col';
			const last = axis === 'row' ? scene.maze.rows - rows : scene.maze.cols - cols;
			setCorner((before = {row, col}) => ({...before, [axis]: clamp(before[axis] + WHEEL_ROOMS * mouse.by, 0, last)}));
			return setHeldAt(scene.focus);
		}
		const room = roomUnder(scene.maze, layout, mouse);
		if (room === undefined || mouse.kind === 'release') return;
		(mouse.kind === 'press' ? onPress : onDrag)?.(room);
		if (onDrag) setHeldAt(room);
	});

	return {
		cells: {
			place,
			draw: surface => (isOverview ? drawOverview(surface, scene, theme) : drawBoard(surface, scene, layout, theme)),
		},
		bindings: [
			{
				keys: ['o'],
				group: 'Look',
				hint: isOverview ? 'close view' : layout.isScrolled ? 'overview' : undefined,
				isPinned: true,
				help: 'overview or close view',
				run: () => setIsOverview(!isOverview),
			},
			{
				keys: ['(', ')', '-', '+', '_', '='],
				label: '( )',
				group: 'Look',
				hint: 'zoom',
				help: 'zoom out, in',
				run: index => zoomBy(index % 2 === 0 ? -1 : 1),
			},
		],
		layout,
		isScrolled: layout.isScrolled,
		showsEveryFloor: layout.panes.length === scene.maze.floors && (!isOverview || scene.maze.floors === 1),
		closeOverview: isOverview ? () => setIsOverview(false) : undefined,
	};
}

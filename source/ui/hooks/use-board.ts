import {useState} from 'react';
import {drawBoard} from '../../board/board.js';
import {drawOverview, spanFor} from '../../board/overview.js';
import type {Extent, Point, Surface} from '../../board/paint/surface.js';
import type {Scene} from '../../board/scene.js';
import {
	cameras,
	layOut,
	nextZoom,
	roomUnder,
	type Camera,
	type Corner,
	type Layout,
	type Pane,
} from '../../board/viewport.js';
import type {Size} from '../../maze/maze.js';
import {clamp} from '../../support/numbers.js';
import {useTheme} from '../contexts.js';
import {type KeyLine} from '../runtime/keys.js';
import type {Wheel} from '../runtime/mouse.js';
import {useMouse} from './use-input.js';
import {useMeasuredBox, type MeasuredBox} from './use-measured-box.js';

/** How many rooms one notch of the wheel scrolls. */
const WHEEL_ROOMS = 3;

type BoardOptions = {
	readonly camera?: Camera;
	/** Rather than scroll, it shows the overview if that gives each room a pixel. */
	readonly showsWhole?: boolean;
	readonly onPress?: (room: number) => void;
	/** With this, the view also stays still under the mouse. */
	readonly onDrag?: (room: number) => void;
	/** Finds the room under the mouse, for a screen that draws something else in the board's place. */
	readonly roomAt?: (point: Point, area: Extent) => number | undefined;
};

export type BoardCommand = 'toggleOverview' | 'zoomIn' | 'zoomOut';

export type Board = {
	/** Props for the board's `<Cells>`. */
	readonly cells: {readonly place: MeasuredBox; readonly draw: (surface: Surface) => void};
	readonly keys: Readonly<Record<'overview' | 'zoom', KeyLine<BoardCommand>>>;
	readonly handlers: Readonly<Record<BoardCommand, () => void>>;
	readonly layout: Layout;
	readonly isScrolled: boolean;
	readonly showsEveryFloor: boolean;
	/** Present while an overview that the user asked for is open. */
	readonly closeOverview: (() => void) | undefined;
};

/** How a scene is looked at: zoom, overview and scrolling, by key and by mouse. */
export function useBoard(scene: Scene, options: BoardOptions = {}): Board {
	const {camera = cameras.following, showsWhole = false, onPress, onDrag, roomAt} = options;
	const {maze, focus} = scene;
	const theme = useTheme();
	const place = useMeasuredBox();
	const [zoom, setZoom] = useState<number>();
	const [corner, setCorner] = useState<Corner>();
	// Once the mouse has placed the view, it stays until the focus moves from this room.
	const [heldAt, setHeldAt] = useState<number>();

	const layout = layOut(scene, place.area, {
		theme,
		zoom,
		before: corner,
		camera: heldAt === focus ? cameras.still : camera,
	});
	const hasPixels = !theme.isFlat && !theme.ascii;
	const wholeIsBetter =
		showsWhole && hasPixels && zoom === undefined && layout.isScrolled && spanFor(maze, place.area) === 1;
	const {isOverview, setIsOverview, closeOverview} = useOverview(wholeIsBetter);

	const pane = layout.panes[0]!;
	// The camera starts from where it was, so where it has gone is kept for the next render.
	const hasMoved = pane.row !== corner?.row || pane.col !== corner.col;
	if (place.area.width > 0 && hasMoved) setCorner({row: pane.row, col: pane.col});
	if (heldAt !== undefined && heldAt !== focus) setHeldAt(undefined);

	/** The overview is one step farther out than the smallest rooms. */
	function zoomBy(steps: number): void {
		const next = nextZoom(layout, steps, theme.ascii);
		if (isOverview || next < layout.leastZoom) {
			setIsOverview(steps < 0 && (isOverview || layout.isScrolled));
			return;
		}
		if (next === layout.zoom) return;
		setZoom(next === layout.fittedZoom ? undefined : next);
		setCorner(undefined);
		setHeldAt(undefined);
	}

	function onWheel(wheel: Wheel): void {
		if (wheel.kind === 'zoom') {
			zoomBy(-wheel.by);
		} else if (!isOverview) {
			setCorner(before => scrolledCorner(before ?? pane, wheel, pane, maze));
			setHeldAt(focus);
		}
	}

	function roomUnderMouse(point: Point): number | undefined {
		if (roomAt) return roomAt(point, place.area);
		return isOverview ? undefined : roomUnder(maze, layout, point);
	}

	useMouse(place.box, mouse => {
		if ('by' in mouse) {
			onWheel(mouse);
			return;
		}
		const room = roomUnderMouse(mouse);
		if (room === undefined || mouse.kind === 'release') return;
		if (mouse.kind === 'press') onPress?.(room);
		else onDrag?.(room);
		if (onDrag) setHeldAt(room);
	});

	function draw(surface: Surface): void {
		if (isOverview) drawOverview(surface, scene, theme);
		else drawBoard(surface, scene, layout, theme);
	}

	const keys = boardKeys(isOverview, layout.isScrolled);
	const handlers = {
		toggleOverview: () => setIsOverview(!isOverview),
		zoomIn: () => zoomBy(1),
		zoomOut: () => zoomBy(-1),
	};
	return {
		cells: {place, draw},
		keys,
		handlers,
		layout,
		isScrolled: layout.isScrolled,
		showsEveryFloor: showsEveryFloor(maze, layout, isOverview),
		closeOverview,
	};
}

type Overview = Pick<Board, 'closeOverview'> & {
	readonly isOverview: boolean;
	readonly setIsOverview: (isOverview: boolean) => void;
};

/** Whether the overview is shown: as the user chose or, with no choice, where the whole maze is the better view. */
function useOverview(wholeIsBetter: boolean): Overview {
	const [choice, setChoice] = useState<boolean>();
	// Once there is no whole to show, a refusal of it is forgotten.
	if (choice === false && !wholeIsBetter) setChoice(undefined);
	return {
		isOverview: choice ?? wholeIsBetter,
		setIsOverview: setChoice,
		closeOverview: choice ? () => setChoice(false) : undefined,
	};
}

function showsEveryFloor({floors}: Size, {panes}: Layout, isOverview: boolean): boolean {
	return panes.length === floors && (!isOverview || floors === 1);
}

/** The wheel scrolls down if there are rows out of view, and otherwise sideways. */
function scrolledCorner({row, col}: Corner, wheel: Wheel, pane: Pane, maze: Size): Corner {
	const rooms = WHEEL_ROOMS * wheel.by;
	if (wheel.kind === 'scroll' && pane.rows < maze.rows) {
		return {row: clamp(row + rooms, 0, maze.rows - pane.rows), col};
	}
	return {row, col: clamp(col + rooms, 0, maze.cols - pane.cols)};
}

function boardKeys(isOverview: boolean, isScrolled: boolean): Board['keys'] {
	const hintWhenClose = isScrolled ? 'overview' : undefined;
	return {
		overview: {
			commands: {toggleOverview: ['o']},
			group: 'Look',
			hint: isOverview ? 'close view' : hintWhenClose,
			isPinned: true,
			help: 'overview or close view',
		},
		zoom: {
			commands: {zoomOut: ['(', '-', '_'], zoomIn: [')', '+', '=']},
			label: '( )',
			group: 'Look',
			hint: 'zoom',
			help: 'zoom out, in',
		},
	};
}

import type {Size} from '../maze/maze.js';
import {drawBoard} from '../render/board.js';
import {drawOverview} from '../render/overview.js';
import type {Scene} from '../render/scene.js';
import type {Rect} from '../render/surface.js';
import {fitsIn, fitsWhole, FollowingCamera, pagingCamera, type Camera} from '../render/viewport.js';
import type {Canvas} from './canvas.js';
import type {Fact} from './components/header.js';
import type {Binding} from './keys.js';

/** A screen's board, with the key that goes between the close view and the overview. */
export class BoardView {
	isOverview = false;
	/** As of the last frame. */
	isScrolled = false;
	showsEveryFloor = true;

	constructor(private readonly camera: Camera = new FollowingCamera()) {}

	get binding(): Binding {
		return {
			keys: ['o'],
			hint: this.isOverview ? 'close view' : this.isScrolled ? 'overview' : undefined,
			help: 'overview or close view',
			run: () => (this.isOverview = !this.isOverview),
		};
	}

	draw({surface, theme}: Canvas, area: Rect, scene: Scene): void {
		this.isScrolled = !fitsIn(scene.maze, area);
		this.showsEveryFloor = scene.maze.floors === 1 || (fitsWhole(scene.maze, area) && !this.isOverview);
		if (this.isOverview) drawOverview(surface, area, scene, theme);
		else drawBoard(surface, area, scene, theme, this.camera);
	}
}

/** The close view if a floor fits, else the overview. Gives the line of its top edge. */
export function drawWhole({surface, theme}: Canvas, area: Rect, scene: Scene): number {
	if (fitsIn(scene.maze, area)) return drawBoard(surface, area, scene, theme, pagingCamera);
	return drawOverview(surface, area, scene, theme);
}

/** Floors count from 0, as in coordinates. */
export function floorFacts({floors}: Size, floor: number): Fact[] {
	return floors > 1 ? [['Floor', floor]] : [];
}

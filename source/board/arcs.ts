import type {Surface} from './paint/surface.js';
import type {Theme} from './paint/theme.js';
import type {Scene} from './scene.js';
import {fixtureOf} from './tiles/pieces.js';
import {RoomText} from './tiles/room-text.js';
import {pointOf, roomUnder, type Layout} from './viewport.js';

export type Arc = {readonly from: number; readonly to: number};

const BULGE = 0.5;

/** Dots between two linked pads or elevators. */
export function drawArcs(
	surface: Surface,
	{maze, tileAt}: Scene,
	arcs: readonly Arc[],
	layout: Layout,
	theme: Theme,
): void {
	const text = new RoomText(surface, layout.size, theme);
	for (const arc of arcs) {
		const [from, to] = [arc.from, arc.to].map(room => pointOf(maze, layout, room));
		if (!from || !to) continue;
		const [across, down] = [to.x - from.x, to.y - from.y];
		const dots = Math.max(Math.abs(across) >> 1, Math.abs(down));
		for (let dot = 1; dot < dots; dot++) {
			const share = dot / dots;
			// An arc, so that two jumps along one line can be told apart. A cell is twice as high as it is wide.
			const bulge = BULGE * share * (1 - share);
			const x = Math.round(from.x + across * share + 2 * down * bulge);
			const y = Math.round(from.y + down * share - (across / 2) * bulge);
			const room = roomUnder(maze, layout, {x, y});
			const under = room === undefined ? undefined : tileAt(room);
			// Without backgrounds, a dot would be a hole in a wall.
			const isFree = (theme.isFlat ? ' ─│┼' : ' ─│┼█').includes(surface.glyphs[surface.indexOf(x, y)]!);
			if (isFree && !under?.fixture && !under?.figure && !under?.way)
				text.text(x, y, '•', fixtureOf(maze.cells[arc.from]!)!.hue);
		}
	}
}

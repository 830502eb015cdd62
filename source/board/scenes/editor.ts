import type {EditorSession} from '../../editor/editor-session.js';
import type {Rules} from '../../maze/maze-rules.js';
import {Cell, isSpecial, roomTypes} from '../../maze/rooms.js';
import type {RouteIndex} from '../../solve/route-index.js';
import {samplesOf, type LegendItem} from '../legend.js';
import type {Scene} from '../scene.js';
import {stains, tilesOf, type Tile} from '../tiles/tiles.js';

/** What to type for each special room. */
export const typingLegend: readonly LegendItem[] = roomTypes.filter(isSpecial).map(({kind, symbols, name}) => ({
	tiles: samplesOf(kind).slice(0, 1),
	text: kind === 'pad' ? '1-9' : kind === 'gate' ? '@ *' : kind === 'key' || kind === 'door' ? symbols[0]! : symbols,
	more: ` ${name}`,
}));

export function editorScene(
	{editor, recorder, shapeRooms, showsWay}: EditorSession,
	rules: Rules,
	shortest: RouteIndex | undefined,
): Scene {
	const {maze} = editor;
	const way = showsWay && !recorder ? shortest : undefined;
	const walked = way && {way, step: way.length};
	const isOnCritter = maze.cells[editor.room] === Cell.critter && rules.critters.count > 0;
	const beat = new Set(recorder?.rooms ?? (isOnCritter ? rules.critters.beatOf(editor.room) : []));
	const tileBelow = tilesOf(rules, rules.origin, {markAt: room => (way?.has(room) ? 'path' : undefined), walked});
	const cursor = recorder?.room ?? editor.room;
	const tileAt = (room: number): Tile => {
		const tile = tileBelow(room);
		// Under the cursor, the room itself matters more than the way through it.
		if (room === cursor) return {...tile, stain: undefined, links: 0, hasCursor: true};
		if (shapeRooms?.has(room)) return {ground: 'floor', stain: stains.outline};
		return beat.has(room) ? {...tile, stain: stains.beat, links: 0} : tile;
	};
	return {maze, tileAt, focus: cursor, hasRulers: true, walked, beacons: [cursor]};
}

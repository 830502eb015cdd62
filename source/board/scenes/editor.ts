import type {EditorSession} from '../../editor/editor-session.js';
import type {Rules} from '../../maze/maze-rules.js';
import {specialRoomTypes, symbolsInWords} from '../../maze/rooms.js';
import type {RouteIndex} from '../../solve/route-index.js';
import {samplesOf, type LegendItem} from '../legend.js';
import type {Scene} from '../scene.js';
import {tilesOf} from '../tiles/maze-tiles.js';
import {stains, type Tile} from '../tiles/tiles.js';

/** What to type for each special room. */
export const typingLegend: readonly LegendItem[] = specialRoomTypes.map(type => ({
	tiles: samplesOf(type).slice(0, 1),
	text: /^[a-z]+$/i.test(type.symbols)
		? type.symbols[0]!
		: type.symbols.length > 4
			? symbolsInWords(type)
			: type.symbols,
	more: ` ${type.name}`,
}));

export function editorScene(
	{editor, recorder, shapeRooms, showsWay}: EditorSession,
	rules: Rules,
	shortest: RouteIndex | undefined,
): Scene {
	const {maze} = editor;
	const way = showsWay && !recorder ? shortest : undefined;
	const walked = way && {way, step: way.length};
	const beat = new Set(
		recorder?.rooms ?? rules.actors.flatMap(([, actors]) => [...(actors.beatOf?.(editor.room) ?? [])]),
	);
	const tileBelow = tilesOf(rules, rules.origin, {
		markAt: room => (way?.has(room) ? 'path' : undefined),
		walked,
		keepsRooms: true,
	});
	const cursor = recorder?.room ?? editor.room;
	const tileAt = (room: number): Tile => {
		const tile = tileBelow(room);
		// Under the cursor, the room itself matters more than the way through it.
		if (room === cursor) return {...tile, stain: undefined, way: undefined, hasCursor: true};
		if (shapeRooms?.has(room)) return {ground: 'floor', stain: stains.outline};
		return beat.has(room) ? {...tile, stain: stains.beat, way: undefined} : tile;
	};
	return {maze, tileAt, focus: cursor, hasRulers: true, walked, beacons: [cursor]};
}

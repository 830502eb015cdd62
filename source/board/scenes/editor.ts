import {lastRoomOf} from '../../editor/critter-route.js';
import {cursorRoom} from '../../editor/draft.js';
import {roomsOfShape, type EditorState} from '../../editor/editor-state.js';
import type {Rules} from '../../maze/maze-rules.js';
import {specialRoomTypes, symbolsInWords} from '../../maze/rooms.js';
import type {RoomType} from '../../maze/rules/rule.js';
import type {RouteIndex} from '../../solve/route-index.js';
import {samplesOf, type LegendItem} from '../legend.js';
import type {Scene} from '../scene.js';
import {tilesOf} from '../maze-tiles.js';
import {highlights, type Tile} from '../tile.js';

/** More symbols than this are given as a range, such as `1-9`. */
const MOST_SYMBOLS_LISTED = 4;

/** What to type for each special room. */
export const typingLegend: readonly LegendItem[] = specialRoomTypes.map(type => ({
	tiles: samplesOf(type).slice(0, 1),
	text: keysToType(type),
	more: ` ${type.name}`,
}));

function keysToType(type: RoomType): string {
	// Typing the first letter again gives the others.
	if (/^[a-z]+$/i.test(type.symbols)) return type.symbols[0]!;
	return type.symbols.length > MOST_SYMBOLS_LISTED ? symbolsInWords(type) : type.symbols;
}

/** What the editor's board shows: the maze, its shortest way, the cursor, and the shape or route in hand. */
export function editorScene(state: EditorState, rules: Rules, shortest: RouteIndex | undefined): Scene {
	const {draft, route, showsWay} = state;
	const way = showsWay && !route ? shortest : undefined;
	const walked = way && {way, step: way.length};
	const cursor = route ? lastRoomOf(route) : cursorRoom(draft);
	const shape = roomsOfShape(state);
	const patrolled = new Set(route ? route.rooms : roomsPatrolledFrom(rules, cursor));
	const plainTileAt = tilesOf(rules, rules.origin, {walked});

	function tileAt(room: number): Tile {
		const tile = plainTileAt(room);
		// Under the cursor, the room itself matters more than the way through it.
		if (room === cursor) return {...tile, highlight: undefined, way: undefined, hasCursor: true};
		if (shape?.has(room)) return {ground: 'floor', highlight: highlights.outline};
		if (patrolled.has(room)) return {...tile, highlight: highlights.beat, way: undefined};
		return tile;
	}

	return {maze: draft.maze, tileAt, focus: cursor, hasRulers: true, walked, beacons: [cursor]};
}

/** The rooms that the critter who starts in a room goes through. None, if no critter starts there. */
function roomsPatrolledFrom(rules: Rules, room: number): number[] {
	return rules.actorGroups.flatMap(({actors}) => [...(actors.beatOf?.(room) ?? [])]);
}

import {neighbour} from '../../../maze/maze.js';
import {directions} from '../../../maze/moves.js';
import {Cell} from '../../../maze/rooms.js';
import type {Lane} from '../../../play/lab.js';
import type {LegendItem} from '../../../render/legend.js';
import {goalBeacons, type Scene} from '../../../render/scene.js';
import {heat, isFlat, mix, palette} from '../../../render/theme.js';
import {
	arrows,
	bright,
	cursorOn,
	floorTile,
	markTiles,
	Rank,
	tilesOf,
	wallTile,
	type Tile,
} from '../../../render/tiles.js';
import type {LabState} from './state.js';

export const labMarks: readonly LegendItem[] = [
	{tiles: [floorTile], text: 'unseen'},
	...(['frontier', 'current', 'examined', 'path'] as const).map(mark => ({tiles: [markTiles[mark]], text: mark})),
];

export function laneScene(state: LabState, lane: Lane): Scene {
	const {rules, cursor, overlays, playback} = state;
	const {step} = playback;
	const position = lane.positionAt(step);
	const markAt = lane.marksAt(step);
	const tileBelow = tilesOf(rules, position, markAt);
	const hasOverlay = overlays.heat || overlays.numbers || overlays.parents;
	const farthest = lane.depthAt(Infinity) + 1;
	const flat = isFlat(state.app.settings.theme);

	function withOverlays(room: number, base: Tile): Tile {
		const entry = base === wallTile ? -1 : lane.cheapestIn(room, step);
		if (entry < 0) return base;
		const distance = lane.recording.costs.at(entry);
		const isBare = base === markTiles.examined;
		let tile = base;
		if (overlays.heat && isBare) {
			const share = distance / farthest;
			tile = flat
				? {...tile, glyph: '·░▒▓'[Math.min(3, Math.floor(4 * share))]!, colour: heat(share)}
				: {...tile, colour: palette.white, background: heat(share), isHeated: true};
		}
		const arrow = overlays.parents && tile.glyph.length === 1 ? arrowToParent(lane, entry) : '';
		if (arrow)
			tile = {...tile, largeGlyph: undefined, glyph: isBare && !overlays.heat ? ` ${arrow}` : tile.glyph + arrow};
		// With no backgrounds, a number in place of its X would hide the way.
		if (!overlays.numbers || (flat && base === markTiles.path)) return tile;
		// Alternate shades keep neighbouring numbers from running together.
		const background = tile.isBright
			? tile.background
			: mix(tile.background, palette.white, distance % 2 === 0 ? 0 : 0.12);
		const colour = isBare && !flat ? palette.white : tile.colour;
		return {...tile, glyph: isBare && !arrow ? '' : tile.glyph, colour, background, label: String(distance)};
	}

	const tileAt = (room: number): Tile => {
		let tile = tileBelow(room);
		if (room === position.room && markAt(room) === 'current' && !tile.isBright)
			tile = bright(tile.glyph, palette.white, Rank.path);
		if (hasOverlay) tile = withOverlays(room, tile);
		return room === cursor ? cursorOn(tile) : tile;
	};
	const focus = cursor ?? position.room;
	return {
		maze: rules.maze,
		tileAt,
		focus,
		hasRulers: !state.isRace,
		way: lane.hasEndedAt(step) ? lane.recording.ending?.route?.rooms : undefined,
		beacons: [lane.recording.from.room, ...goalBeacons(rules), focus],
	};
}

/** Points at the room stepped off: after a jump, that is a pad linked to the parent. */
function arrowToParent({recording}: Lane, entry: number): string {
	const parent = recording.parents.at(entry);
	if (parent < 0) return '';
	const {rules} = recording;
	const {cells} = rules.maze;
	const [room, from] = [recording.roomOf(entry), recording.roomOf(parent)];
	const beside = directions.map(direction => neighbour(rules.maze, room, direction));
	const direction = beside.includes(from)
		? beside.indexOf(from)
		: beside.findIndex(each => rules.linkedPads(from) && cells[each] === cells[from]);
	return arrows[direction] ?? (cells[from] === Cell.elevator ? '↕' : '');
}

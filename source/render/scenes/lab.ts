import {neighbour} from '../../maze/maze.js';
import {directions} from '../../maze/moves.js';
import {Cell} from '../../maze/rooms.js';
import type {Experiment} from '../../play/experiment.js';
import type {Lane} from '../../play/lab.js';
import {markItem, type LegendItem} from '../legend.js';
import {arrows} from '../pieces.js';
import {someGoals, type Scene} from '../scene.js';
import {stains, tilesOf, wallTile, type Tile} from '../tiles.js';

export const labMarks: readonly LegendItem[] = (['frontier', 'current', 'examined', 'path'] as const).map(mark =>
	markItem(mark),
);

export function laneScene({rules, cursor, overlays, playback: {step}, isRace}: Experiment, lane: Lane): Scene {
	const position = lane.positionAt(step);
	const way = lane.hasEndedAt(step) ? lane.way : undefined;
	const walked = way && {way, step: way.length};
	const tileBelow = tilesOf(rules, position, {markAt: lane.marksAt(step), walked});
	const hasOverlay = overlays.heat || overlays.numbers || overlays.parents;
	const farthest = lane.depthAt(Infinity) + 1;

	function withOverlays(room: number, tile: Tile): Tile {
		const entry = tile === wallTile ? -1 : lane.cheapestIn(room, step);
		if (entry < 0) return tile;
		const distance = lane.recording.costs.at(entry);
		return {
			...tile,
			heat: overlays.heat && tile.stain === stains.examined ? distance / farthest : undefined,
			arrow: overlays.parents ? arrowToParent(lane, entry) : undefined,
			label: overlays.numbers ? String(distance) : undefined,
			// Alternate shades keep neighbouring numbers from running together.
			isShaded: overlays.numbers && distance % 2 === 1,
		};
	}

	const tileAt = (room: number): Tile => {
		const tile = hasOverlay ? withOverlays(room, tileBelow(room)) : tileBelow(room);
		return room === cursor ? {...tile, hasCursor: true} : tile;
	};
	const focus = cursor ?? position.room;
	return {
		maze: rules.maze,
		tileAt,
		focus,
		hasRulers: !isRace,
		walked,
		goals: someGoals(rules),
		beacons: [lane.recording.from.room, focus],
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

// What a search leaves on the board, which looks the same and has the same names in the player's views and in the lab.

import {directions} from '../../maze/moves.js';
import type {Algorithm} from '../../search/algorithms.js';
import type {Mark} from '../../solve/marks.js';
import type {ThreadLines} from '../../solve/tour.js';
import {markItem, type LegendItem} from '../legend.js';
import {floorTile, highlights, type Tile} from '../tile.js';

export type NamedMark = {readonly mark: Mark; readonly text: string};

/** The marks that some searches make, each with its name. */
export function namedMarks(searches: readonly Algorithm[]): NamedMark[] {
	const keepPaths = searches.every(({frontier}) => frontier === 'path');
	const marks: NamedMark[] = [{mark: 'frontier', text: keepPaths ? 'stack' : 'frontier'}];
	if (searches.some(({frontier}) => frontier === 'two queues')) marks.push({mark: 'backward', text: "goal's frontier"});
	marks.push({mark: 'current', text: 'current'});
	if (searches.some(({name}) => name !== 'walk')) marks.push({mark: 'examined', text: 'examined'});
	if (searches.some(({name}) => name === 'walk')) {
		marks.push({mark: 'visited', text: 'visited'}, {mark: 'revisited', text: 'revisited'});
	}
	if (searches.some(({explores}) => !explores)) marks.push({mark: 'path', text: 'way'});
	return marks;
}

/** Examined rooms, coloured by their distance. */
export const heatItem: LegendItem = {
	tiles: [0, 0.5, 1].map(heat => ({...floorTile, highlight: highlights.examined, heat})),
	text: 'near to far',
};

export function searchLegend(searches: readonly Algorithm[], showsHeat = false): LegendItem[] {
	return namedMarks(searches).map(({mark, text}) =>
		showsHeat && mark === 'examined' ? heatItem : markItem(mark, text),
	);
}

/** Adds the walk's thread, or else the thin lines of where it has been. */
export function withThread(tile: Tile, {thread, tree}: ThreadLines): Tile {
	const sides = directions.filter(side => (thread || tree) & (1 << side));
	if (sides.length === 0) return tile;
	const style = thread ? ({hue: 'thread', line: 'heavy'} as const) : ({hue: 'violet', line: 'plain'} as const);
	return {...tile, wires: sides.map(side => ({side, flow: 'both', wraps: false, isJoined: true, ...style}))};
}

import type {LevelTopic} from '../game/levels.js';
import {Cell, cellOf} from '../maze/cells.js';
import {ruleNamed} from '../maze/rooms.js';
import type {Hue} from './paint/palettes.js';
import {floorTile, sampleTile, type Tile} from './tile.js';

const badge = (glyph: string, hue: Hue): Tile => ({
	...floorTile,
	fixture: {hue, shapes: [], glyph, textStyle: 'badge'},
});

function emblemOfTopic(topic: LevelTopic): Tile {
	if (topic === 'waiting') return badge('w', 'orange');
	if (topic === 'walls') return sampleTile(Cell.wall);
	if (topic === 'goals') return sampleTile(Cell.goal);
	const {emblem, rooms} = ruleNamed(topic);
	return emblem ? {...floorTile, fixture: emblem} : sampleTile(cellOf(rooms[0]!.symbols));
}

/** A tile that stands for what a level teaches: one topic, a few or many. */
export function emblemOf(topics: readonly LevelTopic[]): Tile {
	if (topics.length === 1 || topics[0] === 'waiting') return emblemOfTopic(topics[0]!);
	return topics.length > 3 ? badge('★', 'player') : badge('+', 'way');
}

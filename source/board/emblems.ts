import type {LevelTopic} from '../game/levels.js';
import {Cell, cellOf} from '../maze/cells.js';
import {ruleNamed} from '../maze/rooms.js';
import type {Hue} from './paint/palettes.js';
import {floorTile, sampleTile, type Tile} from './tiles/tiles.js';

const badge = (glyph: string, hue: Hue): Tile => ({...floorTile, fixture: {glyph, hue, shape: 'frame'}});

function emblemOfTopic(topic: LevelTopic): Tile {
	if (topic === 'waiting') return badge('w', 'orange');
	if (topic === 'walls' || topic === 'goals') return sampleTile(topic === 'walls' ? Cell.wall : Cell.goal);
	const {emblem, rooms} = ruleNamed(topic);
	return emblem ? {...floorTile, fixture: emblem} : sampleTile(cellOf(rooms[0]!.symbols));
}

/** A tile that stands for what a chapter's first level teaches. */
export function emblemOf(about: readonly LevelTopic[]): Tile {
	const isMixture = about.length > 1 && about[0] !== 'waiting';
	return isMixture
		? badge(about.length > 3 ? '★' : '+', about.length > 3 ? 'player' : 'way')
		: emblemOfTopic(about[0]!);
}

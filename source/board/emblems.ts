import type {LevelTopic} from '../game/levels.js';
import {samplesOf} from './legend.js';
import type {Hue} from './paint/palettes.js';
import {floorTile, type Tile} from './tiles/tiles.js';

const badge = (glyph: string, hue: Hue): Tile => ({...floorTile, fixture: {glyph, hue, shape: 'frame'}});

const emblems: Record<LevelTopic, Tile> = {
	walls: samplesOf('wall')[0]!,
	goals: samplesOf('goal')[0]!,
	wrap: badge('↔', 'accent'),
	teleports: samplesOf('pad')[0]!,
	'one-ways': badge('►', 'arrow'),
	floors: samplesOf('elevator')[0]!,
	timed: samplesOf('timed')[0]!,
	waiting: badge('w', 'timed'),
	switches: samplesOf('switch')[0]!,
	mud: samplesOf('mud')[0]!,
	ice: samplesOf('ice')[0]!,
	keys: samplesOf('key')[0]!,
	critters: samplesOf('critter')[0]!,
};

/** A tile that stands for what a chapter's first level teaches. */
export function emblemOf(about: readonly LevelTopic[]): Tile {
	const isMixture = about.length > 1 && about[0] !== 'waiting';
	return isMixture ? badge(about.length > 3 ? '★' : '+', about.length > 3 ? 'player' : 'way') : emblems[about[0]!];
}

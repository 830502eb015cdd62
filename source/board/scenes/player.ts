import {fogOf} from '../../game/fog.js';
import type {GameSession} from '../../game/game-session.js';
import {Game} from '../../game/game.js';
import {rulesOf} from '../../maze/maze-rules.js';
import type {Maze} from '../../maze/maze.js';
import type {Position} from '../../maze/moves.js';
import type {Mark} from '../../solve/marks.js';
import {figureItem, markItem, roomLegend, type LegendItem} from '../legend.js';
import {someGoals, type Scene} from '../scene.js';
import {tilesOf} from '../tiles/maze-tiles.js';
import {figures} from '../tiles/pieces.js';
import {floorTile, fogTile, stains, type Tile} from '../tiles/tiles.js';

const beatItem: LegendItem = {tiles: [{...floorTile, stain: stains.beat}], text: 'beat'};

const ghostItem = figureItem(figures.ghost, 'ghost');

export const playerMarks: readonly LegendItem[] = [
	markItem('path', 'way'),
	markItem('visited'),
	markItem('revisited'),
	markItem('reachable'),
	markItem('hint'),
	figureItem(figures.chosenPad, 'pad to step off'),
	ghostItem,
	beatItem,
];

/** The turn and world on show: the game's, or an animation's. */
export const momentOf = ({showing, game}: GameSession): Position =>
	showing ? showing.show.positionAt(showing.playback.step) : game.position;

/** What most needs explaining now. */
export function playerLegend({showing, review, rules, showsBeats, ghostRoom}: GameSession): LegendItem[] {
	if (showing && !showing.show.way)
		return showing.show.marks.map(mark => markItem(mark, mark === 'path' ? 'reachable' : mark));
	if (showing || !review)
		return [...(ghostRoom === undefined ? [] : [ghostItem]), ...(showsBeats ? [beatItem] : []), ...roomLegend(rules)];
	return [
		markItem('trail', 'your route'),
		...(review.shortest ? [markItem('path', 'the shortest way, where it differs')] : []),
		...(review.detours.length > 0 ? [markItem('detour', 'steps lost')] : []),
	];
}

export function playerScene(session: GameSession): Scene {
	const {game, rules, showing, review, hintedRoom, ghostRoom} = session;
	const {maze} = rules;
	const here = session.glide?.room ?? game.position.room;
	const step = showing?.playback.step ?? 0;
	const moment = momentOf(session);
	const chosenPad = showing || game.isWon ? undefined : game.chosenPad;
	const walker =
		showing && !showing.playback.isAtEnd && showing.kind !== 'reachable'
			? (showing.show.slideAfter?.(step)[showing.playback.part - 1] ?? moment.room)
			: -1;
	const way = showing ? showing.show.way : review?.shortest;
	const walked = way && {way, step: showing ? step : way.length};
	const markAt = (room: number): Mark | undefined => {
		if (showing) return showing.show.markAt(room, step);
		return room === hintedRoom ? 'hint' : review?.markAt(room);
	};
	// A review shows the whole route, and a critter would hide part of it.
	const actors = review && !showing ? 'hidden' : session.showsBeats ? 'beats' : 'next';
	const tileBelow = tilesOf(
		rules,
		{...moment, room: chosenPad ?? moment.room},
		{markAt, walked, actors, hasChequer: !game.isWon},
	);
	const fog = game.isWon ? undefined : session.fog;

	const tileAt = (room: number): Tile => {
		if (fog?.hides(room) && markAt(room) === undefined) return fogTile;
		const tile = tileBelow(room);
		if (room !== here && room !== walker && room !== chosenPad)
			return room === ghostRoom && !tile.figure ? {...tile, figure: figures.ghost} : tile;
		// In an animation's other turns, a critter may be where the player stood.
		if (actors !== 'hidden' && rules.figureIn(room, rules.now(moment.turn, moment.world)))
			return {...tile, hasCursor: room === chosenPad};
		return {...tile, figure: room === here ? figures.player : room === walker ? figures.walker : figures.chosenPad};
	};
	const focus = (showing ? moment.room : (chosenPad ?? here)) + session.floorsPeeked * maze.rows * maze.cols;
	const goals = someGoals(rules).filter(goal => !fog?.hides(goal));
	return {maze, tileAt, focus, walked, goals, beacons: [here, ...(chosenPad === undefined ? [] : [chosenPad])]};
}

/** A maze as its player would first see it, or as it was left. */
export function previewScene({maze, game}: {maze: Maze; game?: Game}, hasFog: boolean): Scene {
	const rules = rulesOf(maze);
	const position = game?.position ?? rules.origin;
	const tileBelow = tilesOf(rules, position);
	if (maze.start < 0) return {maze, tileAt: tileBelow, focus: 0};
	const fog = hasFog ? fogOf(game ?? new Game(rules)) : undefined;
	const tileAt = (room: number): Tile =>
		fog?.hides(room)
			? fogTile
			: room === position.room
				? {...tileBelow(room), figure: figures.player}
				: tileBelow(room);
	const goals = someGoals(rules).filter(goal => !fog?.hides(goal));
	return {maze, tileAt, focus: position.room, goals, beacons: [position.room]};
}

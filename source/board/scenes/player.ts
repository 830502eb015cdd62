// Says what is in each room of the player's board, from the bottom up: the maze, a view's marks, and the figures.
import type {Fog} from '../../game/fog.js';
import {Game} from '../../game/game.js';
import type {MoveFrame} from '../../game/move-frames.js';
import type {Detour} from '../../game/review.js';
import {positionIn, type OpenView} from '../../game/view-state.js';
import {VisitIndex, withWholeGame} from '../../game/visits.js';
import {rulesOf, type Rules} from '../../maze/maze-rules.js';
import {neighbour, type Maze} from '../../maze/maze.js';
import type {Position} from '../../maze/moves.js';
import {walk} from '../../search/algorithms.js';
import type {Mark} from '../../solve/marks.js';
import type {RouteIndex, Walked} from '../../solve/route-index.js';
import {figureItem, markItem, roomLegend, signItem, type LegendItem} from '../legend.js';
import {hasOpenEdge} from '../wrapping.js';
import {someGoals, type Scene} from '../scene.js';
import {tilesOf, type Layers} from '../maze-tiles.js';
import {figures, type Piece} from '../pieces.js';
import {floorTile, fogTile, marked, highlights, wallTile, type Tile} from '../tile.js';
import {heatItem, searchLegend, withThread} from './search-marks.js';

/** All that the player's board shows. */
export type PlayerPicture = {
	readonly game: Game;
	/** Part of the way through the last move, while it is still being shown. */
	readonly frame: MoveFrame | undefined;
	readonly openView: OpenView | undefined;
	/** What is left of the way that a view laid, while the player follows it. */
	readonly wayAhead: Walked | undefined;
	readonly detours: readonly Detour[];
	readonly hintedRoom: number | undefined;
	readonly footprints: ReadonlySet<number>;
	/** The rooms of the route by which the game was won, if it is. */
	readonly wonRoute: ReadonlySet<number>;
	readonly fog: Fog | undefined;
	/** Whether the rooms that critters walk are shaded. */
	readonly showsBeats: boolean;
	/** How many floors above the player's the board is looking. */
	readonly floorsPeeked: number;
};

const STEPS_FOR_LEGEND = 2000;

const beatItem: LegendItem = {tiles: [{...floorTile, highlight: highlights.beat}], text: 'beat'};

export const playerMarks: readonly LegendItem[] = [
	markItem('path', 'way'),
	...searchLegend([walk]),
	markItem('unreachable'),
	markItem('hint'),
	markItem('detour', 'steps lost'),
	figureItem(figures.landing, 'where you ride to'),
	beatItem,
];

/** The position on show: the game's or a view's, or one part of the way through a move. */
export function positionShown({openView, game, frame}: PlayerPicture): Position {
	if (openView) return positionIn(openView);
	return frame?.position ?? game.position;
}

export function playerLegend({game, openView, showsBeats}: PlayerPicture): LegendItem[] {
	const items = roomLegend(game.rules);
	if (showsBeats) items.unshift(beatItem);
	// At its end a view's own line has space for its marks.
	if (openView?.kind === 'walk' && !openView.playback.isAtEnd) items.unshift(...searchLegend([walk]));
	if (hasOpenEdge(game.rules.maze)) items.push(signItem('↔', 'accent', 'edges wrap'));
	return items;
}

/** What the marks of the open view mean. */
export function viewLegend({openView, detours}: PlayerPicture): LegendItem[] {
	if (openView?.kind === 'reachable') {
		const cutOff = openView.view.marks.slice(1).map(mark => markItem(mark, 'cut off'));
		return [heatItem, ...cutOff];
	}
	if (openView?.kind === 'walk') return [markItem('visited'), markItem('revisited')];
	if (openView?.view.hasFailed) return openView.view.marks.map(mark => markItem(mark, 'reachable'));
	if (detours.length > 0) return [markItem('footprint', 'yours'), markItem('detour', 'steps lost')];
	return openView?.view.way ? wayLegend(openView.view.way) : [];
}

/** The signs that this way has. Only its first steps are looked at, since it may have millions. */
function wayLegend(way: RouteIndex): LegendItem[] {
	const rooms = way.route.rooms.subarray(0, STEPS_FOR_LEGEND);
	const items: LegendItem[] = [];
	const turnsBack = rooms.some((room, step) => room === rooms[step - 2] && room !== rooms[step - 1]);
	if (turnsBack) items.push(signItem('↔', 'way', 'there and back'));
	if (way.leapsBetween(0, way.length, 1).length > 0) items.push(signItem('a', 'way', 'jumps, in order'));
	return items;
}

/** Whether it is the player's turn, with nothing shown over the game. */
function isPlaying({game, openView}: PlayerPicture): boolean {
	return openView === undefined && !game.isWon;
}

/** On a pad, the player is shown on the one that the next move steps off. A view starts from the one that was entered. */
function playerRoom(picture: PlayerPicture): number {
	const {frame, game} = picture;
	if (frame) return frame.position.room;
	const chosenPad = isPlaying(picture) ? game.chosenPad : undefined;
	return chosenPad ?? game.position.room;
}

/** The mark of a room: a view's, a hint's, or that of the route by which the game was won. */
function marksOf({wonRoute, openView, wayAhead, hintedRoom}: PlayerPicture): (room: number) => Mark | undefined {
	const showsOwnRoute = openView === undefined || openView.kind === 'quickest';
	const step = openView?.playback.step ?? 0;
	return room => {
		const viewMark = openView?.view.markAt(room, step);
		if (viewMark) return viewMark;
		if (wayAhead?.way.has(room, wayAhead.step, wayAhead.since)) return 'path';
		if (room === hintedRoom) return 'hint';
		return showsOwnRoute && wonRoute.has(room) ? 'footprint' : undefined;
	};
}

/** A critter would hide part of a finished route, and seem to be in its way. A chaser stays, to be seen in his trap. */
function howActorsShow({game, openView, showsBeats}: PlayerPicture): Layers['actors'] {
	if (game.isWon && openView === undefined && game.rules.chasers.length === 0) return 'hidden';
	const isWayLaid = openView?.view.way !== undefined && openView.playback.isAtEnd;
	if (isWayLaid && game.rules.chasers.length === 0) return 'offWay';
	if (showsBeats) return 'beats';
	return openView ? 'shown' : 'next';
}

/** By room: the player, a view's walker, and a faint figure wherever an elevator would put the player. */
function figuresOf(picture: PlayerPicture): Map<number, Piece> {
	const {game, openView} = picture;
	const {rules} = game;
	const here = playerRoom(picture);
	const byRoom = new Map<number, Piece>();
	if (isPlaying(picture)) {
		for (const ride of rules.ridesFrom(here)) byRoom.set(neighbour(rules.maze, here, ride), figures.landing);
	}
	if (openView?.view.way && !openView.playback.isAtEnd) byRoom.set(positionIn(openView).room, figures.walker);
	byRoom.set(here, figures.player);
	return byRoom;
}

/** Adds what a view draws besides marks: a flood's shades, and a walk's thread. */
function withView(tile: Tile, room: number, {view, playback}: OpenView): Tile {
	if (view.shareAt && tile.highlight === highlights.reachable) return {...tile, heat: view.shareAt(room)};
	if (view.linesAt) return withThread(tile, view.linesAt(room, playback.step));
	return tile;
}

/** Gives a function that lays a catch, a detour or a figure over a room's tile. */
function topLayerOf(picture: PlayerPicture, chosenPad: number | undefined): (tile: Tile, room: number) => Tile {
	const {game, frame, detours} = picture;
	const {rules} = game;
	const {turn, world} = positionShown(picture);
	const figuresByRoom = figuresOf(picture);
	const showsActors = howActorsShow(picture) !== 'hidden';
	const roomOfCatch = frame?.showsCatch ? frame.position.room : undefined;
	const hasJumped = chosenPad !== undefined && chosenPad !== game.position.room && frame === undefined;
	return (tile, room) => {
		if (hasJumped && room === game.position.room) return {...tile, arcs: [chosenPad]};
		if (room === roomOfCatch) return {...tile, highlight: highlights.unreachable};
		if (detours.some(detour => detour.room === room)) return marked(tile, 'detour');
		const figure = figuresByRoom.get(room);
		if (figure === undefined) return tile;
		// On a view's other turns, a critter may be where the player stands.
		const hasActor = showsActors && rules.figureIn(room, rules.now(turn, world));
		return hasActor ? {...tile, hasCursor: room === chosenPad} : {...tile, figure};
	};
}

function goalsSeen(rules: Rules, fog: Fog | undefined): number[] {
	return someGoals(rules).filter(goal => !fog?.hides(goal));
}

export function playerScene(picture: PlayerPicture): Scene {
	const {game, openView, footprints, floorsPeeked} = picture;
	const {rules} = game;
	const {maze} = rules;
	const position = positionShown(picture);
	const chosenPad = isPlaying(picture) ? game.chosenPad : undefined;
	const fog = game.isWon ? undefined : picture.fog;
	const walked = openView?.view.way ? {way: openView.view.way, step: openView.playback.step} : picture.wayAhead;

	const markAt = marksOf(picture);
	const roomInFocus = openView ? position.room : playerRoom(picture);
	const mazeTileAt = tilesOf(rules, {...position, room: roomInFocus}, {markAt, walked, actors: howActorsShow(picture)});
	const withTopLayer = topLayerOf(picture, chosenPad);

	function tileAt(room: number): Tile {
		// A view's marks show through fog.
		if (fog?.hides(room) && (markAt(room) ?? 'unreachable') === 'unreachable') return fogTile;
		const tile = mazeTileAt(room);
		if (tile === wallTile) return tile;
		return withTopLayer(openView ? withView(tile, room, openView) : tile, room);
	}

	return {
		maze,
		tileAt,
		focus: roomInFocus + floorsPeeked * maze.rows * maze.cols,
		walked,
		goals: goalsSeen(rules, fog),
		footprints,
		beacons: [playerRoom(picture)],
	};
}

/** A maze as its player would first see it, or as it was left. */
export function previewScene({maze, game}: {maze: Maze; game?: Game}, hasFog: boolean): Scene {
	const rules = rulesOf(maze);
	const position = game?.position ?? rules.origin;
	const mazeTileAt = tilesOf(rules, position);
	if (maze.start < 0) return {maze, tileAt: mazeTileAt, focus: 0};
	const fog = hasFog ? fogOf(game ?? Game.start(rules)) : undefined;

	function tileAt(room: number): Tile {
		if (fog?.hides(room)) return fogTile;
		const tile = mazeTileAt(room);
		return room === position.room ? {...tile, figure: figures.player} : tile;
	}

	return {maze, tileAt, focus: position.room, goals: goalsSeen(rules, fog), beacons: [position.room]};
}

function fogOf(game: Game): Fog | undefined {
	return new VisitIndex(game.rules.maze, true).catchUp(withWholeGame(undefined, game)).fog;
}

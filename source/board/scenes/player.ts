import {fogOf} from '../../game/fog.js';
import type {GameSession} from '../../game/game-session.js';
import {Game} from '../../game/game.js';
import {rulesOf} from '../../maze/maze-rules.js';
import {neighbour, type Maze} from '../../maze/maze.js';
import {directions, type Position} from '../../maze/moves.js';
import type {Mark} from '../../solve/marks.js';
import {figureItem, markItem, roomLegend, type LegendItem} from '../legend.js';
import {someGoals, type Scene} from '../scene.js';
import {tilesOf} from '../tiles/maze-tiles.js';
import {figures} from '../tiles/pieces.js';
import {floorTile, fogTile, marked, stains, wallTile, type Tile} from '../tiles/tiles.js';

const beatItem: LegendItem = {tiles: [{...floorTile, stain: stains.beat}], text: 'beat'};

export const playerMarks: readonly LegendItem[] = [
	markItem('path', 'way'),
	markItem('visited'),
	markItem('revisited'),
	markItem('unreachable'),
	markItem('hint'),
	markItem('detour', 'steps lost'),
	figureItem(figures.landing, 'where you come out'),
	beatItem,
];

/** The position on show: the game's or a view's, or one part-way through a move. */
export function momentOf({showing, game, glide}: GameSession): Position {
	if (!showing) return glide?.moment ?? game.position;
	const {view, playback} = showing;
	return view.momentsAfter?.(playback.step)[playback.part - 1] ?? view.positionAt(playback.step);
}

export const playerLegend = ({rules, showsBeats}: GameSession): LegendItem[] => [
	...(showsBeats ? [beatItem] : []),
	...roomLegend(rules),
];

/** What the marks of the open view mean. */
export function viewLegend({showing, detours}: GameSession): LegendItem[] {
	const shade = (heat: number): Tile => ({...floorTile, stain: stains.reachable, heat});
	if (showing?.kind === 'reachable')
		return [
			{tiles: [0, 0.5, 1].map(shade), text: 'near to far'},
			...showing.view.marks.slice(1).map(mark => markItem(mark, 'cut off')),
		];
	if (showing?.kind === 'walk') return [markItem('visited'), markItem('revisited')];
	if (showing?.view.hasFailed) return showing.view.marks.map(mark => markItem(mark, 'reachable'));
	return detours.length > 0 ? [markItem('trail', 'yours'), markItem('detour', 'steps lost')] : [];
}

/** The walk's thread, over the thin lines of where it has been. */
function withThread(tile: Tile, {thread, tree}: {thread: number; tree: number}): Tile {
	const sides = directions.filter(side => (thread || tree) & (1 << side));
	const style = thread ? ({hue: 'thread', line: 'heavy'} as const) : ({hue: 'violet', line: 'plain'} as const);
	return sides.length > 0
		? {...tile, wires: sides.map(side => ({side, flow: 'both', wraps: false, isJoined: true, ...style}))}
		: tile;
}

export function playerScene(session: GameSession): Scene {
	const {game, rules, showing, hintedRoom, detours, footprints} = session;
	const {maze} = rules;
	const view = showing?.view;
	const here = (session.glide?.moment ?? game.position).room;
	const step = showing?.playback.step ?? 0;
	const moment = momentOf(session);
	const chosenPad = showing || game.isWon ? undefined : game.chosenPad;
	const rides = showing || game.isWon ? [] : rules.ridesFrom(here).map(ride => neighbour(maze, here, ride));
	const walker = showing && !showing.playback.isAtEnd && view!.hasWalker ? moment.room : -1;
	const walked = view?.way && {way: view.way, step};
	const ownRoute = new Set(game.isWon && (!showing || showing.kind === 'quickest') ? game.route.rooms : []);

	const markAt = (room: number): Mark | undefined =>
		view?.markAt(room, step) ?? (room === hintedRoom ? 'hint' : ownRoute.has(room) ? 'trail' : undefined);
	// A critter would hide part of a finished route. A chaser stays, to be seen in his trap.
	const actors =
		game.isWon && !showing && rules.chasers.length === 0 ? 'hidden' : session.showsBeats ? 'beats' : 'next';
	const tileBelow = tilesOf(rules, {...moment, room: chosenPad ?? moment.room}, {markAt, walked, actors});

	const fog = game.isWon ? undefined : session.fog;
	const tileAt = (room: number): Tile => {
		if (fog?.hides(room) && [undefined, 'unreachable'].includes(markAt(room))) return fogTile;
		let tile = tileBelow(room);
		if (tile === wallTile) return tile;
		if (view?.shareAt && tile.stain === stains.reachable) tile = {...tile, heat: view.shareAt(room)};
		if (view?.linesAt) tile = withThread(tile, view.linesAt(room, step));
		if (room === here && session.glide?.showsCatch) return {...tile, stain: stains.unreachable};
		if (detours.some(detour => detour.room === room)) return marked(tile, 'detour');
		if (room !== here && room !== walker && room !== chosenPad && !rides.includes(room)) return tile;
		// On a view's other turns, a critter may be where the player stands.
		if (actors !== 'hidden' && rules.figureIn(room, rules.now(moment.turn, moment.world)))
			return {...tile, hasCursor: room === chosenPad};
		return {...tile, figure: room === here ? figures.player : room === walker ? figures.walker : figures.landing};
	};

	const focus = (showing ? moment.room : (chosenPad ?? here)) + session.floorsPeeked * maze.rows * maze.cols;
	const goals = someGoals(rules).filter(goal => !fog?.hides(goal));
	return {
		maze,
		tileAt,
		focus,
		walked,
		goals,
		footprints,
		beacons: [here, ...(chosenPad === undefined ? [] : [chosenPad])],
	};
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

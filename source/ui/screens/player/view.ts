import {placeOf, roomName} from '../../../maze/maze.js';
import type {Mark} from '../../../play/marks.js';
import {roomLegend, type LegendItem} from '../../../render/legend.js';
import {goalBeacons, type Scene} from '../../../render/scene.js';
import {palette} from '../../../render/theme.js';
import {
	bright,
	chosenPadOn,
	fogTile,
	markTiles,
	playerOn,
	roomTile,
	tilesOf,
	type Tile,
} from '../../../render/tiles.js';
import {floorFacts} from '../../board-view.js';
import type {Canvas} from '../../canvas.js';
import type {Fact} from '../../components/header.js';
import {drawFrame} from '../../frame.js';
import {messageOf} from './message.js';
import type {PlayerState} from './state.js';

const markItem = (mark: Mark, text: string): LegendItem => ({tiles: [markTiles[mark]], text});
const reviewLegend = [
	markItem('trail', 'your route'),
	markItem('path', 'the shortest way, where it differs'),
	markItem('detour', 'steps lost'),
];

export const playerMarks: readonly LegendItem[] = [
	markItem('path', 'way'),
	markItem('visited', 'visited'),
	markItem('revisited', 'revisited'),
	markItem('reachable', 'reachable'),
	markItem('hint', 'hint'),
	{tiles: [chosenPadOn(roomTile(0x31))], text: 'pad to step off'},
];

export function drawPlayer(canvas: Canvas, player: PlayerState): void {
	const {game, rules, showing, review} = player;
	const {maze} = rules;
	const moment = showing ? showing.show.positionAt(showing.playback.step) : game.position;
	const scene = sceneOf(player);
	const best = player.keeper?.best;
	const facts: Fact[] = [
		['Steps', game.steps],
		['Par', player.parSteps ?? {pending: '…', none: 'none', unknown: '?'}[player.par as string]!],
		...floorFacts(maze, placeOf(maze, scene.focus).floor),
		...(rules.period > 1 ? [['Next turn', moment.turn + 1] as const] : []),
		...(maze.cells.length > 1000 ? [['At', roomName({...maze, floors: 1}, scene.focus)] as const] : []),
		...(best ? [['Best', `${best.steps}${best.assisted ? ' with help' : ''}`] as const] : []),
	];
	const isReviewing = review !== undefined && showing === undefined;
	drawFrame(
		canvas,
		{
			title: player.setup.title,
			facts,
			message: messageOf(player, canvas.theme, canvas.width - 2),
			messageRows: isReviewing && canvas.width < 130 ? 2 : 1,
			legend: isReviewing ? reviewLegend.slice(0, review.detours.length > 0 ? 3 : 1) : roomLegend(rules, moment),
			screen: player,
			bodyRows: maze.rows,
			keyRows: isReviewing ? 1 : undefined,
		},
		area => player.board.draw(canvas, area, scene),
	);
}

function sceneOf(player: PlayerState): Scene {
	const {game, rules, showing, review, hintedRoom} = player;
	const {maze} = rules;
	const {room: here} = game.position;
	const step = showing?.playback.step ?? 0;
	const moment = showing ? showing.show.positionAt(step) : game.position;
	const chosenPad = showing || game.isWon ? undefined : game.chosenPad;
	const head = showing && !showing.playback.isAtEnd && showing.kind !== 'reachable' ? moment.room : -1;
	const markAt = (room: number): Mark | undefined => {
		if (showing) return showing.show.markAt(room, step);
		return room === hintedRoom ? 'hint' : review?.markAt(room);
	};
	// A review shows the whole route, and a critter would hide part of it.
	const tileBelow = tilesOf(rules, moment, markAt, review === undefined || showing !== undefined);
	const fog = game.isWon ? undefined : player.fog;
	// While an animation runs through other turns, a critter may be where the player stood.
	const isPlayerShown = !rules.critters.isAt(here, moment.turn);

	const tileAt = (room: number): Tile => {
		if (room === here && isPlayerShown) return playerOn(roomTile(maze.cells[room]!));
		if (room === chosenPad)
			return rules.critters.isAt(room, moment.turn)
				? bright('◎C', palette.critter)
				: chosenPadOn(roomTile(maze.cells[room]!));
		if (fog?.hides(room) && markAt(room) === undefined) return fogTile;
		const tile = tileBelow(room);
		return room === head
			? bright(tile.glyph, showing?.kind === 'walk' ? palette.white : palette.path, tile.rank)
			: tile;
	};
	const focus = (showing ? moment.room : (chosenPad ?? here)) + player.floorsPeeked * maze.rows * maze.cols;
	const goals = goalBeacons(rules).filter(goal => !fog?.hides(goal));
	const way = showing ? showing.show.route?.rooms.subarray(0, step + 1) : review?.shortest;
	return {maze, tileAt, focus, way, beacons: [...goals, here, ...(chosenPad === undefined ? [] : [chosenPad])]};
}

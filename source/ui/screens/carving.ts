import type {Generated} from '../../generate/generate.js';
import {isShut} from '../../maze/rooms.js';
import {rulesOf} from '../../maze/rules.js';
import {Playback} from '../../play/playback.js';
import {Tape} from '../../play/tape.js';
import {markTiles, roomTile, tilesOf, type Tile} from '../../render/tiles.js';
import {plural} from '../../support/text.js';
import type {App} from '../app.js';
import {drawWhole} from '../board-view.js';
import type {Canvas} from '../canvas.js';
import {announce, drawFrame, say} from '../frame.js';
import type {Binding} from '../keys.js';
import type {Screen} from '../screen.js';
import {playbackKeys, timelineSpans} from '../timeline.js';
import {helpAndEscape} from './help.js';
import {playerFor, type Playable} from './launch.js';

/** Shows a generated maze being carved. */
export class CarvingScreen implements Screen {
	readonly playback: Playback;
	private readonly tape: Tape;

	constructor(
		private readonly app: App,
		private readonly generated: Generated,
		private readonly playable: Playable,
	) {
		const {initial, rooms, cells} = generated.carving!;
		this.tape = new Tape(initial, rooms, cells);
		this.playback = new Playback({total: rooms.length, isComplete: true}, {speed: app.settings.speed});
	}

	bindings(): Binding[] {
		const {app} = this;
		return [
			{keys: ['enter'], hint: 'play it', help: 'play this maze', run: () => app.replace(playerFor(app, this.playable))},
			...playbackKeys(this.playback),
			...helpAndEscape(app, this),
		];
	}

	draw(canvas: Canvas): void {
		const {playback, generated} = this;
		const {maze} = generated;
		const cells = this.tape.at(playback.step);
		const head = playback.isAtEnd ? -1 : (generated.carving!.rooms[playback.step - 1] ?? -1);
		const tileAt = (room: number): Tile =>
			room === head ? markTiles.current : roomTile(cells[room]!, isShut(cells[room]!, 0, false));
		const message = playback.isAtEnd
			? [
					...announce('Carved.', 'good'),
					...say(
						` It is ${generated.difficulty}: the shortest way takes ${plural(generated.steps, 'step')}. Enter plays it.`,
					),
				]
			: timelineSpans(playback, canvas.width - 2);
		const frame = {title: this.playable.title, message, screen: this, keyRows: 1};
		const scene = {
			maze,
			tileAt: playback.isAtEnd ? tilesOf(rulesOf(maze), rulesOf(maze).origin) : tileAt,
			focus: head < 0 ? maze.start : head,
		};
		drawFrame(canvas, frame, area => drawWhole(canvas, area, scene));
	}
}

import {basename} from 'node:path';
import {roomName} from '../../../maze/maze.js';
import {Cell, isSpecial, roomTypes, typeOf} from '../../../maze/rooms.js';
import type {Mark} from '../../../play/marks.js';
import {samplesOf, type LegendItem} from '../../../render/legend.js';
import type {Scene} from '../../../render/scene.js';
import type {Span} from '../../../render/surface.js';
import {palette} from '../../../render/theme.js';
import {bright, cursorOn, roomTile, tilesOf, type Tile} from '../../../render/tiles.js';
import {plural} from '../../../support/text.js';
import {floorFacts} from '../../board-view.js';
import type {Canvas} from '../../canvas.js';
import {announce, drawFrame, say} from '../../frame.js';
import type {Screen} from '../../screen.js';
import type {EditorState} from './state.js';

/** What to type for each room that does not simply look like its key. */
const typingLegend: readonly LegendItem[] = roomTypes.filter(isSpecial).map(({kind, symbols, name}) => ({
	tiles: samplesOf(kind),
	text: `${name} ${kind === 'pad' ? '1-9' : kind === 'gate' ? '@ *' : symbols}`,
}));

export function editorTitle({editor, saving}: EditorState): string {
	return editor.maze.title ?? (saving.file ? basename(saving.file.path) : 'a new maze');
}

export function drawEditor(canvas: Canvas, state: EditorState & Screen): void {
	const {editor, saving, survey} = state;
	const {maze} = editor;
	const {way} = survey;
	drawFrame(
		canvas,
		{
			title: `Editing ${editorTitle(state)}`,
			facts: [
				['Par', typeof way === 'object' ? way.rooms.length - 1 : way === undefined && survey.isPlayable ? '…' : 'none'],
				...(saving.isUnsaved ? [['Changes', 'unsaved'] as const] : []),
				...floorFacts(maze, editor.cursor.floor),
				['At', roomName({...maze, floors: 1}, editor.room)],
				['Size', `${maze.rows}x${maze.cols}`],
			],
			message: messageOf(state),
			legend: typingLegend,
			screen: state,
			keyRows: canvas.height >= 22 ? 2 : 1,
		},
		area => state.board.draw(canvas, area, sceneOf(state)),
	);
}

function sceneOf(state: EditorState): Scene {
	const {editor, survey, recorder, shapeRooms} = state;
	const {maze} = editor;
	const way = state.showsWay && !recorder && typeof survey.way === 'object' ? survey.way : undefined;
	const onCritter = maze.cells[editor.room] === Cell.critter && survey.rules.critters.count > 0;
	const beat = new Set(recorder?.rooms ?? (onCritter ? survey.rules.critters.beatOf(editor.room) : []));
	const markAt = (room: number): Mark | undefined => (beat.has(room) ? 'trail' : way?.steps[room] ? 'path' : undefined);
	const tileBelow = tilesOf(survey.rules, {turn: 0, flipped: false}, markAt);
	const cursor = recorder?.room ?? editor.room;
	const tileAt = (room: number): Tile => {
		if (room === cursor)
			return cursorOn(maze.cells[room] === Cell.critter ? tileBelow(room) : roomTile(maze.cells[room]!));
		return shapeRooms?.has(room) ? bright('··', palette.cursor) : tileBelow(room);
	};
	return {maze, tileAt, focus: cursor, hasRulers: true, way: way?.rooms, beacons: [cursor]};
}

function messageOf(state: EditorState): Span[] {
	const {editor, survey, recorder, shape, recovery} = state;
	if (state.notice) return state.notice;
	if (recorder) {
		const ending = recorder.isClosed ? 'Enter keeps it.' : 'Enter adds the way back.';
		return say(
			recorder.letters
				? `Route ${recorder.letters.slice(-40)}  ${ending}`
				: 'Walk the route with the arrows. Enter now makes it pace.',
			'accent',
		);
	}
	if (shape) return say(`Stretch the ${shape.kind} with the arrows, then type the room to draw it with.`, 'accent');
	if (recovery) return say(`Unsaved work was kept in ${basename(recovery.path)}. Enter brings it back.`, 'accent');
	if (editor.routesDropped > 0)
		return say(`That broke ${plural(editor.routesDropped, 'critter route')}, now pacing instead; u undoes.`, 'warning');
	const problems = [...(survey.way === 'none' ? ['no way from the start to a goal'] : []), ...survey.problems];
	if (problems.length > 0)
		return [...announce(problems.length > 1 ? 'Problems: ' : 'Problem: ', 'bad'), ...say(problems.join('; '))];
	const cell = editor.maze.cells[editor.room]!;
	if (cell === Cell.critter)
		return say(
			`This critter ${editor.maze.routes.has(editor.room) ? 'walks' : 'paces'} the rooms marked •. r records a route.`,
		);
	const {name, help} = typeOf(cell)!;
	return say(`${name}: ${help}`, 'muted');
}

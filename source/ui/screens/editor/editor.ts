import {Action} from '../../../maze/moves.js';
import {Cell, cellOf, roomTypes} from '../../../maze/rooms.js';
import type {Shape} from '../../../play/shapes.js';
import type {RouteRecorder} from '../../../play/route-recorder.js';
import type {Canvas} from '../../canvas.js';
import {say} from '../../frame.js';
import {ARROWS, arrowKeys, offsetOf, shiftArrowKeys, type Binding} from '../../keys.js';
import type {Screen} from '../../screen.js';
import {helpAndEscape} from '../help.js';
import {PlayerScreen} from '../player/player.js';
import {settingsDialog} from './settings.js';
import {EditorState} from './state.js';
import {drawEditor, editorTitle} from './view.js';

const symbols = roomTypes.flatMap(type => type.symbols.split(''));
/** Other keys that type a room, by the symbol they stand for. */
const aliases = {space: '.', backspace: '.', delete: '.', s: 'S', g: 'G', e: 'E', d: 'D', z: 'Z', c: 'C', V: 'v'};
const shapes: readonly Shape[] = ['line', 'box', 'filled box'];

export class EditorScreen extends EditorState implements Screen {
	draw(canvas: Canvas): void {
		drawEditor(canvas, this);
	}

	bindings(): Binding[] {
		return this.recorder ? this.routeKeys(this.recorder) : this.drawingKeys();
	}

	private drawingKeys(): Binding[] {
		const {app, editor, saving, shape, recovery} = this;
		const typed = [...symbols, ...Object.values(aliases)];
		const escape = shape
			? {hint: 'cancel', run: () => (this.shape = undefined)}
			: {hint: app.escapeHint(this), run: () => saving.leave()};
		return [
			{
				keys: ['enter'],
				hint: 'recover',
				help: 'bring back rescued work',
				when: recovery !== undefined,
				run: () => this.recover(),
			},
			{
				keys: arrowKeys,
				label: ARROWS,
				hint: shape ? 'stretch' : 'move',
				help: 'move the cursor',
				run: index => (this.isPenDown ? this.drawOn(index) : editor.moveBy(...offsetOf(index))),
			},
			{
				keys: [...symbols, ...Object.keys(aliases)],
				label: '# . S G…',
				hint: shape ? 'draw it' : 'type a room',
				help: 'type a room; space clears',
				run: index => this.type(cellOf(typed[index]!)),
			},
			{
				keys: ['w', 'ctrl+s'],
				label: 'w',
				hint: 'save',
				isPinned: true,
				when: !shape,
				help: 'save; also ctrl-s',
				run: () => saving.save(),
			},
			{keys: ['t'], hint: 'try', when: !shape, help: 'try it; esc comes back', run: () => this.tryIt()},
			{
				keys: ['u', 'U'],
				hint: 'undo, redo',
				when: !shape,
				help: 'undo, redo',
				run: index => {
					if (!(index === 0 ? editor.undo() : editor.redo()))
						this.notice = say(`Nothing to ${index === 0 ? 'undo' : 'redo'}.`, 'muted');
				},
			},
			{
				keys: ['m'],
				hint: 'size, floors, settings',
				when: !shape,
				help: 'title, size, floors, rules',
				run: () => app.open(settingsDialog(app, editor)),
			},
			{
				keys: ['r'],
				hint: editor.maze.cells[editor.room] === Cell.critter ? 'route' : undefined,
				help: "record a critter's route",
				run: () => this.startRoute(),
			},
			{
				keys: ['l', 'b', 'f'],
				hint: 'line, box, fill',
				help: 'line, box, filled box',
				run: index => (this.shape = {kind: shapes[index]!, anchor: shape?.anchor ?? editor.cursor}),
			},
			{
				keys: [']', '[', 'pageup', 'pagedown'],
				label: '[ ]',
				hint: editor.maze.floors > 1 ? 'floor' : undefined,
				help: 'floor down, up',
				run: index => editor.moveBy(0, 0, index % 2 === 0 ? 1 : -1),
			},
			{
				keys: shiftArrowKeys,
				label: 'shift-→',
				hint: shape ? undefined : 'draw on',
				help: 'move and type the last room',
				run: index => this.drawOn(index),
			},
			{
				keys: ['p'],
				hint: this.isPenDown ? 'lift pen' : undefined,
				isPinned: true,
				help: 'pen: arrows draw too',
				run: () => (this.isPenDown = !this.isPenDown),
			},
			{
				keys: ['home', 'end', '0', '$'],
				help: 'first, last column',
				run: index => editor.moveBy(0, index % 2 === 0 ? -Infinity : Infinity),
			},
			{keys: ['a'], hint: 'save as', when: !shape, help: 'save under another name', run: () => saving.saveAs()},
			{keys: ['x'], help: 'hide or show the way', run: () => (this.showsWay = !this.showsWay)},
			this.board.binding,
			...helpAndEscape(app, this, escape),
		];
	}

	private routeKeys(recorder: RouteRecorder): Binding[] {
		const add = (action: Action): void => {
			if (!recorder.add(action)) this.notice = say('A critter cannot go that way.', 'warning');
		};
		return [
			{keys: arrowKeys, label: ARROWS, hint: 'walk', help: 'walk the route', run: index => add(index as Action)},
			{keys: ['.', 'space'], label: '.', hint: 'pause', help: 'pause for a turn', run: () => add(Action.wait)},
			{keys: ['u', 'backspace'], label: 'u', hint: 'undo', help: 'take a move back', run: () => recorder.takeBack()},
			{keys: ['enter', 'r'], label: 'enter', hint: 'finish', help: 'finish the route', run: () => this.finishRoute()},
			...helpAndEscape(this.app, this, {hint: 'cancel', run: () => (this.recorder = undefined)}),
		];
	}

	private drawOn(direction: number): void {
		this.editor.moveBy(...offsetOf(direction));
		if (!this.shape) this.type(this.brush);
	}

	private recover(): void {
		const {maze, path} = this.recovery!;
		this.editor.commit(maze);
		this.saving.recoveredFrom = path;
	}

	private tryIt(): void {
		const {isPlayable, problems} = this.survey;
		if (isPlayable)
			this.app.open(new PlayerScreen(this.app, {maze: this.editor.maze, title: `Trying ${editorTitle(this)}`}));
		else this.notice = say(`It cannot be tried yet: ${problems[0]}.`, 'warning');
	}
}

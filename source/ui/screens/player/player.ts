import type {Canvas} from '../../canvas.js';
import type {Binding} from '../../keys.js';
import {playerKeys} from './keys.js';
import {PlayerState} from './state.js';
import {drawPlayer, playerMarks} from './view.js';

export class PlayerScreen extends PlayerState {
	readonly marks = playerMarks;

	bindings(): Binding[] {
		return playerKeys(this);
	}

	draw(canvas: Canvas): void {
		drawPlayer(canvas, this);
	}
}

import {MazeError} from '../support/errors.js';
import {listed} from '../support/text.js';
import {formatNames, type FormatName} from './format-names.js';
import type {Format} from './format.js';
import {movingAi} from './moving-ai.js';
import {native} from './native.js';
import {pacman} from './pacman.js';
import {plainGrid} from './plain-grid.js';
import {statusGrid} from './status-grid.js';
import {wallDrawing} from './wall-drawing.js';
import {zeroOneTable} from './zero-one-table.js';

export const formats: Readonly<Record<FormatName, Format>> = {
	native,
	status: statusGrid,
	grid: plainGrid,
	table: zeroOneTable,
	pacman,
	movingai: movingAi,
	drawing: wallDrawing,
};

export function formatNamed(text: string): FormatName {
	const name = formatNames.find(each => each === text.trim().toLowerCase());
	if (name) return name;
	throw new MazeError(`unknown format "${text}"; expected ${listed(formatNames, 'or')}`);
}

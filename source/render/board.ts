import {isOpenBeside, neighbourWithin, placeOf, roomAt} from '../maze/maze.js';
import {Action} from '../maze/moves.js';
import {drawRulers, withinRulers} from './rulers.js';
import type {Scene} from './scene.js';
import {DEFAULT, halves, inkOf, type Glyph, type Rect, type Style, type Surface} from './surface.js';
import {isFlat, tones, type Theme} from './theme.js';
import {fogTile, Rank, styleOf, wallTile, type Tile} from './tiles.js';
import {heightOf, layOut, type Camera, type Pane} from './viewport.js';

/** Draws the close view of a maze: square rooms, as large as fit. Gives the line of its top edge. */
export function drawBoard(surface: Surface, area: Rect, scene: Scene, theme: Theme, camera: Camera): number {
	const inner = scene.hasRulers ? withinRulers(scene.maze, area) : undefined;
	const {scale, panes} = layOut(scene.maze, inner ?? area, scene.focus, camera);
	if (inner) drawRulers(surface, scene.maze, {scale, panes});
	for (const pane of panes) {
		const painter = new PanePainter(surface, scene, theme, pane, scale);
		painter.rooms();
		const hasLabel = panes.length > 1;
		painter.edges(area, hasLabel);
		if (hasLabel) painter.label();
		painter.scrollBars();
	}
	return panes[0]!.y;
}

class PanePainter {
	private readonly width: number;
	private readonly height: number;
	/** Whether rooms are drawn half a line down, with half blocks between them. */
	private readonly isShifted: boolean;

	constructor(
		private readonly surface: Surface,
		private readonly scene: Scene,
		private readonly theme: Theme,
		private readonly pane: Pane,
		private readonly scale: number,
	) {
		this.isShifted = scale % 2 === 0 && !theme.ascii;
		this.width = 2 * scale * pane.cols;
		this.height = this.isShifted ? heightOf(pane.rows, scale) : pane.rows * scale;
	}

	rooms(): void {
		const {pane, scale, isShifted} = this;
		const above: Array<Tile | undefined> = [];
		for (let row = 0; row <= pane.rows; row++) {
			const first = this.roomAt(row, 0);
			for (let col = 0; col < pane.cols; col++) {
				const tile = row < pane.rows ? this.scene.tileAt(first + col) : undefined;
				const x = pane.x + 2 * scale * col;
				const y = pane.y + scale * row;
				if (isShifted) this.seam(x, y, above[col], tile);
				if (tile) this.room(x, isShifted ? y + 1 : y, isShifted ? scale - 1 : scale, tile);
				above[col] = tile;
			}
		}
	}

	/** Beside each open room on an edge: an arrow where it wraps and, with no background to show it, a line where not. */
	edges(area: Rect, hasLabel: boolean): void {
		const {pane, scale} = this;
		const middle = this.isShifted ? scale >> 1 : (scale - 1) >> 1;
		const edge = (room: number, action: Action, x: number, y: number): void => {
			const {maze, tileAt} = this.scene;
			const isInArea = x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
			if (!isInArea || neighbourWithin(maze, room, action) >= 0) return;
			if (tileAt(room) === wallTile || tileAt(room) === fogTile) return;
			const isVertical = action === Action.up || action === Action.down;
			const ink = tones.muted;
			if (isOpenBeside(maze, room, action)) {
				this.surface.put(isVertical ? x + scale - 1 : x, isVertical ? y : y + middle, isVertical ? '↕' : '↔', ink);
			} else if (isFlat(this.theme) && isVertical) this.surface.write(x, y, '─'.repeat(2 * scale), {colour: ink});
			else if (isFlat(this.theme)) for (let line = 0; line < scale; line++) this.surface.put(x, y + line, '│', ink);
		};
		for (let col = 0; col < pane.cols; col++) {
			const x = pane.x + 2 * scale * col;
			if (!hasLabel || x > pane.x + 8) edge(this.roomAt(0, col), Action.up, x, pane.y - 1);
			edge(this.roomAt(pane.rows - 1, col), Action.down, x, pane.y + this.height);
		}
		for (let row = 0; row < pane.rows; row++) {
			edge(this.roomAt(row, 0), Action.left, pane.x - 1, pane.y + scale * row);
			edge(this.roomAt(row, pane.cols - 1), Action.right, pane.x + this.width, pane.y + scale * row);
		}
	}

	label(): void {
		const {pane, scene} = this;
		const isFocused = placeOf(scene.maze, scene.focus).floor === pane.floor;
		const text = this.width > 8 ? `Floor ${pane.floor}` : String(pane.floor);
		this.surface.write(pane.x, pane.y - 1, text, isFocused ? {bold: true} : {colour: tones.muted});
	}

	scrollBars(): void {
		const {pane, surface} = this;
		const {rows, cols} = this.scene.maze;
		const isThumb = (cell: number, cells: number, first: number, inView: number, length: number): boolean => {
			const size = Math.max(1, Math.round((cells * inView) / length));
			const start = Math.round(((cells - size) * first) / (length - inView));
			return cell >= start && cell < start + size;
		};
		for (let line = 0; pane.rows < rows && line < this.height; line++) {
			const thumb = isThumb(line, this.height, pane.row, pane.rows, rows);
			surface.put(pane.x + this.width, pane.y + line, thumb ? '┃' : '│', thumb ? tones.accent : tones.muted);
		}
		for (let cell = 0; pane.cols < cols && cell < this.width; cell++) {
			const thumb = isThumb(cell, this.width, pane.col, pane.cols, cols);
			surface.put(pane.x + cell, pane.y + this.height, thumb ? '━' : '─', thumb ? tones.accent : tones.muted);
		}
	}

	private roomAt(row: number, col: number): number {
		const {pane} = this;
		return roomAt(this.scene.maze, {row: pane.row + row, col: pane.col + col, floor: pane.floor});
	}

	private room(x: number, y: number, lines: number, tile: Tile): void {
		const {surface, scale} = this;
		const style = styleOf(tile, this.theme);
		const ink = inkOf(style);
		const glyph = scale > 1 && tile.label === undefined ? this.largeGlyphOf(tile, style) : tile.glyph;
		const shown = glyph === tile.glyph ? tile : {...tile, glyph};
		for (let line = 0; line < lines; line++) {
			const text = tile.fills ? '' : this.textOn(shown, line, lines);
			const indent = (2 * scale - text.length) >> 1;
			for (let cell = 0; cell < 2 * scale; cell++) {
				const character = tile.fills
					? tile.glyph[0]!
					: cell >= indent && cell < indent + text.length
						? text[cell - indent]!
						: ' ';
				surface.put(x + cell, y + line, character, ink, style.background);
			}
		}
	}

	private largeGlyphOf({glyph, largeGlyph = glyph, isBright}: Tile, {inverse}: Style): string {
		// Without a background or inverse video, a lone glyph would be lost in a large room.
		const needsRing = isBright && isFlat(this.theme) && !inverse && largeGlyph.length + 2 <= 2 * this.scale;
		return needsRing ? `(${largeGlyph})` : largeGlyph;
	}

	private textOn({glyph, label, rank}: Tile, line: number, lines: number): string {
		const middle = (lines - 1) >> 1;
		if (label === undefined) return line === middle ? glyph : '';
		if (lines > 1) return line === middle ? glyph : line === middle + 1 ? label.slice(-2 * this.scale) : '';
		const spare = 2 * this.scale - glyph.length;
		if (this.scale > 1) return label.length <= spare ? glyph + label : glyph.slice(0, 1) + label.slice(-3);
		// Two cells hold a special room's glyph or the last two digits, not both.
		return rank === Rank.special || /[A-WYZ]/.test(glyph) ? glyph : label.slice(-2).padStart(2);
	}

	/** The line that the rooms above and below it share. */
	private seam(x: number, y: number, upper: Tile | undefined, lower: Tile | undefined): void {
		const {glyph, ink, background} = isFlat(this.theme) ? this.flatSeam(upper, lower) : colourSeam(upper, lower);
		for (let cell = 0; cell < 2 * this.scale; cell++) this.surface.put(x + cell, y, glyph, ink, background);
	}

	private flatSeam(upper: Tile | undefined, lower: Tile | undefined): Glyph {
		if (upper === fogTile && lower === fogTile) return {glyph: '░', ink: fogTile.colour, background: DEFAULT};
		const [top, bottom] = [upper, lower].map(tile =>
			tile === wallTile || (tile && styleOf(tile, this.theme).inverse) ? tile : undefined,
		);
		const solid = top ?? bottom;
		const glyph = top && bottom ? '█' : top ? '▀' : bottom ? '▄' : ' ';
		return {glyph, ink: solid ? styleOf(solid, this.theme).colour! : DEFAULT, background: DEFAULT};
	}
}

function colourSeam(upper: Tile | undefined, lower: Tile | undefined): Glyph {
	if (upper === lower && upper?.fills) return {glyph: upper.glyph[0]!, ink: upper.colour, background: upper.background};
	return halves(upper?.background ?? DEFAULT, lower?.background ?? DEFAULT);
}

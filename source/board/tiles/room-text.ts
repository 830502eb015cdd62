import {Action, arrows, directions, opposite} from '../../maze/moves.js';
import {crosses, enters, leaves, type WayMark} from '../../solve/route-index.js';
import {contrast, mix} from '../paint/colour.js';
import type {Hue} from '../paint/palettes.js';
import {penOf, type Extent, type Point, type Surface} from '../paint/surface.js';
import type {Theme} from '../paint/theme.js';
import {exitSign, faceOf, isBare, isSolid} from './faces.js';
import {isRoomy} from './sprites.js';
import {isUnderWay, type Tile} from './tiles.js';
import {wireCells} from './wires.js';

/** Writes the glyphs of rooms over their pixels. Points are the middles of rooms. */
export class RoomText {
	/** Without pixels to draw a piece, lines and brackets do. */
	private readonly isOutlined: boolean;
	/** Cells from the middle of a room to its last whole column and line. */
	private readonly reach: Point;

	constructor(
		private readonly surface: Surface,
		private readonly size: Extent,
		private readonly theme: Theme,
	) {
		this.isOutlined = theme.isFlat || theme.ascii;
		this.reach = {x: (size.width - 1) >> 1, y: (size.height - 1) >> 1};
	}

	/** `hasLineBelow`: it shares the next line with the room below. */
	write(middle: Point, tile: Tile, hasLineBelow = false): void {
		const {fixture, figure, stain, way} = tile;
		const {size, theme} = this;
		const {width, height} = size;
		if (tile.ground === 'fog') return this.fog(middle);
		const piece = figure ?? (isUnderWay(tile) ? undefined : fixture);

		if (piece?.shape === 'door' && !tile.hasCursor) this.fill(middle, piece.glyph, piece.hue);
		if (piece && this.isOutlined && height >= 3 && (isSolid(piece) || piece.shape === 'frame'))
			this.box(middle, piece.hue);
		if (way && !figure && (this.isOutlined ? width > 2 : isRoomy(size) && !piece)) this.arms(middle, way);
		// In a low room, a number needs the cells of the wires.
		const wires = tile.label && height < 2 ? [] : (tile.wires ?? []);
		for (const wire of figure && wires[0]?.isJoined && !isRoomy(size) ? [] : wires) {
			for (const {x, y, glyph} of wireCells(wire, size, hasLineBelow))
				this.text(middle.x + x, middle.y + y, glyph, wire.hue);
		}

		const face = faceOf(tile, piece, size, theme.isFlat);
		const wireHue = (isBare(tile) || wires[0]?.isJoined) && !(tile.label && height < 3) ? wires[0]?.hue : undefined;
		const hue = tile.hasCursor && theme.isFlat ? 'cursor' : (piece?.hue ?? wireHue ?? stain?.hue ?? 'text');
		const isInverse =
			theme.depth === 4 &&
			(tile.hasCursor || (piece && (isSolid(piece) || piece.shape === 'gem') && piece.hue !== 'current'));
		const left = middle.x - ((face.length - (tile.label && height < 2 && width === 3 ? 0 : 1)) >> 1);
		this.text(left, middle.y, face, hue, isInverse);
		if (way?.hasArrow && face.length === 1 && !figure && (this.isOutlined ? height < 2 : !isRoomy(size))) {
			const heading = exitSign(way.links);
			this.text(middle.x + (heading === '←' && width > 2 ? -1 : 1), middle.y, heading, 'current');
		}

		if (height < 3) return;
		if (tile.label)
			this.text(
				middle.x - ((tile.label.slice(-width).length - 1) >> 1),
				middle.y + 1,
				tile.label.slice(-width),
				'text',
			);
		else if (figure && fixture && fixture.shape !== 'plate')
			this.text(middle.x, middle.y + this.reach.y, fixture.glyph[0]!, fixture.hue);
	}

	/** In a colour that can be read on what is there. Spaces leave their cells alone, and only ASCII is bold, as other glyphs then spill. */
	text(x: number, y: number, text: string, hue: Hue, inverse = false): void {
		const {surface, theme} = this;
		for (let offset = 0; offset < text.length; offset++) {
			const index = surface.indexOf(x + offset, y);
			if (index < 0 || (text[offset] === ' ' && !inverse)) continue;
			const [own, background] = [theme.colours[hue], surface.backgrounds[index]!];
			const colour = theme.legible(
				contrast(own, background) < 2 && !theme.isFlat ? theme.colours.floor : own,
				background,
			);
			surface.put(x + offset, y, text[offset]!, penOf({colour, bold: text[offset]! <= '~', inverse}));
		}
	}

	/** A line out to each side that the way crosses: double where it goes both ways, with an arrow where it comes in. */
	private arms({x, y}: Point, {links}: WayMark): void {
		const {height} = this.size;
		for (const side of directions) {
			if (!crosses(links, side)) continue;
			const isVertical = side === Action.up || side === Action.down;
			const [isIn, isBoth] = [enters(links, side), enters(links, side) && leaves(links, side)];
			// At an even height two rooms share a line, which goes to the one entered.
			const isShared = isVertical && height % 2 === 0;
			const length = isVertical ? this.reach.y + Number(isShared && isIn) : this.reach.x;
			// Where pixels draw the line, the arrows are clearer alone.
			const line = isRoomy(this.size) && !this.isOutlined ? ' ' : (isVertical ? '│║' : '─═')[Number(isBoth)]!;
			const head = isBoth && isShared ? '↕' : arrows[opposite(side)]!;
			for (let distance = 1; distance <= length; distance++) {
				const offset = side === Action.up || side === Action.left ? -distance : distance;
				this.text(
					isVertical ? x : x + offset,
					isVertical ? y + offset : y,
					isIn && distance === length && height >= 2 ? head : line,
					'way',
				);
			}
		}
	}

	private fill({x, y}: Point, glyph: string, hue: Hue): void {
		for (let line = -this.reach.y; line <= this.reach.y; line++)
			this.text(x - this.reach.x, y + line, glyph.repeat(this.size.width), hue);
	}

	/** In colour the ground is fog enough, unless the rooms are too small to be told from walls and floor at a glance. */
	private fog({x, y}: Point): void {
		const {colours, isFlat} = this.theme;
		if (isRoomy(this.size) && !this.isOutlined)
			return this.surface.put(x, y, '░', mix(colours.fog, colours.muted, 0.3));
		const style = {colour: isFlat ? colours.muted : mix(colours.fog, colours.muted, 0.3)};
		for (let line = -this.reach.y; line <= this.size.height >> 1; line++)
			this.surface.write(x - this.reach.x, y + line, '░'.repeat(this.size.width), style);
	}

	private box({x, y}: Point, hue: Hue): void {
		const {reach, size, theme} = this;
		this.surface.frame(
			{x: x - reach.x, y: y - reach.y, width: size.width, height: 2 * reach.y + 1},
			theme.colours[hue],
		);
	}
}

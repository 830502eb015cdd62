import {Action, arrows, directions, opposite} from '../../maze/moves.js';
import {crosses, enters, leaves} from '../../solve/route-index.js';
import {mix} from '../paint/colour.js';
import type {Hue} from '../paint/palettes.js';
import {penOf, type Extent, type Point, type Surface} from '../paint/surface.js';
import type {Theme} from '../paint/theme.js';
import type {Piece} from './pieces.js';
import {isRoomy} from './sprites.js';
import {isUnderWay, stains, type Tile} from './tiles.js';
import {wireCells, wireGlyph} from './wires.js';

const isSolid = ({shape}: Piece): boolean => shape === 'token' || shape === 'flag' || shape === 'slab';

/** Whether a room has nothing in its middle that a wire may not cover. */
const isBare = ({fixture, figure, stain}: Tile): boolean =>
	!fixture && !figure && (!stain || stain === stains.examined);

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

	write(middle: Point, tile: Tile): void {
		const {fixture, figure, stain, links = 0} = tile;
		const {width, height} = this.size;
		if (tile.ground === 'fog') return this.fog(middle);
		const piece = figure ?? (isUnderWay(tile) ? undefined : fixture);
		if (piece?.shape === 'door' && !tile.hasCursor) this.fill(middle, piece.glyph, piece.hue);
		if (piece && this.isOutlined && height >= 3 && (isSolid(piece) || piece.shape === 'frame'))
			this.box(middle, piece.hue);
		if (links > 0 && width > 2 && !figure && !(piece && isRoomy(this.size) && !this.isOutlined))
			this.arms(middle, links);

		// In a room one line high, a number needs the cells of the wires.
		const wires = tile.label && height === 1 ? [] : (tile.wires ?? []);
		for (const wire of wires) {
			for (const {x, y, glyph} of wireCells(wire, this.size)) this.text(middle.x + x, middle.y + y, glyph, wire.hue);
		}

		const face = this.faceOf(tile, piece);
		const bareHue = isBare(tile) && !(tile.label && height < 3) ? wires[0]?.hue : undefined;
		const hue = piece
			? isSolid(piece) && !this.theme.isFlat
				? 'floor'
				: piece.hue
			: (bareHue ?? stain?.hue ?? 'text');
		const isInverse =
			this.theme.depth === 4 && (tile.hasCursor || (piece && isSolid(piece) && piece.hue !== 'current'));
		this.text(
			middle.x - ((face.length - (tile.label && height === 1 && width === 3 ? 0 : 1)) >> 1),
			middle.y,
			face,
			tile.hasCursor && this.theme.isFlat ? 'cursor' : hue,
			isInverse,
		);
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
			const colour = theme.legible(theme.colours[hue], surface.backgrounds[index]!);
			surface.put(x + offset, y, text[offset]!, penOf({colour, bold: text[offset]! <= '~', inverse}));
		}
	}

	/** The few characters in the middle of a room. */
	private faceOf(tile: Tile, piece: Piece | undefined): string {
		const {width, height} = this.size;
		const {stain, label, wires = [], links = 0} = tile;
		let face = piece ? this.glyphOf(piece, tile) : (stain?.glyph ?? '');
		if (tile.heat !== undefined && this.theme.isFlat && !piece) face = '·░▒▓'[Math.min(3, Math.floor(4 * tile.heat))]!;
		if (tile.hasCursor) {
			const under = (tile.ground === 'wall' ? '#' : (piece?.glyph[0] ?? face[0])) ?? ' ';
			return width > 2 ? `{${under}}` : `+${under}`;
		}
		const arrow = height === 1 ? wireGlyph(wires, true) : '';
		// With no backgrounds, a number in place of its X would hide the way.
		if (label && height < 3 && !(this.theme.isFlat && stain === stains.path)) {
			if (!piece) return label + arrow;
			// A pad's digit would read as part of the number.
			if (piece.glyph.length + label.length < width && !/\d/.test(piece.glyph)) return piece.glyph + label + arrow;
		}
		if (wires.length > 0 && isBare(tile) && tile.heat === undefined)
			return height === 1 ? wireGlyph(wires, false) : '•';
		if (arrow && face.length === 1 && (label || /[↑↓]/.test(arrow)) && links === 0) return face + arrow;
		if (tile.figure || !stain) return face;
		if (stain === stains.path || stain === stains.slid)
			return height === 1 && face.length <= 1 ? this.withHeading(face, links) : face;
		// In colour, the ground is enough to tell that a special room has been searched.
		const isNews = this.theme.isFlat || stain === stains.frontier;
		if (!piece || !isNews || piece.shape === 'door') return face;
		if (face.length === 1) return face + stain.glyph;
		// These say nothing with their last character that the rest does not.
		const canSpare =
			piece.shape === 'sheet' ||
			piece.shape === 'plate' ||
			piece.shape === 'gem' ||
			(piece.shape === 'doorway' && width === 2);
		return canSpare ? face.slice(0, -1) + stain.glyph : face;
	}

	private glyphOf(piece: Piece, tile: Tile): string {
		const {width, height} = this.size;
		if (width === 2) return piece.glyph;
		if (piece.shape === 'doorway' && tile.stain) return piece.wide!.replace(' ', tile.stain.glyph);
		if (piece.wide) return piece.wide;
		if (piece.shape === 'belt' && isRoomy(this.size)) return piece.glyph.repeat(3);
		if (!this.theme.isFlat || !isSolid(piece) || height >= 3) return piece.glyph;
		return piece.shape === 'token'
			? `(${piece.glyph})`
			: piece.shape === 'slab'
				? `▓${piece.glyph}▓`
				: ` ${piece.glyph} `;
	}

	/** In a room one line high, the moves that have no arm to show them stand beside the glyph. */
	private withHeading(glyph: string, links: number): string {
		const isArmless = (side: Action): boolean => this.size.width === 2 || side === Action.up || side === Action.down;
		const [first, second] = directions.filter(side => leaves(links, side) && isArmless(side));
		if (first === undefined) return glyph;
		const heading =
			second === undefined ? arrows[first]! : second !== opposite(first) ? '+' : first === Action.up ? '↕' : '↔';
		return this.size.width > 2 && crosses(links, Action.right) ? `${heading}${glyph} ` : glyph + heading;
	}

	/** A line out to each side that the way crosses: double where it goes both ways, with an arrow where it comes in. */
	private arms({x, y}: Point, links: number): void {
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
					isIn && distance === length ? head : line,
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
		const {reach} = this;
		const [rule, gap] = ['─', ' '].map(glyph => glyph.repeat(this.size.width - 2));
		for (let line = -reach.y; line <= reach.y; line++) {
			const text = line === -reach.y ? `╭${rule}╮` : line === reach.y ? `╰${rule}╯` : `│${gap}│`;
			this.text(x - reach.x, y + line, text, hue);
		}
	}
}

// The few characters in the middle of a room.

import {Action, arrows, directions, opposite} from '../../maze/moves.js';
import {leaves} from '../../solve/route-index.js';
import type {Extent} from '../paint/surface.js';
import type {Piece} from './pieces.js';
import {isRoomy} from './sprites.js';
import {stains, type Tile} from './tiles.js';
import {wireGlyph} from './wires.js';

export const isSolid = ({shape}: Piece): boolean => shape === 'token' || shape === 'flag';

/** Whether a room has nothing in its middle that a wire may not cover. */
export const isBare = ({fixture, figure, stain}: Tile): boolean =>
	!fixture && !figure && (!stain || stain === stains.examined || stain === stains.revisited);

/** `piece` is what the room shows, if the way has not taken its place. With `isFlat` there are no backgrounds to tell anything. */
export function faceOf(tile: Tile, piece: Piece | undefined, size: Extent, isFlat: boolean): string {
	const {width, height} = size;
	const {stain, label, wires = [], way} = tile;
	let face = piece ? glyphOf(piece, tile, size, isFlat) : (stain?.glyph ?? '');
	if (tile.heat !== undefined && isFlat && !piece) face = '▓▒░·'[Math.min(3, Math.floor(4 * tile.heat))]!;
	if (tile.hasCursor) {
		const under = (tile.ground === 'wall' ? '#' : (piece?.glyph[0] ?? face[0])) ?? ' ';
		return width > 2 ? `{${under}}` : `+${under}`;
	}

	if (way?.jump && piece && !tile.figure) return way.jump === 'begins' ? `${face}»` : `»${face}${width > 2 ? ' ' : ''}`;
	const arrow = height < 2 ? wireGlyph(wires, true) : '';
	// With no backgrounds, a number in place of its X would hide the way.
	if (label && height < 3 && !(isFlat && stain === stains.path)) {
		if (!piece) return label + arrow;
		// A pad's digit would read as part of the number.
		if (piece.glyph.length + label.length < width && !/\d/.test(piece.glyph)) return piece.glyph + label + arrow;
	}

	if (
		wires.length > 0 &&
		tile.heat === undefined &&
		(isBare(tile) || (!piece && wires[0]!.isJoined && wires.length > 1))
	)
		return height < 2 || wires[0]!.isJoined ? wireGlyph(wires, false) : '•';
	if (arrow && face.length === 1 && (label || /[↑↓]/.test(arrow)) && !way) return face + arrow;
	if (!piece || tile.figure || !stain || stain.ground === 'ribbon') return face;

	// In colour, the ground is enough to tell that a special room has been searched.
	if (!(isFlat || stain === stains.frontier) || piece.shape === 'door') return face;
	// After a pad's digit, a ring would read as a nought.
	if (face.length === 1) return face + (/\d/.test(face) && stain.glyph === '○' ? '*' : stain.glyph);
	// These say nothing with their last character that the rest does not.
	const canSpare =
		['sheet', 'plate', 'gem', 'slab'].includes(piece.shape) || (piece.shape === 'doorway' && width === 2);
	return canSpare ? face.slice(0, -1) + stain.glyph : face;
}

function glyphOf(piece: Piece, tile: Tile, size: Extent, isFlat: boolean): string {
	if (size.width === 2) return piece.glyph;
	if (piece.shape === 'doorway' && piece.wide && tile.stain) return piece.wide.replace(' ', tile.stain.glyph);
	// Where pixels draw these shapes, their letter is enough.
	if (size.width >= 5 && !isFlat && (piece.shape === 'gem' || piece.shape === 'sign')) return piece.glyph[0]!;
	if (piece.wide) return piece.wide;
	if (piece.shape === 'belt' && isRoomy(size)) return piece.glyph.repeat(3);
	if (!isFlat || !isSolid(piece) || size.height >= 3) return piece.glyph;
	return piece.shape === 'token' ? `(${piece.glyph})` : ` ${piece.glyph} `;
}

/** The way by which a room is left: an arrow, or a sign for several. */
export function exitSign(links: number): string {
	const [first, second] = directions.filter(side => leaves(links, side));
	if (first === undefined || second === undefined) return arrows[first ?? -1] ?? '';
	return second === opposite(first) ? (first === Action.up ? '↕' : '↔') : '+';
}

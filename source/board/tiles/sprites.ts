import type {Shape} from '../../maze/rules/look.js';
import type {Extent} from '../paint/surface.js';

/** How much of a piece's colour a pixel takes. */
export const Shade = {none: 0, faint: 0.14, tint: 0.28, edge: 0.7, solid: 1} as const;

/** Whether a shape has space for more than a background. */
export const isRoomy = ({width, height}: Extent): boolean => width >= 5 && height >= 2;

/** In a small room the line of text is all one shade, but for a gem. What tells shapes apart is above and below it. */
function smallShade(shape: Shape, isMiddle: boolean, part: 'above' | 'text' | 'below'): number {
	const solidIf = (isSolid: boolean): number => (isSolid ? Shade.solid : Shade.none);
	if (shape === 'token') return part === 'text' || isMiddle ? Shade.solid : Shade.tint;
	if (shape === 'beast') return solidIf(part === 'text' || !isMiddle) * Shade.edge;
	if (shape === 'bull') return solidIf(part === 'text' || isMiddle === (part === 'below'));
	if (shape === 'gem') return solidIf(part === 'text' && isMiddle);
	if (shape === 'sign') return solidIf(part === 'below' || isMiddle);
	return shape === 'flag' || shape === 'ring' ? Shade.solid : shape === 'frame' ? Shade.tint : Shade.faint;
}

/** `x` and `y` count pixels from the room's top left corner. */
function shadeAt(shape: Shape, size: Extent, x: number, y: number): number {
	const {width, height} = size;
	if (!isRoomy(size))
		return smallShade(
			shape,
			Math.abs(x - ((width - 1) >> 1)) <= width >> 2,
			height < 2 ? 'text' : y === 0 ? 'above' : y === 3 ? 'below' : 'text',
		);
	const [fromSide, fromEnd] = [Math.min(x, width - 1 - x), Math.min(y, 2 * height - 1 - y)];
	const isCorner = fromSide + fromEnd === 0;
	const isEdge = fromSide === 0 || fromEnd === 0;
	switch (shape) {
		case 'token': {
			const inset = Number(height >= 4);
			const [across, down] = [fromSide - inset, fromEnd - inset];
			if (across < 0 || down < 0) return Shade.none;
			return across + down >= (width >= 7 ? 2 : 1) ? Shade.solid : height === 2 ? Shade.edge : Shade.none;
		}
		case 'flag':
			return isCorner ? Shade.none : isEdge ? Shade.edge : Shade.solid;
		case 'beast': {
			// Two ears, a body and two feet.
			const isLimb = fromSide === Number(width >= 7) || (width >= 9 && fromSide === 2);
			return (fromEnd === 0 ? isLimb : fromSide >= Number(width >= 7)) ? Shade.edge : Shade.none;
		}
		case 'bull': {
			// Two horns, and a head that narrows to its muzzle.
			const isSolid =
				y === 0
					? fromSide === 0
					: fromSide >=
						(fromEnd === 0 ? width >> 2 : Number(y >= height && height > 2)) + Number(fromEnd === 0 && height > 2);
			return isSolid ? Shade.solid : Shade.none;
		}
		case 'gem':
			return (fromSide + 0.5) / width + (fromEnd + 0.5) / (2 * height) >= 0.58 ? Shade.solid : Shade.none;
		case 'sign':
			return (2 * fromSide + 1) / width >= 1 - (y + 1) / (2 * height) ? Shade.solid : Shade.none;
		case 'slab':
			return isEdge ? Shade.tint : Shade.faint;
		case 'belt':
		case 'sheet':
			return Shade.faint;
		case 'plate':
			return isCorner ? Shade.none : Shade.faint;
		case 'frame':
			return isCorner ? Shade.none : isEdge ? Shade.edge : Shade.faint;
		case 'doorway':
			return fromSide + fromEnd < (width >= 7 ? 2 : 1) ? Shade.edge : Shade.faint;
		case 'door':
			return Shade.tint;
		case 'ring':
			return isEdge ? Shade.solid : Shade.none;
	}
}

const sprites = new Map<string, readonly number[]>();

/** The shade of each pixel of a room, in reading order. */
export function spriteOf(shape: Shape, size: Extent): readonly number[] {
	const {width, height} = size;
	const key = `${shape} ${width} ${height}`;
	if (!sprites.has(key)) {
		const shadeOf = (_: unknown, index: number): number =>
			shadeAt(shape, size, index % width, Math.floor(index / width));
		sprites.set(key, Array.from({length: 2 * width * height}, shadeOf));
	}
	return sprites.get(key)!;
}

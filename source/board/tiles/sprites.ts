import type {Shape} from '../../maze/rules/look.js';
import type {Extent} from '../paint/surface.js';

/** How much of a piece's colour a pixel takes. */
export const Shade = {none: 0, faint: 0.14, tint: 0.28, edge: 0.7, solid: 1} as const;

/** Whether a shape has space for more than a background. */
export const isRoomy = ({width, height}: Extent): boolean => width >= 5 && height >= 2;

function smallShade(shape: Shape): number {
	if (shape === 'token' || shape === 'flag' || shape === 'slab' || shape === 'ring') return Shade.solid;
	return shape === 'frame' || shape === 'door' || shape === 'sheet' ? Shade.tint : Shade.faint;
}

/** `x` and `y` count pixels from the room's top left corner. */
function shadeAt(shape: Shape, size: Extent, x: number, y: number): number {
	if (!isRoomy(size)) return smallShade(shape);
	const {width, height} = size;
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
		case 'slab':
			return isEdge ? Shade.edge : Shade.solid;
		case 'belt':
			return Shade.faint;
		case 'plate':
		case 'gem':
			return isCorner ? Shade.none : Shade.faint;
		case 'frame':
			return isCorner ? Shade.none : isEdge ? Shade.edge : Shade.faint;
		case 'doorway':
			return fromSide + fromEnd < (width >= 7 ? 2 : 1) ? Shade.edge : Shade.faint;
		case 'door':
		case 'sheet':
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

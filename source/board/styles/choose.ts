import type {Theme} from '../paint/theme.js';
import {isLarge, type RoomSize} from '../room-size.js';
import {drawCompact} from './compact.js';
import {drawInShapes} from './drawn.js';
import {drawOutlined} from './outlined.js';
import type {TileStyle} from './room-canvas.js';

/** The best way of drawing that a terminal and a size of room allow. */
export function styleFor(size: RoomSize, theme: Theme): TileStyle {
	if (theme.isFlat || theme.ascii) return drawOutlined;
	return isLarge(size) ? drawInShapes : drawCompact;
}

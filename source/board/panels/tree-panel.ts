// Draws the search tree beside the lab's board, a level to a row:
//
//   0      ●1,1
//   1   ╭──●2,1──╮
//   2  ◉3,1     ○2,2

import {chainFrom} from '../../lab/tree/entry-tree.js';
import {nameOf} from '../../lab/words/narration.js';
import type {TreeNode} from '../../lab/tree/tree-layout.js';
import {treeSize, type TreeView} from '../../lab/tree/tree-view.js';
import {grouped} from '../../support/text.js';
import type {Hue} from '../paint/palettes.js';
import {say, stress, writeLine, type Phrase} from '../paint/phrase.js';
import type {Style, Surface} from '../paint/surface.js';
import type {Theme} from '../paint/theme.js';
import {drawPanelBackground, LEFT_MARGIN} from './lab-panel.js';
import {treePicture, type PlacedNode, type TreePicture} from './tree-picture.js';

type Look = {readonly glyph: string; readonly hue: Hue};

const looks = {
	current: {glyph: '◉', hue: 'current'},
	waiting: {glyph: '○', hue: 'frontier'},
	examined: {glyph: '●', hue: 'examined'},
	replaced: {glyph: '×', hue: 'muted'},
	hasMore: {glyph: '▼', hue: 'examined'},
	fold: {glyph: '╎', hue: 'muted'},
} as const satisfies Record<string, Look>;

/** The board's legend explains the other looks. */
const legendWords = new Map<Look, string>([
	[looks.fold, 'corridor'],
	[looks.hasMore, 'more below'],
	[looks.replaced, 'beaten'],
]);

/** The lines from a parent to its first child, to one in between, and to its last. */
const thinLines = {across: '─', down: '│', first: '╭', between: '┬', last: '╮'};
const heavyLines = {across: '━', down: '┃', first: '┏', between: '┳', last: '┓'};

/** More names than this never fit on the line under the tree. */
const MOST_PARENTS_NAMED = 20;

/** All that drawing a part of the tree needs. */
type Canvas = {
	readonly surface: Surface;
	readonly view: TreeView;
	readonly picture: TreePicture;
	readonly theme: Theme;
};

export function drawTreePanel(surface: Surface, view: TreeView, theme: Theme): void {
	const canvas = {surface, view, theme, picture: treePicture(view, surface)};
	const {nodes} = canvas.picture;
	for (const placed of nodes) drawLinks(canvas, placed);
	for (const placed of nodes) drawNode(canvas, placed);
	for (const placed of nodes) drawFoldCount(canvas, placed);
	drawLevels(canvas);
	drawPanelBackground(surface, theme);

	const title = [stress('Search tree', 'accent'), say(`  ${treeSize(view.tree)}`, 'muted')];
	writeLine(surface, LEFT_MARGIN, 0, title, theme);
	writeLine(surface, LEFT_MARGIN, surface.height - 2, chainLine(canvas), theme);
	writeLine(surface, LEFT_MARGIN, surface.height - 1, legendLine(canvas), theme);
}

function styleIn({theme}: Canvas, hue: Hue, bold = false): Style {
	return {colour: theme.legible(theme.colours[hue], theme.colours.panel), bold};
}

/** The chain has the cursor's colour when the user chose it, as it has on the board. */
function chainHue({view}: Canvas): Hue {
	return view.isChosen ? 'cursor' : 'way';
}

/** The link along the chain is drawn last, over its siblings'. */
function drawLinks(canvas: Canvas, parent: PlacedNode): void {
	const {surface} = canvas;
	const first = parent.children[0];
	const last = parent.children.at(-1);
	if (first === undefined || last === undefined) return;
	surface.write(first.x, parent.y, thinLines.across.repeat(last.x - first.x), styleIn(canvas, 'muted'));
	for (const child of parent.children) drawTurn(canvas, parent, child);

	const lit = parent.children.find(({node}) => node.isOnChain);
	if (lit === undefined) return;
	const style = styleIn(canvas, chainHue(canvas));
	for (let x = Math.min(lit.x, parent.x) + 1; x < Math.max(lit.x, parent.x); x++) {
		const isOverChild = parent.children.some(child => child.x === x);
		surface.write(x, parent.y, isOverChild ? heavyLines.between : heavyLines.across, style);
	}
}

/** Where the line along the parent's row turns down to a child. */
function drawTurn(canvas: Canvas, parent: PlacedNode, child: PlacedNode): void {
	const {surface, picture} = canvas;
	const {isOnChain} = child.node;
	const lines = isOnChain ? heavyLines : thinLines;
	const style = styleIn(canvas, isOnChain ? chainHue(canvas) : 'muted');
	let turn = lines.between;
	if (child === parent.children[0]) turn = lines.first;
	if (child === parent.children.at(-1)) turn = lines.last;
	surface.write(child.x, parent.y, turn, style);
	if (picture.lineStep > 1) surface.write(child.x, parent.y + 1, lines.down, style);
}

function lookOf({tree: {recording, step}}: TreeView, {entry, folded, hasMore}: TreeNode): Look {
	if (folded > 0) return looks.fold;
	if (entry === recording.currentAt(step)) return looks.current;
	if (hasMore) return looks.hasMore;
	const removedAt = recording.removedAt.at(entry);
	if (removedAt > step) return looks.waiting;
	// An entry also leaves the frontier when a cheaper one for its state takes its place.
	return recording.subjectAt(removedAt) === entry ? looks.examined : looks.replaced;
}

function drawNode(canvas: Canvas, {node, x, y}: PlacedNode): void {
	const {surface, view, picture} = canvas;
	const look = lookOf(view, node);
	const isFocus = node.entry === view.focus;
	const isLit = node.isOnChain && (view.isChosen || look === looks.examined || look === looks.fold);
	const style = styleIn(canvas, isLit ? chainHue(canvas) : look.hue, node.isOnChain);
	const name = picture.hasNames && look !== looks.fold ? nameOf(view.tree.recording, node.entry) : '';
	// In ASCII a full dot would look the same as the current node.
	const glyph = canvas.theme.ascii && look === looks.examined ? '·' : look.glyph;
	const text = glyph + name;
	surface.write(x - Math.floor(text.length / 2), y, text, {...style, inverse: isFocus && view.isChosen});
}

/** How many rooms a fold hides, if that can be written beside it without touching the next branch. */
function drawFoldCount(canvas: Canvas, {node, x, y}: PlacedNode): void {
	if (node.folded === 0) return;
	const {surface} = canvas;
	const count = String(node.folded);
	for (let offset = 1; offset <= count.length + 1; offset++) {
		if (surface.glyphs[surface.indexOf(x + offset, y)] !== ' ') return;
	}
	surface.write(x + 1, y, count, styleIn(canvas, 'muted'));
}

/** Numbers the rows. With folds, the nodes of a row may be of different levels, so then only the chain's are given. */
function drawLevels(canvas: Canvas): void {
	const {surface, view, picture} = canvas;
	const hasFolds = picture.nodes.some(({node}) => node.folded > 0);
	const numbered = picture.nodes.filter(({node}) => !hasFolds || (node.isOnChain && node.folded === 0));
	const style = styleIn(canvas, hasFolds ? chainHue(canvas) : 'muted');
	for (let y = 0; y < surface.height; y++) {
		const entry = numbered.find(placed => placed.y === y)?.node.entry;
		const level = entry === undefined ? '' : view.tree.recording.depths.at(entry);
		surface.write(0, y, `${level} `.padStart(picture.left), style);
	}
}

/** Such as `3,1 ← 2,1 ← 1,1`. */
function chainLine(canvas: Canvas): Phrase[] {
	const {tree, focus, unreached} = canvas.view;
	if (unreached) return [say(`${unreached} is not in the tree`, 'muted')];
	const names = chainFrom(tree.recording, focus, MOST_PARENTS_NAMED).map(entry => nameOf(tree.recording, entry));
	const side = tree.recording.isBackward(focus) ? "goal's side: " : '';
	return [say(side, 'muted'), {text: names.join(' ← '), ...styleIn(canvas, chainHue(canvas))}];
}

/** Says what has been left out, and explains the looks that the board does not have. */
function legendLine({view, picture}: Canvas): Phrase[] {
	const shown = new Set(picture.nodes.map(({node}) => lookOf(view, node)));
	const items = [...legendWords].filter(([look]) => shown.has(look)).map(([{glyph}, words]) => `${glyph} ${words}`);
	const levelsAbove = view.tree.recording.depths.at(picture.nodes.at(-1)!.node.entry);
	if (levelsAbove > 0) items.push(`↑${grouped(levelsAbove)}`);
	return [say(items.join('  '), 'muted')];
}

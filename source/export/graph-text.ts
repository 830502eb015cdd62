// A maze's graph as text: an adjacency list to read, or a file for Graphviz to draw.
// There can be a million lines, so each is made only when it is asked for.

import {Cell, symbolOf} from '../maze/cells.js';
import {rulesOf} from '../maze/maze-rules.js';
import {roomAt, roomName, type Maze} from '../maze/maze.js';
import type {Position} from '../maze/moves.js';
import type {GraphEdge, GraphNode, ListedGraph} from '../solve/graph-listing.js';
import {circumstancesOf} from '../solve/world-words.js';
import {PairIndex} from '../support/pair-index.js';

/** What a room alone does not say of a position, as in `t1`, `flipped` or `+kl`. */
function tagsOf(maze: Maze, position: Position): string[] {
	const tags = circumstancesOf(rulesOf(maze), position).map(({tag}) => tag);
	return tags.filter(tag => tag !== '');
}

/** A line for each node, such as `1,1 S -> 2,1 (down)  1,2 (right, cost 5)`. */
export function* adjacencyLines(maze: Maze, {listing, positions}: ListedGraph): Generator<string> {
	const {nodes, edges} = listing;
	const names = positions.map(position => [roomName(maze, position.room), ...tagsOf(maze, position)].join('/'));
	const edgesByNode = nodes.map((): GraphEdge[] => []);
	for (const edge of edges) edgesByNode[edge.from]!.push(edge);

	const width = names.reduce((widest, {length}) => Math.max(widest, length), 0);
	for (const index of indexesInReadingOrder(maze, nodes)) {
		const symbol = symbolOf(maze.cells[positions[index]!.room]!);
		const exits = edgesByNode[index]!.map(edge => `${names[edge.to]} (${edgeInWords(maze, edge)})`);
		yield `${names[index]!.padEnd(width)} ${symbol} -> ${exits.join('  ') || 'none'}\n`;
	}
}

function edgeInWords(maze: Maze, {move, pad, wraps, slides, cost}: GraphEdge): string {
	const words: string[] = [move];
	if (pad) words.push(`off pad ${roomName(maze, roomAt(maze, pad))}`);
	if (wraps) words.push('wraps');
	if (slides) words.push('slides');
	if (cost !== 1) words.push(`cost ${cost}`);
	return words.join(', ');
}

/** The states of one room are in order of their turn. */
function indexesInReadingOrder(maze: Maze, nodes: readonly GraphNode[]): number[] {
	const compare = (a: GraphNode, b: GraphNode): number =>
		roomAt(maze, a) - roomAt(maze, b) || (a.turn ?? 0) - (b.turn ?? 0);
	return [...nodes.keys()].sort((a, b) => compare(nodes[a]!, nodes[b]!));
}

// In inches, at the size of the labels' font. A character is taken to be as wide as a digit.
const CHARACTER_WIDTH = 0.085;
const LINE_HEIGHT = 0.17;
const SMALLEST_NODE = 0.55;
const NODE_GAP = 0.55;

const edgeColours = {plain: '#6b7488', pad: '#c2187a', wrap: '#1d53c9', elevator: '#0782b8', oneWay: '#c85a00'};
const nodeColours = {start: '#ffe48a', goal: '#b9f0cb'};

/** For Graphviz. Floors stand side by side, and each state of the world has its own copy of the maze beneath. */
export function* dotLines(maze: Maze, graph: ListedGraph): Generator<string> {
	const labels = graph.positions.map(position => labelLines(maze, position));
	const width = nodeWidth(labels);
	yield 'digraph maze {\n\tlayout=neato;\n\toutputorder=edgesfirst;\n';
	yield `\tnode [shape=circle, fixedsize=shape, width=${width.toFixed(2)}, style=filled, fillcolor=white, fontname=Helvetica, fontsize=10];\n`;
	yield `\tedge [color="${edgeColours.plain}", arrowsize=0.6, fontname=Helvetica, fontsize=10];\n`;
	yield* nodeLines(maze, graph, labels, width + NODE_GAP);
	yield* edgeLines(graph);
	yield '}\n';
}

type Label = readonly string[];

function labelLines(maze: Maze, position: Position): Label {
	const cell = maze.cells[position.room]!;
	const symbol = cell === Cell.empty ? '' : symbolOf(cell);
	const lines = [symbol, roomName(maze, position.room), tagsOf(maze, position).join(' ')];
	return lines.filter(line => line !== '');
}

/** The width of a circle that holds every label. */
function nodeWidth(labels: readonly Label[]): number {
	let width = SMALLEST_NODE;
	for (const lines of labels) {
		const characters = Math.max(...lines.map(line => line.length));
		width = Math.max(width, Math.hypot(CHARACTER_WIDTH * characters, LINE_HEIGHT * lines.length));
	}
	return width;
}

/** `spacing` is from the middle of one room to the middle of the next. */
function* nodeLines(
	maze: Maze,
	{listing, positions}: ListedGraph,
	labels: readonly Label[],
	spacing: number,
): Generator<string> {
	const goals = new Set(listing.goals);
	const copyByTags = new Map<string, number>();
	for (const [index, {row, col, floor}] of listing.nodes.entries()) {
		const tags = tagsOf(maze, positions[index]!).join(' ');
		if (!copyByTags.has(tags)) copyByTags.set(tags, copyByTags.size);
		const x = floor * (maze.cols + 1) + col;
		const y = -(copyByTags.get(tags)! * (maze.rows + 1) + row);

		const label = labels[index]!.join('\\n');
		const styles = [`label="${label}"`, `pos="${(x * spacing).toFixed(2)},${(y * spacing).toFixed(2)}!"`];
		if (goals.has(index)) styles.push('shape=doublecircle', `fillcolor="${nodeColours.goal}"`);
		else if (index === listing.start) styles.push(`fillcolor="${nodeColours.start}"`);
		yield `\t${index} [${styles.join(', ')}];\n`;
	}
}

function* edgeLines({listing, positions}: ListedGraph): Generator<string> {
	// Each pair of rooms that an edge leads between is numbered. Any pair that is numbered after those has no edge.
	const pairs = new PairIndex();
	const pairNumber = (from: number, to: number): number => pairs.numberOf(positions[from]!.room, positions[to]!.room);
	for (const {from, to} of listing.edges) pairNumber(from, to);
	const linkedPairs = pairs.size;

	for (const edge of listing.edges) {
		const isOneWay = pairNumber(edge.to, edge.from) >= linkedPairs;
		const styles = edgeStyles(edge, isOneWay);
		const suffix = styles.length > 0 ? ` [${styles.join(', ')}]` : '';
		yield `\t${edge.from} -> ${edge.to}${suffix};\n`;
	}
}

/** An edge that wraps or slides runs along one side of its row or column, clear of the edges within it. */
const ports: Partial<Record<GraphEdge['move'], string>> = {up: 'w', down: 'e', left: 'n', right: 's'};

function edgeStyles(edge: GraphEdge, isOneWay: boolean): string[] {
	const {cost, pad, wraps, slides, move} = edge;
	const styles: string[] = [];
	const colour = specialColour(edge, isOneWay);
	if (colour) styles.push(`color="${colour}"`, 'penwidth=1.5');
	if (pad) styles.push('style=dotted');
	else if (wraps) styles.push('style=dashed');
	if (wraps || slides) styles.push(`tailport=${ports[move]}`, `headport=${ports[move]}`);
	if (cost !== 1) styles.push(`label=${cost}`);
	return styles;
}

function specialColour({pad, wraps, move}: GraphEdge, isOneWay: boolean): string | undefined {
	if (pad) return edgeColours.pad;
	if (wraps) return edgeColours.wrap;
	if (move.startsWith('floor')) return edgeColours.elevator;
	return isOneWay ? edgeColours.oneWay : undefined;
}

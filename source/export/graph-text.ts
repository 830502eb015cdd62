import {Cell, symbolOf} from '../maze/cells.js';
import {rulesOf} from '../maze/maze-rules.js';
import {roomAt, roomName, type Maze} from '../maze/maze.js';
import type {Position} from '../maze/moves.js';
import type {GraphEdge, GraphNode, ListedGraph} from '../solve/graph-listing.js';
import {circumstancesOf} from '../solve/world-words.js';

/** What a room alone does not say of a position, as in `t1`, `flipped` or `+kl`. */
const tagsOf = (maze: Maze, position: Position): string[] =>
	circumstancesOf(rulesOf(maze), position).flatMap(({tag}) => tag || []);

/** Reading order, and then the states of one room. */
const inPlaceOrder = (maze: Maze, nodes: readonly GraphNode[]): number[] =>
	[...nodes.keys()].sort(
		(a, b) => roomAt(maze, nodes[a]!) - roomAt(maze, nodes[b]!) || (nodes[a]!.turn ?? 0) - (nodes[b]!.turn ?? 0),
	);

/** A line for each node, such as `1,1 S -> 2,1 (down)  1,2 (right, cost 5)`. */
export function adjacencyLines(maze: Maze, {listing: {nodes, edges}, positions}: ListedGraph): string[] {
	const names = positions.map(position => [roomName(maze, position.room), ...tagsOf(maze, position)].join('/'));
	const lists = nodes.map((): string[] => []);
	for (const {from, to, move, pad, wraps, slides, cost} of edges) {
		const details = [
			move,
			pad && `off pad ${roomName(maze, roomAt(maze, pad))}`,
			wraps && 'wraps',
			slides && 'slides',
			cost !== 1 && `cost ${cost}`,
		];
		lists[from]!.push(`${names[to]} (${details.filter(Boolean).join(', ')})`);
	}
	const width = names.reduce((widest, {length}) => Math.max(widest, length), 0);
	return inPlaceOrder(maze, nodes).map(index => {
		const symbol = symbolOf(maze.cells[roomAt(maze, nodes[index]!)]!);
		return `${names[index]!.padEnd(width)} ${symbol} -> ${lists[index]!.join('  ') || 'none'}\n`;
	});
}

/** In inches, at the size of the labels' font. A character is taken to be as wide as a digit. */
const [CHARACTER_WIDTH, LINE_HEIGHT, SMALLEST_NODE, NODE_GAP] = [0.085, 0.17, 0.55, 0.55];

/** The width of a circle that holds every label. */
function nodeWidth(labels: ReadonlyArray<readonly string[]>): number {
	const diagonal = (lines: readonly string[]): number =>
		Math.hypot(CHARACTER_WIDTH * Math.max(...lines.map(line => line.length)), LINE_HEIGHT * lines.length);
	return labels.reduce((widest, lines) => Math.max(widest, diagonal(lines)), SMALLEST_NODE);
}

/** An edge that wraps or slides runs along one side of its row or column, clear of the edges within it. */
const ports: Partial<Record<GraphEdge['move'], string>> = {up: 'w', down: 'e', left: 'n', right: 's'};

function edgeStyle({cost, pad, wraps, slides, move}: GraphEdge, isOneWay: boolean): string {
	const colour = pad
		? '#c2187a'
		: wraps
			? '#1d53c9'
			: move.startsWith('floor')
				? '#0782b8'
				: isOneWay
					? '#c85a00'
					: undefined;
	const styles = [
		colour && `color="${colour}", penwidth=1.5`,
		(pad || wraps) && `style=${pad ? 'dotted' : 'dashed'}`,
		(wraps || slides) && `tailport=${ports[move]}, headport=${ports[move]}`,
		cost !== 1 && `label=${cost}`,
	];
	return styles.some(Boolean) ? ` [${styles.filter(Boolean).join(', ')}]` : '';
}

/** For Graphviz. Floors stand side by side, and each state of the world has its own copy of the maze beneath. */
export function dotLines(maze: Maze, {listing: {nodes, edges, start, goals}, positions}: ListedGraph): string[] {
	const tags = positions.map(position => tagsOf(maze, position).join(' '));
	const worlds = new Map<string, number>();
	const ends = new Set(goals);
	const links = new Set(edges.map(({from, to}) => `${roomAt(maze, nodes[from]!)} ${roomAt(maze, nodes[to]!)}`));
	const labels = positions.map(({room}, index) => {
		const symbol = maze.cells[room] === Cell.empty ? '' : symbolOf(maze.cells[room]!);
		return [symbol, roomName(maze, room), tags[index]!].filter(Boolean);
	});
	const width = nodeWidth(labels);
	const pitch = width + NODE_GAP;
	const nodeLines = nodes.map((node, index) => {
		const world = tags[index]!;
		if (!worlds.has(world)) worlds.set(world, worlds.size);
		const [x, y] = [node.floor * (maze.cols + 1) + node.col, -worlds.get(world)! * (maze.rows + 1) - node.row];
		const label = labels[index]!.join('\\n');
		const look = ends.has(index)
			? ', shape=doublecircle, fillcolor="#b9f0cb"'
			: index === start
				? ', fillcolor="#ffe48a"'
				: '';
		return `\t${index} [label="${label}", pos="${(x * pitch).toFixed(2)},${(y * pitch).toFixed(2)}!"${look}];\n`;
	});
	const edgeLines = edges.map(edge => {
		const isOneWay = !links.has(`${roomAt(maze, nodes[edge.to]!)} ${roomAt(maze, nodes[edge.from]!)}`);
		return `\t${edge.from} -> ${edge.to}${edgeStyle(edge, isOneWay)};\n`;
	});
	return [
		'digraph maze {\n\tlayout=neato;\n\toutputorder=edgesfirst;\n',
		`\tnode [shape=circle, fixedsize=shape, width=${width.toFixed(2)}, style=filled, fillcolor=white, fontname=Helvetica, fontsize=10];\n`,
		'\tedge [color="#6b7488", arrowsize=0.6, fontname=Helvetica, fontsize=10];\n',
		...nodeLines,
		...edgeLines,
		'}\n',
	];
}

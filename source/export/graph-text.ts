import {roomAt, roomName, type Maze} from '../maze/maze.js';
import {Cell, symbolOf} from '../maze/rooms.js';
import type {GraphEdge, GraphListing, GraphNode} from '../solve/graph-listing.js';

/** The state of the world at a node, as in `t1`, `flipped` or `+kl`, where a room alone does not say. */
const worldOf = ({turn, flipped, keys}: GraphNode): string[] => [
	...(turn === undefined ? [] : [`t${turn}`]),
	...(flipped ? ['flipped'] : []),
	...(keys ? [`+${keys}`] : []),
];

const nameOf = (maze: Maze, node: GraphNode): string =>
	[roomName(maze, roomAt(maze, node)), ...worldOf(node)].join('/');

/** Reading order, and then the states of one room. */
const inPlaceOrder = (maze: Maze, nodes: readonly GraphNode[]): number[] =>
	[...nodes.keys()].sort(
		(a, b) => roomAt(maze, nodes[a]!) - roomAt(maze, nodes[b]!) || (nodes[a]!.turn ?? 0) - (nodes[b]!.turn ?? 0),
	);

/** A line for each node, such as `1,1 S -> 2,1 (down)  1,2 (right, cost 5)`. */
export function adjacencyLines(maze: Maze, {nodes, edges}: GraphListing): string[] {
	const names = nodes.map(node => nameOf(maze, node));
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
export function dotLines(maze: Maze, {nodes, edges, start, goals}: GraphListing): string[] {
	const worlds = new Map<string, number>();
	const ends = new Set(goals);
	const links = new Set(edges.map(({from, to}) => `${roomAt(maze, nodes[from]!)} ${roomAt(maze, nodes[to]!)}`));
	const labels = nodes.map(node => {
		const room = roomAt(maze, node);
		const symbol = maze.cells[room] === Cell.empty ? '' : symbolOf(maze.cells[room]!);
		return [symbol, roomName(maze, room), worldOf(node).join(' ')].filter(Boolean);
	});
	const width = nodeWidth(labels);
	const pitch = width + NODE_GAP;
	const nodeLines = nodes.map((node, index) => {
		const world = worldOf(node).join(' ');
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

// Mazes of square, hexagonal, triangular and round cells, as walls and doors between points.

export const range = length => Array.from({length}, (_, index) => index);
export const middleOf = points =>
	[0, 1].map(axis => points.reduce((sum, point) => sum + point[axis], 0) / points.length);
const polar = (radius, turns) => [radius * Math.cos(2 * Math.PI * turns), radius * Math.sin(2 * Math.PI * turns)];

/** Each shape is a list of cells, and a cell is its corners. Corridors are about 1 wide. */
export const shapes = {
	square: (rows, cols) =>
		range(rows).flatMap(y =>
			range(cols).map(x => [
				[x, y],
				[x + 1, y],
				[x + 1, y + 1],
				[x, y + 1],
			]),
		),
	hexagonal: (rows, cols) =>
		range(rows).flatMap(row =>
			range(cols).map(col =>
				range(6).map(corner => {
					const [x, y] = polar(0.8, (corner + 0.5) / 6);
					return [x + 0.8 * Math.sqrt(3) * (col + (row % 2) / 2), y + 1.2 * row];
				}),
			),
		),
	triangular: rows =>
		range(rows).flatMap(row =>
			range(2 * row + 1).map(col => {
				const [x, tip, base] = [0.7 * (col - row), 1.21 * (row + (col % 2)), 1.21 * (row + 1 - (col % 2))];
				return [
					[x, tip],
					[x + 0.7, base],
					[x - 0.7, base],
				];
			}),
		),
	round: rings =>
		range(rings).flatMap(ring =>
			range(16).map(part => [
				polar(ring + 2.6, part / 16),
				polar(ring + 3.6, part / 16),
				polar(ring + 3.6, (part + 1) / 16),
				polar(ring + 2.6, (part + 1) / 16),
			]),
		),
};

/** A maze with one way between two gaps, or none if it is cut. */
export function carve(cells, random, isCut) {
	const sides = new Map();
	for (const [cell, corners] of cells.entries()) {
		for (const [index, from] of corners.entries()) {
			const ends = [from, corners[(index + 1) % corners.length]];
			const key = middleOf(ends)
				.map(value => Math.round(value * 997 + 0.123))
				.join();
			sides.set(key, {ends, cells: [...(sides.get(key)?.cells ?? []), cell]});
		}
	}
	const all = [...sides.values()];
	const ofCell = cells.map(() => []);
	for (const side of all) for (const cell of side.cells) ofCell[cell].push(side);
	const centre = middleOf(cells.flat());
	const isHub = ({ends}) =>
		cells.isRound && Math.hypot(...middleOf(ends).map((value, axis) => value - centre[axis])) < 3;
	const rim = all.filter(side => side.cells.length === 1 && !isHub(side));
	const entrance = rim[random.below(rim.length)];
	const awayOf = ({ends}) => Math.hypot(...middleOf(ends).map((value, axis) => value - middleOf(entrance.ends)[axis]));
	const far = rim.toSorted((a, b) => awayOf(b) - awayOf(a));
	const exit = far[random.below(Math.ceil(rim.length / 3))];

	const doorInto = new Map([[entrance.cells[0], entrance]]);
	for (const stack = [entrance.cells[0]]; stack.length > 0;) {
		const doors = ofCell[stack.at(-1)].filter(side => side.cells.some(cell => !doorInto.has(cell)));
		if (doors.length === 0) stack.pop();
		else {
			const door = doors[random.below(doors.length)];
			stack.push(door.cells.find(cell => !doorInto.has(cell)));
			doorInto.set(stack.at(-1), door);
		}
	}
	const [doors, way] = [[exit], []];
	for (let cell = exit.cells[0]; cell !== undefined; cell = doors[0].cells.find(other => other !== cell)) {
		way.unshift(cell);
		doors.unshift(doorInto.get(cell));
	}
	const open = new Set([...doorInto.values(), exit]);
	if (isCut) open.delete(doors[doors.length >> 1]);
	const walls = all.filter(side => !open.has(side));
	return {walls, doors, way: way.map(cell => middleOf(cells[cell])), wayCells: way};
}

/**
 * Opens a narrow door in the wall that cuts most off the way, so that the shortest way goes through it.
 * A maze with no such wall is left as it is.
 */
export function withNarrowDoor(maze, share) {
	const stepsOf = wall => wall.cells.map(cell => maze.wayCells.indexOf(cell));
	const savingOf = wall => Math.abs(stepsOf(wall)[0] - stepsOf(wall)[1]);
	const besideWay = maze.walls.filter(wall => wall.cells.length === 2 && !stepsOf(wall).includes(-1));
	const [wall] = besideWay.toSorted((a, b) => savingOf(b) - savingOf(a));
	if (wall === undefined || savingOf(wall) < 7) return maze;

	const [from, to] = wall.ends;
	const along = part => from.map((value, axis) => value + part * (to[axis] - value));
	const door = {...wall, ends: [along(0.5 - share / 2), along(0.5 + share / 2)]};
	const posts = [
		{...wall, ends: [from, door.ends[0]]},
		{...wall, ends: [door.ends[1], to]},
	];
	const [before, after] = stepsOf(wall).toSorted((a, b) => a - b);
	return {
		walls: [...maze.walls.filter(other => other !== wall), ...posts],
		doors: [...maze.doors.slice(0, before + 1), door, ...maze.doors.slice(after + 1)],
		way: [...maze.way.slice(0, before + 1), ...maze.way.slice(after)],
	};
}

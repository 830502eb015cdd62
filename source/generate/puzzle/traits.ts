import {keyCells} from '../../maze/rules/keys.js';
import {roomsSlidOver} from '../../maze/slides.js';
import type {Chart} from './chart.js';
import {recipeFor, type PuzzleRule} from './recipes.js';

/** What a puzzle's shortest way is like to find. */
export type Traits = {
	readonly steps: number;
	/** Moves at which there was something worse to do than the right thing, other than turning back. */
	readonly choices: number;
	/** Moves at which two things were equally right. */
	readonly ties: number;
	/** The lengths of the runs of moves between the choices. */
	readonly forcedRuns: readonly number[];
	/** By room: how often the way enters it or slides over it. */
	readonly passes: Uint8Array;
	readonly roomsEnteredTwice: number;
	/** The moves to each key from the one before, or from the start. */
	readonly keyGaps: readonly number[];
	/** Whether there are several keys, and the nearest is simply the one to take first. */
	readonly isErrand: boolean;
	/** How often the way makes use of a rule, or has to reckon with it. */
	uses(feature: PuzzleRule): number;
};

export function traitsOf(chart: Chart): Traits {
	const {rules, rooms} = chart;
	const {targets} = chart.graph;
	const {maze} = rules;
	const isKey = (room: number): boolean => keyCells.includes(maze.cells[room]!);
	const {nodes, route} = chart.way();
	const strides = nodes.slice(1).map((_, step) => rules.strideOf(route, step));
	const passes = new Uint8Array(maze.cells.length);
	const forcedRuns = [0];
	let [ties, roomsEnteredTwice] = [0, 0];
	const keySteps = [0];
	passes[maze.start] = 1;
	for (let step = 0; step < strides.length; step++) {
		const stride = strides[step]!;
		const node = nodes[step]!;
		const onward = chart
			.edgesOf(node)
			.filter(edge => targets[edge] === nodes[step + 1] || rooms[targets[edge]!] !== route.rooms[step - 1]);
		if (onward.some(edge => !chart.isBest(node, edge))) forcedRuns.push(0);
		else forcedRuns[forcedRuns.length - 1]!++;
		if (onward.some(edge => targets[edge] !== nodes[step + 1] && chart.isBest(node, edge))) ties++;
		if (isKey(stride.to) && passes[stride.to] === 0) keySteps.push(step + 1);
		if (rules.slides) for (const room of roomsSlidOver(maze, stride)) if (++passes[room]! === 2) roomsEnteredTwice++;
		if (++passes[stride.to]! === 2) roomsEnteredTwice++;
		if (stride.off !== rooms[node]) passes[stride.off] ||= 1;
	}

	const keyGaps = keySteps.slice(1).map((step, index) => step - keySteps[index]!);
	const isErrand = keyGaps.length > 1 && rooms.find(isKey) === route.rooms.find(isKey);
	return {
		keyGaps,
		isErrand,
		steps: strides.length,
		choices: forcedRuns.length - 1,
		ties,
		forcedRuns,
		passes,
		roomsEnteredTwice,
		uses: name => recipeFor(name).uses({rules, rooms: route.rooms, strides}),
	};
}

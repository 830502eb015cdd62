import {kindsOf, type Feature} from '../../maze/features.js';
import {isDirection} from '../../maze/moves.js';
import {Cell, keyLatches, typeOf} from '../../maze/rooms.js';
import {roomsSlidOver, wrapsOver} from '../../maze/slides.js';
import type {Chart} from './chart.js';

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
	uses(feature: Feature): number;
};

export function traitsOf(chart: Chart): Traits {
	const {rules, rooms, edges} = chart;
	const {maze, critters} = rules;
	const {nodes, route} = chart.way();
	const strides = Array.from(route.actions, (_, step) => rules.strideOf(route, step));
	const passes = new Uint8Array(maze.cells.length);
	const forcedRuns = [0];
	let [ties, roomsEnteredTwice, slides] = [0, 0, 0];
	const keySteps = [0];
	passes[maze.start] = 1;
	for (const [step, stride] of strides.entries()) {
		const node = nodes[step]!;
		const onward = edges[node]!.filter(({to}) => to === nodes[step + 1] || rooms[to] !== route.rooms[step - 1]);
		if (onward.some(edge => !chart.isBest(node, edge))) forcedRuns.push(0);
		else forcedRuns[forcedRuns.length - 1]!++;
		if (onward.some(edge => edge.to !== nodes[step + 1] && chart.isBest(node, edge))) ties++;
		if (keyLatches[maze.cells[stride.to]!] && passes[stride.to] === 0) keySteps.push(step + 1);
		const slid = roomsSlidOver(maze, stride);
		if (slid.length > 0) slides++;
		for (const room of [...slid, stride.to]) if (++passes[room]! === 2) roomsEnteredTwice++;
		if (stride.off !== rooms[node]) passes[stride.off] ||= 1;
	}

	function uses(feature: Feature): number {
		const count = (isUse: (stride: (typeof strides)[number], step: number) => boolean): number =>
			strides.filter(isUse).length;
		switch (feature) {
			case 'wrap':
				return count(wrapsOver);
			case 'teleports':
				return count(({off}, step) => off !== route.rooms[step]);
			case 'floors':
				return count(({action}) => !isDirection(action));
			case 'ice':
				return slides;
			case 'critters':
				return count(({off, to}) => critters.visits(to) && !critters.visits(off));
			case 'switches':
				return Math.min(
					count(({to}) => maze.cells[to] === Cell.switch),
					count(({to}) => typeOf(maze.cells[to]!)!.kind === 'gate'),
				);
			default: {
				const kind = kindsOf(feature).at(-1);
				return new Set(
					route.rooms
						.filter(room => typeOf(maze.cells[room]!)!.kind === kind)
						.map(room => (kind === 'door' ? maze.cells[room]! : room)),
				).size;
			}
		}
	}

	const keyGaps = keySteps.slice(1).map((step, index) => step - keySteps[index]!);
	const isKey = (room: number): boolean => keyLatches[maze.cells[room]!]! > 0;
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
		uses,
	};
}

// The list of the mistakes that programs are known to make. `mistakes/mistake.ts` says how one is described.
import {furtherRuleMistakes} from './mistakes/further-rules.js';
import type {Mistake} from './mistakes/mistake.js';
import {movingMistakes} from './mistakes/moving.js';
import {oneWayMistakes} from './mistakes/one-ways.js';
import {padMistakes} from './mistakes/pads.js';
import {printingMistakes} from './mistakes/printing.js';
import {searchMistakes} from './mistakes/searching.js';

export type {Mistake} from './mistakes/mistake.js';

const classicRuleMistakes = [...movingMistakes, ...oneWayMistakes, ...padMistakes];

/** Of two mistakes that give the same answer, the commoner comes first. */
export const mistakes: readonly Mistake[] = [
	...classicRuleMistakes,
	noSpecialRules(),
	...furtherRuleMistakes,
	...searchMistakes,
	...printingMistakes,
];

/** A textbook search that knows only walls, which is what most unfinished programs are. */
function noSpecialRules(): Mistake {
	const parts = classicRuleMistakes.filter(({name}) => ['no-wrap', 'arrows-ignored', 'pads-ignored'].includes(name));
	return {
		...parts.reduce(bothOf),
		name: 'no-special-rules',
		statement:
			'Your answers are those of a search that knows only walls: the edges must wrap, pads teleport and one-way rooms refuse a move against their arrow',
		condition: 'there were only walls: no wrapping, no pads and no one-way rooms',
		needs: undefined,
		parts,
	};
}

/** The mistake of a program that makes both of these. */
export function bothOf(first: Mistake, second: Mistake): Mistake {
	return {
		...first,
		...second,
		name: `${first.name} ${second.name}`,
		maze(maze) {
			const changed = first.maze?.(maze) ?? maze;
			return second.maze?.(changed) ?? changed;
		},
		steps(steps, rules) {
			if (steps.length === 0) return steps;
			const changed = first.steps?.(steps, rules) ?? steps;
			if (changed.length === 0) return changed;
			return second.steps?.(changed, rules) ?? changed;
		},
		allows(step, refusal, maze) {
			const firstRuling = first.allows?.(step, refusal, maze);
			const secondRuling = second.allows?.(step, refusal, maze);
			if (firstRuling === false || secondRuling === false) return false;
			return firstRuling ?? secondRuling;
		},
		marks: bothMarkings(first.marks, second.marks),
	};
}

function bothMarkings(first: Mistake['marks'], second: Mistake['marks']): Mistake['marks'] {
	if (first === undefined || second === undefined) return first ?? second;
	return (cell, should, isSolved) => second(cell, first(cell, should, isSolved), isSolved);
}

/** Whether the program searches depth-first, by recursion or with a stack. */
export const isDepthFirst = ({search}: Mistake): boolean => search === 'dfs' || search === 'stack';

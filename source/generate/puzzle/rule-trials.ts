import {Rules} from '../../maze/maze-rules.js';
import type {Move, Position} from '../../maze/moves.js';
import {ruleNamed, without} from '../../maze/rooms.js';
import {isRefusal} from '../../maze/rules/rule.js';
import {findShortest} from '../../solve/run.js';
import {finish} from '../../support/task.js';
import type {Chart} from './chart.js';
import type {PuzzleRule} from './recipes.js';

/** Finds whether rules matter to the layouts of one search. */
export class RuleTrials {
	/** By rule: the shortest way without it, in an earlier layout. Layouts change little, so it mostly spares a search. */
	private readonly shortCuts = new Map<PuzzleRule, readonly Move[]>();

	/** Without the rule, the shortest way has another length or is gone. Mud must do more than add to the cost. */
	matters(feature: PuzzleRule, {rules, par}: Chart, steps: number): boolean {
		const plainer = new Rules(without(rules.maze, ruleNamed(feature)));
		const toBeat = feature === 'mud' ? steps : par;
		if (costOfWay(plainer, this.shortCuts.get(feature) ?? []) < toBeat) return true;
		const route = finish(findShortest(plainer));
		if (route === undefined) return true;
		const cost = plainer.costAlong(route);
		if (cost < toBeat)
			this.shortCuts.set(
				feature,
				Array.from(route.actions, (_, step) => plainer.moveOf(route, step)),
			);
		return cost < toBeat || cost > par;
	}
}

/** Infinity if the moves do not lead to a goal. */
function costOfWay(rules: Rules, moves: readonly Move[]): number {
	let position: Position = rules.origin;
	let cost = 0;
	for (const move of moves) {
		const next = rules.attempt(position, move);
		if (isRefusal(next)) break;
		position = next;
		cost += rules.costOf(next.room);
		if (rules.isGoal(next.room)) return cost;
	}

	return Infinity;
}

import type {Rules} from '../maze/maze-rules.js';
import type {Position} from '../maze/moves.js';
import {isRefusal} from '../maze/rules/rule.js';
import type {Passing} from '../solve/manner.js';
import type {Recording} from '../solve/recording.js';

/** An edge of the graph or, with a reason, a direction in which there is none. */
export type Exit = Passing & {readonly refusal?: string};

/** The first `most` exits of a position. Walls round a far pad are left out. */
export function exitsOf(rules: Rules, position: Position, most: number): Exit[] {
	const exits: Exit[] = [];
	const from = position.room;
	let looked = 0;
	rules.forEachMove(from, (off, action, beside) => {
		const result = rules.attempt(position, {action, pad: off});
		if (!isRefusal(result)) exits.push({from, off, action, to: result.room});
		else if (result.brief && off === from) exits.push({from, off, action, to: beside, refusal: result.brief});
		return exits.length === most || ++looked === 8 * most;
	});
	return exits;
}

/** The edge that joins an entry to its parent. On the side that searches from a goal, it leads to the parent. */
export function linkOf(recording: Recording, entry: number): Passing | undefined {
	const parent = recording.parents.at(entry);
	if (parent < 0) return undefined;
	const {rules} = recording;
	const [source, target] = recording.isBackward(entry) ? [entry, parent] : [parent, entry];
	const [position, to] = [recording.positionOf(source), recording.roomOf(target)];
	const stride = rules.strideTo(position, to);
	return stride && {...stride, from: position.room};
}

import {Cell, cellOf} from '../maze/rooms.js';
import {IntList} from '../support/int-list.js';
import {readCells} from './cell-table.js';
import type {Content, Draft, Format} from './format.js';
import {translate, type Sheet, type Tally} from './sheet.js';

const TWO = cellOf('2');

/** It is written just like a 0/1 table, and is recognised by what that format finds in the cells. */
export const statusGrid: Format = {
	title: 'a status grid',
	ends: {goal: 'a 6 (or a single 5) for the exit'},
	wallHint: '1 and 2 are read as walls',
	read: content => statusDraft(content, readCells(content)),
};

/** One 2 and one 3 with no exit are the ends of a 0/1 table: a perimeter is more than one room. */
export function hasNumberedEnds(tally: Tally): boolean {
	return tally.count('2') === 1 && tally.count('3') === 1 && !tally.has('456SsGgFfEeAaBb');
}

export function isStatusGrid({source, start}: Content, {tally}: Sheet): boolean {
	if (tally.has('SsGgFfEeAaBb')) return false;
	return (tally.has('23456') && !hasNumberedEnds(tally)) || /^mazegrid\b/.test(source.headAt(source.skipSpace(start)));
}

export function statusDraft(content: Content, sheet: Sheet): Draft {
	const isFiveTheExit = sheet.tally.count('5') === 1 && !sheet.tally.has('6');
	const perimeter = new IntList();
	for (let room = sheet.symbols.indexOf(TWO); room >= 0; room = sheet.symbols.indexOf(TWO, room + 1))
		perimeter.push(room);
	const draft = translate(
		content,
		sheet,
		[
			['12', Cell.wall],
			[isFiveTheExit ? '5' : '6', Cell.goal],
			['0345', Cell.empty],
		],
		quoted => `${quoted} is not a status; expected a number from 0 to 6`,
	);
	const isTwoInDoubt = !content.isNamed && !draft.hasGoal && sheet.tally.count('2') === 1;
	const notes = isTwoInDoubt ? ['its one 2 is a wall (write S or G for an end)'] : [];
	return {...draft, format: 'status', notes, perimeter, goalNote: isFiveTheExit ? 'its one 5 is the exit' : undefined};
}

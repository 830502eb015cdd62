// What is a text read as, where no --format says? This table is the one place that decides. "How it guesses" in
// docs/formats.md lists the same rows for users.
//
// A text begins as 'sized' if it opens with a size, and as 'rows' if not. The table is read once, from top to bottom.
// A row applies if the text is `soFar` that kind and its `when` is true. It then makes the text another kind, refuses
// it with a question, or only adds a note. So `3 3` above `*** *S* *G*` is first 'sized', then
// 'native', and at last 'other walls'.
import type {MazeError} from '../../../support/errors.js';
import type {Clues, Kind} from './clues/clues.js';
import {DOORS, KEYS, SPECIAL_SYMBOLS} from './clues/grid-clues.js';
import * as ask from './questions.js';

type Guess = {
	readonly soFar: readonly Kind[];
	readonly when: (clues: Clues, kind: Kind) => boolean;
	readonly readAs?: Kind;
	readonly ask?: (clues: Clues, kind: Kind) => MazeError;
	readonly note?: (clues: Clues) => string;
};

const otherwise = (): boolean => true;

const guesses: readonly Guess[] = [
	// 1. Two formats whose rows pass for lines of numbers.
	{soFar: ['rows'], when: ({opening}) => opening === 'hex', readAs: 'hex'},
	{soFar: ['sized', 'rows'], when: ({hasDigitWalls}) => hasDigitWalls, readAs: 'grid'},

	// 2. Is the grid under a size native? One that is only faulty still is, so that it gets its error.
	{soFar: ['sized'], when: ({numbers}) => numbers.size === undefined, readAs: 'native'},
	{soFar: ['sized'], when: ({options}) => options.symbols !== undefined, readAs: 'rows'},
	{soFar: ['sized'], when: ({numbers}) => numbers.isSquare || numbers.ends.length > 0, readAs: 'rows'},
	{soFar: ['sized'], when: ({underSize}) => underSize.isReport, readAs: 'native'},
	{soFar: ['sized'], when: ({underSize}) => underSize.hasOtherSymbols, readAs: 'rows'},
	{soFar: ['sized'], when: ({underSize}) => underSize.hasSpacesForFloor, readAs: 'rows'},
	{soFar: ['sized'], when: ({underSize}) => underSize.hasFAndSpecialRooms, readAs: 'rows'},
	{soFar: ['sized'], when: ({underSize}) => underSize.mayHaveEForGoal, readAs: 'rows'},
	{soFar: ['sized'], when: ({underSize}) => underSize.mayHaveKeysForEnds, readAs: 'rows'},
	{soFar: ['sized'], when: otherwise, readAs: 'native'},

	// 3. A native grid with no # may have one of the special rooms for its walls.
	{
		soFar: ['native'],
		when: ({wallSuspect}) => wallSuspect?.isBorder === true && wallSuspect.isUsualWall,
		readAs: 'other walls',
		note: ask.borderIsWallNote,
	},
	{
		soFar: ['native'],
		when: ({wallSuspect}) => wallSuspect?.isBorder === true || wallSuspect?.isTooCommon === true,
		ask: ask.whetherSuspectIsWall,
	},
	{soFar: ['native'], when: ({wallSuspect}) => wallSuspect !== undefined, note: ask.suspectIsRoomNote},

	// 4. Which format do other rows look like?
	{soFar: ['rows'], when: ({rowsOpening}) => rowsOpening === 'table', readAs: 'table'},
	{soFar: ['rows'], when: ({rowsOpening}) => rowsOpening === 'hex', readAs: 'hex'},
	{soFar: ['rows'], when: ({rowsOpening}) => rowsOpening === 'movingai', readAs: 'movingai'},
	{soFar: ['rows'], when: ({options}) => options.symbols !== undefined, readAs: 'grid'},
	{soFar: ['rows'], when: clues => clues.rowsOpening === 'pacman' && clues.hasStartButNoPacman, readAs: 'grid'},
	{soFar: ['rows'], when: ({rowsOpening}) => rowsOpening === 'pacman', readAs: 'pacman'},
	{soFar: ['rows'], when: ({rowsOpening}) => rowsOpening === 'drawing', readAs: 'drawing'},
	{soFar: ['rows'], when: ({hasBoxLines}) => hasBoxLines, readAs: 'box'},
	{soFar: ['rows'], when: ({hasBarsAndUnderscores}) => hasBarsAndUnderscores, readAs: 'underscores'},
	{soFar: ['rows'], when: ({isOnlyDigitsWithZero}) => isOnlyDigitsWithZero, readAs: 'table'},
	{soFar: ['rows'], when: otherwise, readAs: 'grid'},

	// 5. Is a table a status grid? Its numbers must make sense as one, since its start would be picked at random.
	{soFar: ['table'], when: ({table}) => table.numbersItsColumns, ask: ask.aboutColumnNumbers},
	{soFar: ['table'], when: ({table}) => table.looksLikeStatuses, readAs: 'status'},
	{soFar: ['status'], when: ({table}) => table.pathRoundBorder !== undefined, ask: ask.whetherBorderIsPath},
	{soFar: ['status'], when: ({table}) => table.loneNumber !== undefined, ask: ask.whetherLoneNumberIsEnd},

	// 6. Does the shape make sense, with the symbols read so?
	{
		soFar: ['table', 'status', 'grid'],
		when: (clues, kind) => clues.shapeAs(kind).isOneBrokenRow,
		ask: (clues, kind) => ask.forSize(clues.shapeAs(kind)),
	},
	{
		soFar: ['table', 'grid'],
		when: (clues, kind) => clues.shapeAs(kind).mayHaveOneForFloor,
		ask: (clues, kind) => ask.whichDigitIsFloor(clues.shapeAs(kind)),
	},

	// 7. A grid is native or it is not: one that is written in another way has no special rooms unasked.
	{
		soFar: ['grid'],
		when: ({grid}) => grid.otherSpelling !== undefined && grid.hasSpecial(SPECIAL_SYMBOLS),
		ask: ({grid}) => ask.aboutSpecialRoom(grid, SPECIAL_SYMBOLS, `a native maze would not have ${grid.otherSpelling}`),
	},
	{
		soFar: ['grid'],
		when: ({grid}) => grid.hasSpecial(`=${KEYS}${DOORS}`) && grid.hasSpaces,
		ask: ({grid}) => ask.aboutSpecialRoom(grid, `=${KEYS}${DOORS}`, 'a native maze has . for its floor'),
	},
	{
		soFar: ['grid'],
		when: ({grid}) => grid.hasSpecial('=') && grid.mayHaveIceForWalls,
		ask: ({grid}) => ask.aboutSpecialRoom(grid, '=', 'it may be a wall'),
	},
	{
		soFar: ['grid'],
		when: ({grid}) => grid.hasSpecial(KEYS) !== grid.hasSpecial(DOORS) && grid.missingEnd !== undefined,
		ask: ({grid}) => ask.aboutSpecialRoom(grid, KEYS + DOORS, ask.missingEndReason(grid.missingEnd!)),
	},
];

/** Goes down the table. Throws the question of the first row that has one. */
export function guessKind(first: Kind, clues: Clues): {kind: Kind; notes: string[]} {
	let kind = first;
	const notes: string[] = [];
	for (const guess of guesses) {
		if (!guess.soFar.includes(kind) || !guess.when(clues, kind)) continue;
		if (guess.ask) throw guess.ask(clues, kind);
		if (guess.note) notes.push(guess.note(clues));
		kind = guess.readAs ?? kind;
	}
	return {kind, notes};
}

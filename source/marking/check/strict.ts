// With --strict, a right way must also be printed exactly as amaze would print it.
import type {Line} from '../../formats/text/lines/line.js';
import {gridText} from '../../formats/write.js';
import type {Maze} from '../../maze/maze.js';
import {solutionLine} from '../../solve/solving.js';
import {wayClaimed} from './claim.js';
import type {Report} from './report.js';
import type {Finding} from './result.js';

const QUOTED_LENGTH = 60;
const STRICT_WANTS =
	'the way is right, but --strict wants the echoed maze, a blank line, the marked maze and the last line, exactly';

/** The first line at which an answer is not the exact report of its own way. `Report` is that answer, parsed. */
export function firstInexactLine(maze: Maze, {grid, claim}: Report, lines: readonly Line[]): Finding | undefined {
	// Each grid ends in a line end, so one more makes a blank line.
	const echoed = gridText(maze, maze.cells);
	const marked = gridText(maze, grid);
	const exactText = `${echoed}\n${marked}${solutionLine(wayClaimed(claim))}`;
	const exact = exactText.split('\n');
	const given = lines.map(({raw}) => raw);
	// The last line may or may not have a line end.
	if (given.at(-1) === '') given.pop();

	// One past the end, to catch an extra line.
	for (let index = 0; index <= exact.length; index++) {
		if (exact[index] === given[index]) continue;
		const expected = lineInWords(exact[index], given[index]) ?? 'nothing more';
		const found = lineInWords(given[index], exact[index]) ?? 'missing';
		return {
			fault: index === exact.length - 1 ? 'last-line' : 'malformed',
			message: `${STRICT_WANTS}; expected ${expected}, but line ${index + 1} is ${found}`,
			line: index + 1,
		};
	}
	return undefined;
}

/** Quotes a line or, of a long one, the part in which it first differs from the other. */
function lineInWords(line: string | undefined, other = ''): string | undefined {
	if (line === undefined) return undefined;
	if (line === '') return 'a blank line';
	let same = 0;
	while (same < line.length && line[same] === other[same]) same += 1;
	if (same < QUOTED_LENGTH) return `"${line.slice(0, QUOTED_LENGTH)}"`;
	const from = same - QUOTED_LENGTH / 2;
	return `"...${line.slice(from, from + QUOTED_LENGTH)}"`;
}

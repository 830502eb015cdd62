import {MazeError} from '../support/errors.js';
import {quoted} from './text/lines/line.js';

/** What a grid's own symbols mean. Each is a string of them. */
export type Symbols = {readonly wall?: string; readonly open?: string; readonly start?: string; readonly goal?: string};

/** Undefined if nothing was said. */
export function symbolsOf(given: Symbols): Symbols | undefined {
	const said = Object.entries(given).filter((entry): entry is [string, string] => entry[1] !== undefined);
	for (const [index, [name, symbols]] of said.entries()) {
		if (symbols === '') throw new MazeError(`--${name} is empty; expected one or more symbols`);
		for (const [other, others] of said.slice(0, index)) {
			const shared = Array.from(symbols).find(symbol => symbol !== '\uFE0F' && others.includes(symbol));
			if (shared)
				throw new MazeError(`${quoted(shared)} is given to both --${other} and --${name}; expected one meaning for it`);
		}
	}
	return said.length > 0 ? given : undefined;
}

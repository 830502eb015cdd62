import {MazeError} from '../support/errors.js';
import {quoted} from './text/lines/line.js';

/** What the user says that a grid's own symbols mean. Each is a string of one or more symbols. */
export type Symbols = {readonly wall?: string; readonly open?: string; readonly start?: string; readonly goal?: string};

/** An invisible character that follows many emoji, and is no symbol of its own. */
const EMOJI_SELECTOR = '\uFE0F';

/** Checks that no symbol has two meanings. Gives undefined if nothing was said. */
export function symbolsOf(given: Symbols): Symbols | undefined {
	const flagOfSymbol = new Map<string, string>();
	let isAnyGiven = false;
	for (const [flag, symbols] of Object.entries<string | undefined>(given)) {
		if (symbols === undefined) continue;
		if (symbols === '') throw new MazeError(`--${flag} is empty; expected one or more symbols`);
		isAnyGiven = true;
		for (const symbol of symbols.replaceAll(EMOJI_SELECTOR, '')) {
			const other = flagOfSymbol.get(symbol) ?? flag;
			if (other !== flag) {
				throw new MazeError(`${quoted(symbol)} is given to both --${other} and --${flag}; expected one meaning for it`);
			}
			flagOfSymbol.set(symbol, flag);
		}
	}
	return isAnyGiven ? given : undefined;
}

import {PointingError} from '../../formats/picture/pointing-error.js';
import type {ReadOptions} from '../../formats/stages.js';
import {SymbolsError} from '../../formats/text/parse/translate.js';
import type {Screen} from '../navigation.js';

/** The screen on which a person can settle a file's refusal, if there is one, and words that offer it. */
export function questionAbout(
	thrown: unknown,
	path: string,
	options: ReadOptions,
): {screen: Screen; offer: string} | undefined {
	if (thrown instanceof SymbolsError)
		return {
			screen: {screen: 'symbols', path, options, sheet: thrown.sheet},
			offer: 'Its symbols are its own. Enter asks what they mean.',
		};
	if (thrown instanceof PointingError)
		return {
			screen: {screen: 'pointing', path, options, unended: thrown.unended},
			offer: 'It shows no start and goal. Enter lets you point at them.',
		};
	return undefined;
}

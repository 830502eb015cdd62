// Stands in for string-width in the bundle. The real one takes 50 ms to load, so it is kept for text that needs it.
import {isNarrow} from '../../source/support/narrow-text.js';

// oxlint-disable-next-line no-control-regex
const styleCodes = /\u001B\[[\d;]*m/g;

export default function stringWidth(text, options) {
	const bare = text.replace(styleCodes, '');
	return isNarrow(bare) ? bare.length : require('string-width').default(text, options);
}

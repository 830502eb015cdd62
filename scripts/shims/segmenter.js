// Stands in for Intl.Segmenter in the bundle, where Ink would otherwise spend most of each frame.
import {isNarrow} from '../../source/support/narrow-text.js';

let graphemes;

class Segmenter {
	segment(text) {
		if (!isNarrow(text.replaceAll('\u001B', ''))) return (graphemes ??= new globalThis.Intl.Segmenter()).segment(text);
		const segments = text.split('').map((segment, index) => ({segment, index, input: text}));
		return Object.assign(segments, {containing: index => segments[index]});
	}
}

export {Segmenter as 'Intl.Segmenter'};

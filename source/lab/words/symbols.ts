// What the letters and signs beside a frontier's rooms stand for.

import {usesEstimate, type Algorithm} from '../../search/algorithms.js';
import {isRecursive} from './pseudocode.js';

export type FrontierSymbol = 'g' | 'h' | 'f' | '+';

export function meaningOf(symbol: FrontierSymbol, {ranksBy}: Algorithm): string {
	const meanings = {
		g: 'cost so far',
		h: 'estimate to goal',
		f: ranksBy === 'h' ? 'h alone' : 'g plus h',
		'+': 'just added',
	};
	return meanings[symbol];
}

/** The symbols in the table of a search's frontier. */
export function symbolsOf(algorithm: Algorithm): FrontierSymbol[] {
	// A call stack has no columns, and only relaxation's calls are given a cost.
	if (isRecursive(algorithm)) return algorithm.name === 'relax' ? ['g'] : [];
	return usesEstimate(algorithm) ? ['g', 'h', 'f', '+'] : ['g', '+'];
}

import {readFileSync} from 'node:fs';

/** Changes to Ink's files as they are bundled: [file, text to find, text to put in its place]. */
const patches = [
	// The developer tools are an optional package that is not installed.
	['reconciler.js', "await import('./devtools.js');", ''],
	// These two caches keep every string ever drawn, and the lab draws new ones on every step.
	['measure-text.js', 'cache.set(text, dimensions);', ''],
	['wrap-text.js', 'cache[cacheKey] = wrappedText;', ''],
];

export const inkPatches = {
	name: 'ink-patches',
	setup(build) {
		for (const [file, before, after] of patches) {
			build.onLoad({filter: new RegExp(`ink[\\\\/]build[\\\\/]${file}$`)}, ({path}) => {
				const source = readFileSync(path, 'utf8');
				if (!source.includes(before)) throw new Error(`Ink has changed: ${file} no longer holds ${before}`);
				return {contents: source.replace(before, after)};
			});
		}
	},
};

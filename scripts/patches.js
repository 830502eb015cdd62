import {readFileSync} from 'node:fs';
import {isBuiltin} from 'node:module';
import {join} from 'node:path';
import {root} from './project.js';

/** An esbuild plugin from a list of [file in node_modules, text to find, text to put in its place]. */
function patching(patches) {
	const setup = build => {
		for (const file of new Set(patches.map(([name]) => name))) {
			build.onLoad({filter: new RegExp(`node_modules.${file.replaceAll('/', '.')}$`)}, ({path}) => {
				let contents = readFileSync(path, 'utf8');
				for (const [, before, after] of patches.filter(([name]) => name === file)) {
					if (!contents.includes(before)) throw new Error(`${file} has changed: it no longer holds ${before}`);
					contents = contents.replace(before, () => after);
				}
				return {contents};
			});
		}
	};
	return {name: 'patches', setup};
}

/** Without this Ink cannot be bundled: its developer tools are a package that is not installed. */
export const withoutDevtools = patching([['ink/build/reconciler.js', "await import('./devtools.js');", '']]);

export const tuning = patching([
	// These two caches keep every string ever drawn, and the lab draws new ones on every step.
	['ink/build/measure-text.js', 'cache.set(text, dimensions);', ''],
	['ink/build/wrap-text.js', 'cache[cacheKey] = wrappedText;', ''],
	// Yoga would load Node's whole HTTP client to read WebAssembly that it already holds.
	['yoga-layout/dist/binaries/yoga-wasm-base64-esm.js', 'w||"function"!=typeof fetch?', 'true?'],
	// Most of meow's start-up goes on code that tidies package.json, and it is given only a name.
	['meow/build/options.js', 'normalizePackageData(pkg);', ''],
	['meow/build/dependencies.js', '= requireNormalize();', '= {};'],
	['meow/build/dependencies.js', '= requireLib$1();', '= {};'],
	// Flags are ASCII, and these would load the locale tables.
	['meow/build/dependencies.js', 'string.toLocaleLowerCase(options.locale)', 'string.toLowerCase()'],
	['meow/build/dependencies.js', 'string.toLocaleUpperCase(options.locale)', 'string.toUpperCase()'],
	['meow/build/dependencies.js', "import { execFile } from 'node:child_process';", ''],
	['meow/build/dependencies.js', 'promisify(execFile);', ''],
]);

const shim = join(root, 'scripts', 'shims', 'string-width.js');

export const quickStringWidth = {
	name: 'quick-string-width',
	setup(build) {
		build.onResolve({filter: /^string-width$/}, ({importer}) => (importer === shim ? undefined : {path: shim}));
	},
};

/** Importing one of Node's modules loads all that it offers, every stream of `process` included. `require` does not. */
export const requiredBuiltins = {
	name: 'required-builtins',
	setup(build) {
		build.onResolve({filter: /^[a-z]/}, ({path, kind}) =>
			kind === 'import-statement' && isBuiltin(path) ? {path, namespace: 'builtin', sideEffects: false} : undefined,
		);
		build.onLoad({filter: /./, namespace: 'builtin'}, ({path}) => ({contents: `module.exports = require('${path}');`}));
	},
};

import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {inkPatches} from './ink-patches.js';
import {root} from './project.js';

const {version} = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const shared = {absWorkingDir: root, bundle: true, format: 'esm', target: 'node20', logLevel: 'warning'};

/** esbuild's options for the library. */
export const libraryBundle = {...shared, platform: 'neutral'};

/** esbuild's options for a program that may use Ink. */
export const commandBundle = {
	...shared,
	platform: 'node',
	minify: true,
	jsx: 'automatic',
	legalComments: 'none',
	define: {'process.env.NODE_ENV': '"production"', AMAZE_VERSION: JSON.stringify(version)},
	banner: {
		js: [
			'// Licences of the bundled packages: third-party-licences.txt',
			// Bundled CommonJS packages expect these two.
			"import {createRequire as makeRequire} from 'node:module';",
			'const require = makeRequire(import.meta.url), __filename = import.meta.url;',
		].join('\n'),
	},
	plugins: [inkPatches],
};

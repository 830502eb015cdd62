import {readFileSync} from 'node:fs';
import {join} from 'node:path';
import {root} from './project.js';

const {version} = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const shared = {absWorkingDir: root, bundle: true, format: 'esm', target: 'node20', logLevel: 'warning'};

/** esbuild's options for the library. Only minified syntax has its constants inlined, which the hot loops need. */
export const libraryBundle = {...shared, platform: 'neutral', minifySyntax: true};

/** esbuild's options for the command. */
export const commandBundle = {
	...shared,
	platform: 'node',
	// Names are kept, so that a crash's stack can be read.
	minifySyntax: true,
	minifyWhitespace: true,
	lineLimit: 160,
	// As literals, patterns with Unicode properties are compiled with the file, whether or not they are ever used.
	supported: {'regexp-set-notation': false, 'regexp-unicode-property-escapes': false},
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
	// Ink loads its developer tools only if they are installed, and sharp is native code, which npm installs.
	external: ['react-devtools-core', 'sharp'],
};

/** Packages that are loaded only for a flag or a wildcard. Each is bundled as a file of its own name. */
export const packagesLoadedLate = {meow: 'meow', tinyglobby: 'tinyglobby'};

/** An esbuild plugin that leaves out those packages, and all commands but one. Each is loaded by `import()`. */
export function onlyCommand(name) {
	const table = join(root, 'source', 'commands', 'usage', 'table.ts');
	return {
		name: 'only-command',
		setup(bundler) {
			bundler.onResolve({filter: /./}, ({importer, kind, path}) => {
				if (kind !== 'dynamic-import') return undefined;
				if (path in packagesLoadedLate) return {path: `./${path}.js`, external: true};
				const isOtherCommand = importer === table && path !== `../${name}.js`;
				return isOtherCommand ? {external: true} : undefined;
			});
		},
	};
}

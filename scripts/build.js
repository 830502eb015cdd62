import {chmodSync, readFileSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {build} from 'esbuild';
import {inkPatches} from './ink-patches.js';
import {licenceNotices} from './licences.js';
import {root, run, stampBuild} from './project.js';

const dist = join(root, 'dist');
const {version} = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const shared = {absWorkingDir: root, outdir: dist, bundle: true, format: 'esm', target: 'node20', logLevel: 'warning'};

rmSync(dist, {recursive: true, force: true});

await build({...shared, entryPoints: ['source/index.ts'], platform: 'neutral'});

const {metafile} = await build({
	...shared,
	entryPoints: ['source/cli.ts'],
	platform: 'node',
	// Each command is its own chunk, so that batch work never loads Ink.
	splitting: true,
	minify: true,
	metafile: true,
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
});

chmodSync(join(dist, 'cli.js'), 0o755);
writeFileSync(join(dist, 'third-party-licences.txt'), licenceNotices(root, Object.keys(metafile.inputs)));
run(process.execPath, [join(root, 'node_modules', 'typescript', 'bin', 'tsc'), '--noCheck']);
stampBuild();

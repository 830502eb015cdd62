// npm run build: makes dist/, which holds the library, its types and the command.
import {readFileSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {build} from 'esbuild';
import {commandBundle, libraryBundle, onlyCommand, packagesLoadedLate} from './bundle.js';
import {licenceNotices} from './licences.js';
import {root, stampBuild} from './project.js';
import {buildTypes} from './types.js';

const outdir = join(root, 'dist');
rmSync(outdir, {recursive: true, force: true});

await build({...libraryBundle, outdir, entryPoints: ['source/index.ts']});
buildTypes(join(outdir, 'types'));

// Each command is its own chunk, so that batch work never loads Ink.
const {metafile} = await build({
	...commandBundle,
	outdir,
	entryPoints: {main: 'source/cli.ts', 'read-worker': 'source/io/read-worker.ts', ...packagesLoadedLate},
	splitting: true,
	metafile: true,
});

// `amaze solve` is often run once for each of many small files, and Node takes a millisecond to load each chunk. So the
// command is bundled once more as a single file, with the other commands left out.
await build({
	...commandBundle,
	outfile: join(outdir, 'main-solve.js'),
	entryPoints: ['source/cli.ts'],
	plugins: [onlyCommand('solve')],
});

// An old Node would fail to load the command at all, so a small file in front of it checks the version.
const versionCheck = readFileSync(join(root, 'scripts', 'node-version.js'), 'utf8');
const launcher = `#!/usr/bin/env node\n${versionCheck}void import(process.argv[2] === 'solve' ? './main-solve.js' : './main.js');\n`;
writeFileSync(join(outdir, 'cli.js'), launcher, {mode: 0o755});

writeFileSync(join(outdir, 'third-party-licences.txt'), licenceNotices(root, Object.keys(metafile.inputs)));
stampBuild();

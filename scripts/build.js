// npm run build: makes dist/, which holds the library, its types and the command.
import {readFileSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {build} from 'esbuild';
import {commandBundle, libraryBundle} from './bundle.js';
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
	entryPoints: {main: 'source/cli.ts', 'read-worker': 'source/io/read-worker.ts'},
	splitting: true,
	metafile: true,
});

// An old Node would fail to load the command at all, so a small file in front of it checks the version.
const versionCheck = readFileSync(join(root, 'scripts', 'node-version.js'), 'utf8');
const launcher = `#!/usr/bin/env node\n${versionCheck}void import('./main.js');\n`;
writeFileSync(join(outdir, 'cli.js'), launcher, {mode: 0o755});

writeFileSync(join(outdir, 'third-party-licences.txt'), licenceNotices(root, Object.keys(metafile.inputs)));
stampBuild();

import {readFileSync, rmSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {build} from 'esbuild';
import {commandBundle, libraryBundle} from './bundle.js';
import {licenceNotices} from './licences.js';
import {root, run, stampBuild} from './project.js';

const outdir = join(root, 'dist');
rmSync(outdir, {recursive: true, force: true});

await build({...libraryBundle, outdir, entryPoints: ['source/index.ts']});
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
writeFileSync(join(outdir, 'cli.js'), `#!/usr/bin/env node\n${versionCheck}void import('./main.js');\n`, {mode: 0o755});
writeFileSync(join(outdir, 'third-party-licences.txt'), licenceNotices(root, Object.keys(metafile.inputs)));
run(process.execPath, [join(root, 'node_modules', 'typescript', 'bin', 'tsc'), '--noCheck']);
stampBuild();

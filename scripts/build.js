import {chmodSync, rmSync, writeFileSync} from 'node:fs';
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
	entryPoints: {cli: 'source/cli.ts', 'read-worker': 'source/io/read-worker.ts'},
	splitting: true,
	metafile: true,
});

chmodSync(join(outdir, 'cli.js'), 0o755);
writeFileSync(join(outdir, 'third-party-licences.txt'), licenceNotices(root, Object.keys(metafile.inputs)));
run(process.execPath, [join(root, 'node_modules', 'typescript', 'bin', 'tsc'), '--noCheck']);
stampBuild();

// npm run bench [-- SECTION...]. Prints Markdown tables; docs/performance.md describes the method.
import {existsSync} from 'node:fs';
import {cpus} from 'node:os';
import {join} from 'node:path';
import {ensureBuilt, root, run} from '../scripts/project.js';

/** Each is a function of that name in a file of sections/. */
const files = {
	peers: 'peers',
	plain: 'large',
	ruled: 'large',
	walk: 'large',
	states: 'searches',
	actors: 'searches',
	scaling: 'scaling',
	pictures: 'pictures',
	frames: 'frames',
	start: 'start',
	heap: 'heap',
	generating: 'generating',
	puzzles: 'generating',
	grading: 'grading',
	logs: 'logs',
};
const sections = Object.keys(files);
const chosen = process.argv.length > 2 ? process.argv.slice(2) : sections;
const unknown = chosen.find(name => !sections.includes(name));
if (unknown) {
	console.error(`Unknown section "${unknown}"; expected any of ${sections.join(', ')}`);
	process.exit(2);
}

ensureBuilt();
if (chosen.includes('peers') && !existsSync(join(root, 'bench', 'node_modules', 'l1-path-finder'))) {
	run('npm', ['ci', '--ignore-scripts', '--no-audit', '--no-fund'], {cwd: join(root, 'bench')});
}

// Such settings slow every start of Node alike, which would flatter the ratios.
for (const name of ['NODE_EXTRA_CA_CERTS', 'NODE_OPTIONS']) delete process.env[name];

console.log(`Node ${process.version}, ${process.platform} ${process.arch}, ${cpus().length} x ${cpus()[0]?.model}`);
for (const name of chosen) {
	await (await import(`./sections/${files[name]}.js`))[name]();
}

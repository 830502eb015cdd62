// Installs and builds whatever is missing or stale. Uses only Node itself: it runs before anything is installed.
import './node-version.js';
import {spawnSync} from 'node:child_process';
import {createHash} from 'node:crypto';
import {existsSync, readdirSync, readFileSync, statSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

const STANDARD_ERROR = 2;
/** Holds the hash of the inputs that the last build was made from. */
const buildStamp = join(root, 'dist', '.inputs');
const buildInputs = [
	'source',
	'scripts',
	'mazes/levels.captions.json',
	'mazes/teaching.captions.json',
	'package.json',
	'package-lock.json',
	'tsconfig.json',
];

/** Runs a program, and exits if it fails. It prints to standard error, so `npm start > report.txt` holds no build log. */
export function run(command, words, options = {}) {
	const stdio = ['ignore', STANDARD_ERROR, STANDARD_ERROR];
	const {status, error, stdout} = spawnSync(command, words, {cwd: root, stdio, ...options});
	if (error) console.error(`${command}: ${error.message}`);
	if (status !== 0) process.exit(status ?? 1);
	return stdout;
}

export function ensureInstalled() {
	if (isInstalled()) return;
	console.error('Installing dependencies…');
	// On Windows npm is a script that only a shell can run, and a shell takes its command as one line.
	run('npm ci --include=dev --ignore-scripts --no-audit --no-fund', [], {shell: true});
}

export function ensureBuilt() {
	ensureInstalled();
	if (isBuilt()) return;
	console.error('Building…');
	run(process.execPath, ['scripts/build.js']);
}

export function stampBuild() {
	writeFileSync(buildStamp, hashOfInputs());
}

function readJson(path) {
	return JSON.parse(readFileSync(join(root, path), 'utf8'));
}

/** Whether every package that the lock file requires is there, at its version. */
function isInstalled() {
	const {packages} = readJson('package-lock.json');
	return Object.entries(packages).every(([folder, {version, optional}]) => {
		const isProjectItself = folder === '';
		if (isProjectItself || optional) return true;
		const manifest = join(folder, 'package.json');
		return existsSync(join(root, manifest)) && readJson(manifest).version === version;
	});
}

function isBuilt() {
	if (!existsSync(buildStamp) || !existsSync(join(root, 'dist', 'cli.js'))) return false;
	return readFileSync(buildStamp, 'utf8') === hashOfInputs();
}

function hashOfInputs() {
	const hash = createHash('sha256');
	for (const file of buildInputs.flatMap(filesAt)) {
		hash.update(file);
		hash.update(readFileSync(join(root, file)));
	}
	return hash.digest('hex');
}

/** A file itself, or every file under a folder, in a fixed order. */
function filesAt(path) {
	if (statSync(join(root, path)).isFile()) return [path];
	const paths = readdirSync(join(root, path), {recursive: true}).map(name => join(path, name));
	const files = paths.filter(each => statSync(join(root, each)).isFile());
	return files.toSorted((a, b) => (a < b ? -1 : 1));
}

// Installs and builds whatever is missing or stale. Uses only Node itself: it runs before anything is installed.
import './node-version.js';
import {spawnSync} from 'node:child_process';
import {createHash} from 'node:crypto';
import {existsSync, readdirSync, readFileSync, statSync, writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {fileURLToPath} from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));
const buildStamp = join(root, 'dist', '.inputs');
const buildInputs = ['source', 'scripts', 'package.json', 'package-lock.json', 'tsconfig.json'];

const readJson = path => JSON.parse(readFileSync(join(root, path), 'utf8'));

/** Output goes to standard error, so that `npm start > report.txt` holds no build log. */
export function run(command, words, options = {}) {
	const {status, error} = spawnSync(command, words, {cwd: root, stdio: ['ignore', 2, 2], ...options});
	if (error) console.error(`${command}: ${error.message}`);
	if (status !== 0) process.exit(status ?? 1);
}

function isInstalled() {
	return Object.entries(readJson('package-lock.json').packages).every(([folder, {version, optional}]) => {
		if (folder === '' || optional) return true;
		const manifest = join(folder, 'package.json');
		return existsSync(join(root, manifest)) && readJson(manifest).version === version;
	});
}

export function ensureInstalled() {
	if (isInstalled()) return;
	console.error('Installing dependencies…');
	const words = ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
	run('npm', words, {shell: process.platform === 'win32'});
}

function fingerprint() {
	const hash = createHash('sha256');
	for (const input of buildInputs) {
		const inside = statSync(join(root, input)).isDirectory() ? readdirSync(join(root, input), {recursive: true}) : [''];
		for (const name of inside.toSorted((a, b) => (a < b ? -1 : 1))) {
			const path = join(root, input, name);
			if (statSync(path).isFile()) hash.update(name).update(readFileSync(path));
		}
	}
	return hash.digest('hex');
}

export function stampBuild() {
	writeFileSync(buildStamp, fingerprint());
}

export function ensureBuilt() {
	ensureInstalled();
	const isWhole = [buildStamp, join(root, 'dist', 'cli.js')].every(path => existsSync(path));
	if (isWhole && readFileSync(buildStamp, 'utf8') === fingerprint()) return;
	console.error('Building…');
	run(process.execPath, ['scripts/build.js']);
}

import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';

const SEPARATOR = `\n${'-'.repeat(80)}\n\n`;

/** The licence notices of every package that has code in the bundle. */
export function licenceNotices(root, bundledFiles) {
	const folders = new Set(bundledFiles.flatMap(packageFolderOf));
	const notices = new Set([...folders].map(folder => noticeOf(join(root, folder))));
	const sorted = [...notices].toSorted((a, b) => (a < b ? -1 : 1));
	return sorted.join(SEPARATOR);
}

/** `node_modules/ink/build/index.js` gives `['node_modules/ink']`, and one of our own files gives none. */
function packageFolderOf(file) {
	const match = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file);
	return match ? [match[0]] : [];
}

function noticeOf(folder) {
	const {name, version, license, author} = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
	// meow ships its own dependencies prebuilt, with their notices in build/.
	const files = readdirSync(folder, {recursive: true}).filter(file => /^(build.)?(licen[cs]e|notice)/i.test(file));
	const texts = files.map(file => readFileSync(join(folder, file), 'utf8').trim());
	const fallback = `By ${author?.name ?? author}, under the ${license} licence. The package ships no licence file.`;
	return `${name} ${version} (${license})\n\n${texts.join('\n\n') || fallback}\n`;
}

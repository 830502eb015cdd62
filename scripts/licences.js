import {readdirSync, readFileSync} from 'node:fs';
import {join} from 'node:path';

/** The licence notices of every package that has code in the bundle. */
export function licenceNotices(root, bundledFiles) {
	const folders = new Set(bundledFiles.map(file => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0]));
	folders.delete(undefined);
	const notices = [...folders].map(folder => noticeOf(join(root, folder)));
	return [...new Set(notices)].toSorted((a, b) => (a < b ? -1 : 1)).join(`\n${'-'.repeat(80)}\n\n`);
}

function noticeOf(folder) {
	const {name, version, license, author} = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
	// meow ships its own dependencies prebuilt, with their notices in build/.
	const files = readdirSync(folder, {recursive: true}).filter(file => /^(build.)?(licen[cs]e|notice)/i.test(file));
	const texts = files.map(file => readFileSync(join(folder, file), 'utf8').trim());
	const fallback = `By ${author?.name ?? author}, under the ${license} licence. The package ships no licence file.`;
	return `${name} ${version} (${license})\n\n${texts.join('\n\n') || fallback}\n`;
}

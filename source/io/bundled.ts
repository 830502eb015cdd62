import {fileURLToPath} from 'node:url';

/** The path of something under the package's `mazes/`. The bundle lies one folder deep, this source file two. */
export function bundledPath(name: string): string {
	const isRunFromSource = import.meta.url.endsWith('.ts');
	const packageRoot = isRunFromSource ? '../..' : '..';
	return fileURLToPath(new URL(`${packageRoot}/mazes/${name}`, import.meta.url));
}

import {fileURLToPath} from 'node:url';

/** The path of something under the package's `mazes/`. The bundle lies one folder deep, this source file two. */
export function bundledPath(name: string): string {
	const up = import.meta.url.endsWith('.ts') ? '../..' : '..';
	return fileURLToPath(new URL(`${up}/mazes/${name}`, import.meta.url));
}

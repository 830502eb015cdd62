import {existsSync, rmSync} from 'node:fs';
import {join} from 'node:path';
import {root, run} from '../scripts/project.js';
import {cache} from './inputs.js';

export const RELEASE = 'a76cde4';

/** The command of the release that today's is measured beside. It is built once, from this repository's history. */
export function releasedCli() {
	const folder = join(cache, RELEASE);
	const cli = join(folder, 'dist', 'cli.js');
	if (existsSync(cli)) return cli;
	rmSync(folder, {recursive: true, force: true});
	run('git', ['clone', '--quiet', root, folder]);
	run('git', ['checkout', '--quiet', RELEASE], {cwd: folder});
	run('npm', ['ci', '--no-audit', '--no-fund'], {cwd: folder});
	run('npm', ['run', 'build'], {cwd: folder});
	return cli;
}

// Machines on which the sandbox does not work as it is, acted by small scripts.
import {chmodSync} from 'node:fs';
import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {sandboxFor} from '../../../source/commands/running/confining.js';
import {whyNoBubblewrap} from '../../../source/io/programs/sandbox/bubblewrap.js';
import {findJavaHome} from '../../../source/io/programs/sandbox/mac.js';
import {scratch} from '../../helpers/cli.js';

function script(line) {
	const path = scratch({script: `#!/bin/sh\n${line}\n`})('script');
	chmodSync(path, 0o755);
	return path;
}

describe.runIf(process.platform === 'linux')('without a sandbox', () => {
	test('the AppArmor profile is named where AppArmor is the obstacle, and only there', () => {
		const bwrap = script('echo "bwrap: setting up uid map: Permission denied" >&2; exit 1');
		const path = scratch({on: '1\n', off: '0\n'});
		expect(whyNoBubblewrap(bwrap, path('on'))).toMatch(/uid map.*apparmor_parser -r \S+bwrap-userns-restrict/);
		expect(whyNoBubblewrap(bwrap, path('off'))).toMatch(/Permission denied\)$/);
		expect(whyNoBubblewrap(bwrap, path('missing'))).toMatch(/Permission denied\)$/);
		expect(whyNoBubblewrap(script('exit 0'), path('on'))).toBeUndefined();
	});

	test('only --gradescope goes on, and only inside Gradescope', async () => {
		const path = scratch({'metadata.json': '{}'});
		vi.stubEnv('PATH', path('nothing'));
		onTestFinished(() => {
			vi.unstubAllEnvs();
		});
		const sandbox = (flags, metadata) => sandboxFor([path()], {run: 'true', ...flags}, path(metadata));
		await expect(sandbox({gradescope: true}, 'metadata.json')).resolves.toBeUndefined();
		await expect(sandbox({gradescope: true}, 'missing.json')).rejects.toThrow('--unconfined');
		await expect(sandbox({}, 'metadata.json')).rejects.toThrow('--unconfined');
	});
});

test.runIf(process.platform !== 'win32')("Java's home is what macOS says it is, if it knows of one", () => {
	expect(findJavaHome(script('echo /Library/Java/jdk/Contents/Home'))).toBe('/Library/Java/jdk/Contents/Home');
	expect(findJavaHome(script('echo "Unable to locate a Java Runtime."; exit 1'))).toBeUndefined();
	expect(findJavaHome(scratch()('missing'))).toBeUndefined();
});

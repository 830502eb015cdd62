import {defineConfig} from 'vitest/config';

// The tests start Node over a thousand times, and reading extra certificates would triple the cost of each start.
delete process.env.NODE_EXTRA_CA_CERTS;

/** These replace a module, and so need modules of their own. */
const withOwnModules = ['test/maze/new-rule.test.ts', 'test/io/hard-link.test.ts'];

export default defineConfig({
	oxc: {jsx: {runtime: 'automatic', development: true}},
	test: {
		maxWorkers: '100%',
		// Only React's development build gives warnings, and the screens' tests fail on one.
		env: {NODE_ENV: 'development'},
		// The timeout only ends a hung test; speed is measured by the benchmark.
		testTimeout: 120_000,
		hookTimeout: 120_000,
		projects: [
			{extends: true, test: {name: 'shared', include: ['test/**/*.test.ts'], exclude: withOwnModules, isolate: false}},
			{extends: true, test: {name: 'isolated', include: withOwnModules}},
		],
	},
});

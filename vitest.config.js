import {defineConfig} from 'vitest/config';

export default defineConfig({
	oxc: {jsx: {runtime: 'automatic'}},
	// The timeout only ends a hung test; speed is measured by the benchmark.
	test: {include: ['test/**/*.test.{ts,tsx}'], maxWorkers: '100%', testTimeout: 120_000, hookTimeout: 120_000},
});

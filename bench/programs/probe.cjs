// Loaded with --require. Writes the peak memory as the process ends, and the heap in use on SIGUSR2, to $PROBE.
const {writeFileSync} = require('node:fs');

process.on('exit', () => writeFileSync(process.env.PROBE, String(1024 * process.resourceUsage().maxRSS)));
process.on('SIGUSR2', () => {
	globalThis.gc();
	writeFileSync(process.env.PROBE, String(process.memoryUsage().heapUsed));
});

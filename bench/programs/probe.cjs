// Loaded with --require. Writes the peak memory as the process ends, and the heap in use on SIGURG, to $PROBE.
const {writeFileSync} = require('node:fs');

process.on('exit', () => writeFileSync(process.env.PROBE, String(1024 * process.resourceUsage().maxRSS)));
process.on('SIGURG', () => {
	globalThis.gc();
	writeFileSync(process.env.PROBE, String(process.memoryUsage().heapUsed));
});

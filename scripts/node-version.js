// Runs before anything else, from a clone and in the built command, so it must load on any Node.
const [major, minor] = process.versions.node.split('.').map(Number);
// Older ones cannot require an ES module, which `engines` in package.json also rules out.
const isSupported = (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;
if (!isSupported) {
	console.error(`amaze needs Node 20.19, or 22.12 or later; this is Node ${process.versions.node}.`);
	process.exit(2);
}

import {Progress} from '../io/progress.js';
import {stateFolder} from '../io/state-files.js';
import type {Algorithm} from '../search/algorithms.js';
import {App} from '../ui/app.js';
import type {Screen} from '../ui/screen.js';
import {colourDepth, showsUnicode} from '../ui/terminal/abilities.js';
import {runInTerminal} from '../ui/terminal/run.js';
import type {Flags} from './flags.js';
import {speedOption, wholeNumber} from './options.js';

/** Opens a screen. It is made before the terminal is touched, so that a fault in its file prints as usual. */
export async function show(flags: Flags, firstScreen: (app: App) => Screen, algorithm?: Algorithm): Promise<never> {
	const app = new App({
		theme: {depth: colourDepth(), ascii: flags.ascii ?? !showsUnicode()},
		progress: new Progress(await stateFolder()),
		speed: speedOption(flags),
		fog: flags.fog,
		algorithm,
		seed: wholeNumber('seed', flags.seed),
	});
	app.open(firstScreen(app));
	return runInTerminal(app);
}

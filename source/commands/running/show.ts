import {themeNames} from '../../board/paint/palettes.js';
import {Progress} from '../../io/saved/progress.js';
import {stateFolder} from '../../io/saved/state-files.js';
import type {Algorithm} from '../../search/algorithms.js';
import type {Screen} from '../../ui/navigation.js';
import {colourDepth, hasLightBackground, showsUnicode} from '../../ui/runtime/abilities.js';
import {runInTerminal} from '../../ui/runtime/run.js';
import type {Flags} from '../usage/flags.js';
import {hasScreenReader} from '../usage/options.js';

/**
 * Runs the app until the user leaves it, starting on the screen that `screenOf` gives.
 * That is called before the terminal is taken over, so that an error in it prints as usual.
 */
export async function show(
	flags: Flags,
	screenOf: (progress: Progress, seed?: number) => Screen,
	algorithm?: Algorithm,
): Promise<never> {
	const progress = new Progress(await stateFolder());
	const firstScreen = screenOf(progress, flags.seed);
	// `--theme` is remembered, as a theme chosen by its key is.
	if (flags.theme !== undefined) progress.prefer({theme: flags.theme});
	const options = {
		progress,
		speed: flags.speed,
		algorithm,
		order: flags.order,
		depth: colourDepth(),
		ascii: flags.ascii ?? (showsUnicode() ? undefined : true),
		theme: themeNames.find(name => name === progress.preferences.theme),
		isLight: hasLightBackground(),
		fog: flags.fog,
	};
	return runInTerminal(firstScreen, options, terminalMode(flags));
}

function terminalMode(flags: Flags): 'lines' | 'keys' | 'mouse' {
	if (hasScreenReader(flags)) return 'lines';
	return flags.mouse === false ? 'keys' : 'mouse';
}

import {themeNames} from '../../board/paint/palettes.js';
import {Progress} from '../../io/saved/progress.js';
import {stateFolder} from '../../io/saved/state-files.js';
import type {Algorithm} from '../../search/algorithms.js';
import {listed} from '../../support/text.js';
import type {Screen} from '../../ui/navigation.js';
import {colourDepth, hasLightBackground, showsUnicode} from '../../ui/runtime/abilities.js';
import {runInTerminal} from '../../ui/runtime/run.js';
import type {Flags} from '../usage/flags.js';
import {hasScreenReader, orderOption, speedOption, UsageError, wholeNumber} from '../usage/options.js';

/** `--theme` is remembered, as the key's choice is. */
function rememberTheme({theme}: Flags, progress: Progress): void {
	const choices = [...themeNames, 'auto'];
	if (theme === undefined) return;
	if (!choices.includes(theme)) throw new UsageError(`--theme is "${theme}"; expected ${listed(choices, 'or')}`, theme);
	progress.prefer({theme});
}

/** Opens a screen. Its route is made before the terminal is touched, so that a fault in its file prints as usual. */
export async function show(
	flags: Flags,
	screenOf: (progress: Progress, seed?: number) => Screen,
	algorithm?: Algorithm,
): Promise<never> {
	const progress = new Progress(await stateFolder());
	const speed = speedOption(flags);
	const first = screenOf(progress, wholeNumber('seed', flags.seed));
	rememberTheme(flags, progress);
	const options = {
		progress,
		speed,
		algorithm,
		order: orderOption(flags),
		depth: colourDepth(),
		ascii: flags.ascii ?? !showsUnicode(),
		theme: themeNames.find(name => name === progress.preferences.theme),
		isLight: hasLightBackground(),
		fog: flags.fog,
	};
	return runInTerminal(first, options, hasScreenReader(flags) ? 'lines' : flags.mouse === false ? 'keys' : 'mouse');
}

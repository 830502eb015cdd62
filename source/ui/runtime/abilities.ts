// What the environment says that the terminal can show.
import hasUnicode from 'has-unicode';
import isUnicodeSupported from 'is-unicode-supported';
import {createSupportsColor} from 'supports-color';

const {env} = process;
/** For each of the levels that supports-color gives. */
const bitsOfLevel = [1, 4, 8, 24];

/** The terminal answers this with the colour of its background. */
export const ASK_BACKGROUND = '\u001B]11;?\u001B\\';

function isGnuScreen(): boolean {
	if (env.STY) return true;
	return (env.TERM ?? '').startsWith('screen') && !env.TMUX;
}

/** supports-color has no entry for these terminals, and ssh does not pass COLORTERM on. */
function isKnownForFullColour(): boolean {
	return /^(alacritty|foot)|-direct$/.test(env.TERM ?? '') || env.COLORTERM === '24bit';
}

/** Bits of colour: 1 for none, 4, 8 or 24. */
export function colourDepth(): number {
	if (env.NO_COLOR) return 1;
	const support = createSupportsColor(process.stdout, {sniffFlags: false});
	const depth = bitsOfLevel[support ? support.level : 0]!;
	if (env.FORCE_COLOR) return depth;
	// GNU screen passes COLORTERM on, but not the colours that it promises.
	if (isGnuScreen()) return Math.min(depth, 8);
	return isKnownForFullColour() ? 24 : depth;
}

export function showsUnicode(): boolean {
	// With no locale at all, as in a container or on Windows, only the terminal can be judged.
	const hasLocale = process.platform !== 'win32' && Boolean(env.LC_ALL || env.LC_CTYPE || env.LANG);
	return isUnicodeSupported() && (!hasLocale || hasUnicode());
}

/** Some terminals give their colours in COLORFGBG, where 7 and 15 are the two whites. */
export function hasLightBackground(): boolean {
	return /;(7|15)$/.test(env.COLORFGBG ?? '');
}

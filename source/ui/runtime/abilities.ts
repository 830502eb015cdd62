import hasUnicode from 'has-unicode';
import isUnicodeSupported from 'is-unicode-supported';
import {createSupportsColor} from 'supports-color';

const {env} = process;
const bitsOfLevel = [1, 4, 8, 24];

/** Bits of colour: 1 for none, 4, 8 or 24. */
export function colourDepth(): number {
	if (env.NO_COLOR) return 1;
	const support = createSupportsColor(process.stdout, {sniffFlags: false});
	const depth = bitsOfLevel[support ? support.level : 0]!;
	if (env.FORCE_COLOR) return depth;
	// GNU screen passes COLORTERM on, but not the colours that it promises.
	if (env.STY || (env.TERM?.startsWith('screen') && !env.TMUX)) return Math.min(depth, 8);
	// supports-color has no entry for these, and ssh does not pass COLORTERM on.
	return /^(alacritty|foot)|-direct$/.test(env.TERM ?? '') || env.COLORTERM === '24bit' ? 24 : depth;
}

export function showsUnicode(): boolean {
	// With no locale at all, as in a container or on Windows, only the terminal can be judged.
	const hasLocale = process.platform !== 'win32' && Boolean(env.LC_ALL || env.LC_CTYPE || env.LANG);
	return isUnicodeSupported() && (!hasLocale || hasUnicode());
}

/** Some terminals say so in the environment. Others answer when they are asked. */
export const hasLightBackground = (): boolean => /;(7|15)$/.test(env.COLORFGBG ?? '');
export const ASK_BACKGROUND = '\u001B]11;?\u001B\\';

import {use, useLayoutEffect, useMemo, useState} from 'react';
import {themeNames} from '../../board/paint/palettes.js';
import {Theme} from '../../board/paint/theme.js';
import {CompositorContext, type Options} from '../contexts.js';

type Theming = {readonly theme: Theme; readonly nextTheme: () => void};

/** The theme that was chosen, or else the one that suits the terminal's background. */
export function useThemeChoice(options: Options): [Theming, (isLight: boolean) => void] {
	const {progress, depth, ascii} = options;
	const compositor = use(CompositorContext);
	const [chosen, setChosen] = useState(options.theme);
	const [isLight, setIsLight] = useState(options.isLight ?? false);
	const name = chosen ?? (isLight ? 'light' : 'dark');
	const theming = useMemo(() => {
		const nextTheme = (): void => {
			const theme = themeNames[(themeNames.indexOf(name) + 1) % themeNames.length]!;
			progress.prefer({theme});
			setChosen(theme);
		};
		return {theme: new Theme(name, depth, ascii), nextTheme};
	}, [name, depth, ascii, progress]);
	useLayoutEffect(() => compositor?.setTheme(theming.theme), [compositor, theming]);
	return [theming, setIsLight];
}

import {createContext, use, type Context} from 'react';
import type {ThemeName} from '../board/paint/palettes.js';
import type {Extent} from '../board/paint/surface.js';
import type {Theme} from '../board/paint/theme.js';
import type {Progress} from '../io/saved/progress.js';
import type {Action} from '../maze/moves.js';
import type {Algorithm} from '../search/algorithms.js';
import type {Navigation} from './navigation.js';
import type {Compositor} from './runtime/compositor.js';
import type {Dispatcher} from './runtime/dispatcher.js';
import type {TaskRunner} from './runtime/task-runner.js';

/** What the command line and the terminal have settled. */
export type Options = {
	readonly progress: Progress;
	/** Bits of colour: 1 for none, 4, 8 or 24. */
	readonly depth: number;
	readonly ascii: boolean;
	/** Without one, the theme follows the terminal's background. */
	readonly theme?: ThemeName;
	readonly isLight?: boolean;
	readonly speed?: number;
	readonly fog?: boolean;
	/** What the player's lab opens with. */
	readonly algorithm?: Algorithm;
	/** In which the lab's searches try directions. */
	readonly order?: readonly Action[];
	/** Takes a line to print once the terminal is restored. */
	onFarewell(line: string): void;
	/** Offers text to the clipboard. */
	onCopy(text: string): void;
	/** Present for a screen reader. It takes lines to add below the last, and nothing is drawn. */
	readonly onSpeak?: (text: string) => void;
	/** Sends the terminal a control sequence that it answers on standard input. */
	readonly onAsk?: (question: string) => void;
};

export type Services = {
	readonly options: Options;
	readonly dispatcher: Dispatcher;
	readonly tasks: TaskRunner;
	readonly navigation: Navigation;
};

/** A screen's place in the stack. Only the top one takes input, but one under a dialog is still shown. */
export type Layer = {readonly isFirst: boolean; readonly isTop: boolean; readonly isShown: boolean};

export const ServicesContext = createContext<Services | undefined>(undefined);
export const ThemeContext = createContext<{readonly theme: Theme; readonly nextTheme: () => void} | undefined>(
	undefined,
);
export const SizeContext = createContext<Extent>({width: 80, height: 24});
export const LayerContext = createContext<Layer>({isFirst: true, isTop: true, isShown: true});
/** Absent under ink-testing-library. */
export const CompositorContext = createContext<Compositor | undefined>(undefined);

function useProvided<Value>(context: Context<Value | undefined>): Value {
	const value = use(context);
	if (value === undefined) throw new Error('This hook works only inside <App>.');
	return value;
}

export const useServices = (): Services => useProvided(ServicesContext);
export const useTheme = (): Theme => useProvided(ThemeContext).theme;
export const useNextTheme = (): (() => void) => useProvided(ThemeContext).nextTheme;
export const useSize = (): Extent => use(SizeContext);
export const useLayer = (): Layer => use(LayerContext);

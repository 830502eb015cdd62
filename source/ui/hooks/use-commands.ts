import type {LegendItem} from '../../board/legend.js';
import {useLayer, useNextTheme, useServices} from '../contexts.js';
import type {Controls} from '../runtime/dispatcher.js';
import {bindKeys, type Binding, type Handlers, type KeyLine} from '../runtime/keys.js';
import {useControls} from './use-input.js';

/** What Esc does in place of closing the screen. */
export type Escape = {readonly hint?: string; readonly run: () => void};

type CommandOptions = Omit<Controls, 'bindings'> & {
	readonly escape?: Escape;
	/** The screen offers the theme in a menu, and so has no key for it. */
	readonly hasOwnTheme?: boolean;
	/** The marks that this screen draws, for the help to explain. */
	readonly marks?: readonly LegendItem[];
};

const themeKey: KeyLine<'nextTheme'> = {
	commands: {nextTheme: ['y']},
	hint: 'theme',
	help: 'dark, light, high contrast',
	group: 'Look',
};

/**
 * Gives a screen the keyboard. `keys` says which keys name which command, and `handlers` what each command does.
 * The keys for the theme, the help and Esc are added, and all are returned for the screen's footer.
 */
export function useCommands<Command extends string>(
	keys: ReadonlyArray<KeyLine<Command>>,
	handlers: Handlers<Command>,
	{escape, marks = [], hasOwnTheme = false, ...controls}: CommandOptions = {},
): Binding[] {
	const {navigation} = useServices();
	const {isFirst} = useLayer();
	const nextTheme = useNextTheme();

	const closeHint = isFirst ? 'leave' : 'back';
	const commonKeys: Array<KeyLine<'nextTheme' | 'help' | 'escape'>> = [
		...(hasOwnTheme ? [] : [themeKey]),
		{commands: {help: ['?']}, hint: 'help', isPinned: true},
		{commands: {escape: ['escape']}, label: 'esc', hint: escape?.hint ?? closeHint, isPinned: true},
	];
	const bindings: Binding[] = [
		...bindKeys(keys, handlers),
		...bindKeys(commonKeys, {
			nextTheme,
			help: () => navigation.open({screen: 'help', bindings, marks}),
			escape: escape?.run ?? navigation.close,
		}),
	];
	useControls({...controls, bindings});
	return bindings;
}

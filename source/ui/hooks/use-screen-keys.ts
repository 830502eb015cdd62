import type {LegendItem} from '../../board/legend.js';
import {useLayer, useNextTheme, useServices} from '../contexts.js';
import type {Controls} from '../runtime/dispatcher.js';
import type {Binding} from '../runtime/keys.js';
import {useKeys} from './use-input.js';

/** What Esc does in place of closing the screen. */
export type Escape = {readonly hint?: string; readonly run: () => void};

type ScreenControls = Controls & {
	readonly escape?: Escape;
	/** It offers the theme in a menu, and so has no key for it. */
	readonly hasOwnTheme?: boolean;
	/** For the help: the marks that this screen draws. */
	readonly marks?: readonly LegendItem[];
};

/** Takes a screen's keys with the three that end every list, and gives them all for its footer. */
export function useScreenKeys({escape, marks = [], hasOwnTheme, ...controls}: ScreenControls): Binding[] {
	const {navigation} = useServices();
	const {isFirst} = useLayer();
	const nextTheme = useNextTheme();
	const bindings: Binding[] = [
		...controls.bindings,
		...(hasOwnTheme
			? []
			: [{keys: ['y'], hint: 'theme', help: 'dark, light, high contrast', group: 'Look', run: nextTheme}]),
		{keys: ['?'], hint: 'help', isPinned: true, run: () => navigation.open({screen: 'help', bindings, marks})},
		{
			keys: ['escape'],
			label: 'esc',
			isPinned: true,
			hint: escape?.hint ?? (isFirst ? 'leave' : 'back'),
			run: escape?.run ?? navigation.close,
		},
	];
	useKeys({...controls, bindings});
	return bindings;
}

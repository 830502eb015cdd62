import type {LegendItem} from '../../board/legend.js';
import {useLayer, useNextTheme, useServices} from '../contexts.js';
import type {Controls} from '../runtime/dispatcher.js';
import type {Binding} from '../runtime/keys.js';
import {useKeys} from './use-input.js';

/** What Esc does in place of closing the screen. */
export type Escape = {readonly hint?: string; readonly run: () => void};

type ScreenControls = Controls & {
	readonly escape?: Escape;
	/** For the help: the marks that this screen draws. */
	readonly marks?: readonly LegendItem[];
};

/** Takes a screen's keys with the three that end every list, and gives them all for its footer. */
export function useScreenKeys({escape, marks = [], ...controls}: ScreenControls): Binding[] {
	const {navigation} = useServices();
	const {isFirst} = useLayer();
	const bindings: Binding[] = [
		...controls.bindings,
		{keys: ['y'], hint: 'theme', help: 'dark, light, high contrast', run: useNextTheme()},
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

import {useState} from 'react';
import type {Preferences} from '../../game/progress-store.js';
import {useServices} from '../contexts.js';

/** Like `useState`, for a setting that is remembered from one run to the next. `override` replaces the saved value. */
export function usePreference<Name extends keyof Preferences>(
	name: Name,
	override?: Preferences[Name],
): [Preferences[Name], (value: Preferences[Name]) => void] {
	const {progress} = useServices().options;
	const [value, setValue] = useState(() => override ?? progress.preferences[name]);

	function setAndSave(next: Preferences[Name]): void {
		progress.prefer({[name]: next});
		setValue(next);
	}

	return [value, setAndSave];
}

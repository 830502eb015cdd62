// Checks which flags are given together. Each command lists its own conflicts and requirements in `table.ts`.

import {flagOf, spellingOf, takesValue, type FlagKey, type Flags} from './flags.js';
import {UsageError} from './usage-error.js';

/** `flag` may not be given with any of those that it `excludes`. */
export type Conflict = {
	readonly flag: FlagKey;
	readonly excludes: readonly FlagKey[];
	/** Opens the error message, where the cause is not plain from the flags' names. */
	readonly reason?: string;
	/** When they may be given together after all. */
	readonly unless?: (flags: Flags) => boolean;
};

/** None of `flags` may be given without the one that it `needs`. */
export type Requirement = {
	readonly flags: readonly FlagKey[];
	readonly needs: FlagKey;
	/** Opens the error message. */
	readonly reason: string;
};

/** `--no-json` asks for nothing, so it does not count. `--no-wrap` does. */
function isGiven(key: FlagKey, flags: Flags): boolean {
	const flag = flagOf(key);
	if (flags[key] === false) return !takesValue(flag) && flag.negation !== undefined;
	return flags[key] !== undefined;
}

export function checkConflict({flag, excludes, reason, unless}: Conflict, flags: Flags): void {
	if (!isGiven(flag, flags) || unless?.(flags)) return;
	const other = excludes.find(key => isGiven(key, flags));
	if (other === undefined) return;
	const expected = `expected ${spellingOf(flag)} or ${spellingOf(other)}, not both`;
	throw new UsageError(reason === undefined ? expected : `${reason}; ${expected}`, spellingOf(other));
}

export function checkRequirement(requirement: Requirement, flags: Flags): void {
	const {needs, reason} = requirement;
	const given = requirement.flags.find(key => isGiven(key, flags));
	if (given === undefined || isGiven(needs, flags)) return;
	const word = flags[given] === false ? `--no-${given}` : spellingOf(given);
	throw new UsageError(`${reason}; expected ${spellingOf(needs)} with ${word}`, word);
}

import type {AnyFlags} from 'meow';
import {mazeErrorOrThrow} from '../../support/errors.js';
import {checkConflict, checkRequirement} from './combinations.js';
import {flagKeys, flagOf, nameOf, takesValue, type FlagKey, type Flags, type ValueFlag} from './flags.js';
import {refuseMisspeltCommand} from './misspelt-command.js';
import {checkSpelling, expectedFlags} from './spelling.js';
import {commandNamed, defaultCommand, type Command} from './table.js';
import {UsageError} from './usage-error.js';

/** What a command line asks for. `input` is the words that are neither flags nor the command's name. */
export type CommandLine =
	| {readonly action: 'help'; readonly command: Command | undefined}
	| {readonly action: 'version'}
	| {readonly action: 'run'; readonly command: Command; readonly input: readonly string[]; readonly flags: Flags};

/** A flag as it was typed: true or false for a switch, and otherwise the text after each use of it. */
type Typed = boolean | readonly string[];

/** Reads the words that follow `amaze`. Throws a UsageError unless the command takes these flags and values together. */
export async function parseCommandLine(words: readonly string[]): Promise<CommandLine> {
	checkSpelling(words);
	const {input, typedFlags} = await splitWords(words);
	const startsWithHelp = words[0] === 'help';
	if (startsWithHelp) input.shift();
	const named = commandNamed(input[0]);
	if (named === undefined) refuseMisspeltCommand(input);
	else input.shift();
	const command = named ?? defaultCommand;

	const given = [...typedFlags].map(([name, typed]) => ({key: keyFor(command, name, typed), typed}));
	if (startsWithHelp || typedFlags.get('help') === true) return {action: 'help', command: named};
	if (typedFlags.get('version') === true) return {action: 'version'};

	const flags: Flags = Object.fromEntries(given.map(({key, typed}) => [key, valueOf(key, typed)]));
	for (const conflict of command.conflicts ?? []) checkConflict(conflict, flags);
	for (const requirement of command.requirements ?? []) checkRequirement(requirement, flags);
	return {action: 'run', command, input, flags};
}

/** Has meow part the flags from the other words. `typedFlags` has each flag that was given, by its name. */
async function splitWords(words: readonly string[]): Promise<{input: string[]; typedFlags: Map<string, Typed>}> {
	// Loading meow takes longer than solving a small maze, and most command lines have no flags.
	const mayHaveFlags = words.some(word => word.startsWith('-'));
	if (!mayHaveFlags) return {input: [...words], typedFlags: new Map()};

	const {default: meow} = await import('meow');
	const {input, flags} = meow({
		importMeta: import.meta,
		argv: words,
		pkg: {name: 'amaze'},
		flags: flagsForMeow(),
		autoHelp: false,
		autoVersion: false,
		booleanDefault: undefined,
		// This also lets a lone dash be a value, as in `--out -`.
		allowUnknownFlags: false,
	});
	const typedFlags = new Map<string, Typed>();
	for (const name of flagKeys.map(nameOf)) {
		const value: unknown = flags[camelCase(name)];
		if (typeof value === 'boolean') {
			typedFlags.set(name, value);
		} else if (Array.isArray(value) && value.length > 0) {
			const texts = value.map((text: string) => withTypedQuotes(name, text, words));
			typedFlags.set(name, texts);
		}
	}
	return {input, typedFlags};
}

function flagsForMeow(): AnyFlags {
	const flags: AnyFlags = {};
	for (const key of flagKeys) {
		flags[camelCase(nameOf(key))] = takesValue(flagOf(key)) ? {type: 'string', isMultiple: true} : {type: 'boolean'};
	}
	return {...flags, help: {type: 'boolean', shortFlag: 'h'}};
}

function camelCase(name: string): string {
	return name.replaceAll(/-(.)/g, (_match, letter: string) => letter.toUpperCase());
}

/** meow drops the outer quotes of a value that follows `=`, which would break `--run="my solver" "-v"`. */
function withTypedQuotes(name: string, text: string, words: readonly string[]): string {
	const quotedForms = [`"${text}"`, `'${text}'`];
	return quotedForms.find(quoted => words.includes(`--${name}=${quoted}`)) ?? text;
}

/** Which flag a name means for this command. Throws if the command has none of that name. */
function keyFor(command: Command, name: string, typed: Typed): FlagKey {
	const allowed: readonly FlagKey[] = [...command.flags, 'help', 'version'];
	const key = allowed.find(candidate => nameOf(candidate) === name);
	if (key !== undefined) return key;
	const word = typed === false ? `--no-${name}` : `--${name}`;
	throw new UsageError(`${word} does not go with amaze ${command.name}; ${expectedFlags(command)}`, word);
}

function valueOf(key: FlagKey, typed: Typed): unknown {
	const flag = flagOf(key);
	if (typeof typed === 'boolean' || !takesValue(flag)) return typed;
	if (flag.isRepeatable) return typed.flatMap(text => parseText(flag, nameOf(key), text));
	return parseText(flag, nameOf(key), typed.at(-1)!);
}

function parseText(flag: ValueFlag, name: string, text: string): unknown {
	try {
		return flag.parse(text, name);
	} catch (thrown) {
		throw new UsageError(mazeErrorOrThrow(thrown).message, text);
	}
}

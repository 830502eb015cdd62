import meow from 'meow';
import {listed} from '../../support/text.js';
import {describeFlag, flagTable, type FlagName, type Flags} from './flags.js';
import {UsageError} from './options.js';
import {commands, defaultCommand, type Command} from './table.js';

export type CommandLine = {readonly command: Command; readonly input: readonly string[]; readonly flags: Flags};

const flagNames = Object.keys(flagTable) as FlagName[];

const camelCase = (name: string): string => name.replace(/-./, dash => dash[1]!.toUpperCase());

export function parseCommandLine(words: readonly string[]): CommandLine {
	const {input, flags} = meow({
		importMeta: import.meta,
		argv: forParser(words),
		pkg: {name: 'amaze'},
		autoHelp: false,
		autoVersion: false,
		booleanDefault: undefined,
		// Any flag with a value may be repeated; unless it takes several, the last one counts.
		flags: Object.fromEntries(
			flagNames.map(name => [
				camelCase(name),
				describeFlag(name).value ? {type: 'string', isMultiple: true} : {type: 'boolean'},
			]),
		),
	});
	const named = commands.find(command => command.name === input[0]);
	const command = named ?? defaultCommand;
	refuseUnknownFlags(words, command);
	const values = flagNames.map((name): [string, unknown] => {
		const value: unknown = flags[camelCase(name)];
		if (!Array.isArray(value)) return [name, value];
		return [name, describeFlag(name).isMultiple && value.length > 0 ? value : value.at(-1)];
	});
	return {command, input: input.slice(named ? 1 : 0), flags: Object.fromEntries(values) as Flags};
}

/** The parser would not take a lone dash as a flag's value, and strips the quotes from a value that follows `=`. */
function forParser(words: readonly string[]): string[] {
	const takesValue = (word: string | undefined): boolean =>
		flagNames.some(name => word === `--${name}` && describeFlag(name).value);
	return words.flatMap((word, index) => {
		if (word === '-h' || (word === 'help' && index === 0)) return '--help';
		const [, flag, quoted] = /^(--[^=]+)=(["'].*)/s.exec(word) ?? [];
		if (takesValue(flag) && !words.slice(0, index).includes('--')) return [flag!, quoted!];
		if (takesValue(word) && words[index + 1] === '-') return `${word}=-`;
		return word === '-' && takesValue(words[index - 1]) ? [] : word;
	});
}

function refuseUnknownFlags(words: readonly string[], command: Command): void {
	const allowed = [...command.flags, 'help', 'version'] as const;
	const end = words.includes('--') ? words.indexOf('--') : words.length;
	for (const [index, word] of words.slice(0, end).entries()) {
		if (!/^-[^\d]/.test(word) || word === '-h') continue;
		const [, negation, name, value] = /^--(no-)?([^=]*)(=.*)?/s.exec(word) ?? [];
		const flag = allowed.find(candidate => candidate === name);
		const expectedValue = flag && describeFlag(flag).value;
		if (flag === undefined || (negation && expectedValue)) {
			const spellings = command.flags.map(each => (each === 'echo' || each === 'mouse' ? `--no-${each}` : `--${each}`));
			const isKnown = flag === undefined && flagNames.some(each => each === name);
			const fault = isKnown ? `${word} does not go with amaze ${command.name}`.trim() : `unknown flag ${word}`;
			throw new UsageError(`${fault}; expected ${listed([...spellings, '--help'], 'or')}`, word);
		}
		if (!expectedValue && value) throw new UsageError(`--${flag} takes no value; expected it alone`, word);
		if (expectedValue && !value && /^(-[^\d]|$)/.test(words[index + 1] ?? '')) {
			throw new UsageError(`${word} has no value; expected ${word} ${expectedValue}`, word);
		}
	}
}

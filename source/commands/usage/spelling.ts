// meow's own refusal of a flag says neither where it is nor what was expected, and it lets a missing value pass.
// So misspelt flags are refused here, before meow reads the command line.

import {listed} from '../../support/text.js';
import {flagKeys, flagOf, nameOf, spellingOf, takesValue} from './flags.js';
import {commandNamed, defaultCommand, type Command} from './table.js';
import {UsageError} from './usage-error.js';

/** A lone dash is standard input or output, and a dash before a digit is a negative number. */
const LOOKS_LIKE_FLAG = /^-\D/;
const LONG_FLAG = /^--(?<negation>no-)?(?<name>[^=]*)(?<value>=.*)?/s;

/** The end of a message about a flag that this command does not take. */
export function expectedFlags(command: Command): string {
	return `expected ${listed([...command.flags.map(spellingOf), '--help'], 'or')}`;
}

/** Throws a UsageError at the first flag that no command has, that lacks its value, or that has one and takes none. */
export function checkSpelling(words: readonly string[]): void {
	for (const [index, word] of words.entries()) {
		if (word === '--') return;
		if (!LOOKS_LIKE_FLAG.test(word) || word === '-h') continue;
		const fault = faultIn(word, words[index + 1] ?? '', words);
		if (fault !== undefined) throw new UsageError(fault, word);
	}
}

function faultIn(word: string, nextWord: string, words: readonly string[]): string | undefined {
	const {negation, name, value} = LONG_FLAG.exec(word)?.groups ?? {};
	const key = flagKeys.find(candidate => nameOf(candidate) === name);
	if (key === undefined) return unknownFlag(word, words);

	const flag = flagOf(key);
	if (!takesValue(flag)) return value === undefined ? undefined : `--${name} takes no value; expected it alone`;
	if (negation !== undefined) return unknownFlag(word, words);

	const isValueNext = nextWord !== '' && !LOOKS_LIKE_FLAG.test(nextWord);
	if (value !== undefined || isValueNext) return undefined;
	return `${word} has no value; expected ${word} ${flag.placeholder}`;
}

function unknownFlag(word: string, words: readonly string[]): string {
	const likelyCommand = words.map(commandNamed).find(command => command !== undefined) ?? defaultCommand;
	return `unknown flag ${word}; ${expectedFlags(likelyCommand)}`;
}

const DOUBLE_QUOTED = /"([^"]*)"/;
const SINGLE_QUOTED = /'([^']*)'/;
const BARE = /([^\s"';|&<>()]+)/;
const WORD = new RegExp(`${DOUBLE_QUOTED.source}|${SINGLE_QUOTED.source}|${BARE.source}`, 'g');

/**
 * The words of a shell command, near enough to tell which files it names. Lists and settings are split too, so
 * `java -cp .:lib/a.jar "Amaze"` gives `java`, `-cp`, `.`, `lib/a.jar` and `Amaze`.
 */
export function wordsOf(command: string): string[] {
	const words: string[] = [];
	for (const [, doubleQuoted, singleQuoted, bare] of command.matchAll(WORD)) {
		const word = doubleQuoted ?? singleQuoted ?? bare!;
		words.push(...word.split(/[:=]/));
	}
	return words.filter(word => word !== '');
}

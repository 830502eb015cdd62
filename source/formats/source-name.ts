/** How many characters of a long share code a message shows. */
const SHOWN_OF_CODE = 16;

/** Where the first share code in a text begins, or -1. */
export const indexOfCode = (text: string): number => text.search(/amaze:\d/);

/** What messages call the place that a maze came from: a file's name whole, or the beginning of a share code. */
export function sourceName(file: string): string {
	const isLongCode = indexOfCode(file) === 0 && file.length > 2 * SHOWN_OF_CODE;
	return isLongCode ? `${file.slice(0, SHOWN_OF_CODE)}...` : file;
}

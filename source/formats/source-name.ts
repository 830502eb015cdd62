/** How every share code begins. */
export const CODE_OPENING = /^amaze:\d/;
const SHOWN_OF_CODE = 16;

/** What messages call the place that a maze came from: a file's name whole, or the beginning of a share code. */
export const sourceName = (file: string): string =>
	file.length > 2 * SHOWN_OF_CODE && CODE_OPENING.test(file) ? `${file.slice(0, SHOWN_OF_CODE)}...` : file;

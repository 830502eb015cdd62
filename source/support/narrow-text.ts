/** Latin-1, arrows, lines, blocks and shapes, but none that a terminal may draw as an emoji. */
const narrow = /^[ -~\u00A1-\u00AC\u00AE-\u00FF•…←-↕∞─-◼★☆]*$/;

/** Whether every character is a glyph of its own, one cell wide. All of the program's own words are. */
export const isNarrow = (text: string): boolean => narrow.test(text);

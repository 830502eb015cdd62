/** In the order up, down, left, right. */
const byHeading = ['^↑⇧⇑▲△▴⬆⭡↥⇡🡑🡡👆', 'v↓⇩⇓▼▽▾⬇⭣↧⇣🡓🡣👇', '<←⇦⇐◄◀◁◂⬅⭠↤⇠⟵⟸🡐🡠👈', '>→⇨⇒►▶▷▸➡⭢↦⇢⟶⟹🡒🡢👉➔➜➝➞➤⮕'];

/** Unicode's blocks of arrows, and the arrows among its dingbats. */
const anyArrow = /[\u2190-\u21FF\u27F0-\u27FF\u2900-\u297F\u2794-\u27BE\u2B00-\u2B11\u2B30-\u2BB9\u{1F800}-\u{1F8FF}]/u;

/** 0 to 3 for up, down, left and right; 'unknown' for any other arrow; undefined for what is no arrow. */
export function headingOf(symbol: string): number | 'unknown' | undefined {
	const heading = byHeading.findIndex(arrows => Array.from(arrows).includes(symbol));
	if (heading >= 0) return heading;
	return anyArrow.test(symbol) ? 'unknown' : undefined;
}

export type Heading = 'up' | 'down' | 'left' | 'right';

const arrows: Readonly<Record<Heading, string>> = {
	up: '^↑⇧⇑▲△▴⬆⭡↥⇡🡑🡡👆',
	down: 'v↓⇩⇓▼▽▾⬇⭣↧⇣🡓🡣👇',
	left: '<←⇦⇐◄◀◁◂⬅⭠↤⇠⟵⟸🡐🡠👈',
	right: '>→⇨⇒►▶▷▸➡⭢↦⇢⟶⟹🡒🡢👉➔➜➝➞➤⮕',
};
const headings: readonly Heading[] = ['up', 'down', 'left', 'right'];

/** Unicode's blocks of arrows, and the arrows among its dingbats. */
const anyArrow = /[\u2190-\u21FF\u27F0-\u27FF\u2900-\u297F\u2794-\u27BE\u2B00-\u2B11\u2B30-\u2BB9\u{1F800}-\u{1F8FF}]/u;

/** Which way an arrow points: 'unknown' for one that is not listed here, and undefined for what is no arrow. */
export function headingOf(symbol: string): Heading | 'unknown' | undefined {
	const heading = headings.find(each => Array.from(arrows[each]).includes(symbol));
	if (heading) return heading;
	return anyArrow.test(symbol) ? 'unknown' : undefined;
}

import {Box} from 'ink';
import type {ReactElement} from 'react';
import {tones} from '../../render/theme.js';
import {Line} from './line.js';

export type KeyHint = {readonly label: string; readonly hint: string; readonly isPinned: boolean};
export type KeyBarProps = {readonly hints: readonly KeyHint[]; readonly rows: number; readonly width: number};

function intoLines(hints: readonly KeyHint[], width: number): KeyHint[][] {
	const lines: KeyHint[][] = [];
	let used = Infinity;
	for (const hint of hints) {
		const length = hint.label.length + 1 + hint.hint.length;
		if (used + length > width) {
			lines.push([]);
			used = 0;
		}
		lines.at(-1)!.push(hint);
		used += length + 2;
	}
	return lines;
}

/** The keys that apply now: as many as fit, in the order given. */
export function KeyBar({hints, rows, width}: KeyBarProps): ReactElement {
	const shown = [...hints];
	while (shown.length > 1 && intoLines(shown, width).length > rows) {
		shown.splice(
			Math.max(
				0,
				shown.findLastIndex(({isPinned}) => !isPinned),
			),
			1,
		);
	}
	return (
		<Box flexDirection="column">
			{intoLines(shown, width).map((line, row) => (
				<Line
					key={row}
					spans={line.flatMap(({label, hint}, index) => [
						{text: index > 0 ? `  ${label}` : label, bold: true},
						{text: ` ${hint}`, colour: tones.muted},
					])}
				/>
			))}
		</Box>
	);
}

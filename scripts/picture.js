// npm run picture: plays the built app in a real pseudo-terminal and draws its screen as docs/picture.svg.
import {mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {ensureBuilt, root} from './project.js';

ensureBuilt();
const {keys, openTerminal} = await import('../test/support/pty.js');

const [COLS, ROWS] = [80, 24];
const [WIDTH, HEIGHT, MARGIN] = [9, 18, 12];
const [PAPER, INK] = ['#14161b', '#d8dee9'];

const colour = (value, fallback) => (value < 0 ? fallback : `#${value.toString(16).padStart(6, '0')}`);

function cellsOf({terminal}, row) {
	const line = terminal.buffer.active.getLine(row);
	return Array.from({length: COLS}, (_, col) => {
		const cell = line.getCell(col);
		const colours = [colour(cell.getFgColor(), INK), colour(cell.getBgColor(), PAPER)];
		const [ink, paper] = cell.isInverse() ? colours.toReversed() : colours;
		const glyph = cell.getChars().trim();
		// Blocks become rectangles, since fonts leave gaps between them.
		return {
			glyph: glyph.replace(/[█▄]/, ''),
			ink,
			bold: cell.isBold(),
			upper: glyph === '█' ? ink : paper,
			lower: /[█▄]/.test(glyph) ? ink : paper,
		};
	});
}

/** Neighbouring cells with the same key, as [first column, cells]. */
function runs(cells, keyOf) {
	const found = [];
	for (const [col, cell] of cells.entries()) {
		if (col === 0 || keyOf(cell) !== keyOf(cells[col - 1])) found.push([col, []]);
		found.at(-1)[1].push(cell);
	}
	return found;
}

function drawRow(cells, row) {
	const fills = ['upper', 'lower'].flatMap((half, index) =>
		runs(cells, cell => cell[half])
			.filter(([, [cell]]) => cell[half] !== PAPER)
			.map(
				([col, run]) =>
					`<path fill="${run[0][half]}" d="M${col * WIDTH} ${(row + index / 2) * HEIGHT}h${run.length * WIDTH}v${HEIGHT / 2}H${col * WIDTH}z"/>`,
			),
	);
	const words = runs(cells, ({glyph, ink, bold}) => glyph && ink + bold)
		.filter(([, [cell]]) => cell.glyph)
		.map(([col, run]) => {
			const text = run.map(({glyph}) => glyph.replace(/[&<>]/, sign => `&#${sign.codePointAt(0)};`)).join('');
			const x = run.map((_, index) => (col + index) * WIDTH).join(' ');
			return `<text x="${x}" y="${row * HEIGHT + 14}" fill="${run[0].ink}"${run[0].bold ? ' font-weight="bold"' : ''}>${text}</text>`;
		});
	return [...fills, ...words].join('');
}

const folder = mkdtempSync(join(tmpdir(), 'amaze-picture-'));
const session = openTerminal(process.execPath, ['dist/cli.js', 'mazes/welcome.txt'], {
	cols: COLS,
	rows: ROWS,
	cwd: root,
	env: {XDG_STATE_HOME: folder},
});
await session.until('Par 67');
session.send(`q${keys.end}`);
await session.until('Solution takes');
await session.until('esc close');
const rows = Array.from({length: ROWS}, (_, row) => drawRow(cellsOf(session, row), row));
session.send(keys.ctrlC);
await session.exited();
rmSync(folder, {recursive: true});

const [width, height] = [COLS * WIDTH + 2 * MARGIN, ROWS * HEIGHT + 2 * MARGIN];
writeFileSync(
	join(root, 'docs', 'picture.svg'),
	`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15">
<rect width="100%" height="100%" rx="8" fill="${PAPER}"/>
<g transform="translate(${MARGIN} ${MARGIN})" shape-rendering="crispEdges">
${rows.join('\n')}
</g>
</svg>
`,
);

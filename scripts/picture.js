// npm run picture: plays the built app in a real pseudo-terminal and films its screen as docs/picture.svg.
import {mkdtempSync, rmSync, writeFileSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {ensureBuilt, root} from './project.js';

ensureBuilt();
const {keys, openTerminal} = await import('../test/helpers/pty.js');

const [COLS, ROWS] = [100, 28];
const [WIDTH, HEIGHT, MARGIN] = [9, 18, 12];
const [PAPER, INK] = ['#0e0f12', '#e3e8f2'];

const [STEP_SECONDS, END_SECONDS] = [0.22, 3];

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

/** The SVG elements of one line: its backgrounds, then its words. */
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
	return [...fills, ...words];
}

async function film() {
	const folder = mkdtempSync(join(tmpdir(), 'amaze-picture-'));
	const session = openTerminal(process.execPath, ['dist/cli.js', 'mazes/levels/40-ratchet.txt', '--theme', 'dark'], {
		cols: COLS,
		rows: ROWS,
		cwd: root,
		env: {XDG_STATE_HOME: folder},
	});
	const steps = Number(/Par (\d+)/.exec(await session.until(() => /Par \d/.test(session.text())))[1]);
	const frames = [];
	for (let step = 0; step <= steps; step++) {
		session.send(step === 0 ? `q${keys.home}` : '.');
		await session.until(step < steps ? `step ${step}/` : 'replay');
		// A frame is written from the top down, and may come in pieces.
		await new Promise(resolve => setTimeout(resolve, 100));
		await session.until('esc close');
		frames.push(new Set(Array.from({length: ROWS}, (_, row) => drawRow(cellsOf(session, row), row)).flat()));
	}
	session.send(keys.ctrlC);
	await session.exited();
	rmSync(folder, {recursive: true});
	return frames;
}

/** Each element is drawn once, in a group with those that come and go with it. A still viewer shows the last frame. */
function animated(frames, tag) {
	const seconds = (frames.length - 1) * STEP_SECONDS + END_SECONDS;
	const groups = new Map();
	for (const element of new Set(frames.flatMap(frame => [...frame]))) {
		const presence = frames.map(frame => Number(frame.has(element))).join('');
		if (element.startsWith(`<${tag}`)) groups.set(presence, (groups.get(presence) ?? '') + element);
	}
	return [...groups].map(([presence, elements]) => {
		const spells = [...presence.matchAll(/0+|1+/g)];
		const times = spells.map(({index}) => Number(((index * STEP_SECONDS) / seconds).toFixed(4)));
		const animation = `<animate attributeName="opacity" calcMode="discrete" dur="${seconds.toFixed(2)}s" repeatCount="indefinite" values="${spells.map(([spell]) => spell[0]).join(';')}" keyTimes="${times.join(';')}"/>`;
		return `<g opacity="${presence.at(-1)}">${spells.length > 1 ? animation : ''}${elements}</g>`;
	});
}

const frames = await film();
const [width, height] = [COLS * WIDTH + 2 * MARGIN, ROWS * HEIGHT + 2 * MARGIN];
writeFileSync(
	join(root, 'docs', 'picture.svg'),
	`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15">
<rect width="100%" height="100%" rx="8" fill="${PAPER}"/>
<g transform="translate(${MARGIN} ${MARGIN})" shape-rendering="crispEdges">
${[...animated(frames, 'path'), ...animated(frames, 'text')].join('\n')}
</g>
</svg>
`,
);

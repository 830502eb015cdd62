// Turns the screens of a terminal emulator into one animated SVG.

// In pixels.
const CELL_WIDTH = 10;
const CELL_HEIGHT = 20;
const BASELINE = 15;
const MARGIN = 12;

const BACKGROUND = '#08090d';
const FOREGROUND = '#e3e8f2';
const LAST_FRAME_SECONDS = 3;

/** The quarters that each block fills: upper left, upper right, lower left and lower right. */
const BLOCKS = {
	'▘': '1000',
	'▝': '0100',
	'▖': '0010',
	'▗': '0001',
	'▀': '1100',
	'▄': '0011',
	'▌': '1010',
	'▐': '0101',
	'▚': '1001',
	'▞': '0110',
	'▛': '1110',
	'▜': '1101',
	'▙': '1011',
	'▟': '0111',
	'█': '1111',
};
const NO_BLOCK = '0000';

/** What a terminal shows now, as a set of SVG elements. */
export function frameOf(terminal) {
	const elements = [];
	for (let row = 0; row < terminal.rows; row++) {
		const line = terminal.buffer.active.getLine(row);
		const cells = Array.from({length: terminal.cols}, (_, col) => lookOf(line.getCell(col)));
		const top = row * CELL_HEIGHT;
		const upperQuarters = cells.flatMap(cell => cell.upper);
		const lowerQuarters = cells.flatMap(cell => cell.lower);
		elements.push(...fills(upperQuarters, top), ...fills(lowerQuarters, top + CELL_HEIGHT / 2), ...texts(cells, top));
	}
	return new Set(elements);
}

/** The frames one after another, for ever. A viewer that cannot animate shows the last. */
export function animatedSvg(frames, {cols, rows}, frameSeconds) {
	const width = cols * CELL_WIDTH + 2 * MARGIN;
	const height = rows * CELL_HEIGHT + 2 * MARGIN;
	// Text comes last, so that it lies on top.
	const groups = ['path', 'text'].flatMap(tag => animatedGroups(frames, tag, frameSeconds));
	return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16">
<rect width="100%" height="100%" rx="8" fill="${BACKGROUND}"/>
<g transform="translate(${MARGIN} ${MARGIN})" shape-rendering="crispEdges">
${groups.join('\n')}
</g>
</svg>
`;
}

/** The emulator gives a negative number for the default colour. */
function hexColour(value, fallback) {
	return value < 0 ? fallback : `#${value.toString(16).padStart(6, '0')}`;
}

/** A cell's character, and the colours of its two upper and two lower quarters. Blocks become colour, since fonts leave gaps. */
function lookOf(cell) {
	const foreground = hexColour(cell.getFgColor(), FOREGROUND);
	const background = hexColour(cell.getBgColor(), BACKGROUND);
	const ink = cell.isInverse() ? background : foreground;
	const paper = cell.isInverse() ? foreground : background;
	const character = cell.getChars().trim();
	const block = BLOCKS[character];
	const quarters = Array.from(block ?? NO_BLOCK, digit => (digit === '1' ? ink : paper));
	const glyph = block === undefined ? character : '';
	return {glyph, ink, isBold: cell.isBold(), upper: quarters.slice(0, 2), lower: quarters.slice(2)};
}

/** Splits a row into runs of neighbouring cells that have the same key. */
function runsOf(cells, keyOf) {
	const runs = [];
	for (const [col, cell] of cells.entries()) {
		const key = keyOf(cell);
		if (key !== runs.at(-1)?.key) runs.push({key, firstCol: col, cells: []});
		runs.at(-1).cells.push(cell);
	}
	return runs;
}

/** Rectangles for half a row, given as the colour of each quarter of a cell. */
function fills(colours, top) {
	const quarterWidth = CELL_WIDTH / 2;
	const runs = runsOf(colours, colour => colour).filter(run => run.key !== BACKGROUND);
	return runs.map(run => {
		const left = run.firstCol * quarterWidth;
		const width = run.cells.length * quarterWidth;
		return `<path fill="${run.key}" d="M${left} ${top}h${width}v${CELL_HEIGHT / 2}H${left}z"/>`;
	});
}

/** A row's words. Each character is given its place, so that any font keeps to the grid. */
function texts(cells, top) {
	const styleOf = ({glyph, ink, isBold}) => (glyph === '' ? 'blank' : `${ink} ${isBold}`);
	const runs = runsOf(cells, styleOf).filter(run => run.key !== 'blank');
	return runs.map(run => {
		const {ink, isBold} = run.cells[0];
		const text = run.cells.map(({glyph}) => escapeXml(glyph)).join('');
		const lefts = run.cells.map((_, index) => (run.firstCol + index) * CELL_WIDTH);
		const weight = isBold ? ' font-weight="bold"' : '';
		return `<text x="${lefts.join(' ')}" y="${top + BASELINE}" fill="${ink}"${weight}>${text}</text>`;
	});
}

function escapeXml(text) {
	return text.replaceAll(/[&<>]/g, sign => `&#${sign.codePointAt(0)};`);
}

/**
 * Each element with this tag is drawn once, in a group with those that come and go with it. A group's `presence` has a
 * digit for each frame: "0011" is absent from the first two frames, and shown in the last two.
 */
function animatedGroups(frames, tag, frameSeconds) {
	const allElements = new Set(frames.flatMap(frame => [...frame]));
	const elementsByPresence = new Map();
	for (const element of allElements) {
		if (!element.startsWith(`<${tag}`)) continue;
		const presence = frames.map(frame => (frame.has(element) ? '1' : '0')).join('');
		elementsByPresence.set(presence, (elementsByPresence.get(presence) ?? '') + element);
	}
	return [...elementsByPresence].map(
		([presence, elements]) => `<g opacity="${presence.at(-1)}">${animationOf(presence, frameSeconds)}${elements}</g>`,
	);
}

/** Switches a group on and off. One that is in every frame needs no animation. */
function animationOf(presence, frameSeconds) {
	const stretches = [...presence.matchAll(/0+|1+/g)];
	if (stretches.length === 1) return '';
	const seconds = (presence.length - 1) * frameSeconds + LAST_FRAME_SECONDS;
	const opacities = stretches.map(({index}) => presence[index]);
	const startTimes = stretches.map(({index}) => Number(((index * frameSeconds) / seconds).toFixed(4)));
	return `<animate attributeName="opacity" calcMode="discrete" dur="${seconds.toFixed(2)}s" repeatCount="indefinite" values="${opacities.join(';')}" keyTimes="${startTimes.join(';')}"/>`;
}

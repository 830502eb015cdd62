import {Cell} from '../maze/rooms.js';
import {plural} from '../support/text.js';
import type {Content, Format} from './format.js';
import {blankSymbols, Tally, translate} from './sheet.js';
import {aboveFooter} from './surroundings.js';
import {Body} from './text/body.js';

export const movingAi: Format = {
	title: 'a Moving AI map',
	ends: {},
	beginsAt: (line, source, end) =>
		/^(type\s+\w+|(height|width)\s+\d+)$/i.test(line.head) &&
		(/octile/i.test(line.head) || /^(height|width)\s/i.test(source.lineAfter(line, end)?.head ?? '')),
	read(content) {
		const {rows, cols, start} = readPreface(content);
		const span = aboveFooter({...content, start});
		const body = new Body(content.source, span);
		const symbols = blankSymbols(body, rows * cols);
		const lines = body.lines();
		const inked = lines.inked();
		const tally = new Tally();
		for (const [row, line] of inked.entries()) {
			const [first, length] = [lines.inkStarts.at(line), lines.inkLength(line)];
			if (row === rows) throw body.error(first, `this is a row too many; expected ${rows}, as the height says`);
			if (length !== cols) {
				const message = `this row has ${plural(length, 'room')}; expected ${cols}, as the width says`;
				throw body.error(first + Math.min(length, cols), message);
			}
			symbols.set(body.bytes.subarray(first, first + cols), row * cols);
			for (let offset = first; offset < first + cols; offset++) tally.add(body.bytes[offset]!, offset);
		}
		if (inked.length < rows) {
			const last = inked.length > 0 ? lines.inkEnds.at(inked.at(-1)!) : 0;
			throw body.error(last, `the map ends after ${plural(inked.length, 'row')}; expected ${rows}, as the height says`);
		}
		const draft = translate(
			content,
			{rows, cols, floors: 1, body, symbols, tally, end: span.end},
			[
				['.GSgs', Cell.empty],
				['@OTWotw', Cell.wall],
			],
			quoted => `${quoted} is not terrain; expected . G or S for ground, or @ O T or W for what is blocked`,
		);
		const notes = [
			...(tally.has('GSgs') ? ['G and S are ground'] : []),
			...(tally.has('Ww') ? ['water (W) is blocked, even from other water'] : []),
		];
		return {...draft, format: 'movingai', notes};
	},
};

/** The lines down to `map`, and the offset after them. */
function readPreface({source, start, end}: Content): {rows: number; cols: number; start: number} {
	const size: {height?: number; width?: number} = {};
	let line = source.lineFrom(start, end)!;
	for (let count = 0; !/^map$/i.test(line.head); count++) {
		const [, name, value] = /^(height|width)\s+(0*[1-9]\d{0,9})$/.exec(line.head.toLowerCase()) ?? [];
		const next = source.lineAfter(line, end);
		if (name === 'height' || name === 'width') size[name] = Number(value);
		if (next === undefined || count === 3 || (name === undefined && !/^type\s/i.test(line.head))) {
			throw source.error(
				line.start,
				'the map does not open rightly; expected type, height N, width N and map, a line each',
			);
		}
		line = next;
	}
	if (size.height && size.width) return {rows: size.height, cols: size.width, start: source.lineEnd(line.start)};
	throw source.error(line.start, `the map has no size; expected ${size.height ? 'width' : 'height'} N above this line`);
}

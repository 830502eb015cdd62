import {Cell, cellOf, roomTypes, symbolOf} from '../maze/rooms.js';
import type {Content, Draft, Format} from './format.js';
import {GridLayout} from './grid-layout.js';
import {aliases, EXPECTED_ROOM, MARKED_GRID} from './room-symbols.js';
import {endLetters, translate, type Legend, type Tally} from './sheet.js';
import {specialRoomNotes} from './special-rooms.js';
import {BLOCK} from './text/body.js';
import {isProse} from './text/prose.js';

const SOLID = `#%${String.fromCodePoint(BLOCK)}`;

/** What is left when no other format claims a file. */
export const plainGrid: Format = {
	title: 'a plain grid',
	ends: {start: 'an S or A', goal: 'a G, E, F or B'},
	read(content) {
		const layout = new GridLayout(content, {walls: `${SOLID}*`, dotsAreFloor: true});
		const {tally} = layout;
		const hasElevators = tally.has('Ee') && tally.has('GgFf');
		const sheet = layout.sheet(hasElevators || tally.has('123456789') ? 'if likely' : 'never');
		const ends = endLetters(tally, sheet.floors > 1 ? ['Gg', 'Ff', 'Bb'] : undefined);
		const stars = starMeaning(tally, content.isNamed);
		const hasOwnWalls = tally.has(`${SOLID}*`);
		const legend: Legend = [
			[SOLID + (stars.isWall ? '*' : '') + (content.isNamed && !hasOwnWalls ? 'Xx' : ''), Cell.wall],
			...ends.legend,
			...nativeLegend(),
		];
		const draft = translate(content, sheet, legend, (quoted, offset) =>
			unknownRoom(quoted, hasOwnWalls, content.source.headAt(offset)),
		);
		const isLoneElevator = sheet.floors === 1 && tally.has('Ee') && tally.has('GgFf');
		const endNotes = ends.notes.map(note => note.replace('E is the goal', '$& (--format native: an elevator)'));
		const notes = [...endNotes, ...stars.notes, ...(isLoneElevator ? ['E is an elevator, not a goal (--goal)'] : [])];
		return {...draft, format: 'grid', notes: [...notes, ...specialRoomNotes(tally, legend), ...layout.notes]};
	},
};

/** A grid with no header that the user says is native: every symbol has its native meaning. */
export function readHeaderless(content: Content): Draft {
	const layout = new GridLayout({...content, isNamed: false}, {walls: '#', dotsAreFloor: true});
	const sheet = layout.sheet('if alike');
	const legend: Legend = [[layout.tally.has('Gg') ? '' : 'Ff', Cell.goal], ...nativeLegend()];
	const draft = translate(content, sheet, legend, quoted =>
		quoted === '"X"' ? MARKED_GRID : `${quoted} is not a room; ${EXPECTED_ROOM}`,
	);
	return {...draft, format: 'native', notes: ['no header: the size is that of the grid', ...layout.notes]};
}

function unknownRoom(quoted: string, hasOwnWalls: boolean, rest: string): string {
	if (!hasOwnWalls && /^x(\s?x|\s|s.?x)/i.test(rest)) {
		return `${quoted} is not a room; --format grid reads X as a wall (if X marks a way, amaze check takes the report)`;
	}
	if (quoted === '"X"') return hasOwnWalls ? MARKED_GRID : `${MARKED_GRID}; --format grid reads X as a wall`;
	if (/^"[ABF]"$/.test(quoted))
		return `${quoted} is an end only where no other letter is; expected S and G, or . for floor`;
	const fault = `${quoted} is not a room of a plain grid; expected # * or █ for a wall, . or a space, S, and G E or F`;
	if (/^"[+|]"$/.test(quoted)) return `${fault} (a wall drawing has nothing outside its border)`;
	if (/[a-z]{3}/.test(rest) && isProse(rest)) return `${fault} (a remark goes on a line of its own)`;
	return quoted === '"P"' ? `${fault} (--format pacman reads P as the start)` : fault;
}

/** `*` is a wall in a grid that has no other, and a gate among `#` walls or beside a switch. */
function starMeaning(tally: Tally, isNamed: boolean): {isWall: boolean; notes: string[]} {
	const hasSwitches = tally.has('Zz@');
	if (!tally.has('*') || hasSwitches) return {isWall: false, notes: []};
	if (isNamed) return {isWall: true, notes: []};
	if (tally.has(SOLID)) return {isWall: false, notes: ['* is an open gate (--format grid: a wall)']};
	return {isWall: true, notes: ['* is a wall (--format native: a gate)']};
}

function nativeLegend(): Legend {
	const symbols = roomTypes.flatMap(type => type.symbols.split(''));
	const otherSpellings = [...aliases].filter(([symbol]) => !'Ff'.includes(symbolOf(symbol)));
	return [
		[' ', Cell.empty],
		...symbols.map(symbol => [symbol, cellOf(symbol)] as const),
		...otherSpellings.map(([symbol, cell]) => [symbolOf(symbol), cell] as const),
	];
}

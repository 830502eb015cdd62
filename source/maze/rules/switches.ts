import {cellOf} from '../cells.js';
import {Action} from '../moves.js';
import {countingHint, type Now, type Refusal, type RoomType, type Rule, type WorldPart} from './rule.js';
import {box, inked, oval, pair, polygon} from './shapes.js';

export const SWITCH = cellOf('Z');
export const OPEN_GATE = cellOf('*');
export const SHUT_GATE = cellOf('@');

const shut: Refusal = {name: 'gate', words: 'gate: shut until a switch is entered', brief: 'gate shut'};

/** A handle, its knob and its base. */
const lever = [
	inked('half', polygon([0.38, 0.85], [0.56, 0.85], [0.82, 0.25], [0.64, 0.2])),
	oval(0.74, 0.18, 0.19),
	polygon([0.1, 1], [0.2, 0.72], [0.8, 0.72], [0.9, 1]),
];
const bars = [inked('half', box(0, 0.24, 1, 0.5)), box(0.42, 0, 0.58, 1), ...pair(box(0.02, 0, 0.18, 1))];
const gatePosts = [...pair(box(0, 0, 0.2, 0.2)), ...pair(box(0, 0.8, 0.2, 1))];

/** 1 while the gates are the other way round from how they began. */
const flipped: WorldPart = {
	name: 'gates',
	values: (_maze, census) => (census.has(gateSwitch) && census.has(gate) ? [0, 1] : [0]),
	inWords: value => `gates ${value ? 'flipped' : 'as at first'}`,
	inBrief: value => (value ? 'flip' : '-'),
	tag: value => (value ? 'flipped' : ''),
	toJson: value => ({flipped: value === 1}),
};

function isGateShut(cell: number, now: Now): boolean {
	const isFlipped = now.valueIn(flipped) === 1;
	return isFlipped ? cell === OPEN_GATE : cell === SHUT_GATE;
}

export const gateSwitch: RoomType = {
	symbols: 'Z',
	name: 'switch',
	help: 'Each entry flips every gate.',
	detail: ' flips gates',
	takesMark: false,
	does: {afterEntry: (_cell, value, action) => (action === Action.wait ? value : 1 - value)},
	look: () => ({hue: 'violet', shapes: lever, label: 'Z', labelX: 0.3, glyph: 'Z', textStyle: 'badge'}),
};

export const gate: RoomType = {
	symbols: '*@',
	name: 'gate',
	help: 'Opened and shut by switches.',
	detail: ' shut, open',
	printedAs: '* (open at first) and @ (shut)',
	takesMark: true,
	does: {shuts: (cell, now) => (isGateShut(cell, now) ? shut : undefined)},
	look: ({isShut}) =>
		isShut
			? {hue: 'violet', shapes: bars, glyph: '╬', textStyle: 'pattern'}
			: {hue: 'violet', shapes: gatePosts, glyph: '[]', wide: '[ ]'},
};

/** Entering any switch opens every shut gate, and shuts every open one. */
export const switches = {
	name: 'switches',
	alias: 'gates',
	rooms: [gateSwitch, gate],
	part: flipped,
	inFull:
		'Z is a switch, and * and @ are gates. At first * is open and @ is shut. Each entry into a switch flips every gate; waiting on one flips nothing. A shut gate cannot be entered.',
	changes: 'the gates',
	problems(_maze, census) {
		if (census.has(gate) && !census.has(gateSwitch)) return ['gates but no switch'];
		if (census.has(gateSwitch) && !census.has(gate)) return ['a switch but no gates'];
		return [];
	},
	hint: countingHint(
		'flips the gates',
		({to, move}, _step, {maze}) => maze.cells[to.room] === SWITCH && move.action !== Action.wait,
	),
} as const satisfies Rule;

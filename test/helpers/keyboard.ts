import {keys} from './pty.js';

const named = {
	...keys,
	space: ' ',
	enter: '\r',
	tab: '\t',
	backspace: '\u007F',
	'shift+tab': keys.shiftTab,
	'shift+right': keys.shiftRight,
	'shift+down': '\u001B[1;2B',
	'ctrl+c': keys.ctrlC,
};

/** What a terminal sends for a key, by the name that bindings use. */
export const bytesOf = name => named[name] ?? name;

const report = (code, x, y, end = 'M') => `\u001B[<${code};${x + 1};${y + 1}${end}`;

export const mouse = {
	press: (x, y) => report(0, x, y),
	drag: (x, y) => report(32, x, y),
	release: (x, y) => report(0, x, y, 'm'),
	click: (x, y) => report(0, x, y) + report(0, x, y, 'm'),
	wheelUp: (x, y) => report(64, x, y),
	wheelDown: (x, y) => report(65, x, y),
	ctrlWheelUp: (x, y) => report(80, x, y),
};

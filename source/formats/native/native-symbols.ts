// The symbols of a native file. They come from the rules, so a new rule's symbols are read without a change here.
import {roomTypes} from '../../maze/rooms.js';

export const nativeSymbols = roomTypes.flatMap(({symbols}) => symbols.split(''));

/** Other spellings of the native rooms, each with the symbol that it stands for. */
export const aliases: ReadonlyMap<string, string> = new Map(
	Object.entries({s: 'S', g: 'G', F: 'G', f: 'G', V: 'v', e: 'E', d: 'D', z: 'Z', c: 'C'}),
);

const escapedSymbols = nativeSymbols.join('').replaceAll(/\W/g, String.raw`\$&`);
const onlyRooms = new RegExp(`^[${escapedSymbols}]+$`);

/** Whether a text is one or more native symbols, and nothing else. */
export const isRooms = (text: string): boolean => onlyRooms.test(text);

/** Whether a symbol is a native one, or another spelling of one. */
export const isNativeSpelling = (symbol: string): boolean => nativeSymbols.includes(symbol) || aliases.has(symbol);

import {roomTypes} from '../../maze/rooms.js';

export const nativeSymbols = roomTypes.flatMap(({symbols}) => symbols.split(''));

/** Other spellings of the native rooms, which can mean nothing else. */
export const aliases = ['sS', 'gG', 'FG', 'fG', 'Vv', 'eE', 'dD', 'zZ', 'cC'];

/** The native symbols, as they stand between the brackets of a pattern. */
export const ROOMS = nativeSymbols.join('').replaceAll(/\W/g, String.raw`\$&`);

const rooms = new RegExp(`^[${ROOMS}]+$`);

export const isRooms = (text: string): boolean => rooms.test(text);

/** One entry drives the key itself, the footer and the help. */
export type Binding = {
	/** Names as in `keyName`: a character, or such as `up`, `shift+tab`, `ctrl+s`. */
	readonly keys: readonly string[];
	/** How the keys are shown; the keys themselves by default. */
	readonly label?: string;
	/** A word or two for the footer. Without it the key is only in the help. */
	readonly hint?: string;
	/** Stays in the footer when there is no space for every hint. */
	readonly isPinned?: boolean;
	/** Without it the key is left out of the help. */
	readonly help?: string;
	/** The heading that it stands under in the help. */
	readonly group?: string;
	/** It opened what is on show, so the footer marks it. */
	readonly isOn?: boolean;
	/** False while the key does nothing. */
	readonly when?: boolean;
	/** It acts on plain state alone and at once, so a run of such keys needs no render between them. */
	readonly isBatched?: boolean;
	/** `index` says which of the keys it was. */
	run(index: number): void;
};

/**
 * One line of a screen's table of keys. The same line makes an entry in the footer and in the help.
 *
 *     {commands: {undo: ['u', 'backspace'], redo: ['U']}, label: 'u', hint: 'undo', help: 'undo; U redoes'}
 */
export type KeyLine<Command extends string> = Omit<Binding, 'keys' | 'run'> & {
	/** The keys of each command. */
	readonly commands: Readonly<Partial<Record<Command, readonly string[]>>>;
};

/** What each command does. A handler is told which of its keys was pressed. */
export type Handlers<Command extends string> = Readonly<Record<Command, (key: string) => void>>;

export function bindKeys<Command extends string>(
	lines: ReadonlyArray<KeyLine<Command>>,
	handlers: Handlers<Command>,
): Binding[] {
	return lines.map(({commands, ...look}) => {
		const names = Object.keys(commands) as Command[];
		const keys = names.flatMap(name => commands[name]!);
		function run(index: number): void {
			const key = keys[index]!;
			const command = names.find(name => commands[name]!.includes(key))!;
			handlers[command](key);
		}
		return {...look, keys, run};
	});
}

/** The Russian layout, with the Ukrainian and Belarusian letters that differ, over the same keys in the English one. */
const CYRILLIC = 'йцукенгшщзхъфывапролджэячсмитьбюіїєўЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮІЇЄЎ';
const LATIN = `qwertyuiop[]asdfghjkl;'zxcvbnm,.s]'oQWERTYUIOP{}ASDFGHJKL:"ZXCVBNM<>S}"O`;

/**
 * A Cyrillic letter acts as the key in its place. A capital with no meaning of its own acts as its small letter, so
 * that Caps Lock does no harm.
 */
export function bindingFor(
	bindings: readonly Binding[],
	pressed: string,
): {binding: Binding; index: number} | undefined {
	const latin = (pressed.length === 1 && LATIN[CYRILLIC.indexOf(pressed)]) || pressed;
	const key = bindings.some(({keys}) => keys.includes(latin)) ? latin : latin.toLowerCase();
	const binding = bindings.find(({keys, when}) => when !== false && keys.includes(key));
	return binding && {binding, index: binding.keys.indexOf(key)};
}

export const isInFooter = ({hint, when}: Binding): boolean => Boolean(hint) && when !== false;

export const labelOf = ({keys, label}: Binding): string => label ?? keys.join(' ');

/** In the order of the four directions. */
export const arrowKeys = ['up', 'down', 'left', 'right'];
export const viKeys = ['k', 'j', 'h', 'l'];
export const numberPadKeys = ['8', '2', '4', '6'];
export const capitalViKeys = ['K', 'J', 'H', 'L'];
export const shiftArrowKeys = arrowKeys.map(key => `shift+${key}`);
export const ARROWS = '←↑↓→';

/** The change in row and column for the key at `index` of a list that goes through the four directions in turn. */
export function offsetOf(index: number): [rows: number, cols: number] {
	const sign = index % 2 === 0 ? -1 : 1;
	return index % 4 < 2 ? [sign, 0] : [0, sign];
}

/** Whether a key is a character that can be typed into text. */
export const isCharacter = (key: string): boolean => /^\P{C}$/u.test(key);

/** Puts some keys under one heading of the help. */
export function under<Line>(group: string, lines: readonly Line[]): Line[] {
	return lines.map(line => ({group, ...line}));
}

/** A key's label, for a screen reader. */
export const spokenLabel = (binding: Binding): string =>
	labelOf(binding)
		.replace('shift-→', 'shift with an arrow')
		.replace(/[←↑↓→]+/, 'arrows');

// A screen has a table that says which keys name which command, and a handler for each command. `bindKeys` joins the two.

/** How some keys are offered in the footer and the help, and when they work. */
type KeyOffer = {
	/** How the keys are shown; the keys themselves by default. */
	readonly label?: string;
	/** A word or two for the footer. Without it the keys are only in the help. */
	readonly hint?: string;
	/** Stays in the footer when there is no space for every hint. */
	readonly isPinned?: boolean;
	/** Without it the keys are left out of the help. */
	readonly help?: string;
	/** The heading that they stand under in the help. */
	readonly group?: string;
	/** They opened what is on show, so the footer marks them. */
	readonly isOn?: boolean;
	/** False while they do nothing. */
	readonly when?: boolean;
	/** Their handlers only dispatch to a reducer, so a run of such keys needs no render between them. */
	readonly isBatched?: boolean;
};

/**
 * One line of a screen's table of keys. Keys are named as in `key-names.ts`.
 *
 *     {commands: {undo: ['u', 'backspace'], redo: ['U']}, label: 'u', hint: 'undo', help: 'undo; U redoes'}
 */
export type KeyLine<Command extends string> = KeyOffer & {
	readonly commands: Readonly<Partial<Record<Command, readonly string[]>>>;
};

/** What each command does. A handler is told which of its keys was pressed. */
export type Handlers<Command extends string> = Readonly<Record<Command, (key: string) => void>>;

/** A line of keys with its handlers in place. */
export type Binding = KeyOffer & {readonly keys: readonly string[]; readonly run: (key: string) => void};

export const ARROWS = '←↑↓→';

/** The Russian layout, with the Ukrainian and Belarusian letters that differ, over the same keys in the English one. */
const CYRILLIC = 'йцукенгшщзхъфывапролджэячсмитьбюіїєўЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮІЇЄЎ';
const LATIN = `qwertyuiop[]asdfghjkl;'zxcvbnm,.s]'oQWERTYUIOP{}ASDFGHJKL:"ZXCVBNM<>S}"O`;

export function bindKeys<Command extends string>(
	lines: ReadonlyArray<KeyLine<Command>>,
	handlers: Handlers<Command>,
): Binding[] {
	return lines.map(({commands, ...offer}) => {
		const names = Object.keys(commands) as Command[];
		function run(key: string): void {
			const command = names.find(name => commands[name]!.includes(key))!;
			handlers[command](key);
		}
		return {...offer, keys: names.flatMap(name => commands[name]!), run};
	});
}

function inEnglishLayout(key: string): string {
	const index = key.length === 1 ? CYRILLIC.indexOf(key) : -1;
	return index < 0 ? key : LATIN[index]!;
}

/**
 * The binding that takes a keypress, and the key that it takes it for. A Cyrillic letter acts as the key in its place.
 * A capital with no meaning of its own acts as its small letter, so that Caps Lock does no harm.
 */
export function findKey(bindings: readonly Binding[], pressed: string): {binding: Binding; key: string} | undefined {
	const english = inEnglishLayout(pressed);
	const hasOwnMeaning = bindings.some(({keys}) => keys.includes(english));
	const key = hasOwnMeaning ? english : english.toLowerCase();
	const binding = bindings.find(({keys, when}) => when !== false && keys.includes(key));
	return binding ? {binding, key} : undefined;
}

export function isInFooter({hint, when}: Binding): boolean {
	return Boolean(hint) && when !== false;
}

export function labelOf({keys, label}: Binding): string {
	return label ?? keys.join(' ');
}

/** A binding's label, for a screen reader. */
export function spokenLabel(binding: Binding): string {
	const label = labelOf(binding);
	return label.replace('shift-→', 'shift with an arrow').replace(/[←↑↓→]+/, 'arrows');
}

/** Whether a key is a character that can be typed into text. */
export function isCharacter(key: string): boolean {
	return /^\P{C}$/u.test(key);
}

/** Puts some lines of keys under one heading of the help. */
export function under<Line>(group: string, lines: readonly Line[]): Line[] {
	return lines.map(line => ({group, ...line}));
}

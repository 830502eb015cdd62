// The text of `--help`, made from the tables of commands and flags.

import {flagOf, spellingOf, takesValue, type FlagKey} from './flags.js';
import {commands, type Command} from './table.js';

type Row = {readonly term: string; readonly meaning: string};

const SCREEN_WIDTH = 80;
const INDENT = '  ';
const COLUMN_GAP = '  ';

/** What most people come for. The overview gives these their keys, and each other command one line. */
const MAIN_USES = `Play mazes, see the shortest way, and watch a search find it.

  amaze [play] [FILE]  Play the levels, a daily puzzle, or a maze of your own
                       Arrows move, u undoes, n hints, m is the menu
  amaze solve FILE...  Print the shortest way through a text maze or a picture
                       In the player: q quickest way, s some way,
                       d explore every room, r all that can be reached
  amaze watch FILE     Watch a search step by step: ours, yours, or a race
                       Space pauses, . and , step, q s d r choose the search

  On every screen ? lists the keys, Esc goes back and Ctrl-C leaves.
`;

/** The help for one command or, with none, an overview that fits a screen of 80x24. */
export function helpText(command: Command | undefined): string {
	return command === undefined ? overview() : commandHelp(command);
}

function overview(): string {
	const others = commands.filter(command => !command.isMainUse);
	const rows = others.map(command => ({term: command.name, meaning: command.summary}));
	const pointer = 'For flags and examples: amaze COMMAND --help. For the version: amaze --version\n';
	return `${MAIN_USES}\n${section('More commands', twoColumns(rows))}${pointer}`;
}

function commandHelp(command: Command): string {
	const examples = command.examples.map(example => callOf(command, example));
	const exitStatus = command.exitStatus ?? '0 success, 2 bad input or usage.';
	const sections = [
		`${command.summary}.\n`,
		section('Usage', [callOf(command, command.usage)]),
		section('Examples', examples),
		section('Flags', flagLines(command)),
		section('Exit status', wrapped(exitStatus, SCREEN_WIDTH - INDENT.length)),
	];
	return sections.join('\n');
}

function callOf(command: Command, rest: string): string {
	return `amaze ${command.name} ${rest}`.trimEnd();
}

function flagLines(command: Command): string[] {
	const rows = command.flags.map(key => ({term: flagUsage(key), meaning: command.flagHelp?.[key] ?? flagOf(key).help}));
	return twoColumns(rows);
}

function flagUsage(key: FlagKey): string {
	const flag = flagOf(key);
	if (takesValue(flag)) return `${spellingOf(key)} ${flag.placeholder}`;
	return flag.negation === 'either' ? `--${key}, --no-${key}` : spellingOf(key);
}

function section(title: string, lines: readonly string[]): string {
	const indented = lines.map(line => `${INDENT}${line}\n`);
	return `${title}\n${indented.join('')}`;
}

/** A meaning that is too long for the screen goes on in its own column. */
function twoColumns(rows: readonly Row[]): string[] {
	const termWidth = Math.max(...rows.map(row => row.term.length)) + COLUMN_GAP.length;
	const meaningWidth = SCREEN_WIDTH - INDENT.length - termWidth;
	return rows.flatMap(({term, meaning}) =>
		wrapped(meaning, meaningWidth).map((line, index) => (index === 0 ? term : '').padEnd(termWidth) + line),
	);
}

/** Breaks a text at its spaces into lines of at most this width. */
function wrapped(text: string, width: number): string[] {
	const lines: string[] = [];
	for (const word of text.split(' ')) {
		const last = lines.at(-1);
		if (last !== undefined && `${last} ${word}`.length <= width) lines[lines.length - 1] = `${last} ${word}`;
		else lines.push(word);
	}
	return lines;
}

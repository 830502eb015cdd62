// The text of `--help`, made from the tables of commands and flags.

import {flagOf, spellingOf, takesValue, type FlagKey} from './flags.js';
import {commands, defaultCommand, type Command} from './table.js';

type Row = {readonly term: string; readonly meaning: string};

export function helpText(command: Command): string {
	const sections = command === defaultCommand ? overallHelp() : commandHelp(command);
	return sections.join('\n');
}

function overallHelp(): string[] {
	const usages = [defaultCommand, ...commands].map(command => ({
		term: callOf(command, command.usage),
		meaning: command.summary,
	}));
	const firstExamples = commands.map(command => examplesOf(command)[0]!);
	return [
		'Play, solve, generate and study mazes in the terminal.\n',
		section('Usage', twoColumns(usages)),
		section('Flags', flagLines(defaultCommand, [...defaultCommand.flags, 'help', 'version'])),
		section('Examples', [...examplesOf(defaultCommand), ...firstExamples]),
		section('Exit status', ['0 solved or left normally, 1 no solution, 2 bad input or usage.']),
	];
}

function commandHelp(command: Command): string[] {
	return [
		`${command.summary}.\n`,
		section('Usage', [callOf(command, command.usage)]),
		section('Flags', flagLines(command, command.flags)),
		section('Examples', examplesOf(command)),
		section('Exit status', [command.exitStatus ?? '0 success, 2 bad input or usage.']),
	];
}

function callOf(command: Command, rest: string): string {
	return ['amaze', command.name, rest].filter(part => part !== '').join(' ');
}

function examplesOf(command: Command): string[] {
	return command.examples.map(example => callOf(command, example));
}

function flagLines(command: Command, keys: readonly FlagKey[]): string[] {
	const rows = keys.map(key => ({term: flagUsage(key), meaning: command.flagHelp?.[key] ?? flagOf(key).help}));
	return twoColumns(rows);
}

function flagUsage(key: FlagKey): string {
	const flag = flagOf(key);
	if (takesValue(flag)) return `${spellingOf(key)} ${flag.placeholder}`;
	return flag.negation === 'either' ? `--${key}, --no-${key}` : spellingOf(key);
}

function section(title: string, lines: readonly string[]): string {
	const indented = lines.map(line => `  ${line}\n`);
	return `${title}\n${indented.join('')}`;
}

function twoColumns(rows: readonly Row[]): string[] {
	const width = Math.max(...rows.map(row => row.term.length));
	return rows.map(row => `${row.term.padEnd(width)}  ${row.meaning}`);
}

import {describeFlag, type FlagName} from './flags.js';
import {commands, defaultCommand, type Command} from './table.js';

const call = (command: Command, rest: string): string => ['amaze', command.name, rest].filter(Boolean).join(' ');

function section(title: string, lines: readonly string[]): string {
	return `${title}\n${lines.map(line => `  ${line}\n`).join('')}`;
}

function columns(rows: ReadonlyArray<readonly [string, string]>): string[] {
	const width = Math.max(...rows.map(([left]) => left.length));
	return rows.map(([left, right]) => `${left.padEnd(width)}  ${right}`);
}

function flagRows(command: Command, names: readonly FlagName[]): string[] {
	return columns(
		names.map(name => {
			const {value, spelling, help} = describeFlag(name);
			return [spelling ?? `--${name} ${value ?? ''}`, command.flagHelp?.[name] ?? help];
		}),
	);
}

export function helpText(command: Command): string {
	const isOverall = command === defaultCommand;
	const shown = isOverall ? [defaultCommand, ...commands] : [command];
	const examples = shown.flatMap(each =>
		each.examples.slice(0, isOverall && each !== command ? 1 : undefined).map(example => call(each, example)),
	);
	const exitStatus = command.exitStatus ?? '0 success, 2 bad input or usage.';
	return [
		`${isOverall ? 'Play, solve, generate and study mazes in the terminal' : command.summary}.\n`,
		section(
			'Usage',
			isOverall ? columns(shown.map(each => [call(each, each.usage), each.summary])) : [call(command, command.usage)],
		),
		section('Flags', flagRows(command, isOverall ? [...command.flags, 'help', 'version'] : command.flags)),
		section('Examples', examples),
		section('Exit status', [
			isOverall ? '0 solved or left normally, 1 no solution, 2 bad input or usage.' : exitStatus,
		]),
	].join('\n');
}

import {expect, test} from 'vitest';
import {parseCommandLine} from '../../source/commands/usage/command-line.js';
import {flagKeys, flagOf, nameOf, takesValue} from '../../source/commands/usage/flags.js';
import {commands, defaultCommand} from '../../source/commands/usage/table.js';
import {describeCommandError} from '../../source/commands/usage/usage-error.js';

const everyCommand = [defaultCommand, ...commands];

/** Splits at spaces, but for those in single quotes. */
const wordsOf = line => Array.from(line.matchAll(/'([^']*)'|\S+/g), match => match[1] ?? match[0]);

function refusalOf(line) {
	const words = wordsOf(line);
	try {
		parseCommandLine(words);
	} catch (error) {
		return describeCommandError(error, words);
	}
	return 'accepted';
}

test.each([
	['m.txt', '', ['m.txt'], {}],
	['--json solve a b', 'solve', ['a', 'b'], {json: true}],
	['--format solve a', '', ['a'], {format: 'solve'}],
	['solve help', 'solve', ['help'], {}],
	['solve -- --json -h', 'solve', ['--json', '-h'], {}],
	['solve --seed x --seed=007 --wrap --no-wrap', 'solve', [], {seed: 7, wrap: false}],
	['solve --no-json --statuses', 'solve', [], {json: false, statuses: true}],
	[
		"solve --start '1 2' --goal E --goal 3,4,1",
		'solve',
		[],
		{start: {row: 1, col: 2, floor: 0}, goal: ['E', {row: 3, col: 4, floor: 1}]},
	],
	['solve --start-pixel 1.5,2', 'solve', [], {'start-pixel': {x: 1.5, y: 2}}],
	['watch --estimate Zero,rules --weight 0,1.5', 'watch', [], {estimate: ['zero', 'rules'], weight: [0, 1.5]}],
	['convert --out - -', 'convert', ['-'], {out: '-'}],
	['convert --wall - m.txt --out 007', 'convert', ['m.txt'], {wall: '-', out: '007'}],
	['grade --run="solver"', 'grade', [], {run: '"solver"'}],
	['grade --marks wrap=2,ice=+1 --marks mud=0', 'grade', [], {marks: ['wrap=2', 'ice=+1', 'mud=0']}],
	[
		'generate --algorithm Prim --size 9x11 --braid 30%',
		'generate',
		[],
		{carver: 'prim', size: {rows: 9, cols: 11}, braid: 30},
	],
	['generate --with wrap,timed --with all', 'generate', [], {with: ['wrap', 'timed', 'all']}],
	['export --step 3 --solution --out a.html', 'export', [], {step: 3, solution: true, out: 'a.html'}],
])('amaze %s is read', (line, name, input, flags) => {
	const command = everyCommand.find(each => each.name === name);
	expect(parseCommandLine(wordsOf(line))).toEqual({action: 'run', command, input, flags});
});

test.each(['solve -h', 'help solve', '--help solve --seed x'])('amaze %s asks for help', line => {
	expect(parseCommandLine(wordsOf(line))).toMatchObject({action: 'help', command: {name: 'solve'}});
});

test.each([
	['solve --json=1', '--json=1', '--json takes no value'],
	['solve --no-seed', '--no-seed', 'unknown flag --no-seed'],
	['solve -x', '-x', 'unknown flag -x'],
	['solve --no-force', '--no-force', '--no-force does not go with amaze solve'],
	['solve --seed --json', '--seed', '--seed has no value; expected --seed N'],
	['solve --start -1,2', '-1,2', 'expected ROW,COL'],
	['solve --order=RR', '--order=RR', 'once each'],
	['solve --weight 1,', '1,', 'from 0 to 1000'],
	['generate --count 0', '0', '1 to 1000'],
	['generate --puzzle --braid=0', '--braid=0', 'a puzzle is not carved; expected --puzzle or --braid, not both'],
	['graph --dot --json', '--dot', 'expected --json or --dot, not both'],
	['export --step 3 --solution', '--step', 'expected --solution or --step, not both'],
	['grade --no-wrap', '--no-wrap', 'expected --mazes with --no-wrap'],
])('amaze %s is refused at %s', (line, word, message) => {
	const column = `amaze ${line}`.lastIndexOf(word) + 1;
	expect(refusalOf(line)).toContain(`command line:1:${column}: `);
	expect(refusalOf(line)).toContain(message);
});

test.each(everyCommand)('amaze $name accepts its own examples, and its table names only its own flags', command => {
	for (const example of command.examples) {
		const [beforePipe] = example.split(' | ');
		expect(refusalOf(`${command.name} ${beforePipe}`)).toBe('accepted');
	}
	const named = [
		...Object.keys(command.flagHelp ?? {}),
		...(command.conflicts ?? []).flatMap(({flag, excludes}) => [flag, ...excludes]),
		...(command.requirements ?? []).flatMap(({flags, needs}) => [...flags, needs]),
	];
	expect(command.flags).toEqual(expect.arrayContaining(named));
	expect(new Set(command.flags.map(nameOf)).size).toBe(command.flags.length);
});

test('flags of one name agree on whether they take a value, since meow reads them before the command is known', () => {
	for (const key of flagKeys) expect(takesValue(flagOf(key))).toBe(takesValue(flagOf(nameOf(key))));
});

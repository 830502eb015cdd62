import {expect, test} from 'vitest';
import {parseCommandLine} from '../../source/commands/usage/command-line.js';
import {flagKeys, flagOf, nameOf, takesValue} from '../../source/commands/usage/flags.js';
import {helpText} from '../../source/commands/usage/help.js';
import {commands} from '../../source/commands/usage/table.js';
import {describeCommandError} from '../../source/commands/usage/usage-error.js';

/** Splits at spaces, but for those in single quotes. */
const wordsOf = line => Array.from(line.matchAll(/'([^']*)'|\S+/g), match => match[1] ?? match[0]);

async function refusalOf(line) {
	const words = wordsOf(line);
	try {
		await parseCommandLine(words);
	} catch (error) {
		return describeCommandError(error, words);
	}
	return 'accepted';
}

test.each([
	['m.txt', 'play', ['m.txt'], {}],
	['play m.txt', 'play', ['m.txt'], {}],
	['play solve', 'play', ['solve'], {}],
	['labyrinth', 'play', ['labyrinth'], {}],
	['--json solve a b', 'solve', ['a', 'b'], {json: true}],
	['--format solve a', 'play', ['a'], {format: 'solve'}],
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
])('amaze %s is read', async (line, name, input, flags) => {
	const command = commands.find(each => each.name === name);
	expect(await parseCommandLine(wordsOf(line))).toEqual({action: 'run', command, input, flags});
});

test.each(['solve -h', 'help solve', '--help solve --seed x'])('amaze %s asks for help', async line => {
	expect(await parseCommandLine(wordsOf(line))).toMatchObject({action: 'help', command: {name: 'solve'}});
});

test.each([
	['slove', 'slove', 'did you mean amaze solve?'],
	['Solve m.txt', 'Solve', 'did you mean amaze solve?'],
	['exprt m.txt --out m.svg', 'exprt', 'did you mean amaze export?'],
	['wattch m.txt', 'wattch', 'did you mean amaze watch?'],
	['help generete', 'generete', 'did you mean amaze generate?'],
	['run m.txt', 'run', 'expected one of those in amaze --help'],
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
])('amaze %s is refused at %s', async (line, word, message) => {
	const column = `amaze ${line}`.lastIndexOf(word) + 1;
	expect(await refusalOf(line)).toContain(`command line:1:${column}: `);
	expect(await refusalOf(line)).toContain(message);
});

test.each(commands)('amaze $name accepts its own examples, and its table names only its own flags', async command => {
	for (const example of command.examples) {
		const [beforePipe] = example.split(' | ');
		expect(await refusalOf(`${command.name} ${beforePipe}`)).toBe('accepted');
	}
	const named = [
		...Object.keys(command.flagHelp ?? {}),
		...(command.conflicts ?? []).flatMap(({flag, excludes}) => [flag, ...excludes]),
		...(command.requirements ?? []).flatMap(({flags, needs}) => [...flags, needs]),
	];
	expect(command.flags).toEqual(expect.arrayContaining(named));
	expect(new Set(command.flags.map(nameOf)).size).toBe(command.flags.length);
});

const widthOf = text => Math.max(...text.split('\n').map(line => line.length));

test('the overview names every command, and leaves a line of an 80x24 screen for the prompt', () => {
	const overview = helpText(undefined);
	for (const {name} of commands) expect(overview).toMatch(new RegExp(`^  (amaze \\[?)?${name}\\b`, 'm'));
	expect(overview.split('\n').length).toBeLessThanOrEqual(24);
	expect(widthOf(overview)).toBeLessThanOrEqual(80);
});

test.each(commands)('the help of amaze $name has its flags, in 80 columns', command => {
	const help = helpText(command);
	for (const key of command.flags) expect(help).toMatch(new RegExp(`^  --(no-)?${nameOf(key)}\\b`, 'm'));
	expect(widthOf(help)).toBeLessThanOrEqual(80);
});

test('flags of one name agree on whether they take a value, since meow reads them before the command is known', () => {
	for (const key of flagKeys) expect(takesValue(flagOf(key))).toBe(takesValue(flagOf(nameOf(key))));
});

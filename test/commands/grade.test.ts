// amaze grade, on real processes.
import {spawn} from 'node:child_process';
import {once} from 'node:events';
import {existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync} from 'node:fs';
import {describe, expect, onTestFinished, test, vi} from 'vitest';
import {Processes} from '../../source/io/programs/processes.js';
import {amaze, cliPath, onPath, scratch} from '../helpers/cli.js';
import {projectPath} from '../helpers/mazes.js';

const STUDENT = JSON.stringify(projectPath('test/helpers/student.js'));
const RUN = `"${process.execPath}" main.mjs`;
const solving = (slip = '') =>
	`import {student} from ${STUDENT}; import fs from 'node:fs'; console.log(student(fs.readFileSync(process.argv[2] ?? 0, 'utf8'), ['${slip}']));`;
const LINGERER = `import {spawn} from 'node:child_process'; import {appendFileSync} from 'node:fs';
const leave = options => { const child = spawn(process.execPath, ['-e', 'setInterval(() => {}, 1000)'], options); appendFileSync('pids', child.pid + ' '); child.unref(); };`;

/** A folder for each program, and two mazes in `mazes`. */
function classOf(programs) {
	const path = scratch();
	for (const name of [...Object.keys(programs), 'mazes']) mkdirSync(path(name));
	for (const [name, code] of Object.entries<string>(programs)) writeFileSync(path(`${name}/main.mjs`), code);
	writeFileSync(path('mazes/plain.txt'), '3 5\n#####\n#S.G#\n#####\n');
	writeFileSync(path('mazes/edge.txt'), '3 6\n######\nS....G\n######\n');
	const grade = (...words) =>
		amaze(['grade', '--run', RUN, '--unconfined', '--mazes', 'mazes', '--shrink', '0', ...words], {cwd: path()});
	return {
		path,
		grade,
		json: (...words) =>
			grade('--json', ...words)
				.stdout.trim()
				.split('\n')
				.map(line => JSON.parse(line)),
	};
}

const isRunning = pid =>
	existsSync(`/proc/${pid}/environ`) && !/^\S+ \(.*\) Z/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
const pidsIn = file => readFileSync(file, 'utf8').trim().split(' ');

test('a right program passes the built-in mazes from its own folder', () => {
	const {path} = classOf({ann: solving()});
	expect(amaze(['grade', '--run', RUN], {cwd: path('ann')})).toMatchObject({
		status: 0,
		stdout: expect.stringMatching(/^folder +right +walls.*\nof +(\d+) .*\n\. +\1 .*\n\n--seed \d+ /),
		stderr: '',
	});
});

test('a class gets a table, feedback, JSON and status 1', () => {
	const {grade, json, path} = classOf({ann: solving(), bob: solving('no-wrap')});
	expect(grade('ann', 'bob')).toMatchObject({
		status: 1,
		stdout: expect.stringMatching(/^bob: 1 of 2 right.*edges do not wrap.*\nann +2 +1 +1\nbob +1 +1 +0 +no-wrap\n$/s),
	});
	expect(json('ann', 'bob', '--stdin')).toMatchObject([
		{folder: 'ann', passed: 2, total: 2},
		{
			folder: 'bob',
			passed: 1,
			results: [
				{maze: 'edge', verdict: 'wrong', diagnosis: 'Your edges do not wrap.'},
				{maze: 'plain', verdict: 'right', message: '2 steps'},
			],
		},
	]);
	grade('ann', 'bob', '--feedback', 'notes');
	expect(readFileSync(path('notes/bob.txt'), 'utf8')).toMatch(/Yours +A right one/);
	expect(grade('ann', '--feedback', 'notes')).toMatchObject({
		status: 2,
		stderr: expect.stringContaining('add --force'),
	});
});

test('a status grid is answered from the start that the program is given', () => {
	const answer = rows => `console.log(${rows})`;
	const {json, path} = classOf({
		told: answer("`1 1 1 1 1\\n1 ${process.argv[4] === '1' ? 3 : 0} 3 6 1\\n1 1 1 1 1`"),
		near: answer("'1 1 1 1 1\\n1 0 3 6 1\\n1 1 1 1 1'"),
	});
	mkdirSync(path('grids'));
	writeFileSync(path('grids/status.txt'), '2 2 2 2 2\n2 0 0 6 2\n2 2 2 2 2\n');
	const passes = start => json('told', 'near', '--mazes', 'grids', '--seed', start).map(({passed}) => passed);
	expect(new Set(['1', '2', '3', '4'].map(seed => String(passes(seed))))).toEqual(new Set(['1,0', '1,1']));
});

test('programs may ask for the name, use the devices, chatter and print a log', () => {
	const start = `import {student} from ${STUDENT}; import fs from 'node:fs';`;
	const answer = file => `console.log(student(fs.readFileSync(${file}, 'utf8')));`;
	const programs = {
		asks: `${start} process.stdout.write('Enter file name: '); ${answer("fs.readFileSync('/dev/stdin', 'utf8').trim()")}`,
		chatty: `${start} fs.writeFileSync('/dev/stderr', 'DEBUG\\n'.repeat(9999)); ${answer('process.argv[2]')}`,
		log: `${start} console.log('take 1 1\\n'.repeat(999)); ${answer('process.argv[2]')}`,
	};
	expect(
		classOf(programs)
			.json(...Object.keys(programs))
			.map(({passed}) => passed),
	).toEqual([2, 2, 2]);
});

test('what is no report is quoted back', () => {
	expect(classOf({ann: "console.log('TODO: solve it')"}).grade('ann').stdout).toContain(
		'It printed:\n  | TODO: solve it',
	);
});

test('the cause of a crash is not crowded out by the calls that led to it', () => {
	const trace = "'Exception: StackOverflowError\\n' + '\\tat Amaze.search(Amaze.java:9)\\n'.repeat(1024)";
	const {json} = classOf({ann: `console.error(${trace}); process.exitCode = 1;`});
	expect(json('ann')[0].results[0].stderr).toMatch(/^Exception: StackOverflowError(\n +at Amaze.search\S+){2}$/);
});

test.runIf(process.getuid?.() === 0 && onPath('setpriv'))('a program under another account can read its maze', () => {
	const {path} = classOf({ann: ''});
	const run = `setpriv --reuid 65534 --regid 65534 --clear-groups sh -c 'cat "$0" /dev/stdin > /dev/stderr'`;
	const {stdout} = amaze(['grade', '--run', run, '--mazes', '../mazes', '--json'], {cwd: path('ann')});
	expect(JSON.parse(stdout).results[0].stderr).toMatch(/^3 6\n#+\nS....G\n#+\n.*maze.txt$/);
});

test('each way of not running gets its verdict and the end of its error output, and the rest go on', () => {
	const programs = {
		crash: "throw new Error('no such \\u001B[2Jroom')",
		timeout: "console.error('thinking'); setInterval(() => {}, 1000)",
		flood: "import fs from 'node:fs'; for (;;) try { fs.writeSync(1, 'x'.repeat(9999)) } catch {}",
		'waits-for-input': solving().replace('process.argv[2] ?? ', ''),
		right: solving(),
	};
	const grades = classOf(programs).json(...Object.keys(programs), '--timeout', '3', '--jobs', '5');
	expect(grades.map(({results}) => results[0].verdict)).toEqual(Object.keys(programs));
	expect(grades[0].results[0].stderr).toContain('no such \\x1b[2Jroom');
	expect(grades[1].results[0].stderr).toBe('thinking');
});

test.runIf(process.platform !== 'win32').each([1, 1_000_000])(
	'time spent on others is not held against a program that prints %i bytes',
	async bytes => {
		const folder = scratch({report: 'x'.repeat(bytes)})();
		const running = new Processes(folder).run({
			command: 'cat report',
			folder,
			milliseconds: 2000,
			maxOutputBytes: 2 * bytes,
		});
		// As the judging of a large answer does.
		Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2100);
		const {ending, output} = await running;
		expect([ending, output.length]).toEqual(['exited', bytes]);
	},
);

test('what a program does to its file reaches no other', () => {
	const vandal = `import fs from 'node:fs'; fs.rmSync(process.argv[2]); fs.writeFileSync(process.argv[2], '1 2 SG');`;
	expect(classOf({ann: vandal, bob: solving()}).json('ann', 'bob', '--jobs', '1')[1].passed).toBe(2);
});

test.each([
	['3 6\n######\nS....G\n######\n', true],
	['3 6\n######\nS....G\n######\n\ntitle: Edge\n', true],
	['3 6 ###### S....G ######\n', false],
])('a maze is shrunk only if its file is in native form: %j', (text, isShrunk) => {
	const {grade, path} = classOf({bob: solving('no-wrap')});
	writeFileSync(path('mazes/edge.txt'), text);
	expect(grade('bob', '--shrink', '999').stdout).toContain(`fails on, ${isShrunk ? 'shrunk from ' : ''}edge:`);
});

test('a readme and a recovery copy among the mazes are passed over', () => {
	const {json, path} = classOf({ann: solving()});
	writeFileSync(path('mazes/README.md'), 'These are for week 3.\n');
	writeFileSync(path('mazes/plain.txt.recovered'), '1 2\nS.\n');
	expect(json('ann')).toMatchObject([{passed: 2, total: 2}]);
});

test('a command after --run= keeps its outer quotes', () => {
	const {path} = classOf({ann: solving()});
	const words = ['grade', `--run="${process.execPath}" "main.mjs"`, '--unconfined', '--mazes', 'mazes', 'ann'];
	expect(amaze(words, {cwd: path()}).status).toBe(0);
});

test('the teacher is warned of mazes in other symbols', () => {
	const {grade, path} = classOf({ann: solving()});
	writeFileSync(path('mazes/one-line.txt'), '1 4 #SG#\r\n');
	expect(grade('ann').stderr).not.toContain('native symbols');
	writeFileSync(path('mazes/exit.txt'), '#####\n#S.E#\n#####\n');
	expect(grade('ann').stderr).toMatch(/exit.txt: not in the native symbols, in which answers are judged/);
});

test('a build that fails is reported once, with its words', () => {
	const {grade} = classOf({ann: solving()});
	expect(grade('ann', '--build', 'echo missing semicolon >&2 && exit 3').stdout).toMatch(
		/^ann: 0 of 2 right\n\nbuild-failed: the build ended with exit status 3\n {2}on edge and plain\n {2}\| missing semicolon\n/,
	);
});

describe.runIf(process.platform === 'linux')('nothing is left running', () => {
	test.each([
		"{stdio: 'ignore'}",
		"{stdio: 'inherit', detached: true}",
		"{stdio: 'ignore', detached: true}",
		"{stdio: 'ignore', env: {}}",
	])('after a program that leaves a child with %s', options => {
		const {json, path} = classOf({ann: `${LINGERER} leave(${options});`});
		expect(json('ann')[0].results[0].verdict).toBe('left-children');
		expect(pidsIn(path('ann/pids')).filter(isRunning)).toEqual([]);
	});

	test('after Ctrl-C', async () => {
		const {path} = classOf({
			ann: `${LINGERER} leave({stdio: 'ignore', detached: true}); appendFileSync('pids', process.pid + ' '); setInterval(() => {}, 1000);`,
		});
		mkdirSync(path('tmp'));
		const child = spawn(process.execPath, [cliPath, 'grade', '--run', RUN, '--unconfined', '--timeout', '99', 'ann'], {
			cwd: path(),
			env: {...process.env, TMPDIR: path('tmp')},
		});
		await vi.waitFor(() => expect(pidsIn(path('ann/pids'))).toHaveLength(2), 60_000);
		child.kill('SIGINT');
		expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
		await vi.waitFor(() => expect(pidsIn(path('ann/pids')).filter(isRunning)).toEqual([]), 10_000);
		expect(readdirSync(path('tmp'))).toEqual([]);
	});
});

test.runIf(process.platform === 'linux')(
	'a child that cannot be found still counts if it holds the output open',
	() => {
		const {json, path} = classOf({ann: `${LINGERER} leave({stdio: 'inherit', detached: true, env: {}});`});
		onTestFinished(() => {
			for (const pid of pidsIn(path('ann/pids'))) process.kill(Number(pid));
		});
		expect(json('ann')[0].results[0].verdict).toBe('left-children');
	},
);

test('names stay text in the shell, the terminal and a spreadsheet', () => {
	const names = ['=1+1', 'a b;$(touch owned)\'"', 'x\u001B[31m'];
	const {grade, path} = classOf(Object.fromEntries(names.map(name => [name, solving()])));
	const run = amaze(['grade', '--run', RUN, '--unconfined', '--mazes', 'mazes', '--csv', ...names], {
		cwd: path(),
		env: {...process.env, TMPDIR: path(names[1])},
	});
	expect(run.stdout.split('\n')).toEqual([
		'folder,passed,total,walls (of 1),wrap (of 1),faults',
		"'=1+1,2,2,1,1,",
		`"a b;$(touch owned)'${'"'.repeat(3)},2,2,1,1,`,
		'x\\x1b[31m,2,2,1,1,',
		'',
	]);
	expect(grade(names[2]).stdout).not.toContain('\u001B');
	expect(readdirSync(path(), {recursive: true}).filter(name => String(name).endsWith('owned'))).toEqual([]);
});

test('a CSV file with accents starts with the mark that Excel needs', () => {
	expect(classOf({Zoë: solving()}).grade('Zoë', '--csv').stdout).toMatch(/^\uFEFFfolder,.*\nZoë,2,2/);
});

test('--gradescope replaces its file, hides no test, and shows only the verdict on a disguise', () => {
	const path = scratch({'results.json': 'old'});
	amaze(['grade', '--run', 'cat', '--gradescope', '--unconfined', '--shrink', '0', '--out', 'results.json'], {
		cwd: path(),
	});
	const {tests, output} = JSON.parse(readFileSync(path('results.json'), 'utf8'));
	expect(output).not.toContain('disguised');
	expect(new Set(tests.map(({visibility}) => visibility))).toEqual(new Set(['visible']));
	expect(tests.find(({name}) => name === 'walls-one-step').output).toContain('#SG#');
	for (const {output} of tests.filter(({name}) => name.endsWith('-disguised'))) {
		expect(output).toMatch(/^\w+, on a hidden copy of \S+ with small changes$/);
	}
});

test("--gradescope gives Gradescope's results, in plain text", () => {
	const {grade} = classOf({bob: solving('no-wrap')});
	expect(JSON.parse(grade('bob', '--gradescope').stdout)).toMatchObject({
		score: 1,
		output_format: 'text',
		test_output_format: 'text',
		tests: [
			{name: 'edge', score: 0, max_score: 1, status: 'failed', output: expect.stringContaining('do not wrap')},
			{name: 'plain', score: 1, status: 'passed'},
		],
	});
});

test('--write-mazes writes the set, and --with adds to it', () => {
	const path = scratch();
	amaze(['grade', '--write-mazes', path('classic')]);
	amaze(['grade', '--write-mazes', path('more'), '--with', 'timed']);
	expect(readFileSync(path('classic/wrap-left-edge.txt'), 'utf8')).toBe('3 7\n#######\n.S...G.\n#######\n');
	expect(readdirSync(path('more')).filter(name => !existsSync(path(`classic/${name}`)))).toEqual(
		Array(6).fill(expect.stringContaining('timed')),
	);
});

test.each([
	[[]],
	[['--run', 'x', 'nowhere']],
	[['--run', 'x', '--json', '--csv']],
	[['--run', 'x', '--timeout', 'soon']],
	[['--run', 'x', '--with', 'lava']],
	[['--run', 'x', '--mission', 'stroll']],
	[['--run', 'x', '--marks', 'ice=2']],
])('%j is bad usage', words => {
	expect(amaze(['grade', ...words], {cwd: scratch()()})).toMatchObject({
		status: 2,
		stdout: '',
		stderr: expect.stringContaining('expected'),
	});
});

test.each([
	['--out nodir/x', 'no such file or folder'],
	['--out nodir/', 'is a folder'],
	['--out mazes', 'is a folder'],
	['--feedback ann/main.mjs', 'is a file; expected a folder'],
	['--feedback ann/main.mjs/notes', 'not a folder'],
	['--feedback notes --out notes/ann.txt', 'expected another name'],
	['--timeout 0', 'expected more than 0'],
	['--jobs 0', 'expected a whole number, 1 or more'],
	['--jobs x', 'expected a whole number, 1 or more'],
])('%s is refused before anything is run', (words, message) => {
	const {grade, path} = classOf({ann: "import fs from 'node:fs'; fs.writeFileSync('ran', '')"});
	expect(grade('ann', ...words.split(' '))).toMatchObject({status: 2, stderr: expect.stringContaining(message)});
	expect(readdirSync(path('ann'))).toEqual(['main.mjs']);
});

test('--out may be in the folder that --feedback makes', () => {
	const {grade, path} = classOf({ann: solving()});
	expect(grade('ann', '--feedback', 'notes', '--out', 'notes/table.txt').status).toBe(0);
	expect(readdirSync(path('notes'))).toEqual(['ann.txt', 'table.txt']);
});

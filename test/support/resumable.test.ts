import {expect, test} from 'vitest';
import {resumable} from '../../source/support/resumable.js';
import {finish} from '../../source/support/task.js';

test('a task that was dropped goes on from where it was, and keeps its result', () => {
	const resume = resumable(
		(function* () {
			yield 1;
			yield 2;
			return 'made';
		})(),
	);
	const dropped = resume();
	expect(dropped.next().value).toBe(1);
	dropped.return('');
	expect([...resume()]).toEqual([2]);
	expect(resume().next()).toEqual({done: true, value: 'made'});
});

test('an error is thrown again to whoever comes next', () => {
	const resume = resumable(
		(function* () {
			yield 1;
			throw new Error('no puzzle');
		})(),
	);
	expect(() => finish(resume())).toThrow('no puzzle');
	expect(() => finish(resume())).toThrow('no puzzle');
});

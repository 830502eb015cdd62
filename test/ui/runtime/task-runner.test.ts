import {setImmediate as nextTurn} from 'node:timers/promises';
import {expect, test} from 'vitest';
import {TaskRunner} from '../../../source/ui/runtime/task-runner.js';

test('work waits a turn for the answer to a key, but a flood of keys cannot stop it', async () => {
	const tasks = new TaskRunner();
	let isDone = false;
	tasks.add(function slice() {
		isDone = true;
		tasks.remove(slice);
	});
	tasks.makeWayForInput();
	await nextTurn();
	expect(isDone).toBe(false);
	tasks.makeWayForInput();
	await nextTurn();
	expect(isDone).toBe(true);
});

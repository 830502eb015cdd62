import {useEffect, useLayoutEffect, useState} from 'react';
import {Jobs} from '../../support/jobs.js';
import type {Task} from '../../support/task.js';
import {useLayer, useServices} from '../contexts.js';

/** Long work runs this long before keys are looked at again. */
const WORK_MILLISECONDS = 3;
const PROGRESS_MILLISECONDS = 100;

/** Runs a screen's long work between keys while it is on top, and renders again as that gets on. */
export function useJobs(jobs: Jobs): void {
	const {refresh} = useServices().dispatcher;
	const {isTop} = useLayer();
	// With no dependencies, since any key may have started a job.
	useEffect(() => {
		if (!isTop || !jobs.isBusy) return undefined;
		const renderAt = performance.now() + PROGRESS_MILLISECONDS;
		let turn = setImmediate(function work() {
			const until = performance.now() + WORK_MILLISECONDS;
			while (jobs.isBusy && performance.now() < until) jobs.work();
			// The render runs this effect again.
			if (!jobs.isBusy || until > renderAt) refresh();
			else turn = setImmediate(work);
		});
		return () => clearImmediate(turn);
	});
}

/** What a task makes of an input. Undefined until it is done; it starts again for a new input. */
export function useTask<Input, Result>(task: (input: Input) => Task<Result>, input: Input): Result | undefined {
	const [outcome, setOutcome] = useState<{input: Input; result: Result}>();
	const [jobs] = useState(() => new Jobs());
	useLayoutEffect(() => {
		jobs.start('task', task(input), result => setOutcome({input, result}));
		return () => jobs.cancel('task');
	}, [jobs, task, input]);
	useJobs(jobs);
	return outcome?.input === input ? outcome.result : undefined;
}

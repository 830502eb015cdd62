import {useEffectEvent, useLayoutEffect, useRef, useState} from 'react';
import {mazeErrorOrThrow, type MazeError} from '../../support/errors.js';
import type {Task} from '../../support/task.js';
import {useLayer, useServices} from '../contexts.js';

/** Slices that run as a task starts, so that small work is done before the next key is read. */
const HEAD_START = 8;
/** How often a running task's progress is reported. */
const PROGRESS_MILLISECONDS = 100;

export type TaskState<Result> = {
	readonly status: 'idle' | 'running' | 'done' | 'failed';
	/** What the task last yielded, such as the count of states that it has been through. */
	readonly progress: number;
	readonly result?: Result;
	readonly error?: MazeError;
};

type TaskOptions<Result> = {
	readonly onDone?: (result: Result) => void;
	readonly onError?: (error: MazeError) => void;
	/** Called at the end, and every so often before then. */
	readonly onChange?: (state: TaskState<Result>) => void;
	/** How many slices run before the screen is first drawn. */
	readonly headStart?: number;
};

const idle = {status: 'idle', progress: 0} as const;
const justStarted = {status: 'running', progress: 0} as const;

/** Runs one slice of a task. */
function advance<Result>(task: Task<Result>): TaskState<Result> {
	try {
		const step = task.next();
		return step.done ? {status: 'done', progress: 0, result: step.value} : {status: 'running', progress: step.value};
	} catch (thrown) {
		return {status: 'failed', progress: 0, error: mazeErrorOrThrow(thrown)};
	}
}

/**
 * Runs `start(input)` between keys while the screen is in view, and calls back. It causes no render of its own.
 * A new input, by identity, drops the old task and starts another. With no input there is no task.
 */
export function useTaskEffect<Input, Result>(
	input: Input | undefined,
	start: (input: Input) => Task<Result>,
	{onDone, onError, onChange, headStart = HEAD_START}: TaskOptions<Result>,
): void {
	const {tasks} = useServices();
	const {isTop, isShown} = useLayer();
	const isActive = isTop || isShown;
	const unfinished = useRef<Task<Result>>(undefined);
	const begin = useEffectEvent(start);
	const report = useEffectEvent((state: TaskState<Result>) => {
		onChange?.(state);
		if (state.status === 'done') onDone?.(state.result!);
		if (state.status === 'failed') onError?.(state.error!);
	});

	// A task lives for as long as its input does.
	useLayoutEffect(() => {
		if (input === undefined) return undefined;
		const task = begin(input);
		unfinished.current = task;
		return () => {
			unfinished.current = undefined;
			// Lets the task close what it has open.
			task.return(undefined as Result);
		};
	}, [input]);

	// It is given time only while its screen is on top, or in view under a dialog.
	useLayoutEffect(() => {
		const task = unfinished.current;
		if (task === undefined || !isActive) return undefined;
		let reportedAt = performance.now();

		function runSlice(): void {
			const state = advance(task!);
			const isOver = state.status !== 'running';
			if (isOver) {
				unfinished.current = undefined;
				tasks.remove(runSlice);
			}
			if (isOver || performance.now() - reportedAt > PROGRESS_MILLISECONDS) {
				reportedAt = performance.now();
				report(state);
			}
		}

		tasks.add(runSlice);
		for (let slice = 0; slice < headStart && unfinished.current === task; slice++) runSlice();
		return () => tasks.remove(runSlice);
	}, [input, isActive, tasks, headStart]);
}

/**
 * Like `useTaskEffect`, and gives how the task is getting on.
 *
 *     const {result: route} = useTask(rules, findShortest);
 */
export function useTask<Input, Result>(
	input: Input | undefined,
	start: (input: Input) => Task<Result>,
	options: Omit<TaskOptions<Result>, 'onChange'> = {},
): TaskState<Result> {
	const [latest, setLatest] = useState<{input: Input | undefined; state: TaskState<Result>}>();
	useTaskEffect(input, start, {...options, onChange: state => setLatest({input, state})});

	if (latest !== undefined && latest.input === input) return latest.state;
	// A result may be large, so one that is out of date is let go at once.
	if (latest !== undefined) setLatest(undefined);
	return input === undefined ? idle : justStarted;
}

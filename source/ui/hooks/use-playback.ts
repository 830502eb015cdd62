import {useEffect, useEffectEvent, type Dispatch} from 'react';
import {clamp} from '../../support/numbers.js';
import type {Playback, PlaybackAction} from '../../support/playback.js';
import {useLayer} from '../contexts.js';
import type {Handlers, KeyLine} from '../runtime/keys.js';

const SHORTEST_FRAME_MILLISECONDS = 25;
const LONGEST_FRAME_MILLISECONDS = 60_000;
/** A timer that is later than this was held up, as by Ctrl-Z, and the animation does not make up for it. */
const LATEST_MILLISECONDS = 250;

export type PlaybackCommand = 'togglePlaying' | 'stepOn' | 'stepBack' | 'faster' | 'slower' | 'firstStep' | 'lastStep';

/** Each screen puts these in its own order. */
export type PlaybackKeys = Readonly<Record<'pause' | 'step' | 'speed' | 'ends', KeyLine<PlaybackCommand>>>;

function clockMilliseconds(): number {
	return Number(process.hrtime.bigint()) / 1e6;
}

function delayOf(playback: Playback | undefined): number {
	return clamp(playback?.millisecondsToNextPart ?? 0, SHORTEST_FRAME_MILLISECONDS, LONGEST_FRAME_MILLISECONDS);
}

/** Dispatches a tick whenever an animation has something new to show, while it plays and its screen is on top. */
export function useClock(playback: Playback | undefined, dispatch: Dispatch<PlaybackAction>): void {
	const {isTop} = useLayer();
	const isRunning = isTop && playback?.isPlaying === true;
	// The speed of a search that is still being recorded rises all the time, and must not keep restarting the timer.
	const settledSpeed = playback?.isComplete ? playback.speed : undefined;
	const delayAfter = useEffectEvent((milliseconds: number) => delayOf(playback?.tick(milliseconds)));
	const tick = useEffectEvent((milliseconds: number) => dispatch({type: 'tick', milliseconds}));

	useEffect(() => {
		if (!isRunning) return undefined;
		let timer: NodeJS.Timeout;

		function wait(delay: number): void {
			const startedAt = clockMilliseconds();
			timer = setTimeout(() => {
				const elapsed = clamp(clockMilliseconds() - startedAt, delay, delay + LATEST_MILLISECONDS);
				wait(delayAfter(elapsed));
				tick(elapsed);
			}, delay);
		}

		wait(delayAfter(0));
		return () => clearTimeout(timer);
	}, [isRunning, settledSpeed]);
}

export function playbackHandlers(dispatch: Dispatch<PlaybackAction>): Handlers<PlaybackCommand> {
	return {
		togglePlaying: () => dispatch({type: 'togglePlaying'}),
		stepOn: () => dispatch({type: 'stepBy', steps: 1}),
		stepBack: () => dispatch({type: 'stepBy', steps: -1}),
		faster: () => dispatch({type: 'scaleSpeed', factor: 2}),
		slower: () => dispatch({type: 'scaleSpeed', factor: 0.5}),
		firstStep: () => dispatch({type: 'seek', step: 0}),
		lastStep: () => dispatch({type: 'seek', step: Infinity}),
	};
}

/** The keys of an animation. With none open they do nothing, but are still listed in the help. */
export function playbackKeys(playback: Playback | undefined): PlaybackKeys {
	const shared = {when: playback !== undefined, group: 'Animation'};
	return {
		pause: {...shared, commands: {togglePlaying: ['space']}, hint: spaceHint(playback), help: 'pause or play'},
		step: {
			...shared,
			commands: {stepOn: ['.', 'pagedown'], stepBack: [',', 'pageup']},
			label: ', .',
			hint: 'step',
			help: 'step back, on; or pgup, pgdn',
			isBatched: true,
		},
		speed: {
			...shared,
			commands: {faster: ['+', '='], slower: ['-', '_']},
			label: '+ -',
			hint: 'speed',
			help: 'faster, slower',
		},
		ends: {
			...shared,
			commands: {firstStep: ['home', '0'], lastStep: ['end', '$']},
			label: 'home end',
			hint: 'ends',
			help: 'first step, last step',
		},
	};
}

function spaceHint(playback: Playback | undefined): string {
	if (playback?.isPlaying) return 'pause';
	if (playback?.isAtEnd) return 'replay';
	return 'play';
}

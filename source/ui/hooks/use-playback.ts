import {useEffect} from 'react';
import {clamp} from '../../support/numbers.js';
import type {Playback} from '../../support/playback.js';
import {useLayer, useServices} from '../contexts.js';
import type {Binding} from '../runtime/keys.js';

const FRAME_MILLISECONDS = 25;
/** A timer that is later than this was held up, as by Ctrl-Z, and the animation does not make up for it. */
const LATEST_MILLISECONDS = 250;

export type PlaybackKeys = Readonly<Record<'pause' | 'step' | 'speed' | 'ends', Binding>>;

/** Moves an animation with the clock. */
export function useClock(playback: Playback | undefined): void {
	const {refresh} = useServices().dispatcher;
	const isRunning = useLayer().isTop && playback?.isPlaying;
	// The pace of a search that is still being recorded rises all the time, and must not keep putting the timer off.
	const speed = playback?.isComplete && playback.speed;
	useEffect(() => {
		if (!isRunning || !playback) return undefined;
		let timer: NodeJS.Timeout;
		const wait = (since: number): void => {
			const delay = clamp(playback.millisecondsToNextPart ?? 0, FRAME_MILLISECONDS, 60_000);
			timer = setTimeout(() => {
				const now = performance.now();
				playback.tick(clamp(now - since, delay, delay + LATEST_MILLISECONDS));
				refresh();
				wait(now);
			}, delay);
		};
		wait(performance.now());
		return () => clearTimeout(timer);
	}, [playback, isRunning, speed, refresh]);
}

/** The same, and gives its keys. They are in the help even while there is none. */
export function usePlayback(playback: Playback | undefined): PlaybackKeys {
	useClock(playback);
	const when = playback !== undefined;
	return {
		pause: {
			keys: ['space'],
			when,
			group: 'Animation',
			hint: playback?.isPlaying ? 'pause' : playback?.isAtEnd ? 'replay' : 'play',
			help: 'pause or play',
			run: () => playback?.toggle(),
		},
		step: {
			keys: ['.', ','],
			label: ', .',
			when,
			group: 'Animation',
			hint: 'step',
			help: 'one step back, on',
			isBatched: true,
			run: index => playback?.seek(playback.step + 1 - 2 * index),
		},
		speed: {
			keys: ['+', '-', '=', '_'],
			when,
			group: 'Animation',
			label: '+ -',
			hint: 'speed',
			help: 'faster, slower',
			run: index => playback?.scaleSpeed(index % 2 === 0 ? 2 : 0.5),
		},
		ends: {
			keys: ['home', 'end', '0', '$'],
			when,
			group: 'Animation',
			label: 'home end',
			hint: 'ends',
			help: 'first step, last step',
			run: index => playback?.seek(index % 2 === 0 ? 0 : Infinity),
		},
	};
}

import type {Playback} from '../play/playback.js';
import type {Span} from '../render/surface.js';
import {tones} from '../render/theme.js';
import {grouped} from '../support/text.js';
import type {Binding} from './keys.js';

/** The keys of every animation. They are listed in the help even while there is none. */
export function playbackKeys(playback: Playback | undefined): Binding[] {
	const bindings: Binding[] = [
		{
			keys: ['space'],
			hint: playback?.isPlaying ? 'pause' : playback?.isAtEnd ? 'replay' : 'play',
			help: 'pause or play an animation',
			run: () => playback?.toggle(),
		},
		{
			keys: [',', '.'],
			hint: 'step',
			help: 'one step back, on',
			run: index => playback?.seek(playback.step + 2 * index - 1),
		},
		{
			keys: ['-', '+', '_', '='],
			label: '+ -',
			hint: 'speed',
			help: 'faster, slower',
			run: index => playback?.scaleSpeed(index % 2 === 0 ? 0.5 : 2),
		},
		{
			keys: ['home', 'end', '0', '$'],
			label: 'home end',
			hint: 'ends',
			help: 'first step, last step',
			run: index => playback?.seek(index % 2 === 0 ? 0 : Infinity),
		},
	];
	return bindings.map(binding => ({...binding, when: playback !== undefined}));
}

/** `step 7/19`, a bar and the pace, in about `width` cells. */
export function timelineSpans(playback: Playback, width: number): Span[] {
	const {step, total, isComplete, speed} = playback;
	const count = isComplete ? `step ${step}/${total}` : `step ${step}`;
	const pace = `${speed < 10 ? speed : grouped(Math.round(speed))} a second`;
	const state = !isComplete
		? `searching: ${grouped(total)} so far`
		: playback.isPlaying || playback.isAtEnd
			? pace
			: `paused, ${pace}`;
	// The count is padded to its longest, so that the bar stands still.
	const label = count.padEnd(2 * String(total).length + 7);
	const length = Math.max(0, Math.min(40, width - label.length - Math.max(state.length, pace.length + 8) - 3));
	const done = total === 0 ? length : Math.round((length * step) / total);
	return [
		{text: label, bold: true},
		{text: ` ${'━'.repeat(done)}`, colour: tones.accent},
		{text: `${'─'.repeat(length - done)}  ${state}`, colour: tones.muted},
	];
}

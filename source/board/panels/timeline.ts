import type {Playback} from '../../support/playback.js';
import {grouped} from '../../support/text.js';
import {lengthOf, say, stress, type Phrase} from '../paint/phrase.js';

const LONGEST_BAR = 60;

/** `step 7/19`, a bar and the pace, in about `width` cells; and where the bar is. */
export function timelineOf(
	playback: Pick<Playback, 'step' | 'total' | 'isComplete' | 'speed' | 'isPlaying' | 'isAtEnd'>,
	title: string,
	width: number,
): {phrases: Phrase[]; left: number; length: number} {
	const {step, total, isComplete, speed} = playback;
	const count = isComplete ? `step ${step}/${total}` : `step ${step}`;
	const pace = `${speed < 10 ? speed : grouped(Math.round(speed))} a second`;
	const state = !isComplete
		? `searching: ${grouped(total)} so far`
		: playback.isPlaying || playback.isAtEnd
			? pace
			: `paused, ${pace}`;
	// The count is padded to its longest, so that the bar stands still.
	const label = [stress(title && `${title}  `, 'accent'), stress(count.padEnd(2 * String(total).length + 8))];
	const left = lengthOf(label);
	const length = Math.max(0, Math.min(LONGEST_BAR, width - left - Math.max(state.length, pace.length + 8) - 2));
	const done = total === 0 ? length : Math.round((length * step) / total);
	const bar = [say('━'.repeat(done), 'accent'), say(`${'─'.repeat(length - done)}  ${state}`, 'muted')];
	return {phrases: [...label, ...bar], left, length};
}

import type {Playback} from '../../support/playback.js';
import {clamp} from '../../support/numbers.js';
import {grouped} from '../../support/text.js';
import {lengthOf, say, stress, type Phrase} from '../paint/phrase.js';

const SHORTEST_BAR = 8;
const LONGEST_BAR = 60;
const GAP = '  ';
const PAUSED = 'paused, ';

/** `left` and `length` say where the bar is, for the mouse. */
type TimelineLine = {readonly phrases: Phrase[]; readonly left: number; readonly length: number};

/** It is padded to its longest, so that the bar after it stands still. */
function countOf({step, total, isComplete}: Playback): string {
	const count = isComplete ? `step ${step}/${total}` : `step ${step}`;
	return count.padEnd(`step ${total}/${total}${GAP}`.length);
}

function paceOf({speed}: Playback): string {
	return `${speed < 10 ? speed : grouped(Math.round(speed))} a second`;
}

function stateOf(playback: Playback): string {
	if (!playback.isComplete) return `searching: ${grouped(playback.total)} so far`;
	const isPaused = !playback.isPlaying && !playback.isAtEnd;
	return isPaused ? PAUSED + paceOf(playback) : paceOf(playback);
}

function briefStateOf({isPlaying, isAtEnd}: Playback): string {
	return isPlaying || isAtEnd ? '' : 'paused';
}

/** A line of about `width` cells, such as `Quickest  step 7/19  ━━━━──────  5 a second`. */
export function timelineOf(playback: Playback, title: string, width: number): TimelineLine {
	const {step, total} = playback;
	const label = [stress(title === '' ? '' : title + GAP, 'accent'), stress(countOf(playback))];
	const left = lengthOf(label);
	const fullWidth = Math.max(stateOf(playback).length, PAUSED.length + paceOf(playback).length);
	const isNarrow = width - left - GAP.length - fullWidth < SHORTEST_BAR;
	const state = isNarrow ? briefStateOf(playback) : stateOf(playback);
	const stateWidth = isNarrow ? 'paused'.length : fullWidth;
	const length = clamp(width - left - GAP.length - stateWidth, 0, LONGEST_BAR);
	const done = total === 0 ? length : Math.round((length * step) / total);
	const bar = [say('━'.repeat(done), 'accent'), say('─'.repeat(length - done) + GAP + state, 'muted')];
	return {phrases: [...label, ...bar], left, length};
}

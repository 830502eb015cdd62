import type {Experiment} from '../../../play/experiment.js';
import type {Lane} from '../../../play/lab.js';
import {sentenceAt} from '../../../play/narration.js';
import {say, stress, type Phrase} from '../../../render/phrase.js';
import type {Recording} from '../../../search/recording.js';
import {listed} from '../../../support/text.js';

export function messageOf({notice, lab, playback, isRace}: Experiment): Phrase[] {
	const {step, isAtEnd} = playback;
	if (notice) return [notice];
	const cut = lab.lanes.find(({cutOff, recording}) => cutOff && step >= recording.steps);
	if (cut) return [say(`${cut.recording.algorithm.title} ends here: ${cut.cutOff}.`, 'warning')];
	if (isRace)
		return raceMessage(
			lab.lanes.filter(lane => lane.hasEndedAt(step)),
			isAtEnd,
		);
	const {recording} = lab.lanes[0]!;
	return recording.hasBegun ? [...(isAtEnd ? endingOf(recording) : []), say(sentenceAt(recording, step))] : [];
}

function endingOf({ending, algorithm}: Recording): Phrase[] {
	return ending ? [stress(`${ending.line}  `, ending.route || algorithm.explores ? 'good' : 'bad')] : [];
}

function raceMessage(ended: readonly Lane[], isOver: boolean): Phrase[] {
	const recordings = ended.map(({recording}) => recording);
	if (recordings.length === 0) return [];
	const fewest = Math.min(...recordings.map(({steps}) => steps));
	const first = recordings.filter(({steps}) => steps === fewest).map(({algorithm}) => algorithm.title);
	const best = recordings.find(({algorithm}) => algorithm.shortest) ?? recordings[0]!;
	return [...(isOver ? endingOf(best) : []), say(`${listed(first)} ended first, at step ${fewest}.`)];
}

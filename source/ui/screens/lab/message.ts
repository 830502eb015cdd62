import {plainText, say, stress, type Phrase} from '../../../board/paint/phrase.js';
import {exitLine, inspect} from '../../../lab/inspection.js';
import type {LabSession} from '../../../lab/lab-session.js';
import type {Lane} from '../../../lab/lab.js';
import {logVerdict} from '../../../lab/logged-search.js';
import {readingSentence, sentenceAt} from '../../../lab/narration.js';
import type {Quiz} from '../../../lab/quiz.js';
import {roomName} from '../../../maze/maze.js';
import {typeOf} from '../../../maze/rooms.js';
import type {Recording} from '../../../solve/recording.js';
import {isExact} from '../../../solve/solving.js';
import {listed} from '../../../support/text.js';

export function labMessage({notice, lab, playback, isRace, quiz}: LabSession): Phrase[] {
	const {step, isAtEnd} = playback;
	if (notice) return [notice];
	const cut = lab.lanes.find(({cutOff, recording}) => cutOff && step >= recording.steps);
	if (cut) return [say(`${cut.recording.algorithm.title} ends here: ${cut.cutOff}.`, 'warning')];
	const own = lab.lanes.find(lane => lane.logged && lane.isFinished && step >= lane.total)?.logged;
	if (own && !quiz) return [stress(logVerdict(own), own.judged.result.right && !own.trouble ? 'good' : 'bad')];
	if (isRace)
		return raceMessage(
			lab.lanes.filter(lane => lane.hasEndedAt(step)),
			isAtEnd,
		);
	if (quiz) return quizMessage(quiz, step, lab.lanes[0]!.recording);
	const {recording, total} = lab.lanes[0]!;
	if (!recording.hasBegun) return [];
	const sentence = step > recording.steps ? readingSentence(recording, total - step) : sentenceAt(recording, step);
	return [...(isAtEnd ? endingOf(recording) : []), say(sentence)];
}

function quizMessage(quiz: Quiz, step: number, {keepsPath}: Recording): Phrase[] {
	const verdict = quiz.verdict?.step === step ? [quiz.verdict, say(' ')] : [];
	if (quiz.questionAfter(step) === undefined)
		return [...verdict, stress(`The search is over. You scored ${quiz.score}.`)];
	const how = verdict.length > 0 ? [] : [say(' Click it, or move the cursor there and press Enter.')];
	return [...verdict, stress(keepsPath ? 'Where does it go next?' : 'Which room is taken next?', 'accent'), ...how];
}

function endingOf({ending, algorithm}: Recording): Phrase[] {
	return ending ? [stress(`${ending.line}  `, ending.route || algorithm.explores ? 'good' : 'bad')] : [];
}

function raceMessage(ended: readonly Lane[], isOver: boolean): Phrase[] {
	const recordings = ended.map(({recording}) => recording);
	if (recordings.length === 0) return [];
	const fewest = Math.min(...recordings.map(({steps}) => steps));
	const first = recordings.filter(({steps}) => steps === fewest).map(({algorithm}) => algorithm.title);
	const best = recordings.find(({algorithm, rules}) => isExact(algorithm, rules)) ?? recordings[0]!;
	return [...(isOver ? endingOf(best) : []), say(`${listed(first)} ended first, at step ${fewest}.`)];
}

/** For a screen reader: each search's sentence, and what is known of the room under the cursor. */
export function labSpeech(session: LabSession): string {
	const {lab, playback, cursor, isRace, rules} = session;
	const {step} = playback;
	const racers = lab.lanes.filter(({recording}) => isRace && recording.hasBegun && step <= recording.steps);
	const sentences = [
		...racers.map(({recording}) => `${recording.algorithm.title} ${sentenceAt(recording, step)}`),
		plainText(labMessage(session)),
	];
	if (cursor !== undefined) {
		const lane = lab.lanes[0]!;
		const exits = lane.exitsOf(cursor, step).map(exit => exitLine(rules, exit));
		sentences.push(
			`Room ${roomName(rules.maze, cursor)}, ${typeOf(rules.maze.cells[cursor]!)!.name}`,
			...(session.quiz ? [] : [...exits, ...inspect(lane, cursor, step, 2)]),
		);
	}

	return `Step ${step}: ${sentences.filter(Boolean).join('. ')}`;
}

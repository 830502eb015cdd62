// The lab's words: the header's facts, the line under the board, and what a screen reader is told.

import {plainText, say, stress, type Fact, type Phrase} from '../../../board/paint/phrase.js';
import {numbersInWords} from '../../../board/scenes/lab.js';
import {exitLine, inspect} from '../../../lab/words/inspection.js';
import type {LabState} from '../../../lab/state/lab-state.js';
import type {Lane} from '../../../lab/lane.js';
import {logVerdict, type LoggedAlgorithm} from '../../../lab/logged-search.js';
import {readingSentence, sentenceAt} from '../../../lab/words/narration.js';
import {scoreOf, stepAskedAbout, type Quiz} from '../../../lab/state/quiz.js';
import {isRace} from '../../../lab/state/racers.js';
import {meaningOf} from '../../../lab/words/symbols.js';
import {treeSentences} from '../../../lab/tree/tree-view.js';
import {placeOf, roomName} from '../../../maze/maze.js';
import {typeOf} from '../../../maze/rooms.js';
import type {Recording} from '../../../solve/recording.js';
import {isExact} from '../../../solve/solving.js';
import type {Playback} from '../../../support/playback.js';
import {listed} from '../../../support/text.js';

/** A screen reader is told of this many of the states that a room was reached in. */
const MOST_STATES_SPOKEN = 2;

/** `focus` is the room that the board keeps in view. */
export function labFacts({problem, racers, lanes, quiz}: LabState, focus: number): Fact[] {
	if (isRace(racers)) return [['Race of', racers.length]];
	const {maze} = problem.rules;
	const {logged, recording} = lanes[0]!;
	return [
		['Score', quiz && scoreOf(quiz)],
		['Search', logged ? `yours, as ${logged.judged.algorithm.title}` : recording.algorithm.title],
		['Floor', maze.floors > 1 && placeOf(maze, focus).floor],
	];
}

/** The turn is shown where a rule depends on it. */
export function labExtras({problem, racers, lanes, playback}: LabState): Fact[] {
	if (isRace(racers) || problem.rules.period <= 1) return [];
	return [['Turn', lanes[0]!.positionAt(playback.step).turn]];
}

/** The one thing most worth saying now. */
export function labMessage(state: LabState): Phrase[] {
	const {racers, lanes, playback, quiz} = state;
	const alert = labAlert(state);
	if (alert) return [alert];
	if (quiz) return quizMessage(quiz, lanes[0]!, playback);
	return isRace(racers) ? raceMessage(state) : stepMessage(lanes[0]!, playback, pointOf(state));
}

/** What must be said however small the screen: a notice, a lesson's question, why a search was cut off, or the verdict on a log. */
export function labAlert({notice, lanes, playback: {step}, quiz, question}: LabState): Phrase | undefined {
	if (notice) return notice;
	if (question !== undefined && step === 0 && !quiz) return stress(question, 'accent');
	const cutLane = lanes.find(lane => lane.cutOff && step >= lane.recording.steps);
	if (cutLane) return say(`${cutLane.recording.algorithm.title} ends here: ${cutLane.cutOff}.`, 'warning');
	const endedLog = lanes.find(lane => lane.logged && lane.isFinished && step >= lane.total)?.logged;
	return endedLog && !quiz ? verdictOn(endedLog) : undefined;
}

function verdictOn(logged: LoggedAlgorithm): Phrase {
	const isRight = logged.judged.result.right && !logged.trouble;
	return stress(logVerdict(logged), isRight ? 'good' : 'bad');
}

/** A lesson's point holds only for the searches that it opened with. */
function pointOf({point, shownRunNumber}: LabState): string | undefined {
	return shownRunNumber === 0 ? point : undefined;
}

/** What this step did. The last step has the search's result before that, or before a lesson's point. */
function stepMessage({recording, total}: Lane, {step, isAtEnd}: Playback, point: string | undefined): Phrase[] {
	if (!recording.hasBegun) return [];
	const isReadingBack = step > recording.steps;
	const sentence = say(isReadingBack ? readingSentence(recording, total - step) : sentenceAt(recording, step));
	return isAtEnd ? [...resultOf(recording), point ? say(point, 'accent') : sentence] : [sentence];
}

/** The verdict on the answer that led to this step, if one did, and the next question. */
function quizMessage(quiz: Quiz, lane: Lane, playback: Playback): Phrase[] {
	const verdict = quiz.verdict?.step === playback.step ? [quiz.verdict, say(' ')] : [];
	if (stepAskedAbout(lane, playback) === undefined) {
		return [...verdict, stress(`The search is over. You scored ${scoreOf(quiz)}.`)];
	}
	const question = stress(lane.recording.keepsPath ? 'Where does it go next?' : 'Which room is taken next?', 'accent');
	if (verdict.length > 0) return [...verdict, question];
	return [question, say(' Click it, or move the cursor there and press Enter.')];
}

/** Who ended first. When all have, the result is that of a search that is sure to find the shortest way, if one is. */
function raceMessage(state: LabState): Phrase[] {
	const {lanes} = state;
	const {step, isAtEnd} = state.playback;
	const ended = lanes.filter(lane => lane.hasEndedAt(step)).map(lane => lane.recording);
	if (ended.length === 0) return [raceKey(state)];
	const fewestSteps = Math.min(...ended.map(({steps}) => steps));
	const winners = ended.filter(({steps}) => steps === fewestSteps).map(({algorithm}) => algorithm.title);
	const sentence = say(`${listed(winners)} ended first, at step ${fewestSteps}.`);
	if (!isAtEnd) return [sentence];
	const best = ended.find(({algorithm, rules}) => isExact(algorithm, rules)) ?? ended[0]!;
	const point = pointOf(state);
	return [...resultOf(best), point ? say(point, 'accent') : sentence];
}

/** Until a racer ends, the message's line says what the signs mean. */
function raceKey(state: LabState): Phrase {
	const plus = `+ = ${meaningOf('+', state.racers[0]!)}`;
	const numbers = numbersInWords(state);
	return say(numbers ? `${plus}; ${numbers}` : plus, 'muted');
}

function resultOf({ending, algorithm}: Recording): Phrase[] {
	if (ending === undefined) return [];
	const hasSucceeded = ending.route !== undefined || algorithm.explores;
	return [stress(`${ending.line}  `, hasSucceeded ? 'good' : 'bad')];
}

/** For a screen reader: what each search did, and what is known of the room under the cursor. */
export function labSpeech(state: LabState): string {
	const sentences = [
		...racerSentences(state),
		plainText(labMessage(state)),
		...cursorSentences(state),
		...treeSentences(state),
	];
	return `Step ${state.playback.step}: ${sentences.filter(sentence => sentence !== '').join('. ')}`;
}

function racerSentences({racers, lanes, playback: {step}}: LabState): string[] {
	if (!isRace(racers)) return [];
	const running = lanes.filter(({recording}) => recording.hasBegun && step <= recording.steps);
	return running.map(({recording}) => `${recording.algorithm.title} ${sentenceAt(recording, step)}`);
}

/** In a quiz only the room's name is said, since the rest would give the answer away. */
function cursorSentences({problem: {rules}, lanes, playback: {step}, cursor, quiz}: LabState): string[] {
	if (cursor === undefined) return [];
	const name = `Room ${roomName(rules.maze, cursor)}, ${typeOf(rules.maze.cells[cursor]!)!.name}`;
	if (quiz) return [name];
	const lane = lanes[0]!;
	const exits = lane.exitsOf(cursor, step).map(exit => exitLine(rules, exit));
	return [name, ...exits, ...inspect(lane, cursor, step, MOST_STATES_SPOKEN)];
}

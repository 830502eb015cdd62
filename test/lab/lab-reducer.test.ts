import fc from 'fast-check';
import {expect, test} from 'vitest';
import {labReducer} from '../../source/lab/state/lab-reducer.js';
import {initialLabState} from '../../source/lab/state/lab-state.js';
import {Searches} from '../../source/lab/searches.js';
import {algorithms, walk} from '../../source/search/algorithms.js';
import {finish} from '../../source/support/task.js';
import {mazeOf, seeded} from '../helpers/mazes.js';

const {bfs, dfs, astar, greedy, dijkstra} = algorithms;
const small = mazeOf('S.. ... ..G', 'wrap: no');
/** Too long to be searched within the head start. */
const corridor = mazeOf(`S${'.'.repeat(60_000)}G#.`, 'wrap: no');

/** The searches that each state's lanes belong to. */
const owners = new WeakMap();

function reported(state, searches) {
	owners.set(searches.lanes, searches);
	const snapshot = {runNumber: state.wantedRun.number, lanes: searches.lanes, timeline: searches.timeline()};
	return labReducer(state, {type: 'recorded', snapshot});
}

/** Does what the screen does when a run is asked for. */
function begun(state) {
	const searches = new Searches(state.wantedRun.problem, state.wantedRun.racers);
	const task = searches.record();
	for (let slice = 0; slice < 8; slice++) task.next();
	return reported(state, searches);
}

function afterOne(state, action) {
	const next = labReducer(state, action);
	return next.wantedRun === state.wantedRun ? next : begun(next);
}

const opened = (maze, racers = [bfs], paused = true) => begun(initialLabState({maze, algorithms: racers, paused}));
const after = (state, ...actions) => actions.reduce(afterOne, state);
const namesOf = ({racers}) => racers.map(({title}) => title);

const search = (type, more?) => ({type: 'search', action: {type, ...more}});
const pick = algorithm => search('pick', {algorithm});
const seek = step => ({type: 'playback', action: {type: 'seek', step}});
const overlay = (type, links?) => ({type: 'overlays', action: {type, links}});
const inspect = room => ({type: 'inspect', room});
const runToCursor = {type: 'runToCursor'};
const toggleQuiz = {type: 'toggleQuiz'};

/** Does what the screen does in the background. */
function recordedToEnd(state) {
	const searches = owners.get(state.lanes);
	finish(searches.record());
	return reported(state, searches);
}

/** All of a state that can be seen, as text. */
function describeState({racers, playback, overlays, showsPanel, cursor, awaitedRoom, quiz, notice}) {
	const answers = quiz && [...quiz.answers];
	return JSON.stringify([
		namesOf({racers}),
		playback,
		overlays,
		showsPanel,
		cursor,
		awaitedRoom,
		quiz,
		answers,
		notice,
	]);
}

test('an action leaves the old state as it was, and gives the same result when it is repeated', () => {
	const searches = [pick(astar), pick(dfs), search('toggleRace'), search('setEstimate', {change: {weight: 2}})];
	const steps = [seek(3), seek(Infinity), {type: 'nextLayer'}, {type: 'previousLayer'}, runToCursor];
	const looks = [overlay('nextNumbers'), inspect(4), {type: 'moveCursor', by: {cols: 1}}, {type: 'keyPressed'}];
	const anyAction = fc.constantFrom<object>(...searches, ...steps, ...looks, toggleQuiz, {type: 'answer', room: 3});
	fc.assert(
		fc.property(fc.array(anyAction, {maxLength: 20, size: 'max'}), actions => {
			let state = opened(small);
			for (const action of actions) {
				const before = describeState(state);
				const next = after(state, action);
				expect(describeState(state)).toBe(before);
				expect(describeState(after(state, action))).toBe(describeState(next));
				state = next;
			}
		}),
		seeded(100),
	);
});

test('only a change of search makes a new recording', () => {
	const state = opened(small);
	const looked = after(state, seek(4), inspect(2), toggleQuiz, overlay('toggleHeat'), {type: 'nextLayer'});
	expect(looked.lanes).toBe(state.lanes);
	expect(after(looked, pick(dfs)).lanes).not.toBe(state.lanes);
});

test('the reducer only asks for a run, and takes no snapshot of another', () => {
	const state = opened(small);
	const asked = labReducer(state, pick(dfs));
	expect([asked.wantedRun.racers, asked.racers]).toEqual([[dfs], [bfs]]);
	expect(asked.lanes).toBe(state.lanes);
	const snapshot = {runNumber: state.wantedRun.number, lanes: [], timeline: {total: 0, isComplete: true}};
	expect(labReducer(asked, {type: 'recorded', snapshot})).toBe(asked);
});

test('a run that cannot begin leaves the last one on show, at its step', () => {
	const failure = {type: 'runFailed', reason: 'no memory'} as const;
	const failed = after(labReducer(after(opened(small), seek(3)), pick(dfs)), failure);
	expect([failed.racers, failed.playback.step]).toEqual([[bfs], 3]);
	expect(failed.notice.text).toBe('That could not be done: no memory.');
	expect(labReducer(failed, failure).wantedRun).toBe(failed.wantedRun);
});

test('a state knows only the steps that it has been told of', () => {
	const state = opened(corridor);
	const {total} = state.playback;
	const told = recordedToEnd(state);
	expect([state.playback.total, state.playback.isComplete]).toEqual([total, false]);
	expect(after(state, seek(50_000)).playback.step).toBe(total);
	expect(after(told, seek(50_000)).playback.step).toBe(50_000);
});

test('recording goes on from where a dropped task left it', () => {
	const state = opened(corridor);
	const dropped = owners.get(state.lanes).record();
	dropped.next();
	dropped.return();
	expect(recordedToEnd(state).lanes[0].recording.steps).toBe(60_002);
});

test('a room that the search has not got to is waited for, until the next key', () => {
	const waiting = after(opened(corridor), inspect(59_000), runToCursor);
	expect(waiting.notice.text).toBe('Running until 0,59000 is reached…');
	const arrived = recordedToEnd(waiting);
	expect([arrived.playback.step, arrived.notice]).toEqual([59_000, undefined]);
	expect(recordedToEnd(after(waiting, {type: 'keyPressed'})).playback.step).toBe(0);
});

test('a wait for a room ends with the search', () => {
	const neverReached = recordedToEnd(after(opened(corridor), inspect(60_003), runToCursor));
	expect(neverReached.notice.text).toBe('0,60003 is never reached.');
	expect(after(opened(small), seek(5), inspect(0), runToCursor).notice.text).toBe('0,0 is not reached again.');
});

test('a new search plays, unless the last was being stepped by hand', () => {
	const isPlayingAfter = (...actions) => after(opened(small, [bfs], false), ...actions, pick(dfs)).playback.isPlaying;
	expect([isPlayingAfter(), isPlayingAfter(seek(2)), isPlayingAfter(seek(Infinity))]).toEqual([true, false, true]);
});

test('a race gains and loses searches, up to four', () => {
	const full = after(opened(small), search('toggleRace'), pick(dfs), pick(greedy));
	expect(full.racers).toEqual([bfs, astar, dfs, greedy]);
	const refused = after(full, pick(dijkstra));
	expect([refused.racers, refused.notice.text]).toEqual([full.racers, expect.stringContaining('at most 4')]);
	expect(after(full, pick(bfs), search('toggleRace')).racers).toEqual([astar]);
	expect(after(full, search('showOnly', {algorithm: walk})).racers).toEqual([walk]);
});

test('a search with another estimate is raced against plain A*', () => {
	const state = after(opened(small, [astar]), search('setEstimate', {change: {weight: 2}}), search('toggleRace'));
	expect(namesOf(state)).toEqual(['A* x2', 'A*']);
});

test('edges and parents put each other away, and h and f need an estimate', () => {
	const state = after(opened(small), overlay('toggleLinks', 'edges'), overlay('toggleLinks', 'parents'));
	expect(state.overlays.links).toBe('parents');
	expect(after(state, overlay('toggleLinks', 'parents')).overlays.links).toBeUndefined();
	const twice = [overlay('nextNumbers'), overlay('nextNumbers')];
	expect(after(opened(small), ...twice).overlays.numbers).toBeUndefined();
	expect(after(opened(small, [astar]), ...twice).overlays.numbers).toBe('h');
});

test('a quiz begins again at the end of a search and with a new search, and a race ends it', () => {
	const quizzed = after(opened(small), seek(Infinity), toggleQuiz);
	expect([quizzed.playback.step, quizzed.cursor]).toEqual([0, 0]);
	const answered = after(quizzed, {type: 'answer', room: 0});
	expect([answered.playback.step, answered.quiz.answers.size]).toEqual([1, 1]);
	expect(after(answered, pick(dfs)).quiz.answers.size).toBe(0);
	expect(after(answered, search('toggleRace')).quiz).toBeUndefined();
});

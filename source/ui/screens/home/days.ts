// Home's entries for the daily puzzles.
import {dailyRequest, daysBefore} from '../../../game/daily.js';
import {makePuzzle} from '../../../generate/puzzle/puzzle.js';
import type {Progress} from '../../../io/saved/progress.js';
import type {Task} from '../../../support/task.js';
import type {Screen} from '../../navigation.js';
import type {Playable} from '../launch.js';
import type {Entry, Listing} from './entry.js';

const EARLIER_DAYS = 60;
const weekdays = ['Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'];

export function todayEntry(progress: Progress, today: string): Entry<Screen> {
	return {
		...dayEntry(progress, today),
		label: "Today's puzzle",
		shortcut: {key: 't', hint: 'today'},
		about: `The same for everyone on ${today}. They grow harder through the week.`,
	};
}

export function earlierDaysEntry(progress: Progress, today: string): Entry<Screen> {
	const dates = Array.from({length: EARLIER_DAYS}, (_, index) => daysBefore(today, index + 1));
	const menu = (): Listing<Screen> => ({title: 'Earlier days', entries: dates.map(date => dayEntry(progress, date))});
	return {
		id: `days before ${today}`,
		label: 'Earlier days',
		verb: 'open',
		about: 'The daily puzzles that you missed, or would like to do better.',
		loader: {load: () => puzzleOf(dates[0]!), when: 'selected', isOnlyForPreview: true},
		screen: () => ({screen: 'menu', menu}),
	};
}

function dayEntry(progress: Progress, date: string): Entry<Screen> {
	return {
		id: date,
		label: `${weekdays[new Date(date).getUTCDay()]} ${date}`,
		about: `This one is ${dailyRequest(date).difficulty}. Only a win on the day itself adds to the streak.`,
		hasStars: true,
		best: progress.dayResult(date),
		loader: {load: () => puzzleOf(date), when: 'selected'},
		screen: ({loaded}) => ({screen: 'player', ...loaded!, day: date}),
	};
}

function* puzzleOf(date: string): Task<Playable> {
	const title = `Puzzle of ${date}`;
	const maze = yield* makePuzzle(dailyRequest(date));
	return {maze: {...maze, title}, title};
}

import {dailyRequest, daysBefore, streakOn, today} from '../../../game/daily.js';
import {makePuzzle} from '../../../generate/puzzle/puzzle.js';
import type {Progress} from '../../../io/saved/progress.js';
import type {Task} from '../../../support/task.js';
import type {PlayerProps, Screen} from '../../navigation.js';
import {Browsing} from './browsing.js';
import {Entry, type EntrySpec} from './entry.js';

const EARLIER_DAYS = 60;
const weekdays = ['Sun', 'Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat'];

export const streakOf = (progress: Progress, date = today()): number =>
	streakOn(date, each => progress.dayResult(each));

function specOf(progress: Progress, date: string): Omit<EntrySpec<Screen>, 'label'> {
	return {
		*maze(): Task<PlayerProps> {
			const title = `Puzzle of ${date}`;
			return {maze: {...(yield* makePuzzle(dailyRequest(date))), title}, title};
		},
		hasStars: true,
		best: () => progress.dayResult(date),
		screen: playable => ({screen: 'player', ...playable!, day: date}),
	};
}

export function todayEntry(progress: Progress, date: string): Entry<Screen> {
	return new Entry<Screen>({
		...specOf(progress, date),
		label: "Today's puzzle",
		shortcut: ['t', 'today'],
		about: `The same for everyone on ${date}. They grow harder through the week.`,
	});
}

export function earlierDaysEntry(progress: Progress, date: string): Entry<Screen> {
	const entries = Array.from({length: EARLIER_DAYS}, (_, index) => {
		const day = daysBefore(date, index + 1);
		return new Entry<Screen>({
			...specOf(progress, day),
			label: `${weekdays[new Date(day).getUTCDay()]} ${day}`,
			about: `This one is ${dailyRequest(day).difficulty}. Only a win on the day itself adds to the streak.`,
		});
	});
	return new Entry<Screen>({
		label: 'Earlier days',
		verb: 'open',
		about: 'The daily puzzles that you missed, or would like to do better.',
		glimpse: entries[0]!.spec.maze,
		screen: () => ({
			screen: 'menu',
			browsing: new Browsing<Screen>(() => ({title: 'Earlier days', entries}), progress),
		}),
	});
}

import type {Difficulty} from '../generate/difficulty.js';
import {plural} from '../support/text.js';
import type {Score} from './progress-store.js';
import {starsFor} from './review.js';

/** The best win of a day's puzzle, and whether it was ever won on that very day. */
export type DayScore = Score & {readonly onTheDay: boolean};

const DAY_MILLISECONDS = 86_400_000;
/** From Sunday. The week starts gently on Monday. */
const week: readonly Difficulty[] = ['hard', 'easy', 'medium', 'medium', 'medium', 'hard', 'hard'];

const dateOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

export const isDate = (value: unknown): value is string => typeof value === 'string' && /^\d{4}-\d\d-\d\d$/.test(value);

/** The player's own calendar day, as YYYY-MM-DD. */
export const today = (now = new Date()): string => dateOf(now.getTime() - now.getTimezoneOffset() * 60_000);

export const daysBefore = (date: string, days: number): string => dateOf(Date.parse(date) - days * DAY_MILLISECONDS);

/** A day's digits are its seed, which picks its rules too. */
export const dailyRequest = (date: string): {seed: number; difficulty: Difficulty} => ({
	seed: Number(date.replaceAll('-', '')),
	difficulty: week[new Date(date).getUTCDay()]!,
});

/** Days running on which that day's puzzle was won. It stands until the end of a day that has not been won yet. */
export function streakOn(date: string, resultOf: (date: string) => DayScore | undefined): number {
	const isWon = (days: number): boolean => resultOf(daysBefore(date, days))?.onTheDay ?? false;
	const first = isWon(0) ? 0 : 1;
	let streak = 0;
	while (isWon(first + streak)) streak++;
	return streak;
}

/** A result to paste. It tells nothing of the puzzle, not even its par. */
export function boastOf(date: string, {steps, par, assisted, onTheDay}: DayScore, streak: number): string {
	const stars = starsFor(steps, par ?? steps);
	return [
		`amaze ${date} ${'★'.repeat(stars)}${'☆'.repeat(3 - stars)} ${steps > (par ?? steps) ? `${steps - par!} over par` : 'par'}`,
		...(assisted ? ['with help'] : []),
		...(onTheDay && streak > 1 ? [`${plural(streak, 'day')} running`] : []),
	].join(', ');
}

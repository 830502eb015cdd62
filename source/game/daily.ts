// The daily puzzle: which puzzle a date has, the streak of days won, and the result to share.
import type {Difficulty} from '../generate/difficulty.js';
import {plural} from '../support/text.js';
import type {DayScore, FirstTry, ProgressStore} from './progress-store.js';
import {starsOfScore} from './review.js';

const MINUTE_MILLISECONDS = 60_000;
const DAY_MILLISECONDS = 24 * 60 * MINUTE_MILLISECONDS;
/** From Sunday. The week starts gently on Monday. */
const week: readonly Difficulty[] = ['hard', 'easy', 'medium', 'medium', 'medium', 'hard', 'hard'];

const untried: FirstTry = {undos: 0, restarts: 0, assisted: false};

function dateOf(time: number): string {
	return new Date(time).toISOString().slice(0, 'YYYY-MM-DD'.length);
}

export function isDate(value: unknown): value is string {
	return typeof value === 'string' && /^\d{4}-\d\d-\d\d$/.test(value);
}

/** The player's own calendar day, as YYYY-MM-DD. */
export function today(now = new Date()): string {
	return dateOf(now.getTime() - now.getTimezoneOffset() * MINUTE_MILLISECONDS);
}

export function daysBefore(date: string, days: number): string {
	return dateOf(Date.parse(date) - days * DAY_MILLISECONDS);
}

/** A day's digits are its seed, which picks its rules too. */
export function dailyRequest(date: string): {seed: number; difficulty: Difficulty} {
	return {seed: Number(date.replaceAll('-', '')), difficulty: week[new Date(date).getUTCDay()]!};
}

/** Days running on which that day's puzzle was won. It stands until the end of a day that has not been won yet. */
export function streakOn(date: string, resultOf: (date: string) => DayScore | undefined): number {
	const wasWon = (daysAgo: number): boolean => resultOf(daysBefore(date, daysAgo))?.onTheDay ?? false;
	const latest = wasWon(0) ? 0 : 1;
	let streak = 0;
	while (wasWon(latest + streak)) streak += 1;
	return streak;
}

/** A result to paste. It tells nothing of the puzzle, not even its par. */
export function resultLine(date: string, firstTry: FirstTry, streak: number): string {
	const {steps = 0, par = steps, assisted, undos, restarts} = firstTry;
	const count = starsOfScore({steps, par, assisted});
	const stars = '★'.repeat(count) + '☆'.repeat(3 - count);
	const parts = [`amaze ${date} ${stars} ${steps > par ? `${steps - par} over par` : 'par'}`];
	if (assisted) parts.push('with help');
	if (undos > 0) parts.push(plural(undos, 'undo'));
	if (restarts > 0) parts.push(plural(restarts, 'restart'));
	if (streak > 1) parts.push(`${plural(streak, 'day')} running`);
	return parts.join(', ');
}

/** A day that has a win but no record of its first try is told by its best result. */
export function firstTryOf(progress: ProgressStore, date: string): FirstTry {
	const recorded = progress.firstTry(date);
	if (recorded) return recorded;
	const best = progress.dayResult(date);
	return best ? {...untried, steps: best.steps, par: best.par ?? undefined, assisted: best.assisted} : untried;
}

export function savedResultLine(progress: ProgressStore, date: string): string {
	const wasWonOnTheDay = progress.dayResult(date)?.onTheDay;
	const streak = wasWonOnTheDay ? streakOn(date, day => progress.dayResult(day)) : 0;
	return resultLine(date, firstTryOf(progress, date), streak);
}

/** All that is done up to the first win counts in the result, through restarts and leaving. Nothing after it does. */
export function addToFirstTry(progress: ProgressStore, date: string, more: FirstTry): void {
	const before = firstTryOf(progress, date);
	if (before.steps !== undefined) {
		// A win that came before par was known is told again with par.
		const isSameWin = before.par === undefined && more.steps === before.steps;
		if (isSameWin) progress.saveFirstTry(date, {...before, par: more.par});
		return;
	}
	progress.saveFirstTry(date, {
		...more,
		undos: before.undos + more.undos,
		restarts: before.restarts + more.restarts,
		assisted: before.assisted || more.assisted,
	});
}

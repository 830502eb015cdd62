import type {Difficulty} from '../generate/difficulty.js';
import {plural} from '../support/text.js';
import type {DayScore, FirstTry, ProgressStore, Score} from './progress-store.js';
import {starsOfScore} from './review.js';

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
export function boastOf(
	date: string,
	{steps = 0, par = steps, assisted, undos, restarts}: FirstTry,
	streak: number,
): string {
	const stars = starsOfScore({steps, par, assisted});
	return [
		`amaze ${date} ${'★'.repeat(stars)}${'☆'.repeat(3 - stars)} ${steps > par ? `${steps - par} over par` : 'par'}`,
		assisted && 'with help',
		undos > 0 && plural(undos, 'undo'),
		restarts > 0 && plural(restarts, 'restart'),
		streak > 1 && `${plural(streak, 'day')} running`,
	]
		.filter(Boolean)
		.join(', ');
}

const untried: FirstTry = {undos: 0, restarts: 0, assisted: false};

/** One visit to a day's puzzle. Everything up to the first win counts in the result to share, through restarts and leaving. */
export class DailyPlay {
	/** Asked as it opens, so that a game which runs past midnight still counts. */
	private readonly isOnTheDay: boolean;
	private unsaved = untried;

	constructor(
		private readonly progress: ProgressStore,
		readonly date: string,
	) {
		this.isOnTheDay = date === today();
	}

	/** Whether help would show in the result to share, where it does not yet. */
	get isHelpNews(): boolean {
		const {steps, assisted} = this.firstTry;
		return steps === undefined && !assisted;
	}

	get boast(): string {
		const streak = this.progress.dayResult(this.date)?.onTheDay
			? streakOn(this.date, day => this.progress.dayResult(day))
			: 0;
		return boastOf(this.date, this.firstTry, streak);
	}

	/** A day that has a win but no record of its first try is told by its best result. */
	private get firstTry(): FirstTry {
		const best = this.progress.dayResult(this.date);
		return (
			this.progress.firstTry(this.date) ?? {
				...untried,
				...(best && {steps: best.steps, par: best.par ?? undefined, assisted: best.assisted}),
			}
		);
	}

	count(what: 'undos' | 'restarts'): void {
		this.unsaved = {...this.unsaved, [what]: this.unsaved[what] + 1};
	}

	noteHelp(): void {
		this.save({assisted: true});
	}

	noteWin(score: Score): void {
		this.save({steps: score.steps, par: score.par ?? undefined, ...(score.assisted && {assisted: true})});
		this.progress.recordDay(this.date, {...score, onTheDay: this.isOnTheDay});
	}

	save(change?: Partial<FirstTry>): void {
		const {undos, restarts} = this.unsaved;
		if (change === undefined && undos + restarts === 0) return;
		this.unsaved = untried;
		const before = this.firstTry;
		if (before.steps === undefined)
			this.progress.saveFirstTry(this.date, {
				...before,
				undos: before.undos + undos,
				restarts: before.restarts + restarts,
				...change,
			});
	}
}

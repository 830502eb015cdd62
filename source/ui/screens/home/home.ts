import {emblemOf} from '../../../board/emblems.js';
import {blankMaze} from '../../../editor/editor.js';
import {indexOfCode} from '../../../formats/source-name.js';
import {today} from '../../../game/daily.js';
import type {Game} from '../../../game/game.js';
import {levels} from '../../../game/levels.js';
import {bundledPath} from '../../../io/bundled.js';
import type {Progress} from '../../../io/saved/progress.js';
import type {UnfinishedGame} from '../../../io/saved/unfinished-games.js';
import {lessons} from '../../../lab/lessons.js';
import {algorithmNamed, watchable} from '../../../search/algorithms.js';
import {MazeError} from '../../../support/errors.js';
import {freshSeed} from '../../../support/random.js';
import {finish} from '../../../support/task.js';
import {plural} from '../../../support/text.js';
import type {Screen} from '../../navigation.js';
import {playableFile, type Playable} from '../launch.js';
import {Browsing} from './browsing.js';
import {earlierDaysEntry, streakOf, todayEntry} from './days.js';
import {Entry, starsOf, type Listing} from './entry.js';
import {myMazesEntry} from './folder.js';

/** Without its source, so that editing it asks for a name rather than changing the package. */
const bundled = (name: string): Playable => ({
	...finish(playableFile(bundledPath(name))),
	source: undefined,
	isWrapAssumed: false,
});

/** The first screen: the unfinished game, the levels and the other ways in. */
export function homeScreen(progress: Progress, seed = freshSeed()): Screen {
	const home = new Home(progress, seed);
	return {screen: 'menu', browsing: new Browsing<Screen>(() => home.list(), progress)};
}

class Home {
	private readonly levelEntries: Entry<Screen>[];
	private days: {readonly date: string; readonly entries: readonly Entry<Screen>[]} | undefined;
	private levelOpened: number | undefined;

	constructor(
		private readonly progress: Progress,
		private seed: number,
	) {
		this.levelEntries = levels.map(
			({file, chapter, about, help, idea}, index) =>
				new Entry<Screen>({
					label: loaded => `${String(index + 1).padStart(2)} ${loaded?.maze.title ?? file}`,
					hasStars: true,
					chapter: {name: chapter, emblem: emblemOf(about)},
					maze: () => ({...bundled(`levels/${file}`), help, idea}),
					screen: () => this.levelScreen(index),
				}),
		);
	}

	list(): Listing<Screen> {
		const {progress, levelEntries} = this;
		for (const entry of levelEntries) finish(entry.load(progress));
		const unfinished = progress.latestGame();
		const date = today();
		if (this.days?.date !== date)
			this.days = {date, entries: [todayEntry(progress, date), earlierDaysEntry(progress, date)]};
		const others = [
			...(unfinished ? [this.continueEntry(unfinished)] : []),
			...this.days.entries,
			randomEntry(() => this.seed++),
			...myMazesEntry(progress),
			labEntry(progress),
			editorEntry(),
		];
		const upNext = others.length + this.nextLevel();
		return {
			title: 'Home',
			entries: [...others, ...levelEntries],
			selected: unfinished && !progress.preferences.lastWin ? 0 : upNext,
			upNext,
			facts: [
				['Solved', `${levelEntries.filter(({best}) => best).length}/${levels.length}`],
				['Stars', `${starsOf(levelEntries)}/${3 * levels.length}`],
				['Streak', streakOf(progress) || undefined],
			],
			hasLogo: true,
			pasted: pastedScreen,
		};
	}

	/** The first unsolved level after the one just won; or the one that was opened and left. */
	private nextLevel(): number {
		const {levelEntries, levelOpened} = this;
		const won = levelEntries.findIndex(({key}) => key === this.progress.preferences.lastWin);
		if (levelOpened !== undefined && levelOpened !== won) return levelOpened;
		const unsolved = levelEntries.findIndex(({best}, index) => best === undefined && index > won);
		return unsolved < 0 ? Math.min(won + 1, levels.length - 1) : unsolved;
	}

	private levelScreen(index: number, game?: Game): Screen {
		const {loaded} = this.levelEntries[index]!;
		this.levelOpened = index;
		const following = this.levelEntries[index + 1]?.loaded;
		const next = following ? {hint: `level ${index + 2}`, screen: () => this.levelScreen(index + 1)} : {hint: 'home'};
		const level = {closingLines: () => this.closingLines(index)};
		return {screen: 'player', ...loaded!, title: `${index + 1}. ${loaded!.title}`, next, level, game};
	}

	/** What a win of this level ends, if anything: its chapter, or the whole game. */
	private closingLines(index: number): string[] {
		const {chapter} = levels[index]!;
		const following = levels[index + 1];
		if (following?.chapter === chapter) return [];
		const entries = this.levelEntries.filter((_, each) => !following || levels[each]!.chapter === chapter);
		for (const entry of entries) entry.readBest(this.progress);
		const left = entries.filter(({best}) => !best).length;
		const tally = `${starsOf(entries)} of ${3 * entries.length} stars${left > 0 ? `, and ${plural(left, 'level')} still to solve` : ''}`;
		return following
			? [`End of chapter: ${chapter}`, tally, `Next chapter: ${following.chapter}`]
			: [
					left > 0 ? 'That was the last level' : 'You have solved every level',
					tally,
					'There is a new puzzle every day.',
				];
	}

	private continueEntry({key, title, day, game}: UnfinishedGame): Entry<Screen> {
		return new Entry<Screen>({
			label: `Continue: ${title}`,
			verb: 'continue',
			about: `You left ${title} after ${plural(game.steps, 'step')}.`,
			maze: () => ({maze: game.rules.maze, title, game}),
			screen: () => {
				// Another window may have played on since this line was drawn.
				const games = this.progress.gamesOf(key, game.rules.maze);
				const latest = games.find(each => each.steps > 0) ?? games[0];
				const level = this.levelEntries.findIndex(entry => entry.key === key);
				if (level >= 0) return this.levelScreen(level, latest);
				return {screen: 'player', maze: game.rules.maze, title, game: latest, day};
			},
		});
	}
}

function randomEntry(nextSeed: () => number): Entry<Screen> {
	return new Entry<Screen>({
		label: 'Random',
		shortcut: ['r', 'random'],
		verb: 'open',
		about: 'Endless puzzles and labyrinths, with the rules that you choose.',
		glimpse: () => bundled('random.txt'),
		screen: () => ({screen: 'random', nextSeed}),
	});
}

/** A share code, alone or within a message. */
function pastedScreen(text: string): Screen {
	const at = indexOfCode(text);
	if (at < 0) throw new MazeError('home takes a share code, which begins "amaze:1:"');
	return {screen: 'player', ...finish(playableFile(text.slice(at)))};
}

function labEntry(progress: Progress): Entry<Screen> {
	const entries = lessons.map(
		({file, algorithms, point}) =>
			new Entry<Screen>({
				label: loaded => loaded?.title ?? file,
				verb: 'watch',
				cost: 'cheap',
				about: point,
				maze: () => bundled(`teaching/${file}`),
				screen: playable => ({
					screen: 'lab',
					...playable!,
					algorithms: algorithms.map(name => algorithmNamed(name, watchable)),
				}),
			}),
	);
	return new Entry<Screen>({
		label: 'Search lab',
		shortcut: ['b', 'lab'],
		verb: 'open',
		about: 'Watch a search think, a step at a time, forwards and backwards.',
		maze: () => bundled(`teaching/${lessons[1]!.file}`),
		screen: () => ({screen: 'menu', browsing: new Browsing<Screen>(() => ({title: 'Search lab', entries}), progress)}),
	});
}

function editorEntry(): Entry<Screen> {
	return new Entry<Screen>({
		label: 'Editor',
		shortcut: ['e', 'editor'],
		verb: 'open',
		about: 'Draw a maze of your own, and see its shortest way as you go.',
		maze: () => ({maze: blankMaze(), title: 'A new maze'}),
		screen: playable => ({screen: 'editor', maze: playable!.maze}),
	});
}

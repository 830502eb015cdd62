import {dailyRequest, generate, surpriseRequest, type GenerateRequest} from '../../../generate/generate.js';
import {bundledPath} from '../../../io/bundled.js';
import type {Progress, UnfinishedGame} from '../../../io/progress.js';
import {blankMaze} from '../../../play/editor.js';
import type {Game} from '../../../play/game.js';
import {lessons} from '../../../play/lessons.js';
import {levels} from '../../../play/levels.js';
import {emblemOf} from '../../../render/emblems.js';
import {algorithmNamed, watchable} from '../../../search/algorithms.js';
import {freshSeed} from '../../../support/random.js';
import {finish, type Task} from '../../../support/task.js';
import {plural} from '../../../support/text.js';
import type {Route} from '../../routes.js';
import {playableFile, type Playable} from '../launch.js';
import {Browsing} from './browsing.js';
import {Entry, starsOf, type Listing} from './entry.js';

/** Without its origin, so that editing it asks for a name rather than changing the package. */
const bundled = (name: string): Playable => ({
	...finish(playableFile(bundledPath(name))),
	origin: undefined,
	isWrapAssumed: false,
});

function* generated(request: GenerateRequest, title?: string): Task<Playable> {
	const {maze} = yield* generate(request);
	return {maze, title: title ?? maze.title!};
}

/** The player's own calendar day. */
function today(): string {
	const now = new Date();
	return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The first screen: the unfinished game, the levels and the other ways in. */
export function homeRoute(progress: Progress, seed = freshSeed()): Route {
	const home = new Home(progress, seed);
	return {screen: 'menu', browsing: new Browsing(() => home.list(), progress)};
}

class Home {
	private readonly levelEntries: Entry[];
	private readonly daily = dailyEntry(today());
	private levelOpened: number | undefined;

	constructor(
		private readonly progress: Progress,
		private seed: number,
	) {
		this.levelEntries = levels.map(
			({file, chapter, about, help}, index) =>
				new Entry({
					label: loaded => `${String(index + 1).padStart(2)} ${loaded?.maze.title ?? file}`,
					chapter: {name: chapter, emblem: emblemOf(about)},
					maze: () => ({...bundled(`levels/${file}`), help}),
					route: () => this.levelRoute(index),
				}),
		);
	}

	list(): Listing {
		const {progress, levelEntries} = this;
		for (const entry of levelEntries) finish(entry.load(progress));
		const unfinished = progress.latestGame();
		const others = [
			...(unfinished ? [this.continueEntry(unfinished)] : []),
			this.daily,
			this.randomEntry(),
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
			],
			hasLogo: true,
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

	private levelRoute(index: number, game?: Game): Route {
		const {loaded} = this.levelEntries[index]!;
		this.levelOpened = index;
		const next = this.levelEntries[index + 1]?.loaded
			? {hint: 'next level', route: () => this.levelRoute(index + 1)}
			: {hint: 'home'};
		return {screen: 'player', ...loaded!, title: `${index + 1}. ${loaded!.title}`, next, game};
	}

	private continueEntry({key, title, game}: UnfinishedGame): Entry {
		const level = this.levelEntries.findIndex(entry => entry.key === key);
		return new Entry({
			label: `Continue: ${title}`,
			verb: 'continue',
			about: `You left ${title} after ${plural(game.steps, 'step')}.`,
			maze: () => ({maze: game.rules.maze, title, game}),
			route: playable => (level < 0 ? {screen: 'player', ...playable!} : this.levelRoute(level, game)),
		});
	}

	private randomEntry(): Entry {
		const route = (playable: Playable | undefined): Route => {
			const seed = ++this.seed;
			return {
				screen: 'player',
				...playable!,
				next: {hint: 'another', route: () => route(finish(generated(surpriseRequest(seed))))},
			};
		};
		return new Entry({
			label: 'Random maze',
			shortcut: ['r', 'random'],
			about: 'A new maze every time, in which every rule matters.',
			maze: () => generated(surpriseRequest(this.seed)),
			route,
		});
	}
}

function dailyEntry(date: string): Entry {
	return new Entry({
		label: "Today's maze",
		shortcut: ['t', 'today'],
		about: `The same for everyone on ${date}. They grow harder through the week.`,
		maze: () => generated(dailyRequest(date), `Maze of ${date}`),
		route: playable => ({screen: 'player', ...playable!}),
	});
}

function labEntry(progress: Progress): Entry {
	const entries = lessons.map(
		({file, algorithms, point}) =>
			new Entry({
				label: loaded => loaded?.title ?? file,
				verb: 'watch',
				cost: 'cheap',
				about: point,
				maze: () => bundled(`teaching/${file}`),
				route: playable => ({
					screen: 'lab',
					...playable!,
					algorithms: algorithms.map(name => algorithmNamed(name, watchable)),
				}),
			}),
	);
	return new Entry({
		label: 'Search lab',
		shortcut: ['b', 'lab'],
		verb: 'open',
		about: 'Watch a search think, a step at a time, forwards and backwards.',
		maze: () => bundled(`teaching/${lessons[1]!.file}`),
		route: () => ({screen: 'menu', browsing: new Browsing(() => ({title: 'Search lab', entries}), progress)}),
	});
}

function editorEntry(): Entry {
	return new Entry({
		label: 'Editor',
		shortcut: ['e', 'editor'],
		verb: 'open',
		about: 'Draw a maze of your own, and see its shortest way as you go.',
		maze: () => ({maze: blankMaze(), title: 'A new maze'}),
		route: playable => ({screen: 'editor', maze: playable!.maze}),
	});
}

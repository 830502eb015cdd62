import {dailyRequest, generate, surpriseRequest, type GenerateRequest} from '../../../generate/generate.js';
import {bundledPath} from '../../../io/bundled.js';
import {blankMaze} from '../../../play/editor.js';
import {lessons} from '../../../play/lessons.js';
import {levels} from '../../../play/levels.js';
import {starsFor} from '../../../play/review.js';
import {algorithmNamed} from '../../../search/algorithms.js';
import {freshSeed} from '../../../support/random.js';
import {finish, type Task} from '../../../support/task.js';
import {plural} from '../../../support/text.js';
import type {App} from '../../app.js';
import {EditorScreen} from '../editor/editor.js';
import {LabScreen} from '../lab/lab.js';
import {playableFile, playerFor, type Playable} from '../launch.js';
import {Entry} from './entry.js';
import {MenuScreen, type Menu} from './menu.js';

/** Without its origin, so that editing it asks for a name rather than changing the package. */
const bundled = (name: string): Playable => ({...finish(playableFile(bundledPath(name))), origin: undefined});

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
export function homeScreen(app: App): MenuScreen {
	const home = new Home(app);
	return new MenuScreen(app, () => home.menu());
}

class Home {
	private readonly levelEntries: Entry[];
	private readonly daily: Entry;
	private seed: number;
	/** The level played last, from which to look for the next one to offer. */
	private latestLevel = 0;

	constructor(private readonly app: App) {
		this.seed = app.settings.seed ?? freshSeed();
		this.levelEntries = levels.map((level, index) => {
			const number = String(index + 1).padStart(2);
			return new Entry({
				label: loaded => `${number} ${loaded?.maze.title ?? level.file}`,
				section: level.chapter,
				maze: () => ({...bundled(`levels/${level.file}`), help: level.help}),
				open: () => app.open(playerFor(app, this.level(index))),
			});
		});
		for (const entry of this.levelEntries) finish(entry.load());
		const date = today();
		this.daily = new Entry({
			label: "Today's maze",
			shortcut: ['t', 'today'],
			about: `The same for everyone on ${date}. They grow harder through the week.`,
			maze: () => generated(dailyRequest(date), `Maze of ${date}`),
			open: playable => app.open(playerFor(app, playable!)),
		});
	}

	menu(): Menu {
		const {progress} = this.app.settings;
		const bests = this.levelEntries.map(({loaded}) => loaded && progress.best(loaded.key));
		const stars = bests.reduce(
			(sum, best) => sum + (best && !best.assisted ? starsFor(best.steps, best.par ?? 0) : 0),
			0,
		);
		const unfinished = this.continueEntry();
		const others = [
			...(unfinished ? [unfinished] : []),
			this.daily,
			this.randomEntry(),
			this.labEntry(),
			this.editorEntry(),
		];
		const unsolved = bests.findIndex((best, index) => best === undefined && index >= this.latestLevel);
		return {
			title: 'Home',
			entries: [...others, ...this.levelEntries],
			selected: unfinished ? 0 : others.length + (unsolved < 0 ? this.latestLevel : unsolved),
			facts: [
				['Solved', `${bests.filter(Boolean).length}/${levels.length}`],
				['Stars', `${stars}/${3 * levels.length}`],
			],
		};
	}

	private level(index: number): Playable {
		const {app} = this;
		const {loaded} = this.levelEntries[index]!;
		this.latestLevel = index;
		const next =
			this.levelEntries[index + 1]?.loaded === undefined
				? {hint: 'home', open: () => app.close()}
				: {hint: 'next level', open: () => app.replace(playerFor(app, this.level(index + 1)))};
		return {...loaded!, title: `${index + 1}. ${loaded!.title}`, next};
	}

	private continueEntry(): Entry | undefined {
		const {app} = this;
		const latest = app.settings.progress.latestGame();
		if (latest === undefined) return undefined;
		const {key, title, game} = latest;
		const level = this.levelEntries.findIndex(({loaded}) => loaded?.key === key);
		return new Entry({
			label: `Continue: ${title}`,
			verb: 'continue',
			about: `You left ${title} after ${plural(game.steps, 'step')}.`,
			maze: () => ({maze: game.rules.maze, title, game}),
			open: playable => app.open(playerFor(app, level < 0 ? playable! : {...this.level(level), game})),
		});
	}

	private randomEntry(): Entry {
		const {app} = this;
		const withAnother = (playable: Playable): Playable => {
			const seed = ++this.seed;
			const open = (): void => app.replace(playerFor(app, withAnother(finish(generated(surpriseRequest(seed))))));
			return {...playable, next: {hint: 'another', open}};
		};
		return new Entry({
			label: 'Random maze',
			shortcut: ['r', 'random'],
			about: 'A new maze every time, in which every rule matters.',
			maze: () => generated(surpriseRequest(this.seed)),
			open: playable => app.open(playerFor(app, withAnother(playable!))),
		});
	}

	private labEntry(): Entry {
		const {app} = this;
		const entries = lessons.map(
			({file, algorithms, point}) =>
				new Entry({
					label: loaded => loaded?.title ?? file,
					verb: 'watch',
					cost: 'cheap',
					about: point,
					maze: () => bundled(`teaching/${file}`),
					open: playable =>
						app.open(new LabScreen(app, {...playable!, algorithms: algorithms.map(name => algorithmNamed(name))})),
				}),
		);
		return new Entry({
			label: 'Search lab',
			shortcut: ['b', 'lab'],
			verb: 'open',
			about: 'Watch a search think, a step at a time, forwards and backwards.',
			maze: () => bundled(`teaching/${lessons[1]!.file}`),
			open: () => app.open(new MenuScreen(app, () => ({title: 'Search lab', entries}))),
		});
	}

	private editorEntry(): Entry {
		const {app} = this;
		return new Entry({
			label: 'Editor',
			shortcut: ['e', 'editor'],
			verb: 'open',
			about: 'Draw a maze of your own, and see its shortest way as you go.',
			maze: () => ({maze: blankMaze(), title: ''}),
			open: playable => app.open(new EditorScreen(app, {maze: playable!.maze})),
		});
	}
}

// What the home screen lists. menu.tsx draws it.
import {blankMaze} from '../../../editor/blank-maze.js';
import {indexOfCode} from '../../../formats/source-name.js';
import {streakOn, today} from '../../../game/daily.js';
import {hasMyMazes} from '../../../io/saved/my-mazes.js';
import type {Progress} from '../../../io/saved/progress.js';
import type {UnfinishedGame} from '../../../io/saved/unfinished-games.js';
import {lessons, type Lesson} from '../../../lab/lessons.js';
import {algorithmNamed, watchable} from '../../../search/algorithms.js';
import {MazeError} from '../../../support/errors.js';
import {freshSeed} from '../../../support/random.js';
import {finish} from '../../../support/task.js';
import {plural} from '../../../support/text.js';
import type {Screen} from '../../navigation.js';
import {playableBundled, playableFile} from '../launch.js';
import {earlierDaysEntry, todayEntry} from './days.js';
import type {Entry, Listing, Opening} from './entry.js';
import {myMazesEntry} from './folder.js';
import {levelEntries, levelUpNext, loadCampaign, openLevel, type Campaign} from './level-entries.js';
import {tallyOf} from './stars.js';

/** The first screen: the unfinished game, the levels and the other ways in. `seed` is that of the first random maze. */
export function homeScreen(progress: Progress, seed = freshSeed()): Screen {
	const campaign = loadCampaign(progress);
	const nextSeed = countFrom(seed);
	return {screen: 'menu', menu: lastLevelOpened => listHome(campaign, nextSeed, lastLevelOpened)};
}

function listHome(campaign: Campaign, nextSeed: () => number, lastLevelOpened: number | undefined): Listing<Screen> {
	const {progress} = campaign;
	const unfinished = progress.latestGame();
	const date = today();
	const others = [
		...(unfinished ? [continueEntry(campaign, unfinished)] : []),
		todayEntry(progress, date),
		earlierDaysEntry(progress, date),
		randomEntry(nextSeed),
		...(hasMyMazes(progress.files) ? [myMazesEntry(progress)] : []),
		labEntry(progress),
		editorEntry(),
	];
	const levels = levelEntries(campaign);
	const upNext = others.length + levelUpNext(campaign, levels, lastLevelOpened);
	const startsOnContinue = unfinished !== undefined && !progress.preferences.lastWin;
	const {solved, stars, possibleStars} = tallyOf(levels.map(({best}) => best));
	const streak = streakOn(date, day => progress.dayResult(day));
	return {
		title: 'Home',
		entries: [...others, ...levels],
		selected: startsOnContinue ? 0 : upNext,
		upNext,
		facts: [
			['Solved', `${solved}/${levels.length}`],
			['Stars', `${stars}/${possibleStars}`],
			['Streak', streak > 0 ? streak : undefined],
		],
		hasLogo: true,
		screenForPaste,
	};
}

function continueEntry(campaign: Campaign, {key, title, day, game}: UnfinishedGame): Entry<Screen> {
	const {progress} = campaign;
	const {maze} = game.rules;

	function screen(opening: Opening): Screen {
		// Another window may have played on since this line was drawn.
		const games = progress.gamesOf(key, maze);
		const latest = games.find(({steps}) => steps > 0) ?? games[0];
		const level = campaign.levels.findIndex(each => each.key === key);
		if (level >= 0) return openLevel(campaign, level, opening, latest);
		return {screen: 'player', maze, title, day, game: latest};
	}

	return {
		id: `continue ${key}`,
		label: `Continue: ${title}`,
		verb: 'continue',
		about: `You left ${title} after ${plural(game.steps, 'step')}.`,
		best: progress.best(key),
		playable: {maze, title, game},
		screen,
	};
}

function randomEntry(nextSeed: () => number): Entry<Screen> {
	return {
		id: 'random',
		label: 'Random',
		shortcut: {key: 'r', hint: 'random'},
		verb: 'open',
		about: 'Endless puzzles and labyrinths, with the rules that you choose.',
		loader: {load: () => playableBundled('random.txt'), when: 'selected', isOnlyForPreview: true},
		screen: () => ({screen: 'random', nextSeed}),
	};
}

function labEntry(progress: Progress): Entry<Screen> {
	const menu = (): Listing<Screen> => ({
		title: 'Search lab',
		entries: lessons.map((lesson, index) => lessonEntry(progress, lesson, index)),
		isSlideShow: true,
	});
	return {
		id: 'lab',
		label: 'Search lab',
		shortcut: {key: 'b', hint: 'lab'},
		verb: 'open',
		about: 'Watch a search think, a step at a time, forwards and backwards.',
		loader: {load: () => playableBundled('teaching/depth-first-wanders.txt'), when: 'selected', isOnlyForPreview: true},
		screen: () => ({screen: 'menu', menu}),
	};
}

function lessonEntry(progress: Progress, {file, point}: Lesson, index: number): Entry<Screen> {
	const playable = finish(playableBundled(`teaching/${file}`));
	return {
		id: file,
		label: playable.title,
		verb: 'watch',
		about: point,
		best: finish(progress.bestOn(playable.maze)),
		playable,
		screen: () => lessonScreen(index),
	};
}

function lessonScreen(index: number): Screen {
	const {file, algorithms, point, question, showsGraph} = lessons[index]!;
	const isLast = index === lessons.length - 1;
	return {
		screen: 'lab',
		...finish(playableBundled(`teaching/${file}`)),
		algorithms: algorithms.map(name => algorithmNamed(name, watchable)),
		paused: true,
		question,
		point,
		overlays: {heat: false, links: showsGraph ? 'edges' : undefined},
		nextLesson: isLast ? undefined : () => lessonScreen(index + 1),
	};
}

function editorEntry(): Entry<Screen> {
	const maze = blankMaze();
	return {
		id: 'editor',
		label: 'Editor',
		shortcut: {key: 'e', hint: 'editor'},
		verb: 'open',
		about: 'Draw a maze of your own, and see its shortest way as you go.',
		playable: {maze, title: 'A new maze'},
		screen: () => ({screen: 'editor', maze}),
	};
}

/** Takes a share code, alone or within a message. */
function screenForPaste(text: string): Screen {
	const codeStart = indexOfCode(text);
	if (codeStart < 0) throw new MazeError('home takes a share code, which begins "amaze:1:"');
	return {screen: 'player', ...finish(playableFile(text.slice(codeStart)))};
}

/** A function that gives `first`, and one more each time after that. */
function countFrom(first: number): () => number {
	let last = first - 1;
	return () => {
		last += 1;
		return last;
	};
}

// Home's entries for the levels, and how one level leads to the next.
import {emblemOf} from '../../../board/emblems.js';
import type {Game} from '../../../game/game.js';
import {levels, type Level} from '../../../game/levels.js';
import type {Progress} from '../../../io/saved/progress.js';
import {finish} from '../../../support/task.js';
import {plural} from '../../../support/text.js';
import type {Screen} from '../../navigation.js';
import {playableBundled, type Playable} from '../launch.js';
import type {Entry, Opening} from './entry.js';
import {tallyOf} from './stars.js';

/** A level with its maze, and the key that its progress is saved under. */
type LoadedLevel = Level & {readonly playable: Playable; readonly key: string};

/** Every level in playing order, with the progress that is made in them. */
export type Campaign = {readonly levels: readonly LoadedLevel[]; readonly progress: Progress};

export function loadCampaign(progress: Progress): Campaign {
	const loaded = levels.map(level => {
		const {file, help, idea} = level;
		const playable = {...finish(playableBundled(`levels/${file}`)), help, idea};
		return {...level, playable, key: finish(progress.storageKeyOf(playable.maze))};
	});
	return {levels: loaded, progress};
}

export function levelEntries(campaign: Campaign): Array<Entry<Screen>> {
	return campaign.levels.map(({file, chapter, about, playable, key}, index) => ({
		id: file,
		label: `${String(index + 1).padStart(2)} ${playable.title}`,
		chapter: {name: chapter, emblem: emblemOf(about)},
		hasStars: true,
		best: campaign.progress.best(key),
		playable,
		screen: opening => openLevel(campaign, index, opening),
	}));
}

/** Gives a level's screen, and bookmarks the level, so that home comes back to it. */
export function openLevel(campaign: Campaign, index: number, opening: Opening, game?: Game): Screen {
	opening.setBookmark(index);
	const {playable} = campaign.levels[index]!;
	const number = index + 1;
	const isLast = number === campaign.levels.length;
	const toNextLevel = {hint: `level ${number + 1}`, screen: () => openLevel(campaign, index + 1, opening)};
	return {
		screen: 'player',
		...playable,
		title: `${number}. ${playable.title}`,
		game,
		next: isLast ? {hint: 'home'} : toNextLevel,
		level: {closingLines: () => closingLines(campaign, index)},
	};
}

/** The level to play next: the one that was opened and left, or else the first unsolved one after the last win. */
export function levelUpNext(campaign: Campaign, entries: ReadonlyArray<Entry<Screen>>, lastOpened?: number): number {
	const {lastWin} = campaign.progress.preferences;
	const lastWon = campaign.levels.findIndex(({key}) => key === lastWin);
	if (lastOpened !== undefined && lastOpened !== lastWon) return lastOpened;
	const unsolved = entries.findIndex(({best}, index) => best === undefined && index > lastWon);
	return unsolved >= 0 ? unsolved : Math.min(lastWon + 1, entries.length - 1);
}

/** What a win of this level ends, if anything: its chapter, or the whole game. */
function closingLines({levels: all, progress}: Campaign, index: number): string[] {
	const {chapter} = all[index]!;
	const following = all[index + 1];
	if (following?.chapter === chapter) return [];

	const ended = following ? all.filter(level => level.chapter === chapter) : all;
	const {solved, stars, possibleStars} = tallyOf(ended.map(({key}) => progress.best(key)));
	const unsolved = ended.length - solved;
	const stillToDo = unsolved > 0 ? `, and ${plural(unsolved, 'level')} still to solve` : '';
	const tally = `${stars} of ${possibleStars} stars${stillToDo}`;
	if (following) return [`End of chapter: ${chapter}`, tally, `Next chapter: ${following.chapter}`];
	const heading = unsolved > 0 ? 'That was the last level' : 'You have solved every level';
	return [heading, tally, 'There is a new puzzle every day.'];
}

import type {Fact} from '../../../board/paint/phrase.js';
import {positionShown} from '../../../board/scenes/player.js';
import {circumstancesOf} from '../../../solve/world-words.js';
import {capitalised} from '../../../support/text.js';
import {searchOnShow} from './open-lab.js';
import type {Player} from './use-player.js';

const parWords = {pending: '…', none: 'none', unknown: '?'};

/** What the player's header says. `floor` is the one in view, where the board does not show them all. */
export function playerFacts(player: Player, floor: number | undefined): Fact[] {
	const {par, views, picture} = player;
	const {game} = player.play;
	const {rules} = game;
	const position = positionShown(picture);
	const hasNextTurn = !game.isWon || views.open !== undefined;

	const facts: Fact[] = [['Steps', game.steps]];
	if (rules.period > 1 && hasNextTurn) facts.push(['Next turn', position.turn + 1]);
	if (rules.hasCosts) facts.push(['Cost', game.cost]);
	facts.push(['Par', par.status === 'found' ? par.cost : parWords[par.status]]);
	for (const {name, inBrief, isInHeader} of circumstancesOf(rules, position)) {
		if (isInHeader) facts.push([capitalised(name), inBrief]);
	}
	if (floor !== undefined) facts.push(['Floor', floor]);
	const search = searchOnShow(player);
	if (search) facts.push(['Search', search.title]);
	return facts;
}

/** The best win without help, which the header shows if it has space. */
export function bestFact({progress: {best}}: Player): Fact[] {
	return best && !best.assisted ? [['Best', best.steps]] : [];
}

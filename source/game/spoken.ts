// OLD FORM

import type {MadeMove} from '../maze/outcome.js';
import type {GameSession} from './game-session.js';
import type {Sight} from './speech/sight.js';
import * as around from './speech/surroundings.js';
import * as survey from './speech/survey.js';

export {wayInWords} from './speech/way.js';
export {bearing} from './speech/words.js';

function sightOf({rules, game, fog}: GameSession): Sight {
	const {move, position} = game.now;
	const lastMove = move && (rules.tryMove(game.history[game.cursor - 1]!.position, move) as MadeMove);
	return {rules, position, chosenPad: game.chosenPad, lastMove, isHidden: room => fog?.hides(room) ?? false};
}

export const surroundings = (session: GameSession): string => around.surroundings(sightOf(session));
export const landmarks = (session: GameSession): string => survey.landmarks(sightOf(session));
export const rowInWords = (session: GameSession, row: number): string => survey.rowInWords(sightOf(session), row);

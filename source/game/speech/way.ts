import {symbolOf} from '../../maze/cells.js';
import type {Rules} from '../../maze/maze-rules.js';
import {isDirection, type Route} from '../../maze/moves.js';
import {hasJumped, type MadeMove} from '../../maze/outcome.js';
import {Replay} from '../../maze/replay.js';
import {capitalised} from '../../support/text.js';
import {bearing, moveWords, runsOf} from './words.js';

/** A leg is one item of what is said, such as "right 3". */
const MOST_LEGS = 200;
const MOST_MOVES = 4000;

/** A way for a screen reader to read out, such as "Right 3, down 2, pad 1, up 4." */
export function wayInWords(rules: Rules, route: Route): string {
	const replay = new Replay(rules, route);
	const words: string[] = [];
	for (const made of replay.moves(MOST_MOVES)) {
		const pad = padToChoose(rules, made);
		if (pad) words.push(pad);
		words.push(moveWords[made.move.action]!);
	}

	const legs = runsOf(words).map(({word, count}) => (moveWords.includes(word) ? `${word} ${count}` : word));
	const said = capitalised(legs.slice(0, MOST_LEGS).join(', '));
	const isCutShort = legs.length > MOST_LEGS || replay.length > MOST_MOVES;
	return isCutShort ? `${said}, and more.` : `${said}.`;
}

/** Which pad a move steps off, where there is a choice. */
function padToChoose(rules: Rules, made: MadeMove): string | undefined {
	const {room} = made.from;
	const pads = rules.linkedPads(room);
	if (pads === undefined || pads.length < 2 || !isDirection(made.move.action)) return undefined;

	const pad = `pad ${symbolOf(rules.maze.cells[room]!)}`;
	// Arriving on a pad chooses another, so walking straight over one takes a key press.
	if (!hasJumped(made)) return `Tab to this same ${pad}`;
	return pads.length > 2 ? `${pad} (${bearing(rules.maze, room, made.steppedOff)})` : pad;
}

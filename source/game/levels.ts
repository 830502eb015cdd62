import type {RuleName} from '../maze/rules/index.js';

/** What a level can teach. */
export type LevelTopic = RuleName | 'walls' | 'goals' | 'waiting';

export type Level = {
	/** Its name in mazes/levels. */
	readonly file: string;
	/** At most 12 characters. */
	readonly chapter: string;
	/** The rules that its answer turns on: without any one of them, the shortest way has another length or is gone. */
	readonly about: readonly LevelTopic[];
	/** One line of at most 76 ASCII characters, shown when the level opens. */
	readonly help: string;
	/** Its secret, which is the first hint. Without one, that is worked out from the way. */
	readonly idea?: string;
};

/** In playing order, which a file's number need not follow: files keep their names. No level uses a rule before the first one that is about it. */
export const levels: readonly Level[] = [
	{
		file: '01-first-steps.txt',
		chapter: 'Walls',
		about: ['walls'],
		help: 'Walk to the goal with the arrow keys. Par is the fewest steps it can take.',
	},
	{
		file: '02-so-near.txt',
		chapter: 'Walls',
		about: ['walls'],
		help: 'Closer is not always nearer. Press u to undo a step: it costs nothing.',
	},
	{
		file: '03-two-doors.txt',
		chapter: 'Goals',
		about: ['goals'],
		help: 'Any goal wins, but only one of them makes par.',
	},
	{file: '04-spoilt-for-choice.txt', chapter: 'Goals', about: ['goals'], help: 'Four goals. Count before you walk.'},
	{
		file: '05-over-the-edge.txt',
		chapter: 'Wrap',
		about: ['wrap'],
		help: 'Walk off one edge and you come back in at the opposite one.',
	},
	{
		file: '06-four-corners.txt',
		chapter: 'Wrap',
		about: ['wrap'],
		help: 'Top and bottom meet too. How many rooms do those four corners make?',
	},
	{
		file: '07-barbers-pole.txt',
		chapter: 'Wrap',
		about: ['wrap'],
		help: 'There are fewer stripes here than you think. Follow yours round.',
	},
	{
		file: '26-after-you.txt',
		chapter: 'Critters',
		about: ['critters'],
		help: 'Critters move when you do, and you cannot pass one. Step aside; w waits.',
	},
	{
		file: '27-go-with-the-flow.txt',
		chapter: 'Critters',
		about: ['critters'],
		help: 'Nobody gets far against this traffic. Find a gap and join it.',
	},
	{
		file: '08-here-and-there.txt',
		chapter: 'Teleports',
		about: ['teleports'],
		help: 'Stand on a numbered pad, and your next step can leave from its twin.',
	},
	{
		file: '09-fools-gold.txt',
		chapter: 'Teleports',
		about: ['teleports'],
		help: 'A pad at your feet, and its twin right by the goal. What luck!',
	},
	{
		file: '10-switchboard.txt',
		chapter: 'Teleports',
		about: ['teleports'],
		help: 'Pads that share a digit are all linked. Tab chooses which one to step off.',
	},
	{
		file: '11-no-way-back.txt',
		chapter: 'One-ways',
		about: ['one-ways'],
		help: 'You cannot enter an arrow against its point. If you get stuck, u undoes.',
	},
	{
		file: '12-crosswinds.txt',
		chapter: 'One-ways',
		about: ['one-ways'],
		help: 'An arrow only stops you head on. Enter from the side and leave as you like.',
	},
	{
		file: '13-old-town.txt',
		chapter: 'One-ways',
		about: ['one-ways', 'teleports'],
		help: 'Work backwards: which street can lead into the goal at all?',
	},
	{
		file: '14-going-up.txt',
		chapter: 'Floors',
		about: ['floors'],
		help: 'On an elevator, > rides one floor up and < rides one floor down.',
	},
	{
		file: '15-over-and-under.txt',
		chapter: 'Floors',
		about: ['floors'],
		help: 'Neither floor is a maze by itself. Stitch the two together.',
	},
	{
		file: '16-the-vault.txt',
		chapter: 'Floors',
		about: ['floors'],
		help: 'The goal is on your own floor. Find the shaft that comes down beside it.',
	},
	{
		file: '17-odd-turns.txt',
		chapter: 'Timed walls',
		about: ['timed'],
		help: 'A timed wall lets you in on odd turns only. Pacing about will not help.',
	},
	{
		file: '18-round-the-world.txt',
		chapter: 'Timed walls',
		about: ['timed', 'wrap'],
		help: 'The goal is behind one timed wall, and you cannot wait.',
		idea: 'you are always one turn out, and only a loop of odd length will change that.',
	},
	{
		file: '19-hop-skip.txt',
		chapter: 'Timed walls',
		about: ['timed', 'teleports'],
		help: 'A jump between pads can change your beat. You do not always want it to.',
	},
	{
		file: '20-patience.txt',
		chapter: 'Waiting',
		about: ['waiting', 'timed'],
		help: 'In some mazes you may stand still: w waits a turn, and counts as a step.',
	},
	{
		file: '21-green-wave.txt',
		chapter: 'Waiting',
		about: ['waiting', 'timed'],
		help: 'You cannot wait inside a timed wall. Find the street with the fewest stops.',
	},
	{
		file: '22-open-sesame.txt',
		chapter: 'Switches',
		about: ['switches'],
		help: 'Stepping on a switch opens every shut gate, and shuts every open one.',
	},
	{
		file: '23-think-twice.txt',
		chapter: 'Switches',
		about: ['switches'],
		help: 'Two corridors, one switch, and gates of both kinds.',
		idea: 'a switch flips again every time you step on it, so step off and on.',
	},
	{
		file: '33-night-shift.txt',
		chapter: 'Switches',
		about: ['critters', 'switches', 'waiting'],
		help: 'With a critter at your heels there is no stepping back onto a switch.',
	},
	{
		file: '24-airlocks.txt',
		chapter: 'Switches',
		about: ['switches'],
		help: 'Between one switch and the next you can pass only one kind of gate.',
	},
	{
		file: '25-remote-control.txt',
		chapter: 'Switches',
		about: ['switches', 'floors'],
		help: 'A switch works the gates on every floor.',
	},
	{
		file: '28-rush-hour.txt',
		chapter: 'Patrols',
		about: ['critters'],
		help: 'No waiting on this road. Look where each gap will be when you get there.',
	},
	{
		file: '29-night-watch.txt',
		chapter: 'Patrols',
		about: ['critters'],
		help: 'Each patrol circles its own block. Go round the way that it goes.',
	},
	{
		file: '30-ratchet.txt',
		chapter: 'Mixtures',
		about: ['one-ways', 'switches'],
		help: 'You can go back to a switch, but not always by the way you came.',
	},
	{
		file: '31-doughnut.txt',
		chapter: 'Mixtures',
		about: ['wrap', 'timed', 'one-ways'],
		help: 'A lap either way round changes your beat. Where do you need it changed?',
	},
	{
		file: '32-clockwork.txt',
		chapter: 'Mixtures',
		about: ['teleports', 'timed', 'switches'],
		help: 'Two things must be right at the last door: the gates and the beat.',
	},
	{
		file: '34-back-stairs.txt',
		chapter: 'Tangles',
		about: ['floors', 'teleports', 'one-ways', 'timed'],
		help: 'Pads reach between floors too. Going back the way you came changes nothing.',
	},
	{
		file: '35-hall-of-mirrors.txt',
		chapter: 'Tangles',
		about: ['wrap', 'teleports', 'one-ways', 'switches'],
		help: 'Pads, edges, arrows and three switches. Plan before you walk.',
		idea: 'start from the goal, and ask which switch must be the last one you press.',
	},
	{
		file: '36-amaze.txt',
		chapter: 'Tangles',
		about: ['wrap', 'teleports', 'one-ways', 'floors', 'timed', 'switches', 'critters'],
		help: 'Everything at once. Mind the gates, mind the beat, and take your time.',
	},
	{
		file: '37-thin-ice.txt',
		chapter: 'Ice',
		about: ['ice'],
		help: 'On ice you slide until it ends or a wall stops you. A slide is one step.',
	},
	{
		file: '38-no-brakes.txt',
		chapter: 'Ice',
		about: ['ice'],
		help: 'The goal is right under your nose. Where could you stop beside it?',
	},
	{
		file: '39-buffers.txt',
		chapter: 'Ice',
		about: ['ice', 'one-ways'],
		help: 'An arrow that faces you stops a slide, just as a wall does.',
		idea: 'an arrow is a place to stop, from either side. Find the stop below the goal.',
	},
	{
		file: '40-cold-storage.txt',
		chapter: 'Ice',
		about: ['ice', 'switches'],
		help: 'A shut gate stops a slide. So does a switch, which is not ice.',
		idea: 'fetch a flip from the far side, and bring it back to the gate near the start.',
	},
	{
		file: '41-latchkey.txt',
		chapter: 'Keys',
		about: ['keys'],
		help: 'Walk on to a key to take it. It opens every door with its letter.',
	},
	{
		file: '42-spare-key.txt',
		chapter: 'Keys',
		about: ['keys', 'one-ways'],
		help: 'Two keys, and one-way streets between them. Which comes first?',
	},
	{
		file: '43-jailer.txt',
		chapter: 'Keys',
		about: ['keys', 'switches'],
		help: 'Keys are yours for good. Gates can shut again.',
	},
	{
		file: '44-skeleton-crew.txt',
		chapter: 'Keys',
		about: ['keys', 'ice'],
		help: 'A locked door stops a slide short. An open one stops it in the doorway.',
	},
	{
		file: '45-wellingtons.txt',
		chapter: 'Finale',
		about: ['mud', 'one-ways', 'switches'],
		help: 'A step into mud costs 5. Par is the least cost, not the fewest steps.',
	},
	{
		file: '46-split-second.txt',
		chapter: 'Finale',
		about: ['teleports', 'timed', 'ice', 'keys'],
		help: 'A slide is one turn, however long it is.',
	},
	{
		file: '47-the-heist.txt',
		chapter: 'Finale',
		about: ['floors', 'switches', 'critters', 'keys'],
		help: 'Two floors, two guards, and no standing still.',
	},
	{
		file: '48-kitchen-sink.txt',
		chapter: 'Finale',
		about: ['wrap', 'teleports', 'one-ways', 'floors', 'timed', 'switches', 'critters', 'mud', 'ice', 'keys'],
		help: 'Every rule there is, and every one of them matters.',
	},
];

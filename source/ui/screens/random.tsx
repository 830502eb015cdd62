import {Box} from 'ink';
import {useState, type ReactElement} from 'react';
import {emblemOf} from '../../board/emblems.js';
import {swatches} from '../../board/legend.js';
import {say, stress, type Phrase} from '../../board/paint/phrase.js';
import type {Extent} from '../../board/paint/surface.js';
import {puzzleRules, type PuzzleRule} from '../../generate/puzzle/recipes.js';
import {
	choicesIn,
	makeRandomMaze,
	randomOptions,
	rulesFor,
	wordsOf,
	type ChoiceName,
	type RandomChoices,
} from '../../generate/random-choices.js';
import {clamp, modulo} from '../../support/numbers.js';
import {Clickable} from '../components/clickable.js';
import {Frame} from '../components/frame.js';
import {StyledText} from '../components/line.js';
import {Panel} from '../components/panel.js';
import {Message} from '../components/status.js';
import {useServices, useSize, useTheme} from '../contexts.js';
import {useScreenKeys} from '../hooks/use-screen-keys.js';
import type {RandomProps, Screen} from '../navigation.js';
import {playableGenerated} from './launch.js';

const names = Object.keys(randomOptions) as ChoiceName[];
const isChoice = (line: ChoiceName | PuzzleRule): line is ChoiceName => line in randomOptions;
const PANEL_WIDTH = 52;
/** The lines of the screen that are not the list's. */
const OTHER_LINES = 5;

const abouts: Readonly<Record<RandomChoices['kind'], string>> = {
	puzzle: 'A puzzle is small and dense, and rated by thought.',
	labyrinth: 'A labyrinth is carved corridors, and rated by length.',
};

function screenFor(chosen: RandomChoices, nextSeed: () => number, fit: Extent): Screen {
	const seed = nextSeed();
	const isPuzzle = chosen.kind === 'puzzle';
	return {
		screen: 'making',
		title: `A random ${chosen.kind}`,
		unit: isPuzzle ? 'layouts tried' : 'steps',
		*make() {
			const maze = yield* makeRandomMaze(chosen, seed, fit);
			const next = {hint: 'another', screen: () => screenFor(chosen, nextSeed, fit)};
			return {screen: 'player', ...playableGenerated(maze), next};
		},
	};
}

/** Asks what kind of maze to make, and remembers. */
export function RandomScreen({nextSeed}: RandomProps): ReactElement {
	const {options, navigation} = useServices();
	const [size, theme] = [useSize(), useTheme()];
	const chosen = choicesIn(options.progress.preferences.random);
	const lines = [...names, ...rulesFor(chosen.kind)];
	const [selected, setSelected] = useState(0);
	const choose = (change: Partial<RandomChoices>): void =>
		options.progress.prefer({random: wordsOf({...chosen, ...change})});

	function change(line: ChoiceName | PuzzleRule, by: number): void {
		if (!isChoice(line))
			return choose({rules: puzzleRules.filter(rule => chosen.rules.includes(rule) !== (rule === line))});
		const choices: readonly string[] = randomOptions[line];
		choose({[line]: choices[modulo(choices.indexOf(chosen[line]) + by, choices.length)]});
	}

	const bindings = useScreenKeys({
		bindings: [
			{
				keys: ['enter', 'r'],
				label: 'enter',
				hint: 'play',
				help: 'make one and play it',
				run: () => navigation.open(screenFor(chosen, nextSeed, size)),
			},
			{
				keys: ['up', 'down', 'k', 'j'],
				label: '↑↓',
				hint: 'choose',
				help: 'choose a line',
				run: index => setSelected(modulo(selected + 2 * (index % 2) - 1, lines.length)),
			},
			{
				keys: ['right', 'left', 'l', 'h', 'space'],
				label: '←→',
				hint: 'change',
				help: 'change it; also space',
				run: index => change(lines[selected]!, 1 - 2 * (index % 2)),
			},
		],
	});

	function phrasesOf(line: ChoiceName | PuzzleRule, isChosen: boolean): Phrase[] {
		const label = (text: string): Phrase =>
			isChosen ? stress(`► ${text.padEnd(11)}`, 'accent') : say(`  ${text.padEnd(11)}`);
		if (isChoice(line)) {
			const words: readonly string[] = randomOptions[line];
			return [
				label(line),
				...words.map(word => (word === chosen[line] ? stress(`[${word}]`, 'accent') : say(` ${word} `, 'muted'))),
			];
		}
		const isOn = chosen.rules.includes(line);
		return [
			label(line),
			isOn ? stress('[x] ', 'accent') : say('[ ] ', 'muted'),
			...swatches([emblemOf([line])], theme),
		];
	}

	const current = lines[Math.min(selected, lines.length - 1)]!;
	const shown = Math.min(lines.length, size.height - OTHER_LINES);
	const first = clamp(selected - shown + 1, 0, lines.length - shown);
	const hasRules = rulesFor(chosen.kind).some(rule => chosen.rules.includes(rule));
	const message = `${abouts[chosen.kind]} ${hasRules ? 'Each rule matters.' : 'Rules: a surprise.'}`;
	return (
		<Frame
			title="Random"
			bindings={bindings}
			speech={
				isChoice(current)
					? `${current}: ${chosen[current]}`
					: `${current}: ${chosen.rules.includes(current) ? 'on' : 'off'}`
			}
			status={<Message phrases={[say(message)]} />}
		>
			<Box flexGrow={1} alignItems="center" justifyContent="center">
				<Panel
					title="What would you like?"
					width={Math.min(PANEL_WIDTH, size.width)}
					paddingY={Number(size.height >= 24)}
				>
					{lines.slice(first, first + shown).map((line, row) => (
						<Clickable
							key={line}
							marginTop={Number(first + row === names.length && size.height >= 24)}
							onClick={() => {
								setSelected(first + row);
								change(line, 1);
							}}
						>
							<StyledText phrases={phrasesOf(line, first + row === selected)} />
						</Clickable>
					))}
				</Panel>
			</Box>
		</Frame>
	);
}

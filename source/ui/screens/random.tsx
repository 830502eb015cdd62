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
import type {Maze} from '../../maze/maze.js';
import {clamp, modulo} from '../../support/numbers.js';
import {resumable} from '../../support/resumable.js';
import type {Task} from '../../support/task.js';
import {Clickable} from '../components/clickable.js';
import {Frame} from '../components/frame.js';
import {StyledText} from '../components/line.js';
import {Panel} from '../components/panel.js';
import {Message} from '../components/status.js';
import {useServices, useSize, useTheme} from '../contexts.js';
import {useCommands} from '../hooks/use-commands.js';
import {usePreference} from '../hooks/use-preference.js';
import type {RandomProps, Screen} from '../navigation.js';
import type {KeyLine} from '../runtime/keys.js';
import {playableGenerated} from './launch.js';

/** A line of the form: a choice among some words, or a rule that is on or off. */
type Line = ChoiceName | PuzzleRule;

const PANEL_WIDTH = 52;
const LABEL_WIDTH = 11;
/** The lines of the screen that are not the form's. */
const OTHER_LINES = 5;
/** From this height the form has blank lines. */
const TALL = 24;

const choiceNames = Object.keys(randomOptions) as ChoiceName[];

const descriptions: Readonly<Record<RandomChoices['kind'], string>> = {
	puzzle: 'A puzzle is small and dense, and rated by thought.',
	labyrinth: 'A labyrinth is carved corridors, and rated by length.',
};

const randomKeys: ReadonlyArray<KeyLine<'play' | 'lineUp' | 'lineDown' | 'nextValue' | 'previousValue'>> = [
	{commands: {play: ['enter', 'r']}, label: 'enter', hint: 'play', help: 'make one and play it'},
	{commands: {lineUp: ['up', 'k'], lineDown: ['down', 'j']}, label: '↑↓', hint: 'choose', help: 'choose a line'},
	{
		commands: {nextValue: ['right', 'l', 'space'], previousValue: ['left', 'h']},
		label: '←→',
		hint: 'change',
		help: 'change it; also space',
	},
];

function isChoice(line: Line): line is ChoiceName {
	return line in randomOptions;
}

/** The choices with one line moved on or back by a value. A rule is turned on or off. */
function changed(chosen: RandomChoices, line: Line, by: number): RandomChoices {
	if (isChoice(line)) {
		const values: readonly string[] = randomOptions[line];
		const next = modulo(values.indexOf(chosen[line]) + by, values.length);
		return {...chosen, [line]: values[next]};
	}
	const isOn = (rule: PuzzleRule): boolean => chosen.rules.includes(rule);
	return {...chosen, rules: puzzleRules.filter(rule => (rule === line ? !isOn(rule) : isOn(rule)))};
}

function lineInWords(chosen: RandomChoices, line: Line): string {
	if (isChoice(line)) return `${line}: ${chosen[line]}`;
	return `${line}: ${chosen.rules.includes(line) ? 'on' : 'off'}`;
}

/** An endless series of mazes of the chosen kind. Gives the screen that makes the first. */
function firstScreen(chosen: RandomChoices, nextSeed: () => number, screenSize: Extent): Screen {
	function newMaze(): () => Task<Maze> {
		return resumable(makeRandomMaze(chosen, nextSeed(), screenSize));
	}

	function makingScreen(makeMaze: () => Task<Maze>): Screen {
		return {
			screen: 'making',
			title: `A random ${chosen.kind}`,
			unit: chosen.kind === 'puzzle' ? 'layouts tried' : 'steps',
			*make() {
				const maze = yield* makeMaze();
				// The next maze is made while this one is played. After a win, only what is left of that work is waited for.
				const makeNext = newMaze();
				const next = {hint: 'another', prepare: makeNext, screen: () => makingScreen(makeNext)};
				return {screen: 'player', ...playableGenerated(maze), next};
			},
		};
	}

	return makingScreen(newMaze());
}

/** Asks what kind of maze to make, and remembers the answers. */
export function RandomScreen({nextSeed}: RandomProps): ReactElement {
	const {navigation} = useServices();
	const size = useSize();
	const [savedWords, saveWords] = usePreference('random');
	const [selected, setSelected] = useState(0);
	const chosen = choicesIn(savedWords);
	const lines: Line[] = [...choiceNames, ...rulesFor(chosen.kind)];
	const selectedLine = lines[Math.min(selected, lines.length - 1)]!;

	function change(line: Line, by: number): void {
		saveWords(wordsOf(changed(chosen, line, by)));
	}

	function click(line: Line): void {
		setSelected(lines.indexOf(line));
		change(line, 1);
	}

	const bindings = useCommands(randomKeys, {
		play: () => navigation.open(firstScreen(chosen, nextSeed, size)),
		lineUp: () => setSelected(modulo(selected - 1, lines.length)),
		lineDown: () => setSelected(modulo(selected + 1, lines.length)),
		nextValue: () => change(selectedLine, 1),
		previousValue: () => change(selectedLine, -1),
	});

	const shownCount = Math.min(lines.length, size.height - OTHER_LINES);
	const first = clamp(selected - shownCount + 1, 0, lines.length - shownCount);
	const firstRule = lines[choiceNames.length];
	const gap = size.height >= TALL ? 1 : 0;
	const hasRules = rulesFor(chosen.kind).some(rule => chosen.rules.includes(rule));
	const message = `${descriptions[chosen.kind]} ${hasRules ? 'Each rule matters.' : 'Rules: a surprise.'}`;
	return (
		<Frame
			title="Random"
			bindings={bindings}
			speech={lineInWords(chosen, selectedLine)}
			status={<Message phrases={[say(message)]} />}
		>
			<Box flexGrow={1} alignItems="center" justifyContent="center">
				<Panel title="What would you like?" width={Math.min(PANEL_WIDTH, size.width)} paddingY={gap}>
					{lines.slice(first, first + shownCount).map(line => (
						<Clickable key={line} marginTop={line === firstRule ? gap : 0} onClick={() => click(line)}>
							<FormLine line={line} chosen={chosen} isSelected={line === selectedLine} />
						</Clickable>
					))}
				</Panel>
			</Box>
		</Frame>
	);
}

type FormLineProps = {readonly line: Line; readonly chosen: RandomChoices; readonly isSelected: boolean};

function FormLine({line, chosen, isSelected}: FormLineProps): ReactElement {
	const theme = useTheme();
	const name = line.padEnd(LABEL_WIDTH);
	const label = isSelected ? stress(`► ${name}`, 'accent') : say(`  ${name}`);
	if (isChoice(line)) {
		const values: readonly string[] = randomOptions[line];
		const phraseOf = (value: string): Phrase =>
			value === chosen[line] ? stress(`[${value}]`, 'accent') : say(` ${value} `, 'muted');
		return <StyledText phrases={[label, ...values.map(phraseOf)]} />;
	}
	const checkbox = chosen.rules.includes(line) ? stress('[x] ', 'accent') : say('[ ] ', 'muted');
	return <StyledText phrases={[label, checkbox, ...swatches([emblemOf([line])], theme)]} />;
}

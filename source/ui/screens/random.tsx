import {Box} from 'ink';
import {useState, type ReactElement} from 'react';
import {emblemOf} from '../../board/emblems.js';
import {swatches} from '../../board/legend.js';
import {say, stress, type Phrase} from '../../board/paint/phrase.js';
import type {Extent} from '../../board/paint/surface.js';
import {
	grant,
	rulesFor,
	wishesIn,
	wishOptions,
	wordsOf,
	type Wishes,
	type WishName,
} from '../../generate/random-choices.js';
import {everyFeature, type Feature} from '../../maze/features.js';
import {clamp, modulo} from '../../support/numbers.js';
import {Clickable} from '../components/clickable.js';
import {Frame} from '../components/frame.js';
import {Line} from '../components/line.js';
import {Panel} from '../components/panel.js';
import {Message} from '../components/status.js';
import {useServices, useSize, useTheme} from '../contexts.js';
import {useScreenKeys} from '../hooks/use-screen-keys.js';
import type {Route} from '../navigation.js';
import {playableLabyrinth} from './launch.js';

export type RandomProps = {readonly nextSeed: () => number};

const names = Object.keys(wishOptions) as WishName[];
const isWish = (line: WishName | Feature): line is WishName => line in wishOptions;
const PANEL_WIDTH = 52;
/** The lines of the screen that are not the list's. */
const OTHER_LINES = 5;

const abouts: Readonly<Record<Wishes['kind'], string>> = {
	puzzle: 'A puzzle is small and dense, and rated by thought.',
	labyrinth: 'A labyrinth is carved corridors, and rated by length.',
};

function routeFor(wishes: Wishes, nextSeed: () => number, fit: Extent): Route {
	const seed = nextSeed();
	const isPuzzle = wishes.kind === 'puzzle';
	return {
		screen: 'making',
		title: `A random ${wishes.kind}`,
		unit: isPuzzle ? 'layouts tried' : 'steps',
		*make() {
			const maze = yield* grant(wishes, seed, fit);
			const next = {hint: 'another', route: () => routeFor(wishes, nextSeed, fit)};
			return {screen: 'player', ...(isPuzzle ? {maze, title: maze.title!} : playableLabyrinth(maze)), next};
		},
	};
}

/** Asks what kind of maze to make, and remembers. */
export function RandomMaze({nextSeed}: RandomProps): ReactElement {
	const {options, navigation} = useServices();
	const [size, theme] = [useSize(), useTheme()];
	const wishes = wishesIn(options.progress.preferences.random);
	const lines = [...names, ...rulesFor(wishes.kind)];
	const [selected, setSelected] = useState(0);
	const wish = (change: Partial<Wishes>): void => options.progress.prefer({random: wordsOf({...wishes, ...change})});

	function change(line: WishName | Feature, by: number): void {
		if (!isWish(line))
			return wish({rules: everyFeature.filter(rule => wishes.rules.includes(rule) !== (rule === line))});
		const choices: readonly string[] = wishOptions[line];
		wish({[line]: choices[modulo(choices.indexOf(wishes[line]) + by, choices.length)]});
	}

	const bindings = useScreenKeys({
		bindings: [
			{
				keys: ['enter', 'r'],
				label: 'enter',
				hint: 'play',
				help: 'make one and play it',
				run: () => navigation.open(routeFor(wishes, nextSeed, size)),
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

	function phrasesOf(line: WishName | Feature, isChosen: boolean): Phrase[] {
		const label = (text: string): Phrase =>
			isChosen ? stress(`► ${text.padEnd(11)}`, 'accent') : say(`  ${text.padEnd(11)}`);
		if (isWish(line)) {
			const words: readonly string[] = wishOptions[line];
			return [
				label(line),
				...words.map(word => (word === wishes[line] ? stress(`[${word}]`, 'accent') : say(` ${word} `, 'muted'))),
			];
		}
		const isOn = wishes.rules.includes(line);
		return [
			label(line),
			isOn ? stress('[x] ', 'accent') : say('[ ] ', 'muted'),
			...swatches([emblemOf([line])], theme),
		];
	}

	const shown = Math.min(lines.length, size.height - OTHER_LINES);
	const first = clamp(selected - shown + 1, 0, lines.length - shown);
	const hasRules = rulesFor(wishes.kind).some(rule => wishes.rules.includes(rule));
	const message = `${abouts[wishes.kind]} ${hasRules ? 'Each rule matters.' : 'Rules: a surprise.'}`;
	return (
		<Frame title="Random" bindings={bindings} status={<Message phrases={[say(message)]} />}>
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
							<Line phrases={phrasesOf(line, first + row === selected)} />
						</Clickable>
					))}
				</Panel>
			</Box>
		</Frame>
	);
}

import {Box} from 'ink';
import {useMemo, useReducer, type Dispatch, type ReactElement} from 'react';
import {drawWhole} from '../../board/board.js';
import {say, stress} from '../../board/paint/phrase.js';
import {roomTile} from '../../board/tile.js';
import {
	faultOf,
	flagsOf,
	initialSymbolChoice,
	previewOf,
	symbolChoiceReducer,
	symbolsOf,
	type SymbolAction,
	type SymbolChoice,
} from '../../editor/symbol-choice.js';
import type {Sheet} from '../../formats/text/parse/sheet.js';
import {finish} from '../../support/task.js';
import {grouped} from '../../support/text.js';
import {Cells} from '../components/cells.js';
import {Clickable} from '../components/clickable.js';
import {Frame} from '../components/frame.js';
import {StyledText} from '../components/line.js';
import {Message} from '../components/status.js';
import {useServices, useSize, useTheme} from '../contexts.js';
import {useCommands} from '../hooks/use-commands.js';
import {useMeasuredBox} from '../hooks/use-measured-box.js';
import type {SymbolsProps} from '../navigation.js';
import type {KeyLine} from '../runtime/keys.js';
import {playableFile} from './launch.js';

/** The lines of the screen that the list of symbols cannot use. */
const LINES_ROUND_LIST = 5;
const COLUMN_WIDTH = 6;

type SymbolsCommand =
	| 'play'
	| 'previousSymbol'
	| 'nextSymbol'
	| 'nextMeaning'
	| 'previousMeaning'
	| 'meansWall'
	| 'meansOpen'
	| 'meansStart'
	| 'meansGoal';

function symbolsKeys(canPlay: boolean): Array<KeyLine<SymbolsCommand>> {
	return [
		{commands: {play: ['enter']}, hint: 'play', help: 'play it so', when: canPlay},
		{
			commands: {previousSymbol: ['up', 'k'], nextSymbol: ['down', 'j']},
			label: '↑↓',
			hint: 'symbol',
			help: 'choose a symbol',
		},
		{
			commands: {nextMeaning: ['right', 'l', 'space'], previousMeaning: ['left', 'h']},
			label: '←→',
			hint: 'meaning',
			help: 'change what it means',
		},
		{
			commands: {meansWall: ['w'], meansOpen: ['o'], meansStart: ['s'], meansGoal: ['g']},
			hint: 'wall, open, start, goal',
			help: 'wall, open, start, goal',
		},
	];
}

/** Asks what each symbol of a grid means, beside the maze that the answers make. */
export function SymbolsScreen({path, options, sheet}: SymbolsProps): ReactElement {
	const {navigation} = useServices();
	const theme = useTheme();
	const place = useMeasuredBox();
	const [choice, dispatch] = useReducer(symbolChoiceReducer, sheet, initialSymbolChoice);
	const {symbols, chosen, selected} = choice;
	const given = useMemo(() => symbolsOf({symbols, chosen}), [symbols, chosen]);
	const maze = useMemo(() => previewOf(sheet, given), [sheet, given]);
	const fault = faultOf(sheet, given);

	function play(): void {
		const playable = finish(playableFile(path, {...options, symbols: given}));
		const notes = [`next time, add ${flagsOf(given)}`, ...(playable.notes ?? [])];
		navigation.replace({screen: 'player', ...playable, notes});
	}

	const bindings = useCommands(symbolsKeys(fault === undefined), {
		play,
		previousSymbol: () => dispatch({type: 'select', index: selected - 1}),
		nextSymbol: () => dispatch({type: 'select', index: selected + 1}),
		nextMeaning: () => dispatch({type: 'cycle', by: 1}),
		previousMeaning: () => dispatch({type: 'cycle', by: -1}),
		meansWall: () => dispatch({type: 'choose', meaning: 'wall'}),
		meansOpen: () => dispatch({type: 'choose', meaning: 'open'}),
		meansStart: () => dispatch({type: 'choose', meaning: 'start'}),
		meansGoal: () => dispatch({type: 'choose', meaning: 'goal'}),
	});

	const message = fault ? say(fault, 'bad') : say('amaze cannot tell what these symbols mean. Is the board right?');
	const scene = {maze, focus: 0, tileAt: (room: number) => roomTile(maze.cells[room]!)};
	return (
		<Frame
			title={path}
			bindings={bindings}
			speech={`${symbols[selected]!.trim() || 'space'} means ${chosen[selected]}. ${fault ?? ''}`}
			status={<Message phrases={[message]} />}
		>
			<SymbolList sheet={sheet} choice={choice} dispatch={dispatch} />
			<Cells place={place} flexGrow={1} draw={surface => drawWhole(surface, scene, theme)} />
		</Frame>
	);
}

type SymbolListProps = {
	readonly sheet: Sheet;
	readonly choice: SymbolChoice;
	readonly dispatch: Dispatch<SymbolAction>;
};

/** Each symbol with its meaning and its count. A click selects one, and another click changes its meaning. */
function SymbolList({sheet, choice: {symbols, chosen, selected}, dispatch}: SymbolListProps): ReactElement {
	const lines = useSize().height - LINES_ROUND_LIST;
	const firstShown = Math.max(0, selected - lines + 1);
	return (
		<Box flexDirection="column" paddingX={1} paddingTop={1} flexShrink={0}>
			{symbols.slice(firstShown, firstShown + lines).map((symbol, line) => {
				const index = firstShown + line;
				const isSelected = index === selected;
				const name = symbol === ' ' ? 'space' : symbol;
				const onClick = (): void => dispatch(isSelected ? {type: 'cycle', by: 1} : {type: 'select', index});
				return (
					<Clickable key={symbol} flexShrink={0} onClick={onClick}>
						<StyledText
							phrases={[
								stress(`${isSelected ? '►' : ' '} ${name.padEnd(COLUMN_WIDTH)}`),
								stress(chosen[index]!.padEnd(COLUMN_WIDTH), isSelected ? 'accent' : undefined),
								say(`×${grouped(sheet.count(symbol))}`, 'muted'),
							]}
						/>
					</Clickable>
				);
			})}
		</Box>
	);
}

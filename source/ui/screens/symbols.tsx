import {Box} from 'ink';
import {useState, type ReactElement} from 'react';
import {drawWhole} from '../../board/board.js';
import {say, stress} from '../../board/paint/phrase.js';
import {roomTile} from '../../board/tiles/tiles.js';
import {meanings, SymbolChoice} from '../../editor/symbol-choice.js';
import {finish} from '../../support/task.js';
import {grouped} from '../../support/text.js';
import {Cells} from '../components/cells.js';
import {Clickable} from '../components/clickable.js';
import {Frame} from '../components/frame.js';
import {StyledText} from '../components/line.js';
import {Message} from '../components/status.js';
import {useServices, useSize, useTheme} from '../contexts.js';
import {useMeasuredBox} from '../hooks/use-measured-box.js';
import {useScreenKeys} from '../hooks/use-screen-keys.js';
import type {SymbolsProps} from '../navigation.js';
import {playableFile} from './launch.js';

/** Asks what each symbol of a grid means, beside the maze that the answers make. */
export function SymbolsScreen({path, options, sheet}: SymbolsProps): ReactElement {
	const {navigation} = useServices();
	const [theme, place, lines] = [useTheme(), useMeasuredBox(), useSize().height - 5];
	const [choice] = useState(() => new SymbolChoice(sheet));
	const {symbols, chosen, selected, maze, fault} = choice;

	function play(): void {
		const playable = finish(playableFile(path, {...options, symbols: choice.given}));
		navigation.replace({
			screen: 'player',
			...playable,
			notes: [`next time, add ${choice.flags}`, ...(playable.notes ?? [])],
		});
	}

	const bindings = useScreenKeys({
		bindings: [
			{keys: ['enter'], hint: 'play', help: 'play it so', when: !fault, run: play},
			{
				keys: ['up', 'down', 'k', 'j'],
				label: '↑↓',
				hint: 'symbol',
				help: 'choose a symbol',
				run: index => choice.select(selected + 2 * (index % 2) - 1),
			},
			{
				keys: ['right', 'left', 'l', 'h', 'space'],
				label: '←→',
				hint: 'meaning',
				help: 'change what it means',
				run: index => choice.cycle(1 - 2 * (index % 2)),
			},
			{
				keys: meanings.map(name => name[0]!),
				hint: meanings.join(', '),
				help: meanings.join(', '),
				run: index => choice.choose(meanings[index]!),
			},
		],
	});
	const first = Math.max(0, selected - lines + 1);
	const message = fault ? say(fault, 'bad') : say('amaze cannot tell what these symbols mean. Is the board right?');
	return (
		<Frame
			title={path}
			bindings={bindings}
			speech={`${symbols[selected]!.trim() || 'space'} means ${chosen[selected]}. ${fault ?? ''}`}
			status={<Message phrases={[message]} />}
		>
			<Box flexDirection="column" paddingX={1} paddingTop={1} flexShrink={0}>
				{symbols.slice(first, first + lines).map((symbol, row) => {
					const index = first + row;
					const name = `${index === selected ? '►' : ' '} ${(symbol === ' ' ? 'space' : symbol).padEnd(6)}`;
					return (
						<Clickable
							key={symbol}
							flexShrink={0}
							onClick={() => (index === selected ? choice.cycle(1) : choice.select(index))}
						>
							<StyledText
								phrases={[
									stress(name),
									stress(chosen[index]!.padEnd(6), index === selected ? 'accent' : undefined),
									say(`×${grouped(sheet.count(symbol))}`, 'muted'),
								]}
							/>
						</Clickable>
					);
				})}
			</Box>
			<Cells
				place={place}
				flexGrow={1}
				draw={surface => drawWhole(surface, {maze, focus: 0, tileAt: room => roomTile(maze.cells[room]!)}, theme)}
			/>
		</Frame>
	);
}

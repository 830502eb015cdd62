import {Box} from 'ink';
import {useState, type ReactElement} from 'react';
import {swatches} from '../../../board/legend.js';
import {say, stress} from '../../../board/paint/phrase.js';
import {roomTile, sampleTile, type Tile} from '../../../board/tiles/tiles.js';
import {blankMaze} from '../../../editor/editor.js';
import {cellOf, cellsOf, symbolOf} from '../../../maze/cells.js';
import {rulesOf} from '../../../maze/maze-rules.js';
import {hooks, roomTypes, ruleOf, typeOf} from '../../../maze/rooms.js';
import {clamp} from '../../../support/numbers.js';
import {Clickable} from '../../components/clickable.js';
import {KeyBar} from '../../components/key-bar.js';
import {StyledText} from '../../components/line.js';
import {useServices, useSize, useTheme} from '../../contexts.js';
import {useKeys} from '../../hooks/use-input.js';
import type {PaletteProps} from '../../navigation.js';
import {arrowKeys, ARROWS, offsetOf, type Binding} from '../../runtime/keys.js';
import {Dialog, DIALOG_WIDTH} from '../dialogs.js';

const ITEM_WIDTH = 5;
const symbols = roomTypes.flatMap(type => type.symbols.split(''));

/** The rooms of one kind stay on one row, if they fit. */
function rowsOf(across: number): number[][] {
	const rows: number[][] = [[]];
	for (const cells of roomTypes.map(cellsOf)) {
		for (const [index, cell] of cells.entries()) {
			const needed = index === 0 ? Math.min(across, cells.length) : 1;
			if (rows.at(-1)!.length + needed > across) rows.push([]);
			rows.at(-1)!.push(cell);
		}
	}
	return rows;
}

/** As it stands at the start of a maze, so that the two gates can be told apart. */
const tileOf = (cell: number): Tile =>
	ruleOf(cell)?.part && !hooks.shuts[cell]?.(cell, atFirst) && !ruleOf(cell)?.actors
		? roomTile(cell)
		: sampleTile(cell);
const atFirst = rulesOf(blankMaze()).now(0, 0);

/** Every room, to choose by arrows, by mouse or by its symbol. */
export function PaletteDialog({brush, onChoose}: PaletteProps): ReactElement {
	const {close} = useServices().navigation;
	const theme = useTheme();
	const size = useSize();
	const width = Math.min(DIALOG_WIDTH, size.width) - 6;
	const rows = rowsOf(Math.floor(width / ITEM_WIDTH));
	const [chosen, setChosen] = useState(brush);

	function move(down: number, along: number): void {
		const row = rows.findIndex(cells => cells.includes(chosen));
		const cells = rows[clamp(row + down, 0, rows.length - 1)]!;
		setChosen(cells[clamp(rows[row]!.indexOf(chosen) + along, 0, cells.length - 1)]!);
	}

	function choose(cell: number): void {
		close();
		onChoose(cell);
	}

	const bindings: Binding[] = [
		{keys: arrowKeys, label: ARROWS, hint: 'choose', run: index => move(...offsetOf(index))},
		{keys: ['enter', 'space'], label: 'enter', hint: 'type it', run: () => choose(chosen)},
		{keys: symbols, run: index => choose(cellOf(symbols[index]!))},
		{keys: ['escape', 'tab'], label: 'esc', hint: 'go back', run: close},
	];
	useKeys({bindings});
	const {name, help} = typeOf(chosen)!;
	return (
		<Dialog title="Palette" text={say('')} speech={`${symbolOf(chosen)}: ${name}. ${help}`}>
			{rows.map(cells => (
				<Box key={cells[0]} marginBottom={Number(size.height >= 18)}>
					{cells.map(cell => (
						<Clickable key={cell} width={ITEM_WIDTH} onClick={() => choose(cell)}>
							<StyledText
								phrases={[stress(cell === chosen ? '►' : ' ', 'accent'), ...swatches([tileOf(cell)], theme)]}
							/>
						</Clickable>
					))}
				</Box>
			))}
			<StyledText phrases={[stress(`${symbolOf(chosen)}  `, 'accent'), stress(name)]} />
			<StyledText phrases={[say(help, 'muted')]} />
			<KeyBar bindings={bindings} width={width} />
		</Dialog>
	);
}

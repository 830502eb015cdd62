import {Box} from 'ink';
import {useState, type ReactElement} from 'react';
import {swatches} from '../../../board/legend.js';
import {say, stress} from '../../../board/paint/phrase.js';
import {roomTile, sampleTile, type Tile} from '../../../board/tile.js';
import {blankMaze} from '../../../editor/blank-maze.js';
import {cellOf, cellsOf, symbolOf} from '../../../maze/cells.js';
import {rulesOf} from '../../../maze/maze-rules.js';
import {hooks, roomTypes, ruleOf, typeOf} from '../../../maze/rooms.js';
import {clamp} from '../../../support/numbers.js';
import {Clickable} from '../../components/clickable.js';
import {KeyBar} from '../../components/key-bar.js';
import {StyledText} from '../../components/line.js';
import {useServices, useSize, useTheme} from '../../contexts.js';
import {useControls} from '../../hooks/use-input.js';
import type {PaletteProps} from '../../navigation.js';
import {ARROWS, bindKeys, type KeyLine} from '../../runtime/keys.js';
import {Dialog, DIALOG_WIDTH} from '../dialogs.js';
import {roomSymbols} from './keys.js';

const ITEM_WIDTH = 5;
/** The columns that a dialog's border and padding take. */
const DIALOG_EDGES = 6;
/** From this height on, there is a blank line under each row. */
const TALL_SCREEN = 18;

type PaletteCommand = 'up' | 'down' | 'left' | 'right' | 'typeSelected' | 'typeSymbol' | 'close';

const paletteKeys: ReadonlyArray<KeyLine<PaletteCommand>> = [
	{commands: {up: ['up'], down: ['down'], left: ['left'], right: ['right']}, label: ARROWS, hint: 'choose'},
	{commands: {typeSelected: ['enter', 'space']}, label: 'enter', hint: 'type it'},
	{commands: {typeSymbol: roomSymbols}},
	{commands: {close: ['escape', 'tab']}, label: 'esc', hint: 'go back'},
];

/** How things stand before a maze's first move. */
const beforeFirstMove = rulesOf(blankMaze()).now(0, 0);

/** Every room, to choose by arrows, by mouse or by its symbol. */
export function PaletteDialog({brush, onChoose}: PaletteProps): ReactElement {
	const {close} = useServices().navigation;
	const theme = useTheme();
	const size = useSize();
	const width = Math.min(DIALOG_WIDTH, size.width) - DIALOG_EDGES;
	const rows = paletteRows(Math.floor(width / ITEM_WIDTH));
	const [selected, setSelected] = useState(brush);

	function choose(cell: number): void {
		close();
		onChoose(cell);
	}

	const bindings = bindKeys(paletteKeys, {
		up: () => setSelected(cellBeside(rows, selected, {down: -1})),
		down: () => setSelected(cellBeside(rows, selected, {down: 1})),
		left: () => setSelected(cellBeside(rows, selected, {right: -1})),
		right: () => setSelected(cellBeside(rows, selected, {right: 1})),
		typeSelected: () => choose(selected),
		typeSymbol: key => choose(cellOf(key)),
		close,
	});
	useControls({bindings});

	const {name, help} = typeOf(selected)!;
	return (
		<Dialog title="Palette" text={say('')} speech={`${symbolOf(selected)}: ${name}. ${help}`}>
			{rows.map(cells => (
				<Box key={cells[0]} marginBottom={size.height >= TALL_SCREEN ? 1 : 0}>
					{cells.map(cell => (
						<Clickable key={cell} width={ITEM_WIDTH} onClick={() => choose(cell)}>
							<StyledText
								phrases={[stress(cell === selected ? '►' : ' ', 'accent'), ...swatches([tileOf(cell)], theme)]}
							/>
						</Clickable>
					))}
				</Box>
			))}
			<StyledText phrases={[stress(`${symbolOf(selected)}  `, 'accent'), stress(name)]} />
			<StyledText phrases={[say(help, 'muted')]} />
			<KeyBar bindings={bindings} width={width} />
		</Dialog>
	);
}

/** Every cell, in rows of at most `perRow`. The cells of one kind of room stay on one row, if they fit. */
function paletteRows(perRow: number): number[][] {
	const rows: number[][] = [[]];
	for (const cells of roomTypes.map(cellsOf)) {
		for (const cell of cells) {
			const placesNeeded = cell === cells[0] ? Math.min(perRow, cells.length) : 1;
			if (rows.at(-1)!.length + placesNeeded > perRow) rows.push([]);
			rows.at(-1)!.push(cell);
		}
	}
	return rows;
}

/** The cell that an arrow key goes to. It stops at the palette's edges. */
function cellBeside(rows: readonly number[][], from: number, {down = 0, right = 0}): number {
	const row = rows.findIndex(cells => cells.includes(from));
	const column = rows[row]!.indexOf(from);
	const newRow = rows[clamp(row + down, 0, rows.length - 1)]!;
	return newRow[clamp(column + right, 0, newRow.length - 1)]!;
}

/** A room that moves can open or shut is shown as it is at first, so that the two gates can be told apart. */
function tileOf(cell: number): Tile {
	const rule = ruleOf(cell);
	const dependsOnMoves = rule?.part !== undefined && rule.actors === undefined;
	if (!dependsOnMoves) return sampleTile(cell);
	const isShutAtFirst = hooks.shuts[cell]?.(cell, beforeFirstMove) !== undefined;
	return isShutAtFirst ? sampleTile(cell) : roomTile(cell);
}

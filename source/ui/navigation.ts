// Every screen, with its props. This file imports no screen, so each screen can open any other without an import circle.

import type {LegendItem} from '../board/legend.js';
import type {UnendedPicture} from '../formats/picture/pointing-error.js';
import type {ReadOptions} from '../formats/stages.js';
import type {Sheet} from '../formats/text/parse/sheet.js';
import type {Generated} from '../generate/labyrinth/labyrinth.js';
import type {LabSetup} from '../lab/state/lab-state.js';
import type {Marked} from '../marking/check/report.js';
import type {Maze} from '../maze/maze.js';
import type {Task} from '../support/task.js';
import type {Binding} from './runtime/keys.js';
import type {Menu} from './screens/home/entry.js';
import type {Editable, Playable} from './screens/launch.js';

export type AnswerProps = {readonly title: string; readonly maze: Maze; readonly marked: Marked};

export type CarvingProps = {readonly generated: Generated; readonly playable: Playable};

export type Choice = {readonly key: string; readonly text: string; readonly staysOpen?: boolean; run(): void};

export type ChoiceProps = {
	readonly title: string;
	readonly text: string;
	readonly choices: readonly Choice[];
};

export type PromptProps = {
	readonly title: string;
	readonly text: string;
	readonly initial: string;
	/** What is wrong with an answer, if anything. */
	readonly faultOf?: (answer: string) => string | undefined;
	readonly onAccept: (answer: string) => void;
};

export type EditorProps = Editable & {
	/** Called after the editor is left, if it has saved. */
	readonly onLeaveSaved?: (path: string) => void;
};

export type PaletteProps = {readonly brush: number; readonly onChoose: (cell: number) => void};

export type HelpProps = {readonly bindings: readonly Binding[]; readonly marks: readonly LegendItem[]};

export type MenuProps = {readonly menu: Menu<Screen>};

export type LabProps = LabSetup & Pick<Playable, 'title' | 'source'> & {readonly nextLesson?: () => Screen};

export type MakingProps = {
	readonly title: string;
	/** What its progress counts. */
	readonly unit: string;
	readonly make: () => Task<Screen>;
};

export type PlayerProps = Playable & {
	/** What Enter leads to after a win. With no screen, it goes back. */
	readonly next?: {
		readonly hint: string;
		readonly screen?: () => Screen;
		/** Work that the screen will need, which is done ahead of time, between keys. */
		readonly prepare?: () => Task<unknown>;
	};
	/** It is a level, and so has stars. This gives any lines to add to the card of a win, as at the end of a chapter. */
	readonly level?: {readonly closingLines: () => readonly string[]};
	/** A maze being tried from the editor: nothing is saved. */
	readonly isTrial?: boolean;
	/** What to say first, if this maze has taken the place of another because its file changed. */
	readonly news?: string;
	/** The date of a daily puzzle. */
	readonly day?: string;
};

export type PointingProps = {readonly path: string; readonly options: ReadOptions; readonly unended: UnendedPicture};

export type RandomProps = {readonly nextSeed: () => number};

export type ShareProps = {readonly title: string; readonly text: string; readonly advice?: string};

export type SymbolsProps = {readonly path: string; readonly options: ReadOptions; readonly sheet: Sheet};

export type Screen =
	| ({readonly screen: 'menu'} & MenuProps)
	| ({readonly screen: 'player'} & PlayerProps)
	| ({readonly screen: 'lab'} & LabProps)
	| ({readonly screen: 'editor'} & EditorProps)
	| ({readonly screen: 'carving'} & CarvingProps)
	| ({readonly screen: 'symbols'} & SymbolsProps)
	| ({readonly screen: 'pointing'} & PointingProps)
	| ({readonly screen: 'answer'} & AnswerProps)
	| ({readonly screen: 'random'} & RandomProps)
	| ({readonly screen: 'making'} & MakingProps)
	| ({readonly screen: 'share'} & ShareProps)
	| ({readonly screen: 'palette'} & PaletteProps)
	| ({readonly screen: 'help'} & HelpProps)
	| ({readonly screen: 'choice'} & ChoiceProps)
	| ({readonly screen: 'prompt'} & PromptProps);

export type Navigation = {
	readonly open: (screen: Screen) => void;
	readonly replace: (screen: Screen) => void;
	/** Gives the top screen new props, and keeps its state. */
	readonly update: (screen: Screen) => void;
	readonly close: () => void;
};

export const isDialog = ({screen}: Screen): boolean =>
	screen === 'choice' || screen === 'prompt' || screen === 'palette';

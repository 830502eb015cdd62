import type {AnswerProps} from './screens/answer.js';
import type {CarvingProps} from './screens/carving.js';
import type {ChoiceProps, PromptProps} from './screens/dialogs.js';
import type {EditorProps} from './screens/editor/editor.js';
import type {PaletteProps} from './screens/editor/palette.js';
import type {HelpProps} from './screens/help.js';
import type {MenuProps} from './screens/home/menu.js';
import type {LabProps} from './screens/lab/lab.js';
import type {MakingProps} from './screens/making.js';
import type {PlayerProps} from './screens/player/player.js';
import type {RandomProps} from './screens/random.js';
import type {ShareProps} from './screens/share.js';
import type {SymbolsProps} from './screens/symbols.js';

/** A screen and its props. Screens open one another through these, and so need not import one another. */
export type Screen =
	| ({readonly screen: 'menu'} & MenuProps)
	| ({readonly screen: 'player'} & PlayerProps)
	| ({readonly screen: 'lab'} & LabProps)
	| ({readonly screen: 'editor'} & EditorProps)
	| ({readonly screen: 'carving'} & CarvingProps)
	| ({readonly screen: 'symbols'} & SymbolsProps)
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
	readonly close: () => void;
};

export const isDialog = ({screen}: Screen): boolean =>
	screen === 'choice' || screen === 'prompt' || screen === 'palette';

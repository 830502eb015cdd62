// Small screens that open over another, which stays in view beneath them.
import {Box} from 'ink';
import {useReducer, type ReactElement, type ReactNode} from 'react';
import {BLACK} from '../../board/paint/colour.js';
import {say, stress, type Phrase} from '../../board/paint/phrase.js';
import {Clickable} from '../components/clickable.js';
import {KeyBar} from '../components/key-bar.js';
import {inkColour, StyledText} from '../components/line.js';
import {Panel} from '../components/panel.js';
import {useServices, useSize, useTheme} from '../contexts.js';
import {useControls} from '../hooks/use-input.js';
import {keysInWords, useSpeech} from '../hooks/use-speech.js';
import type {Choice, ChoiceProps, PromptProps} from '../navigation.js';
import {bindKeys, isCharacter, labelOf, type Binding, type KeyLine} from '../runtime/keys.js';

export const DIALOG_WIDTH = 60;
/** The columns that a dialog's border and padding take. */
const DIALOG_EDGES = 6;
/** Below this height a dialog has no blank lines. */
const LOW = 14;
const KEY_COLUMNS = 5;

const backKey: KeyLine<'goBack'> = {commands: {goBack: ['escape']}, label: 'esc', hint: 'go back'};

type DialogProps = {
	readonly title: string;
	readonly text: Phrase;
	readonly speech: string;
	readonly children: ReactNode;
};

/** A panel in the middle of the screen, with a title and some text above its children. */
export function Dialog({title, text, speech, children}: DialogProps): ReactElement {
	const {width, height} = useSize();
	const {colours, isFlat} = useTheme();
	useSpeech(speech, () => `${title}. ${text.text}`);

	// Any background hides the board, even one that the terminal will not show.
	const background = inkColour(isFlat ? BLACK : colours.paper);
	const gap = height < LOW ? 0 : 1;
	return (
		<Box width={width} height={height} alignItems="center" justifyContent="center">
			<Panel
				backgroundColor={background}
				title={title}
				width={Math.min(DIALOG_WIDTH, width)}
				paddingY={gap}
				paddingX={2}
			>
				{text.text !== '' && (
					<Box marginBottom={gap}>
						<StyledText phrases={[text]} wraps />
					</Box>
				)}
				{children}
			</Panel>
		</Box>
	);
}

/** A question answered by one key. Esc closes it and does nothing. */
export function ChoiceDialog({title, text, choices}: ChoiceProps): ReactElement {
	const {close} = useServices().navigation;

	function bindingOf(choice: Choice): Binding {
		function run(): void {
			if (!choice.staysOpen) close();
			choice.run();
		}
		return {keys: [choice.key], hint: choice.text, run};
	}

	const bindings = [...choices.map(bindingOf), ...bindKeys([backKey], {goBack: close})];
	useControls({bindings});
	return (
		<Dialog title={title} text={say(text)} speech={keysInWords(bindings).replaceAll('►', 'chosen:')}>
			{bindings.map(binding => (
				<Clickable key={binding.keys[0]} onClick={() => binding.run(binding.keys[0]!)}>
					<StyledText phrases={[stress(labelOf(binding).padEnd(KEY_COLUMNS), 'accent'), say(binding.hint!)]} />
				</Clickable>
			))}
		</Dialog>
	);
}

type Field = {
	readonly text: string;
	/** The text is still the suggested answer, which typing replaces. */
	readonly isSuggestion: boolean;
	readonly fault?: string;
};

type FieldAction =
	| {readonly type: 'type'; readonly text: string}
	| {readonly type: 'refuse'; readonly fault: string}
	| {readonly type: 'deleteLast' | 'clear' | 'keepSuggestion'};

function fieldReducer(field: Field, action: FieldAction): Field {
	const edited = (text: string): Field => ({text, isSuggestion: false});
	switch (action.type) {
		case 'type':
			return edited(field.isSuggestion ? action.text : field.text + action.text);
		case 'deleteLast':
			return edited(field.text.replace(/.$/u, ''));
		case 'clear':
			return edited('');
		case 'keepSuggestion':
			return edited(field.text);
		case 'refuse':
			return {...field, fault: action.fault};
	}
}

const promptKeys: ReadonlyArray<KeyLine<'accept' | 'goBack' | 'deleteLast' | 'clear' | 'keepSuggestion' | 'space'>> = [
	{commands: {accept: ['enter']}, hint: 'accept'},
	backKey,
	{commands: {deleteLast: ['backspace'], clear: ['ctrl+u'], keepSuggestion: ['right', 'end']}},
	{commands: {space: ['space']}, isBatched: true},
];

function onOneLine(text: string): string {
	return text.trim().replaceAll(/\s*\p{Cc}+\s*/gu, ' ');
}

/** Asks for one line of text. The suggested answer is replaced by typing, or kept and edited with Backspace. */
export function PromptDialog({title, text, initial, faultOf, onAccept}: PromptProps): ReactElement {
	const {close} = useServices().navigation;
	const width = Math.min(DIALOG_WIDTH, useSize().width) - DIALOG_EDGES;
	const [field, dispatch] = useReducer(fieldReducer, {text: initial, isSuggestion: true});

	function accept(): void {
		const answer = field.text.trim();
		const fault = faultOf?.(answer);
		if (fault === undefined) {
			close();
			onAccept(answer);
		} else {
			dispatch({type: 'refuse', fault});
		}
	}

	const bindings = bindKeys(promptKeys, {
		accept,
		goBack: close,
		deleteLast: () => dispatch({type: 'deleteLast'}),
		clear: () => dispatch({type: 'clear'}),
		keepSuggestion: () => dispatch({type: 'keepSuggestion'}),
		space: () => dispatch({type: 'type', text: ' '}),
	});
	useControls({
		bindings,
		onText(key) {
			if (isCharacter(key)) dispatch({type: 'type', text: key});
		},
		onPaste: pasted => dispatch({type: 'type', text: onOneLine(pasted)}),
	});

	// A long answer shows its end, where the typing is.
	const visible = field.text.slice(-(width - '> _'.length));
	return (
		<Dialog
			title={title}
			text={field.fault ? say(field.fault, 'bad') : say(text)}
			speech={field.fault ?? (field.text || 'empty')}
		>
			<Box marginBottom={1}>
				<StyledText phrases={[say('> ', 'accent'), {...stress(visible), inverse: field.isSuggestion}, say('_')]} />
			</Box>
			<KeyBar bindings={bindings} width={width} />
		</Dialog>
	);
}

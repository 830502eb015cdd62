// Small screens that open over another, which stays in view beneath them.
import {Box} from 'ink';
import {useReducer, useState, type ReactElement, type ReactNode} from 'react';
import {BLACK} from '../../board/paint/colour.js';
import {say, stress, type Phrase} from '../../board/paint/phrase.js';
import type {Extent} from '../../board/paint/surface.js';
import {clamp, modulo} from '../../support/numbers.js';
import {Clickable} from '../components/clickable.js';
import {KeyBar} from '../components/key-bar.js';
import {inkColour, StyledText} from '../components/line.js';
import {Panel} from '../components/panel.js';
import {useServices, useSize, useTheme} from '../contexts.js';
import {useControls} from '../hooks/use-input.js';
import {keysInWords, useSpeech} from '../hooks/use-speech.js';
import type {Choice, ChoiceProps, PromptProps} from '../navigation.js';
import {bindKeys, isCharacter, labelOf, spokenLabel, type Binding, type KeyLine} from '../runtime/keys.js';

export const DIALOG_WIDTH = 60;
/** The columns that a dialog's border and padding take. */
const DIALOG_EDGES = 6;
/** Below this height a dialog has no blank lines. */
const LOW = 14;
const BORDER_LINES = 2;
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

const choosingKeys: ReadonlyArray<KeyLine<'previous' | 'next' | 'first' | 'last' | 'accept'>> = [
	{commands: {previous: ['up'], next: ['down'], first: ['home'], last: ['end'], accept: ['enter']}},
];

/** How many choices fit under a dialog's text. */
function spaceForChoices({width, height}: Extent, text: string): number {
	const gap = height < LOW ? 0 : 1;
	const textWidth = Math.min(DIALOG_WIDTH, width) - DIALOG_EDGES;
	const textLines = text === '' ? 0 : Math.ceil(text.length / textWidth) + gap;
	return Math.max(1, height - BORDER_LINES - 2 * gap - textLines);
}

/**
 * A question that is answered by a choice's own key, or by the arrows and Enter. Esc closes it and does nothing.
 * It opens on "go back", so that an Enter too many never overwrites a file or takes help.
 */
export function ChoiceDialog({title, text, choices}: ChoiceProps): ReactElement {
	const {close} = useServices().navigation;
	const space = spaceForChoices(useSize(), text);
	const [chosen, setChosen] = useState(choices.length);
	/** After an arrow a screen reader is told the chosen line, and otherwise all of them. */
	const [hasJustMoved, setHasJustMoved] = useState(false);

	function bindingOf(choice: Choice): Binding {
		function run(): void {
			if (!choice.staysOpen) close();
			setHasJustMoved(false);
			choice.run();
		}
		return {keys: [choice.key], hint: choice.text, run};
	}

	const lines = [...choices.map(bindingOf), ...bindKeys([backKey], {goBack: close})];
	const chosenLine = lines[chosen]!;

	function choose(index: number): void {
		setChosen(modulo(index, lines.length));
		setHasJustMoved(true);
	}

	const choosing = bindKeys(choosingKeys, {
		previous: () => choose(chosen - 1),
		next: () => choose(chosen + 1),
		first: () => choose(0),
		last: () => choose(lines.length - 1),
		accept: () => press(chosenLine),
	});
	useControls({bindings: [...lines, ...choosing]});

	const lineInWords = `${chosenLine.hint!.trim()}, key ${spokenLabel(chosenLine)}, ${chosen + 1} of ${lines.length}.`;
	const speech = hasJustMoved ? lineInWords : `${keysInWords(lines)} Or choose with the arrows and enter.`;
	const firstShown = clamp(chosen - Math.floor(space / 2), 0, Math.max(0, lines.length - space));
	return (
		<Dialog title={title} text={say(text)} speech={speech.replaceAll('•', 'chosen:')}>
			{lines.slice(firstShown, firstShown + space).map(line => (
				<ChoiceLine key={line.keys[0]} line={line} isChosen={line === chosenLine} />
			))}
		</Dialog>
	);
}

function press(line: Binding): void {
	line.run(line.keys[0]!);
}

function ChoiceLine({line, isChosen}: {line: Binding; isChosen: boolean}): ReactElement {
	const pointer = isChosen ? '►' : ' ';
	const key = stress(`${pointer} ${labelOf(line).padEnd(KEY_COLUMNS)}`, 'accent');
	const hint = isChosen ? stress(line.hint!, 'accent') : say(line.hint!);
	return (
		<Clickable onClick={() => press(line)}>
			<StyledText phrases={[key, hint]} />
		</Clickable>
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

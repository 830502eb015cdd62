import {Box} from 'ink';
import {useState, type ReactElement, type ReactNode} from 'react';
import {BLACK} from '../../board/paint/colour.js';
import {say, stress, type Phrase} from '../../board/paint/phrase.js';
import {Clickable} from '../components/clickable.js';
import {KeyBar} from '../components/key-bar.js';
import {inkColour, StyledText} from '../components/line.js';
import {Panel} from '../components/panel.js';
import {useServices, useSize, useTheme} from '../contexts.js';
import {useKeys} from '../hooks/use-input.js';
import {keysInWords, useSpeech} from '../hooks/use-speech.js';
import type {ChoiceProps, PromptProps} from '../navigation.js';
import {isCharacter, labelOf, type Binding} from '../runtime/keys.js';

export const DIALOG_WIDTH = 60;

export function Dialog({
	title,
	text,
	speech,
	children,
}: {
	title: string;
	text: Phrase;
	speech: string;
	children: ReactNode;
}): ReactElement {
	const {width, height} = useSize();
	const {colours, isFlat} = useTheme();
	useSpeech(speech, () => `${title}. ${text.text}`);
	// Any background hides the board, even one that the terminal will not show.
	const background = inkColour(isFlat ? BLACK : colours.paper);
	return (
		<Box width={width} height={height} alignItems="center" justifyContent="center">
			<Panel
				backgroundColor={background}
				title={title}
				width={Math.min(DIALOG_WIDTH, width)}
				paddingY={height < 14 ? 0 : 1}
				paddingX={2}
			>
				{text.text !== '' && (
					<Box marginBottom={height < 14 ? 0 : 1}>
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
	const bindings: Binding[] = [
		...(typeof choices === 'function' ? choices() : choices).map(choice => ({
			keys: [choice.key],
			hint: choice.text,
			run() {
				if (!choice.staysOpen) close();
				choice.run();
			},
		})),
		{keys: ['escape'], label: 'esc', hint: 'go back', run: close},
	];
	useKeys({bindings});
	return (
		<Dialog title={title} text={say(text)} speech={keysInWords(bindings).replaceAll('►', 'chosen:')}>
			{bindings.map(binding => (
				<Clickable key={binding.keys[0]} onClick={() => binding.run(0)}>
					<StyledText phrases={[stress(labelOf(binding).padEnd(5), 'accent'), say(binding.hint!)]} />
				</Clickable>
			))}
		</Dialog>
	);
}

/** Asks for one line of text. The suggested answer is replaced by typing, or kept and edited with Backspace. */
export function PromptDialog({title, text, initial, faultOf, onAccept}: PromptProps): ReactElement {
	const {close} = useServices().navigation;
	const width = Math.min(DIALOG_WIDTH, useSize().width) - 6;
	const [{typed, fault}, setField] = useState<{typed?: string; fault?: string}>({});
	const answer = typed ?? initial;
	const type = (more: string): void => setField(field => ({typed: (field.typed ?? '') + more}));

	function submit(): void {
		const found = faultOf?.(answer.trim());
		if (found !== undefined) return setField({typed, fault: found});
		close();
		onAccept(answer.trim());
	}

	const bindings: Binding[] = [
		{keys: ['enter'], hint: 'accept', run: submit},
		{keys: ['escape'], label: 'esc', hint: 'go back', run: close},
		{keys: ['backspace'], run: () => setField({typed: answer.replace(/.$/u, '')})},
		{keys: ['ctrl+u'], run: () => setField({typed: ''})},
		{keys: ['right', 'end'], run: () => setField({typed: answer})},
		{keys: ['space'], isBatched: true, run: () => type(' ')},
	];
	useKeys({
		bindings,
		onText: key => isCharacter(key) && type(key),
		onPaste: pasted => type(pasted.trim().replaceAll(/\s*\p{Cc}+\s*/gu, ' ')),
	});
	return (
		<Dialog title={title} text={fault ? say(fault, 'bad') : say(text)} speech={fault ?? (answer || 'empty')}>
			<Box marginBottom={1}>
				<StyledText
					phrases={[say('> ', 'accent'), {...stress(answer.slice(3 - width)), inverse: typed === undefined}, say('_')]}
				/>
			</Box>
			<KeyBar bindings={bindings} width={width} />
		</Dialog>
	);
}

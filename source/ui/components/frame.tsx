import {Box} from 'ink';
import {use, type ReactElement, type ReactNode} from 'react';
import {CompositorContext, useLayer, useSize} from '../contexts.js';
import {keysInWords, useSpeech} from '../hooks/use-speech.js';
import type {Binding} from '../runtime/keys.js';
import {Header, shownFacts, type HeaderProps} from './header.js';
import {KeyBar} from './key-bar.js';

type FrameProps = HeaderProps & {
	readonly bindings: readonly Binding[];
	/** If given, these have a line of the footer to themselves, above the rest. */
	readonly upperBindings?: readonly Binding[];
	/** What a screen reader is told after each key. */
	readonly speech?: string;
	/** The lines between the body and the keys. */
	readonly status?: ReactNode;
	/** The body is a row of `<Cells>`, so the compositor can stretch it from one line. */
	readonly isAllCells?: boolean;
	readonly children: ReactNode;
};

/** What every screen has round its body, which gets all the space that is left. */
export function Frame({
	bindings,
	upperBindings,
	speech = '',
	status,
	isAllCells,
	children,
	...header
}: FrameProps): ReactElement {
	const {width, height} = useSize();
	const {isTop} = useLayer();
	useSpeech(
		speech,
		() =>
			`${[header.title, ...shownFacts(header.facts).map(fact => fact.join(' '))].join('. ')}. ${keysInWords(bindings)}`,
	);
	const isStretched = use(CompositorContext) && isAllCells && isTop;
	return (
		<Box flexDirection="column" width={width} minHeight={isStretched ? 0 : height}>
			<Header {...header} />
			<Box flexGrow={1} height={1} overflowY={isAllCells ? 'visible' : 'hidden'}>
				{children}
			</Box>
			<Box flexDirection="column" paddingX={1} flexShrink={0}>
				{status}
				{upperBindings && <KeyBar bindings={upperBindings} width={width - 2} />}
				<KeyBar bindings={bindings.filter(binding => !upperBindings?.includes(binding))} width={width - 2} />
			</Box>
		</Box>
	);
}

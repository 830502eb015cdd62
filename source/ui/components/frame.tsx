import {Box} from 'ink';
import {use, type ReactElement, type ReactNode} from 'react';
import {CompositorContext, useLayer, useSize} from '../contexts.js';
import {keysInWords, useSpeech} from '../hooks/use-speech.js';
import type {Binding} from '../runtime/keys.js';
import {Header, headerInWords, type HeaderProps} from './header.js';
import {KeyBar} from './key-bar.js';

type FrameProps = HeaderProps & {
	readonly bindings: readonly Binding[];
	/** What a screen reader is told after each key. */
	readonly speech?: string;
	/** The lines between the body and the keys. */
	readonly status?: ReactNode;
	/** The body is just a row of `<Cells>`, which lets Ink lay out a shorter frame; see `runtime/area.ts`. */
	readonly isAllCells?: boolean;
	readonly children: ReactNode;
};

/** What every screen has round its body: a header, a status and the keys. The body gets all the space that is left. */
export function Frame(props: FrameProps): ReactElement {
	const {title, facts, extras, bindings, speech = '', status, isAllCells, children} = props;
	const {width, height} = useSize();
	const {isTop} = useLayer();
	const hasCompositor = use(CompositorContext) !== undefined;
	useSpeech(speech, () => `${headerInWords(props)} ${keysInWords(bindings)}`);

	const isShortened = hasCompositor && isAllCells && isTop;
	return (
		<Box flexDirection="column" width={width} minHeight={isShortened ? 0 : height}>
			<Header title={title} facts={facts} extras={extras} />
			<Box flexGrow={1} height={1} overflowY={isAllCells ? 'visible' : 'hidden'}>
				{children}
			</Box>
			<Box flexDirection="column" paddingX={1} flexShrink={0}>
				{status}
				<KeyBar bindings={bindings} width={width - 2} />
			</Box>
		</Box>
	);
}

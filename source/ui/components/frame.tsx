import {Box} from 'ink';
import {use, type ReactElement, type ReactNode} from 'react';
import {CompositorContext, useLayer, useSize} from '../contexts.js';
import type {Binding} from '../runtime/keys.js';
import {Header, type HeaderProps} from './header.js';
import {KeyBar} from './key-bar.js';

type FrameProps = HeaderProps & {
	readonly bindings: readonly Binding[];
	/** The lines between the body and the keys. */
	readonly status?: ReactNode;
	/** The body is a row of `<Cells>`, so the compositor can stretch it from one line. */
	readonly isAllCells?: boolean;
	readonly children: ReactNode;
};

/** What every screen has round its body, which gets all the space that is left. */
export function Frame({bindings, status, isAllCells, children, ...header}: FrameProps): ReactElement {
	const {width, height} = useSize();
	const {isTop} = useLayer();
	const isStretched = use(CompositorContext) && isAllCells && isTop;
	return (
		<Box flexDirection="column" width={width} minHeight={isStretched ? 0 : height}>
			<Header {...header} />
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

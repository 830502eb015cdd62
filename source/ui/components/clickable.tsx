import {Box, type BoxProps, type DOMElement} from 'ink';
import {useRef, type ReactElement, type ReactNode} from 'react';
import {useMouse} from '../hooks/use-input.js';

type ClickableProps = BoxProps & {
	readonly onClick?: () => void;
	readonly onWheel?: (by: number) => void;
	readonly children: ReactNode;
};

/** A `<Box>` that takes clicks and the wheel. */
export function Clickable({onClick, onWheel, children, ...style}: ClickableProps): ReactElement {
	const box = useRef<DOMElement>(null);
	useMouse(box, mouse => {
		if (mouse.kind === 'press') onClick?.();
		if (mouse.kind === 'scroll') onWheel?.(mouse.by);
	});
	return (
		<Box ref={box} {...style}>
			{children}
		</Box>
	);
}

import {Component, type ReactNode} from 'react';
import {mazeErrorOrThrow, type MazeError} from '../../support/errors.js';

type Props = {readonly onFault: (fault: MazeError) => void; readonly children: ReactNode};

/**
 * An error boundary. If a screen cannot be shown, as for want of memory, the screens beneath it live on.
 * An error that is a bug is thrown again.
 */
export class Boundary extends Component<Props, {fault?: MazeError}> {
	override state: {fault?: MazeError} = {};

	static getDerivedStateFromError(thrown: unknown): {fault: MazeError} {
		return {fault: mazeErrorOrThrow(thrown)};
	}

	override componentDidCatch(): void {
		this.props.onFault(this.state.fault!);
	}

	override render(): ReactNode {
		return this.state.fault ? undefined : this.props.children;
	}
}

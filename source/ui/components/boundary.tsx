import {Component, type ReactNode} from 'react';
import {mazeErrorOrThrow, type MazeError} from '../../support/errors.js';

type Props = {readonly onFault: (fault: MazeError) => void; readonly children: ReactNode};

/** Keeps a screen that cannot be shown, as for want of memory, from taking those beneath it along. A bug goes on up. */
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

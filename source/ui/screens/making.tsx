import {Box} from 'ink';
import type {ReactElement} from 'react';
import {say, stress} from '../../board/paint/phrase.js';
import {grouped} from '../../support/text.js';
import {Frame} from '../components/frame.js';
import {StyledText} from '../components/line.js';
import {useServices} from '../contexts.js';
import {useCommands} from '../hooks/use-commands.js';
import {useTask} from '../hooks/use-task.js';
import type {MakingProps} from '../navigation.js';

/** Stands in for a screen while its maze is being made. */
export function MakingScreen({title, unit, make}: MakingProps): ReactElement {
	const {navigation} = useServices();
	const {progress, error} = useTask(make, () => make(), {onDone: navigation.replace});
	const bindings = useCommands([], {});

	const heading = error ? stress('That could not be made', 'bad') : stress('Making it', 'accent');
	const detail = error ? error.message : `${grouped(progress)} ${unit}`;
	return (
		<Frame title={title} bindings={bindings} speech={error?.message ?? 'Making it.'}>
			<Box flexDirection="column" flexGrow={1} alignItems="center" justifyContent="center" paddingX={2}>
				<StyledText phrases={[heading]} />
				<StyledText phrases={[say(detail, 'muted')]} wraps />
			</Box>
		</Frame>
	);
}

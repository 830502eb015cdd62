import {Box} from 'ink';
import {useLayoutEffect, useState, type ReactElement} from 'react';
import {say, stress} from '../../board/paint/phrase.js';
import {Jobs} from '../../support/jobs.js';
import {grouped} from '../../support/text.js';
import {Frame} from '../components/frame.js';
import {StyledText} from '../components/line.js';
import {useServices} from '../contexts.js';
import {useJobs} from '../hooks/use-jobs.js';
import {useScreenKeys} from '../hooks/use-screen-keys.js';
import type {MakingProps} from '../navigation.js';

/** Stands in for a screen while its maze is being made. */
export function MakingScreen({title, unit, make}: MakingProps): ReactElement {
	const {navigation, dispatcher} = useServices();
	const [fault, setFault] = useState<string>();
	const [jobs] = useState(() => new Jobs(({message}) => setFault(message)));
	useLayoutEffect(() => {
		jobs.start('make', make(), navigation.replace);
		dispatcher.refresh();
		return () => jobs.cancel('make');
	}, [jobs, make, navigation, dispatcher]);
	useJobs(jobs);
	const bindings = useScreenKeys({bindings: []});
	return (
		<Frame title={title} bindings={bindings} speech={fault ?? 'Making it.'}>
			<Box flexDirection="column" flexGrow={1} alignItems="center" justifyContent="center" paddingX={2}>
				<StyledText phrases={[fault ? stress('That could not be made', 'bad') : stress('Making it', 'accent')]} />
				<StyledText phrases={[say(fault ?? `${grouped(jobs.progressOf('make') ?? 0)} ${unit}`, 'muted')]} wraps />
			</Box>
		</Frame>
	);
}

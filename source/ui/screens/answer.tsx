import {Box} from 'ink';
import type {ReactElement} from 'react';
import {plainText, say, stress} from '../../board/paint/phrase.js';
import {answerLegend, answerScene} from '../../board/scenes/answer.js';
import {firstBadRoom, answerKeyOf} from '../../marking/check/judge.js';
import {solutionLine} from '../../solve/solving.js';
import {Cells} from '../components/cells.js';
import {Frame} from '../components/frame.js';
import {StyledText} from '../components/line.js';
import {Legend, Message} from '../components/status.js';
import {useBoard, type Board, type BoardCommand} from '../hooks/use-board.js';
import {useCommands} from '../hooks/use-commands.js';
import type {AnswerProps} from '../navigation.js';

/** Another program's answer beside a right one, with its first bad room marked. */
export function AnswerScreen({title, maze, marked: {result, report}}: AnswerProps): ReactElement {
	const rightAnswer = answerKeyOf(maze);
	const badRoom = firstBadRoom(maze, result, report?.grid);
	const theirs = useBoard(answerScene(maze, report?.grid ?? maze.cells, badRoom, true));
	const ours = useBoard(answerScene(maze, rightAnswer.grid, badRoom, false));

	function onBothBoards(command: BoardCommand): void {
		theirs.handlers[command]();
		ours.handlers[command]();
	}

	const bindings = useCommands(
		[theirs.keys.overview, theirs.keys.zoom],
		{
			toggleOverview: () => onBothBoards('toggleOverview'),
			zoomIn: () => onBothBoards('zoomIn'),
			zoomOut: () => onBothBoards('zoomOut'),
		},
		{marks: answerLegend},
	);

	const message = [
		stress(`${result.verdict}: `, result.verdict === 'right' ? 'good' : 'bad'),
		say(`${result.message}. `),
		say(result.diagnosis ?? '', 'accent'),
	];
	const status = (
		<>
			<Message phrases={message} />
			<Legend items={answerLegend} />
		</>
	);
	return (
		<Frame title={title} bindings={bindings} speech={plainText(message)} status={status}>
			<Side name="This answer" line={report?.lastLine ?? 'It could not be read.'} board={theirs} />
			<Side name="A right one" line={solutionLine(rightAnswer.way)} board={ours} />
		</Frame>
	);
}

function Side({name, line, board}: {name: string; line: string; board: Board}): ReactElement {
	return (
		<Box flexDirection="column" flexGrow={1} flexBasis={0} paddingX={1}>
			<Box justifyContent="center" flexShrink={0}>
				<StyledText phrases={[stress(`${name}: `, 'accent'), say(line)]} />
			</Box>
			<Cells {...board.cells} flexGrow={1} />
		</Box>
	);
}

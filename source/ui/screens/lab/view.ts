import {placeOf} from '../../../maze/maze.js';
import type {Lane} from '../../../play/lab.js';
import {sentenceAt} from '../../../play/narration.js';
import {roomLegend} from '../../../render/legend.js';
import type {Rect, Span} from '../../../render/surface.js';
import type {Recording} from '../../../search/recording.js';
import {listed} from '../../../support/text.js';
import {floorFacts} from '../../board-view.js';
import type {Canvas} from '../../canvas.js';
import type {Fact} from '../../components/header.js';
import {announce, drawFrame, drawPanel, say} from '../../frame.js';
import type {Screen} from '../../screen.js';
import {timelineSpans} from '../../timeline.js';
import {panelLines} from './panel.js';
import {drawRace} from './race.js';
import {labMarks, laneScene} from './scene.js';
import type {LabState} from './state.js';

/** The panel is left out below this terminal width. */
const NARROWEST = 64;
const TALLEST_PANEL = 32;

export function drawLab(canvas: Canvas, state: LabState & Screen): void {
	const {rules, playback, isRace} = state;
	const lane = state.lab.lanes[0]!;
	const position = lane.positionAt(playback.step);
	const facts: Fact[] = isRace
		? [['Race of', state.algorithms.length]]
		: [
				['Search', lane.recording.algorithm.name],
				...floorFacts(rules.maze, placeOf(rules.maze, state.cursor ?? position.room).floor),
				...(rules.period > 1 ? [['Turn', position.turn] as const] : []),
			];
	const isRoomy = canvas.height >= 30;
	drawFrame(
		canvas,
		{
			title: state.setup.title,
			facts,
			message: messageOf(state),
			messageRows: (isRace ? canvas.width < 70 || state.lab.lanes.some(({cutOff}) => cutOff) : canvas.height >= 16)
				? 2
				: 1,
			lines: [timelineSpans(playback, canvas.width - 2)],
			legend: isRace && !isRoomy ? [] : [...labMarks, ...(isRoomy ? roomLegend(rules, position) : [])],
			screen: state,
			keyRows: isRace && !isRoomy ? 1 : undefined,
		},
		area => (isRace ? drawRace(canvas, state, area) : drawSingle(canvas, state, area)),
	);
}

function drawSingle(canvas: Canvas, state: LabState, area: Rect): void {
	const lane = state.lab.lanes[0]!;
	const width = state.hasPanel && area.width >= NARROWEST && area.height > 3 ? (area.width >= 110 ? 50 : 39) : 0;
	state.board.draw(canvas, {...area, width: area.width - width}, laneScene(state, lane));
	if (width === 0) return;
	const height = Math.min(area.height, TALLEST_PANEL);
	const lines = panelLines(lane, state.playback.step, state.cursor, height - 2);
	const panel = {x: area.width - width, y: area.y + ((area.height - height) >> 1), width, height};
	drawPanel(canvas, lane.recording.algorithm.title, lines, panel);
}

function messageOf({notice, lab, playback, isRace}: LabState): Span[] {
	if (notice) return say(notice, 'warning');
	const cut = lab.lanes.find(({cutOff, recording}) => cutOff && playback.step >= recording.steps);
	if (cut) return say(`${cut.recording.algorithm.title} ends here: ${cut.cutOff}.`, 'warning');
	if (isRace)
		return raceMessage(
			lab.lanes.filter(lane => lane.hasEndedAt(playback.step)),
			playback.isAtEnd,
		);
	const {recording} = lab.lanes[0]!;
	if (!recording.hasBegun) return [];
	const sentence = say(sentenceAt(recording, playback.step));
	return playback.isAtEnd ? [...endingSpans(recording), ...sentence] : sentence;
}

function endingSpans({ending, algorithm}: Recording): Span[] {
	return ending ? announce(`${ending.line}  `, ending.route || algorithm.explores ? 'good' : 'bad') : [];
}

function raceMessage(ended: readonly Lane[], isOver: boolean): Span[] {
	const recordings = ended.map(({recording}) => recording);
	if (recordings.length === 0) return [];
	const fewest = Math.min(...recordings.map(({steps}) => steps));
	const first = recordings.filter(({steps}) => steps === fewest).map(({algorithm}) => algorithm.title);
	const best = recordings.find(({algorithm}) => algorithm.shortest) ?? recordings[0]!;
	return [...(isOver ? endingSpans(best) : []), ...say(`${listed(first)} ended first, at step ${fewest}.`)];
}

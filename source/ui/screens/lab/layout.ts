// Shares the screen out between the lab's board and its words. The rule: words have lines of their own under the
// board, unless giving those lines up is what lets the whole maze be seen. It depends only on the screen, the maze and
// what the user has chosen to see, so nothing moves from one step to the next.

import type {Extent} from '../../../board/paint/surface.js';
import {raceDetail} from '../../../board/panels/race.js';
import {fitsIn} from '../../../board/viewport.js';
import type {LabState} from '../../../lab/state/lab-state.js';
import {isRace} from '../../../lab/state/racers.js';

/** The least width of screen that has each of these. */
const WIDTH_FOR = {panel: 64, legendBesideTimeline: 110, widePanel: 140, oneLineMessage: 180};
const HEIGHT_FOR_TWO_LINE_MESSAGE = 16;
const PANEL_WIDTH = 37;
const WIDE_PANEL_WIDTH = 50;
const RULER_WIDTH = 3;
const HEADER_AND_KEYS_ROWS = 2;
const TIMELINE_ROWS = 1;

export type LabLayout = {
	/**
	 * Where the narration is: `below` the board, `beside` it at the foot of the panel, or, in a race, cut down to a few
	 * words in the `titles` of the boards.
	 */
	readonly words: 'below' | 'beside' | 'titles';
	/** Of the column beside the board, or 0 if there is none. */
	readonly sideWidth: number;
	/** The lines that are kept for a message below the board. */
	readonly messageRows: number;
	/** Where the legend is among the lines below the board. */
	readonly legend: 'own line' | 'by timeline' | 'none';
};

export function labLayout(state: LabState, screen: Extent): LabLayout {
	return isRace(state.racers) ? raceLayout(state, screen) : singleLayout(state, screen);
}

/** The search tree has half of the screen, unless that is what would stop the whole maze and its ruler from being seen. */
function panelWidthOf({problem, showsTree}: LabState, {width, height}: Extent): number {
	const usual = width >= WIDTH_FOR.widePanel ? WIDE_PANEL_WIDTH : PANEL_WIDTH;
	if (!showsTree) return usual;
	const half = Math.floor(width / 2);
	const fitsBeside = (panel: number): boolean => fitsIn(problem.rules.maze, {width: width - panel, height});
	return fitsBeside(usual) && !fitsBeside(half + RULER_WIDTH) ? usual : half;
}

function singleLayout(state: LabState, screen: Extent): LabLayout {
	const {maze} = state.problem.rules;
	const {width, height} = screen;
	const panelWidth = panelWidthOf(state, screen);
	const hasPanel = state.showsTree || (state.showsPanel && width >= WIDTH_FOR.panel);
	const sideWidth = hasPanel ? panelWidth : 0;
	const messageRows = height >= HEIGHT_FOR_TWO_LINE_MESSAGE && width < WIDTH_FOR.oneLineMessage ? 2 : 1;
	const legend = width >= WIDTH_FOR.legendBesideTimeline ? 'by timeline' : 'own line';
	const legendRows = legend === 'own line' ? 1 : 0;

	const bodyRows = height - HEADER_AND_KEYS_ROWS;
	const aboveWords = {width: width - sideWidth, height: bodyRows - messageRows - TIMELINE_ROWS - legendRows};
	const besideWords = {width: width - panelWidth, height: bodyRows};
	// On a very low screen the words would fill the column, and leave nothing of the panel.
	const canMoveWords = height >= HEIGHT_FOR_TWO_LINE_MESSAGE;
	if (canMoveWords && !fitsIn(maze, aboveWords) && fitsIn(maze, besideWords)) {
		return {words: 'beside', sideWidth: panelWidth, messageRows: 0, legend: 'none'};
	}
	return {words: 'below', sideWidth, messageRows, legend};
}

function raceLayout({problem, racers}: LabState, {width, height}: Extent): LabLayout {
	const {maze} = problem.rules;
	const legend = width >= WIDTH_FOR.legendBesideTimeline ? 'by timeline' : 'none';
	const aboveTimeline = {width, height: height - HEADER_AND_KEYS_ROWS - TIMELINE_ROWS};
	const aboveMessage = {width, height: aboveTimeline.height - 1};
	const detailWithTable = raceDetail(maze, racers.length, aboveMessage, 'table');
	const detailWithTitles = raceDetail(maze, racers.length, aboveTimeline, 'titles');
	if (detailWithTitles > detailWithTable) {
		return {words: 'titles', sideWidth: 0, messageRows: 0, legend};
	}
	return {words: 'below', sideWidth: 0, messageRows: 1, legend};
}

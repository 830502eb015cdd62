import {Cell} from '../maze/rooms.js';
import type {Format} from './format.js';
import {GridLayout} from './grid-layout.js';
import {MARKED_GRID} from './room-symbols.js';
import {plainGrid} from './plain-grid.js';
import {translate} from './sheet.js';
import {isProse, isRuled} from './text/prose.js';

export const pacman: Format = {
	title: 'a Pacman layout',
	ends: {start: 'a P', goal: 'a dot'},
	beginsAt: (line, source, end) =>
		/^[%.\sPGo1-4]+$/i.test(line.head) &&
		line.head.includes('%') &&
		// Above words, a line of these signs is the edge of a banner.
		!(isRuled(line.head) && isProse(source.lineAfter(line, end)?.head ?? '')),
	read(content) {
		const layout = new GridLayout(content, {walls: '%', dotsAreFloor: false});
		const {tally} = layout;
		// The same walls round an S are somebody's own grid.
		if (!content.isNamed && !tally.has('Pp') && tally.has('SsAa')) return plainGrid.read(content);
		const draft = translate(
			content,
			layout.sheet('never'),
			[
				['%', Cell.wall],
				['Pp', Cell.start],
				['.', Cell.goal],
				[' GgoO1234', Cell.empty],
			],
			quoted => (quoted === '"X"' ? MARKED_GRID : `${quoted} is not in a Pacman layout; expected % P . G o or a space`),
		);
		const dots = tally.count('.');
		return {
			...draft,
			format: 'pacman',
			notes: [...(tally.has('GgoO1234') ? ['ghosts and capsules are floor'] : []), ...layout.notes],
			goalNote: dots > 1 ? `any of the ${dots} dots is a goal (--goal picks one)` : undefined,
		};
	},
};

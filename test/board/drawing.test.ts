// What is drawn in colour, read from the cells themselves.
import {readFileSync} from 'node:fs';
import {describe, expect, test} from 'vitest';
import {drawBoard} from '../../source/board/board.js';
import {samplesOf} from '../../source/board/legend.js';
import {dotsOfWay} from '../../source/board/map-way.js';
import {tilesOf} from '../../source/board/maze-tiles.js';
import {contrast} from '../../source/board/paint/colour.js';
import {palettes} from '../../source/board/paint/palettes.js';
import {say} from '../../source/board/paint/phrase.js';
import {COLOUR_BITS, Surface} from '../../source/board/paint/surface.js';
import {Theme} from '../../source/board/paint/theme.js';
import {drawWinCard} from '../../source/board/panels/win-card.js';
import {figures} from '../../source/board/pieces.js';
import {Occupancy} from '../../source/board/placement.js';
import {isLarge, linesOf, roomSizes} from '../../source/board/room-size.js';
import {inksOf} from '../../source/board/styles/sampling.js';
import {marked} from '../../source/board/tile.js';
import {layOut, pointOf} from '../../source/board/viewport.js';
import {readMaze} from '../../source/formats/read.js';
import {levels} from '../../source/game/levels.js';
import {rulesOf} from '../../source/maze/maze-rules.js';
import {specialRoomTypes} from '../../source/maze/rooms.js';
import {basicRooms} from '../../source/maze/rules/basics.js';
import {RouteIndex} from '../../source/solve/route-index.js';
import {finish} from '../../source/support/task.js';
import {caseMaze, mazeOf, projectPath, shortestRoute} from '../helpers/mazes.js';

const theme = new Theme('dark', 24, false);
const {colours} = theme;

/** A maze with its shortest way on it. */
function solved(maze, width = 80, height = 20, more = {}) {
	const rules = rulesOf(maze);
	const way = finish(RouteIndex.of(rules, shortestRoute(rules)));
	const walked = {way, step: way.length};
	const scene = {maze, focus: maze.start, walked, tileAt: tilesOf(rules, rules.origin, {walked}), ...more};
	const surface = new Surface(width, height, colours.paper);
	const layout = layOut(scene, surface, {theme});
	drawBoard(surface, scene, layout, theme);
	const backgroundAt = (x, y) => surface.backgrounds[surface.indexOf(x, y)];
	return {surface, scene, layout, way, backgroundAt, text: surface.lines().join('\n')};
}

test('rooms are near square at every size', () => {
	for (const {width, height} of [...roomSizes(false), ...roomSizes(true)]) {
		expect(width / (2 * height)).toBeGreaterThanOrEqual(1);
		expect(width / (2 * height)).toBeLessThanOrEqual(1.25);
	}
});

test('in the dark the way is brighter than any room or figure that is seen with it', () => {
	const {way, text, current, ...others} = palettes.dark;
	expect([text, current].map(colour => contrast(colour, 0) > 10)).toEqual([true, true]);
	for (const colour of Object.values(others)) expect(contrast(way, 0)).toBeGreaterThan(contrast(colour, 0));
});

test.each(roomSizes(false).filter(isLarge))(
	'at $width x $height no two kinds of room have the same shape',
	({width, height}) => {
		const tiles = [...basicRooms, ...specialRoomTypes].flatMap(type => samplesOf(type));
		const pieces = [figures.player, ...tiles.flatMap(tile => tile.figure ?? tile.fixture ?? [])];
		const pictures = pieces.map(({shapes}) => inksOf(shapes, 2 * width, 2 * height).join());
		expect(pictures.length).toBeGreaterThan(15);
		expect(new Set(pictures).size).toBe(pictures.length);
	},
);

describe('the way', () => {
	test('leaves each one-way room its arrow, and its X', () => {
		const maze = caseMaze('classic-one-way');
		const {surface, layout} = solved(maze);
		const arrows = [...maze.cells.keys()].filter(room => '<>'.includes(String.fromCharCode(maze.cells[room])));
		const middles = arrows.map(room => pointOf(maze, layout, room)).map(({x, y}) => surface.indexOf(x, y));
		expect(middles.map(index => surface.glyphs[index])).toEqual(['X', 'X', 'X', 'X', 'X', 'X']);
		for (const index of middles) expect(surface.backgrounds[index]).toBe(colours.orange);
	});

	test.each(roomSizes(false).filter(isLarge))('runs along the middle of rooms of $width x $height', size => {
		const maze = mazeOf('##### S...G #####', 'wrap: no');
		const {surface, layout} = solved(maze, 5 * size.width + 2, linesOf(3, size));
		const {x, y} = pointOf(maze, layout, 7);
		const linesAway = Math.floor(size.height / 2);
		const coloursAt = line => [surface.backgrounds, surface.pens].map(layer => layer[surface.indexOf(x + 1, line)]);
		expect(layout.size).toBe(size);
		expect(coloursAt(y)[0]).toBe(colours.way);
		expect(new Set(coloursAt(y - linesAway))).toEqual(new Set(coloursAt(y + linesAway)));
	});

	test.each(roomSizes(false))('leaves a room of $width x $height looking examined', size => {
		const maze = mazeOf('S...G', 'wrap: no');
		const plain = solved(maze);
		const tileAt = room => marked(plain.scene.tileAt(room), 'examined');
		const {surface, layout} = solved(maze, 5 * size.width + 2, linesOf(1, size), {tileAt});
		const {x} = pointOf(maze, layout, 2);
		const cells = surface.lines().flatMap((_, y) => [surface.indexOf(x, y), surface.indexOf(x + 1, y)]);
		const shown = cells.flatMap(index => [surface.backgrounds[index], surface.pens[index] & COLOUR_BITS]);
		expect(layout.size).toBe(size);
		expect(shown).toEqual(expect.arrayContaining([colours.way, colours.examined]));
	});

	test('keeps arrows readable in rooms two lines high, on it and off it', () => {
		const {text, layout} = solved(mazeOf('S>.G <^v#', 'wrap: no'), 18, 5);
		expect(layout.size.height).toBe(2);
		expect(text).toMatch(/X►[^]*◄◄ +▲▲ +▼▼/);
	});

	test('says where it waits', () => {
		expect(solved(mazeOf('S.DG', 'wrap: no', 'wait: yes')).text).toContain('wait');
	});

	test('has arrows and no X where it slides', () => {
		expect(solved(mazeOf('S===.G', 'wrap: no')).text).toMatch(/→ +→ +→ +→ +X/);
	});

	test('runs out into a dim copy of the far side', () => {
		const {layout, backgroundAt} = solved(caseMaze('classic-wrap'));
		const [pane] = layout.panes;
		const {y} = pointOf(caseMaze('classic-wrap'), layout, 5);
		const beyond = backgroundAt(pane.x - 2, y);
		expect(backgroundAt(pane.x + 1, y)).toBe(colours.way);
		expect(contrast(beyond, colours.paper)).toBeGreaterThan(3);
		expect(contrast(beyond, colours.way)).toBeGreaterThan(2);
	});
});

test('the corner map shows walls and the way, and hides none of the way', () => {
	const row = index => (index % 2 === 0 ? '.'.repeat(60) : '#'.repeat(59) + '.');
	const rows = ['S'.padEnd(60, '.'), ...Array.from({length: 27}, (_, index) => row(index + 1)), 'G'.padEnd(60, '.')];
	const {surface, text} = solved(mazeOf(rows.join(' '), 'wrap: no'), 80, 24, {footprints: new Set()});
	const lines = text.split('\n');
	const top = lines.findIndex(line => line.includes('╭'));
	const left = lines[top].indexOf('╭');
	const tone = surface.backgrounds[surface.indexOf(left + 3, top + 3)];
	expect(top).toBeGreaterThan(0);
	expect(lines[top + 1].slice(left)).toMatch(/⠉{8}/);
	expect(contrast(tone, colours.floor)).toBeGreaterThan(1.1);
	expect(contrast(tone, colours.wall)).toBeGreaterThan(1.1);
});

test('on the map a way that winds on the spot is a thin line, and a long trip there and back is kept', () => {
	const winding = solved(mazeOf('S#...#...#G .#.#.#.#.#. ...#...#...', 'wrap: no'));
	expect(dotsOfWay(winding.scene, winding.scene.walked, 2).length).toBeLessThanOrEqual(7);
	const errand = solved(mazeOf(`GKS${'.'.repeat(40)}k`, 'wrap: no'));
	const farthest = Math.max(...dotsOfWay(errand.scene, errand.scene.walked, 2).map(({x}) => x));
	expect(farthest).toBeGreaterThanOrEqual(17);
});

test('on every level the win card is shown, and covers no room of the way', () => {
	for (const {file} of levels) {
		const {maze} = readMaze(readFileSync(projectPath(`mazes/levels/${file}`)));
		const {surface, scene, layout, way} = solved(maze);
		const middles = [...way.route.rooms].flatMap(room => pointOf(maze, layout, room) ?? []);
		const glyphs = () =>
			middles.map(({x, y}) => surface.glyphs[surface.indexOf(x, y)] + surface.backgrounds[surface.indexOf(x, y)]);
		const before = glyphs();
		drawWinCard(
			surface,
			{stars: 3, lines: [[say('Perfect!')], [], [say('enter next level   R again')]]},
			new Occupancy(scene, layout, surface),
			theme,
		);
		expect(surface.lines().join(), file).toContain('Perfect!');
		expect(glyphs(), file).toEqual(before);
	}
});

import {Cell} from '../../../maze/cells.js';
import type {Random} from '../../../support/random.js';
import type {Task} from '../../../support/task.js';
import {Draft} from '../draft.js';
import type {Junctions} from '../junctions.js';
import {backtracker} from './backtracker.js';
import {division} from './division.js';
import {kruskal} from './kruskal.js';
import type {CarverName} from './names.js';
import {prim} from './prim.js';
import {wilson} from './wilson.js';

type Carver = {
	/** Makes one floor a perfect maze. */
	readonly carve: (draft: Draft, floor: number, random: Random) => Task<void>;
	/** It adds walls to an open floor, where the others dig through solid wall. */
	readonly addsWalls?: true;
};

const carvers: Readonly<Record<CarverName, Carver>> = {
	backtracker: {carve: backtracker},
	prim: {carve: prim},
	kruskal: {carve: kruskal},
	wilson: {carve: wilson},
	division: {carve: division, addsWalls: true},
};

/** A draft whose every floor is a perfect maze: one with exactly one way between any two rooms. */
export function* carvedDraft(junctions: Junctions, name: CarverName, random: Random, record: boolean): Task<Draft> {
	const {carve, addsWalls} = carvers[name];
	const draft = new Draft(junctions);
	if (addsWalls) clearInside(draft);
	if (record) draft.startRecording();
	for (let floor = 0; floor < junctions.size.floors; floor++) yield* carve(draft, floor, random);
	return draft;
}

/** Leaves only the outer wall of each floor. */
function clearInside({junctions, cells}: Draft): void {
	const lastCol = junctions.colLines.at(-1)!;
	for (let rowStart = 0; rowStart < cells.length; rowStart += junctions.size.cols) {
		if (junctions.isInside(rowStart + 1)) cells.fill(Cell.empty, rowStart + 1, rowStart + lastCol + 1);
	}
}

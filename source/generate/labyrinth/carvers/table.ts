import {Cell} from '../../../maze/cells.js';
import type {Random} from '../../../support/random.js';
import type {Task} from '../../../support/task.js';
import {carverNames, type CarverName} from '../../names.js';
import {Draft} from '../draft.js';
import type {Junctions} from '../junctions.js';
import {backtracker} from './backtracker.js';
import {division} from './division.js';
import {kruskal} from './kruskal.js';
import {prim} from './prim.js';
import {wilson} from './wilson.js';

type Carver = {
	/** Makes one floor a perfect maze. */
	readonly carve: (draft: Draft, floor: number, random: Random) => Task<void>;
	/** Whether it builds walls in an open hall rather than digs through rock. */
	readonly builds?: true;
};

export {carverNames, type CarverName};

const carvers: Readonly<Record<CarverName, Carver>> = {
	backtracker: {carve: backtracker},
	prim: {carve: prim},
	kruskal: {carve: kruskal},
	wilson: {carve: wilson},
	division: {carve: division, builds: true},
};

/** A draft whose every floor is a perfect maze. */
export function* carved(junctions: Junctions, name: CarverName, random: Random, record: boolean): Task<Draft> {
	const {carve, builds} = carvers[name];
	const draft = new Draft(junctions);
	if (builds) clearHalls(draft);
	if (record) draft.startRecording();
	for (let floor = 0; floor < junctions.size.floors; floor++) yield* carve(draft, floor, random);
	return draft;
}

function clearHalls({junctions, cells}: Draft): void {
	for (let first = 0; first < cells.length; first += junctions.size.cols) {
		if (junctions.isInside(first + 1)) cells.fill(Cell.empty, first + 1, first + junctions.colLines.at(-1)! + 1);
	}
}

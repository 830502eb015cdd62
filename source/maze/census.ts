import {IntList} from '../support/int-list.js';
import {skipPlain} from './plain-rooms.js';
import {typeOf, type RoomKind} from './rooms.js';

const listedKinds: ReadonlySet<RoomKind | undefined> = new Set(['goal', 'pad', 'elevator', 'critter'] as const);
const none = new Int32Array(0);

/** Which special rooms a maze has, and where its goals, pads, elevators and critters are. */
export class Census {
	private readonly counts = new Int32Array(256);
	private readonly lists: Array<Int32Array | undefined>;

	constructor(cells: Uint8Array) {
		const lists = Array.from({length: 128}, (_, cell) =>
			listedKinds.has(typeOf(cell)?.kind) ? new IntList() : undefined,
		);
		const view = new DataView(cells.buffer, cells.byteOffset, cells.length);
		const end = cells.length;
		for (let room = skipPlain(view, 0, end); room < end; room = skipPlain(view, room + 1, end)) {
			this.counts[cells[room]!]!++;
			lists[cells[room]!]?.push(room);
		}
		this.lists = lists.map(list => list?.toArray());
	}

	/** How many rooms hold a symbol other than `.` and `#`. */
	count(cell: number): number {
		return this.counts[cell]!;
	}

	has(kind: RoomKind): boolean {
		return this.counts.some((count, cell) => count > 0 && typeOf(cell)?.kind === kind);
	}

	/** In reading order. */
	rooms(cell: number): Int32Array {
		return this.lists[cell] ?? none;
	}
}

import {IntList} from '../support/int-list.js';
import {skipPlain} from './fast/plain-rooms.js';
import {typeOf, type RoomKind} from './rooms.js';

const listedKinds: ReadonlySet<RoomKind | undefined> = new Set(['goal', 'pad', 'elevator', 'critter'] as const);
const none = new Int32Array(0);

/** Which special rooms a maze has, and where its goals, pads, elevators and critters are. */
export class Census {
	private readonly counts = new Int32Array(256);
	private readonly kinds = new Set<RoomKind | undefined>();
	private readonly lists: Array<Int32Array | undefined>;

	constructor(cells: Uint8Array) {
		const lists: Array<IntList | undefined> = [];
		const view = new DataView(cells.buffer, cells.byteOffset, cells.length);
		const end = cells.length;
		for (let room = skipPlain(view, 0, end); room < end; room = skipPlain(view, room + 1, end)) {
			const cell = cells[room]!;
			if (this.counts[cell]!++ === 0) {
				const kind = typeOf(cell)?.kind;
				this.kinds.add(kind);
				if (listedKinds.has(kind)) lists[cell] = new IntList();
			}
			lists[cell]?.push(room);
		}
		this.lists = lists.map(list => list?.toArray());
	}

	/** How many rooms hold a symbol other than `.` and `#`. */
	count(cell: number): number {
		return this.counts[cell]!;
	}

	has(kind: RoomKind): boolean {
		return this.kinds.has(kind);
	}

	/** In reading order. */
	rooms(cell: number): Int32Array {
		return this.lists[cell] ?? none;
	}
}

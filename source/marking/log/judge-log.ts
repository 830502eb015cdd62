import type {Rules} from '../../maze/maze-rules.js';
import {contains, roomAt, roomName} from '../../maze/maze.js';
import {algorithms, usesEstimate, type Algorithm} from '../../search/algorithms.js';
import {run} from '../../solve/run.js';
import {finish} from '../../support/task.js';
import {listed, plural} from '../../support/text.js';
import {KnownFrontier} from './frontier.js';
import {firstShallowTake, NearestFirst, type DepthFault} from './orders.js';
import {mapRooms, type LoggedRoom, type SearchLog, type Take} from './read-log.js';
import {howReached, whyNotReached} from './reasons.js';

export type LogResult = {
	readonly right: boolean;
	readonly message: string;
	/** For a wrong log: the first take, from 1, that no right program could make, or one more than the last if it stops too soon. */
	readonly step?: number;
	/** The line of the log at fault, from 1. */
	readonly line?: number;
};

/** `room` is the one that should not have been taken or added, and `missed` one that should. */
type LogFault = Omit<LogResult, 'right'> & {
	readonly step: number;
	readonly room?: number;
	readonly missed?: number;
	readonly isInAdds?: boolean;
};

export type JudgedLog = {
	readonly log: SearchLog;
	readonly algorithm: Algorithm;
	readonly result: LogResult;
	readonly fault?: LogFault;
	/** The rooms of the takes that are right, up to the first goal. */
	readonly rooms: readonly number[];
};

/** The searches that a log can be judged as. */
export const judgeable: readonly Algorithm[] = (['bfs', 'dijkstra', 'dfs', 'stack', 'astar', 'greedy'] as const).map(
	name => algorithms[name],
);

const NO_LOG =
	'there is no search log here. Print a line such as "take 3 4", with only the row and then the column, for each room as it is taken from the queue';

const misreadings: ReadonlyArray<readonly [words: string, mend: (room: LoggedRoom) => LoggedRoom]> = [
	['rows and columns are swapped: print the row first', room => ({...room, row: room.col, col: room.row})],
	['rows and columns are counted from 1: count them from 0', room => ({...room, row: room.row - 1, col: room.col - 1})],
	[
		'rows and columns are swapped, and counted from 1: print the row first, from 0',
		room => ({...room, row: room.col - 1, col: room.row - 1}),
	],
];

export function judgeLog(rules: Rules, log: SearchLog, algorithm: Algorithm = algorithms.bfs): JudgedLog {
	const own = new Judge(rules, log, algorithm);
	const {fault, rooms} = own;
	if (fault === undefined)
		return {log, algorithm, rooms, result: {right: true, message: praise(rules, own, log, algorithm)}};

	// Another way of counting is named if it makes the log right, or takes it well past where it fails.
	const misreading = misreadings.find(([, mend]) => {
		const mended = new Judge(rules, mapRooms(log, mend), algorithm);
		return (
			log.takes.length > 0 && (mended.fault === undefined || (fault.step <= 2 && mended.rooms.length >= fault.step + 3))
		);
	});
	const isRightAs = (other: Algorithm): boolean =>
		other !== algorithm && new Judge(rules, log, other).fault === undefined;
	const advice =
		rules.hasCosts && isRightAs(algorithms.dijkstra) ? '; it is right as Dijkstra (--algorithm dijkstra)' : '';
	const message = misreading?.[0] ?? fault.message + advice;
	return {log, algorithm, rooms, fault, result: {right: false, message, step: fault.step, line: fault.line}};
}

function praise(rules: Rules, {rooms}: Judge, log: SearchLog, algorithm: Algorithm): string {
	const again = rules.layers > 1 ? 0 : rooms.length - new Set(rooms).size;
	const isOrderJudged = !usesEstimate(algorithm) && !(algorithm.dives && rules.layers > 1);
	const ours = usesEstimate(algorithm) ? `, where ours takes ${finish(run(rules, algorithm)).expanded}` : '';
	return [
		`${isOrderJudged ? `a right ${algorithm.name} search` : 'every take is legal, though their order is not judged'}: ${plural(rooms.length, 'take')}${ours}`,
		again > 0 &&
			`${again} of them took a room again, which is wasted work: mark a room when it is added, not when it is taken`,
		log.takes.length > rooms.length &&
			`it went on for ${plural(log.takes.length - rooms.length, 'take')} after the goal`,
	]
		.filter(Boolean)
		.join('; ');
}

/** Goes through a log as far as its first goal or its first fault. */
class Judge {
	readonly rooms: number[] = [];
	readonly fault: LogFault | undefined;
	private readonly known: KnownFrontier;
	private readonly order: NearestFirst | undefined;
	private readonly added = new Set<number>();

	constructor(
		private readonly rules: Rules,
		private readonly log: SearchLog,
		private readonly algorithm: Algorithm,
	) {
		this.known = new KnownFrontier(rules);
		this.order = algorithm.least && !usesEstimate(algorithm) ? new NearestFirst(rules, algorithm) : undefined;
		const fault = this.firstFault();
		const shallow =
			algorithm.dives && !usesEstimate(algorithm) && rules.layers === 1
				? firstShallowTake(rules, this.rooms)
				: undefined;
		this.fault = shallow ? this.shallowFault(shallow) : fault;
	}

	private name(room: number): string {
		return roomName(this.rules.maze, room);
	}

	private firstFault(): LogFault | undefined {
		const {rules, known, log, algorithm} = this;
		if (log.takes.length === 0) return {step: 1, message: NO_LOG};
		const hasAdds = log.takes.some(({added}) => added.length > 0);
		for (const [index, take] of log.takes.entries()) {
			const step = index + 1;
			const wrongTake = this.faultInTake(take.room, step);
			if (wrongTake) return {step, line: take.room.line, ...wrongTake};
			const room = roomAt(rules.maze, take.room);
			const isRepeat = known.takenAt[room]! > 0;
			known.take(room, step);
			this.rooms.push(room);
			if (rules.isGoal(room)) return undefined;
			// A program that stops as it meets a goal, or is stopped, leaves its last adds unfinished.
			const wrongAdd = this.faultInAdds(
				take,
				room,
				hasAdds && !isRepeat && step < log.takes.length && !algorithm.dives,
			);
			if (wrongAdd) return {step, line: take.room.line, isInAdds: true, ...wrongAdd};
		}

		const missed = this.order?.nearest(known) ?? known.firstWaiting();
		if (missed === undefined || (known.hasSeenGoal && algorithm.name !== 'dijkstra')) return undefined;
		const step = log.takes.length + 1;
		if (known.canTake(missed))
			return {
				step,
				missed,
				message: `it stops too soon: you never took ${this.name(missed)}, ${howReached(known, missed).words}`,
			};
		return {step, missed, message: `it stops too soon: you never took ${this.name(missed)}. ${this.againAdvice()}`};
	}

	private againAdvice(): string {
		return `The way there passes some rooms twice, as ${listed(this.rules.changing.map(({changes}) => changes!))} change: mark states as seen, not rooms`;
	}

	private outside(logged: LoggedRoom): string | undefined {
		const {maze} = this.rules;
		const given = [logged.row, logged.col, ...(logged.floor === 0 ? [] : [logged.floor])].join(',');
		const third = maze.floors === 1 && logged.floor !== 0 ? '; a third number is a floor' : '';
		return contains(maze, logged)
			? undefined
			: `${given}, which is outside the maze: it runs from ${this.name(0)} to ${this.name(maze.cells.length - 1)}${third}`;
	}

	private faultInTake(logged: LoggedRoom, step: number): Omit<LogFault, 'step'> | undefined {
		const {rules, known, order, log} = this;
		const outside = this.outside(logged);
		if (outside) return {message: `you took ${outside}`};
		const room = roomAt(rules.maze, logged);
		const took = `you took ${this.name(room)}`;
		if (step === 1 && room !== rules.maze.start)
			return {
				room,
				missed: rules.maze.start,
				message: `${took} first, but the start is ${this.name(rules.maze.start)}`,
			};
		if (!known.canTake(room)) return {room, message: `${took}, ${whyNotReached(known, room)}`};
		const missed = known.isSettled(room) ? undefined : order?.nearest(known);
		if (missed === undefined || order!.distanceOf(missed) >= order!.distanceOf(room)) return undefined;

		if (!known.canTake(missed))
			return {room, missed, message: `${took}, but ${this.name(missed)} is nearer. ${this.againAdvice()}`};
		const isSkipped = log.takes.every(take => roomAt(rules.maze, take.room) !== missed);
		const how = howReached(known, missed);
		const isStack =
			rules.layers === 1 &&
			log.takes.every(take => contains(rules.maze, take.room)) &&
			firstShallowTake(
				rules,
				log.takes.map(take => roomAt(rules.maze, take.room)),
			) === undefined;
		if (isSkipped && how.isUnusual)
			return {
				room,
				missed,
				message: `you never took ${this.name(missed)}, ${how.words}${isStack ? ': is that move missing, or is your queue a stack?' : ''}`,
			};
		const [far, near] = [room, missed].map(each => order!.distanceOf(each));
		const where = far === Infinity ? ', which is farther off than the goal,' : ` at distance ${far}`;
		return {
			room,
			missed,
			message: `${took}${where} while ${this.name(missed)} at distance ${near} was waiting${isStack ? ': is your queue a stack?' : ''}`,
		};
	}

	private faultInAdds({added}: Take, from: number, mustBeWhole: boolean): Omit<LogFault, 'step'> | undefined {
		const {rules, known} = this;
		if (added.length === 0 && !mustBeWhole) return undefined;
		const movesByState = known.positionsIn(from).map(position => rules.legalMoves(position));
		const moves = movesByState.flat();
		for (const logged of added) {
			const outside = this.outside(logged);
			if (outside) return {line: logged.line, message: `you added ${outside}`};
			const room = roomAt(rules.maze, logged);
			const isTwin =
				rules.linkedPads(room) !== undefined && (known.isSettled(room) || this.added.has(known.groupOf(room)));
			// Recursion comes back to a room for each of its neighbours, long after it took it.
			const isLegal =
				isTwin || moves.some(({to}) => to.room === room) || (this.algorithm.dives === true && known.canTake(room));
			if (!isLegal)
				return {room, line: logged.line, message: `you added ${this.name(room)}, ${whyNotReached(known, room, from)}`};
			this.added.add(known.groupOf(room));
		}

		// The moves off a far pad may be left until that pad is taken, and the log does not say which state this is.
		const isCertain = (room: number): boolean => movesByState.every(own => own.some(({to}) => to.room === room));
		const missed = moves.find(
			({move, to: {room}}) =>
				move.pad === undefined && isCertain(room) && !known.isSettled(room) && !this.added.has(known.groupOf(room)),
		)?.to.room;
		return mustBeWhole && missed !== undefined
			? {missed, message: `you never added ${this.name(missed)}, ${howReached(known, missed).words}`}
			: undefined;
	}

	private shallowFault({step, from, skipped}: DepthFault): LogFault {
		const [room] = this.rooms.splice(step - 1);
		const message = `you took ${this.name(room!)} while ${this.name(skipped)} was still to be tried from ${this.name(from)}, which is newer; depth-first search goes on from the newest room`;
		return {step, room, missed: skipped, line: this.log.takes[step - 1]!.room.line, message};
	}
}

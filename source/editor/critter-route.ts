import {isOpenBeside, neighbour, type Maze} from '../maze/maze.js';
import {opposite, type Action} from '../maze/moves.js';
import {followRoute, routeActions} from '../maze/rules/critter-beats.js';

/** A critter's route while the user walks it out. `actions[i]` leads from `rooms[i]` to `rooms[i + 1]`. */
export type CritterRoute = {readonly rooms: readonly number[]; readonly actions: readonly Action[]};

const letterOfAction = new Map(Object.entries(routeActions).map(([letter, action]) => [action, letter]));

export function newRoute(critterRoom: number): CritterRoute {
	return {rooms: [critterRoom], actions: []};
}

export function firstRoomOf(route: CritterRoute): number {
	return route.rooms[0]!;
}

export function lastRoomOf(route: CritterRoute): number {
	return route.rooms.at(-1)!;
}

/** Undefined if a wall or an edge is in the way. */
export function extendRoute(maze: Maze, route: CritterRoute, action: Action): CritterRoute | undefined {
	const from = lastRoomOf(route);
	if (!isOpenBeside(maze, from, action)) return undefined;
	return {rooms: [...route.rooms, neighbour(maze, from, action)], actions: [...route.actions, action]};
}

export function shortenRoute(route: CritterRoute): CritterRoute {
	if (route.actions.length === 0) return route;
	return {rooms: route.rooms.slice(0, -1), actions: route.actions.slice(0, -1)};
}

/** As a maze file writes moves, such as `RRD.`. */
export function lettersOf(actions: readonly Action[]): string {
	return actions.map(action => letterOfAction.get(action)).join('');
}

/** Whether it ends where it began. */
export function isLoop(route: CritterRoute): boolean {
	return lastRoomOf(route) === firstRoomOf(route);
}

/** The letters of a route, with the way back added if it is no loop: `RD` becomes `RDUL`. */
export function loopLettersOf(route: CritterRoute): string {
	if (isLoop(route)) return lettersOf(route.actions);
	const wayBack = route.actions.toReversed().map(opposite);
	return lettersOf([...route.actions, ...wayBack]);
}

/** Whether a critter in this room can walk these letters for ever. */
export function isSoundRoute(maze: Maze, critterRoom: number, letters: string): boolean {
	return followRoute(maze, critterRoom, letters) instanceof Int32Array;
}

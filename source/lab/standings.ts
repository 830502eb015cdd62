import type {Lane} from './lane.js';

/**
 * The racer that is ahead: it finds a way in fewer steps than any other takes to find one. In a tie there is none, nor
 * while a search that is still being recorded could yet beat it.
 */
export function leaderOf(lanes: readonly Lane[]): Lane | undefined {
	const contenders = lanes.filter(lane => findsWay(lane) || isUndecided(lane));
	const fewestSteps = Math.min(...contenders.map(lane => lane.recording.steps));
	const quickest = contenders.filter(lane => lane.recording.steps === fewestSteps);
	return quickest.length === 1 ? quickest.find(findsWay) : undefined;
}

function findsWay({recording}: Lane): boolean {
	return recording.ending?.route !== undefined;
}

function isUndecided({recording, cutOff}: Lane): boolean {
	return recording.ending === undefined && cutOff === undefined;
}

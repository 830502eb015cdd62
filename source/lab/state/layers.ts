// A layer is all the states at one distance from the start. These give the steps that `[` and `]` go to.

import type {Playback} from '../../support/playback.js';
import type {Lane} from '../lane.js';

/** The step that finishes the next layer. After the last one, it is the end. */
export function nextLayerEnd(lanes: readonly Lane[], {step, total}: Playback): number {
	const lastSearched = lastSearchStep(lanes, total);
	if (step >= lastSearched) return total;
	const lane = laneOfLayers(lanes);
	return endOfLayer(lane, lane.depthAt(step + 1)) ?? lastSearched;
}

/** The step that finishes the layer before. While the way is being read back, it is the search's last step. */
export function previousLayerEnd(lanes: readonly Lane[], {step, total}: Playback): number {
	const lastSearched = lastSearchStep(lanes, total);
	if (step > lastSearched) return lastSearched;
	const lane = laneOfLayers(lanes);
	const layer = lane.depthAt(step) - 1;
	if (layer < 0) return 0;
	return endOfLayer(lane, layer) ?? lastSearched;
}

/** In a race, the layers are those of breadth-first search, if that is one of the racers. */
function laneOfLayers(lanes: readonly Lane[]): Lane {
	return lanes.find(lane => lane.recording.algorithm.name === 'bfs') ?? lanes[0]!;
}

function lastSearchStep(lanes: readonly Lane[], total: number): number {
	const longest = Math.max(...lanes.map(lane => lane.recording.steps));
	return Math.min(total, longest);
}

/** Undefined for the last layer, which no other follows. */
function endOfLayer({recording: {layerEnds}}: Lane, layer: number): number | undefined {
	return layer < layerEnds.length ? layerEnds.at(layer) : undefined;
}

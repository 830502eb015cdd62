import captions from '../../mazes/teaching.captions.json' with {type: 'json'};
import type {Algorithm} from '../search/algorithms.js';

/** A maze in mazes/teaching, the searches to watch on it, and the point that it makes. */
export type Lesson = {
	readonly file: string;
	readonly algorithms: ReadonlyArray<Algorithm['name']>;
	readonly point: string;
	/** For the class to think about before the first step. */
	readonly question: string;
	/** It opens with the graph's edges drawn. */
	readonly showsGraph?: boolean;
};

/** In the order in which the lab's menu lists them. */
export const lessons = captions as readonly Lesson[];

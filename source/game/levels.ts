import chapters from '../../mazes/levels.captions.json' with {type: 'json'};
import type {RuleName} from '../maze/rules/index.js';

/** What a level can teach. */
export type LevelTopic = RuleName | 'walls' | 'goals' | 'waiting';

export type Level = {
	/** Its name in mazes/levels. */
	readonly file: string;
	/** At most 12 characters. */
	readonly chapter: string;
	/** The rules that its answer turns on: without any one of them, the shortest way has another length or is gone. */
	readonly about: readonly LevelTopic[];
	/** One line of at most 76 ASCII characters, shown when the level opens. */
	readonly help: string;
	/** Its secret, which is the first hint. Without one, that is worked out from the way. */
	readonly idea?: string;
};

/** In playing order. No level uses a rule before the first one that is about it, and a hard one closes each chapter. */
export const levels: readonly Level[] = chapters.flatMap(chapter =>
	chapter.levels.map(level => ({...level, chapter: chapter.name, about: level.about as LevelTopic[]})),
);

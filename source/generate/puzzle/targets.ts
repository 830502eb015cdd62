import type {Difficulty} from '../difficulty.js';
import type {FloorSize} from '../fitting.js';

/** What a puzzle of one difficulty must be, or should aim to be. Released seeds depend on every number. */
export type Targets = {
	/** Its par must be between these two. */
	readonly leastPar: number;
	readonly mostPar: number;
	/** The par to aim above, if it can be had. */
	readonly wantedPar: number;
	/** How often the random walker may win. */
	readonly mostWinsPerThousand: number;
	/** How many rooms the way should come back to, if its rules give a reason to. */
	readonly roomsEnteredTwice: number;
	/** How often the way should make use of its rules, all together. */
	readonly ruleUses: number;
	/** How many times as long the Minotaur must make the way. */
	readonly minotaurFactor: number;
	readonly mostKeys: number;
	/** Of one floor. The rules asked for decide which it is. */
	readonly sizes: {readonly small: FloorSize; readonly usual: FloorSize; readonly large: FloorSize};
};

export const targetsByDifficulty: Readonly<Record<Difficulty, Targets>> = {
	easy: {
		leastPar: 8,
		mostPar: 30,
		wantedPar: 12,
		mostWinsPerThousand: 250,
		roomsEnteredTwice: 1,
		ruleUses: 2,
		minotaurFactor: 1.4,
		mostKeys: 1,
		sizes: {small: {rows: 7, cols: 7}, usual: {rows: 7, cols: 9}, large: {rows: 9, cols: 13}},
	},
	medium: {
		leastPar: 12,
		mostPar: 45,
		wantedPar: 20,
		mostWinsPerThousand: 40,
		roomsEnteredTwice: 4,
		ruleUses: 4,
		minotaurFactor: 2,
		mostKeys: 2,
		sizes: {small: {rows: 7, cols: 9}, usual: {rows: 7, cols: 13}, large: {rows: 9, cols: 15}},
	},
	hard: {
		leastPar: 15,
		mostPar: 60,
		wantedPar: 30,
		mostWinsPerThousand: 3,
		roomsEnteredTwice: 8,
		ruleUses: 7,
		minotaurFactor: 2.5,
		mostKeys: 3,
		sizes: {small: {rows: 7, cols: 11}, usual: {rows: 9, cols: 15}, large: {rows: 11, cols: 17}},
	},
};

/** Every limit that input can run into. docs/limits.md explains them. */
export const limits = {
	fileBytes: 1_000_000_000,
	rooms: 250_000_000,
	/** Rooms on all critters' beats together, counted once for each turn of a beat. */
	critterTurns: 4_000_000,
	/** States one search may meet when critters make them too many to set room aside for. */
	searchStates: 12_000_000,
	/** Frontier entries the lab keeps, over all the searches on screen. */
	recordedEntries: 4_400_000,
} as const;

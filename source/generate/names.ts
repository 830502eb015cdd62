// Kept apart from the generators, so that the command line can list these without loading those.

export const difficulties = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof difficulties)[number];

/** The algorithms that can carve a labyrinth. */
export const carverNames = ['backtracker', 'prim', 'kruskal', 'wilson', 'division'] as const;
export type CarverName = (typeof carverNames)[number];

/** Kept apart from the carvers, so that the command line can list them without loading those. */
export const carverNames = ['backtracker', 'prim', 'kruskal', 'wilson', 'division'] as const;
export type CarverName = (typeof carverNames)[number];

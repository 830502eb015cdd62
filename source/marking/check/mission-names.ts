/** Kept apart from the checker, so that the command line can list them without loading that. */
export const missions = ['walk', 'way', 'shortest'] as const;

/**
 * The tasks that can be set on a status grid: to walk every room, to find any way out, and to find a shortest one.
 * They are kept apart from the checker, so that the command line can list them without loading that.
 */
export const missions = ['walk', 'way', 'shortest'] as const;
export type Mission = (typeof missions)[number];

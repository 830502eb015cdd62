/** Kept apart from the readers, so that the command line can list them without loading those. */
export const formatNames = ['native', 'status', 'grid', 'table', 'pacman', 'movingai', 'drawing'] as const;
export type FormatName = (typeof formatNames)[number];

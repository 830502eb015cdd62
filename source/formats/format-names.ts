/** Kept apart from the readers, so that the command line can list them without loading those. */
export const formatNames = [
	'native',
	'status',
	'grid',
	'wide',
	'table',
	'pacman',
	'movingai',
	'drawing',
	'box',
	'underscores',
	'hex',
] as const;
export type TextFormat = (typeof formatNames)[number];
export type FormatName = TextFormat | 'picture';

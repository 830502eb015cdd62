import type {Paint} from '../../maze/rules/look.js';

const dark = {
	paper: 0x08090d,
	panel: 0x171a24,
	selection: 0x1f2b47,
	text: 0xe3e8f2,
	muted: 0x98a1b3,
	accent: 0x7aa7ff,
	good: 0x5fdc8b,
	warning: 0xf2b84b,
	bad: 0xff7b86,

	// The ground.
	floor: 0x141722,
	chequer: 0x1d2130,
	wall: 0x434b6e,
	fog: 0x2a2b30,

	// What a search, or the player, leaves on it.
	way: 0xa0fbff,
	examined: 0x6f9fec,
	frontier: 0xfac340,
	unreachable: 0x5c1a22,
	footprint: 0x4a3f1a,
	beat: 0x47222f,
	thread: 0xffd23f,

	// The board's own figures.
	player: 0xffd23f,
	current: 0xffffff,
	cursor: 0xff8fe0,

	// The paints that rooms choose from.
	red: 0xff5d6c,
	orange: 0xff9640,
	yellow: 0xe8d44d,
	lime: 0xa8dc48,
	green: 0x3fd878,
	teal: 0x3fd0bb,
	sky: 0x62c0f5,
	blue: 0x8fb4ff,
	violet: 0xc792ff,
	pink: 0xff7ac6,
	brown: 0xc8935a,
	silver: 0xb9c2da,
};

/** A colour by its job, or one of the paints that rooms choose from. */
export type Hue = keyof typeof dark | Paint;
export type Palette = Readonly<Record<Hue, number>>;

const light: Palette = {
	paper: 0xe6e3da,
	panel: 0xfbfaf6,
	selection: 0xcfdcf7,
	text: 0x1f2637,
	muted: 0x4f5768,
	accent: 0x1d53c9,
	good: 0x0b6e36,
	warning: 0x8a5000,
	bad: 0xb8202e,

	floor: 0xffffff,
	chequer: 0xf1f3f8,
	wall: 0x676f88,
	fog: 0xcbc8bf,

	way: 0x08127c,
	examined: 0x70a6f8,
	frontier: 0xcc6000,
	unreachable: 0xffc9cd,
	footprint: 0xffe9a3,
	beat: 0xffd3d6,
	thread: 0xa85a00,

	player: 0xc77700,
	current: 0x1f2637,
	cursor: 0xd6249f,

	red: 0xdc2638,
	orange: 0xf07010,
	yellow: 0x9c8500,
	lime: 0x5a8f00,
	green: 0x15964a,
	teal: 0x008f7e,
	sky: 0x0782b8,
	blue: 0x2f63d8,
	violet: 0x8a3fdb,
	pink: 0xd61f8c,
	brown: 0x7d4a14,
	silver: 0x2a3148,
};

/** For projectors, which wash out everything but black on white. */
const contrast: Palette = {
	...light,
	paper: 0xffffff,
	panel: 0xffffff,
	text: 0x000000,
	muted: 0x303030,
	accent: 0x0030b0,
	good: 0x005a20,
	warning: 0x703c00,
	bad: 0xa00010,

	floor: 0xfcfcfc,
	chequer: 0xeeeeee,
	wall: 0x000000,
	fog: 0xb8b8b8,

	way: 0x0050e0,
	examined: 0x68a0f8,
	frontier: 0xc85a00,
	footprint: 0xffe060,
	beat: 0xffb3b8,
	thread: 0x8a3c00,
	current: 0x4a0080,
};

export const palettes = {dark, light, contrast} satisfies Record<string, Palette>;
export type ThemeName = keyof typeof palettes;
export const themeNames = Object.keys(palettes) as ThemeName[];

/** For a terminal with 256 colours, where the nearest of those would lose too much contrast. Each of these is one of them. */
export const choicesOf256: Readonly<Record<ThemeName, Partial<Palette>>> = {
	dark: {paper: 0x000000, floor: 0x080808, chequer: 0x121212, wall: 0x444444, examined: 0x8787ff, frontier: 0xffaf00},
	light: {wall: 0x6c6c6c, way: 0x00005f, examined: 0x5fafd7, frontier: 0xaf5f00},
	contrast: {way: 0x005faf, examined: 0x5fafd7, frontier: 0xaf5f00},
};

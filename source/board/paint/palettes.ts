import type {Paint} from '../../maze/rules/look.js';

const dark = {
	paper: 0x0d1017,
	panel: 0x171c29,
	selection: 0x1f2b47,
	text: 0xe3e8f2,
	muted: 0x98a1b3,
	accent: 0x7aa7ff,
	good: 0x5fdc8b,
	warning: 0xf2b84b,
	bad: 0xff7b86,

	floor: 0x181e2d,
	wall: 0x6674a6,
	wallFace: 0x414c78,
	fog: 0x2b2e37,
	player: 0xffd23f,
	cursor: 0xff8fe0,
	blue: 0x8fb4ff,
	green: 0x4ade80,
	silver: 0xc5cee6,
	sky: 0x7dd3fc,
	orange: 0xffa24d,
	violet: 0xd0a2ff,
	red: 0xff5d6c,
	brown: 0xc8935a,
	way: 0x5cf2e3,
	ribbon: 0x0f5a5c,
	trail: 0x4d4524,
	beat: 0x47222f,
	examined: 0x1744a3,
	frontier: 0xe0a526,
	current: 0xffffff,

	pink: 0xff7ac6,
	lime: 0xb5e853,
	teal: 0x5eead4,
	yellow: 0xf2e25c,
};

/** A colour by its job, or one of the paints that rooms choose from. */
export type Hue = keyof typeof dark | Paint;
export type Palette = Readonly<Record<Hue, number>>;

const light: Palette = {
	paper: 0xf1efe8,
	panel: 0xfbfaf6,
	selection: 0xdde7fb,
	text: 0x1f2637,
	muted: 0x575f70,
	accent: 0x1d53c9,
	good: 0x0b6e36,
	warning: 0x8a5000,
	bad: 0xb8202e,

	floor: 0xffffff,
	wall: 0x6674a6,
	wallFace: 0x46527f,
	fog: 0xd6d4cd,
	player: 0xffb000,
	cursor: 0xd6249f,
	blue: 0x2f63d8,
	green: 0x15964a,
	silver: 0x39425c,
	sky: 0x0782b8,
	orange: 0xdb6400,
	violet: 0x8a3fdb,
	red: 0xdc2638,
	brown: 0x7d4a14,
	way: 0x006b66,
	ribbon: 0x8fe8dc,
	trail: 0xffe9a3,
	beat: 0xffd3d6,
	examined: 0x92bbff,
	frontier: 0xd06400,
	current: 0x1f2637,

	pink: 0xd61f8c,
	lime: 0x5a8f00,
	teal: 0x008f7e,
	yellow: 0x948400,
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
	wall: 0x000000,
	wallFace: 0x000000,
	fog: 0xb8b8b8,
	silver: 0x000000,
	way: 0x00706a,
	ribbon: 0x2fe0c0,
	trail: 0xffe060,
	beat: 0xffb3b8,
	examined: 0x8ab8ff,
	frontier: 0xc85a00,
	current: 0x4a0080,
};

export const palettes = {dark, light, contrast} satisfies Record<string, Palette>;
export type ThemeName = keyof typeof palettes;
export const themeNames = Object.keys(palettes) as ThemeName[];

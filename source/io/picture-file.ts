// Reads and writes picture files, through sharp. Only code that has a picture in hand loads this.
import {decode as decodeBmp} from 'bmp-ts';
import type {Sharp} from 'sharp';
import type {Picture} from '../formats/picture/raster.js';
import {pictureKindOf} from '../formats/text/lines/decode.js';
import {LimitError, MazeError} from '../support/errors.js';
import {limits} from '../support/limits.js';
import {grouped} from '../support/text.js';

type SharpLibrary = typeof import('sharp').default;

/** The kinds of file that can be written, with the most pixels that each can be wide or high. */
const writable = {
	png: {name: 'PNG', longestSide: Infinity},
	jpeg: {name: 'JPEG', longestSide: 65_500},
	webp: {name: 'WebP', longestSide: 16_383},
	gif: {name: 'GIF', longestSide: 65_535},
};
export type PictureFormat = keyof typeof writable;

/** A smaller SVG is drawn at a whole multiple of its size, so that its thin lines are not lost. */
const SVG_SIZE = 1000;
/** An SVG cannot be drawn much larger than this in one piece. */
const SVG_PIECE = 16_000;
const NEARLY_WHITE = 235;
/** Where a BMP's header has its size, in bytes from the start. */
const BMP_HEADER = {width: 18, height: 22};

/** sharp is native code, which npm leaves out on some systems and under some options. */
async function loadSharp(): Promise<SharpLibrary> {
	try {
		const library = await import('sharp');
		return library.default;
	} catch {
		throw new MazeError(
			'pictures need the package sharp, which cannot be loaded on this system; expected amaze installed again here, with npm install --include=optional',
		);
	}
}

/** A picture as it is meant to be seen: upright, and on white. Its size is judged before anything is unpacked. */
export async function decodePicture(bytes: Uint8Array): Promise<Picture> {
	const kind = pictureKindOf(bytes);
	// The published builds of sharp leave this format out, because of its patents.
	if (kind === 'HEIC') throw new MazeError('this is a HEIC photo, which cannot be read; expected it saved as JPEG');
	const sharp = await loadSharp();
	try {
		if (kind === 'BMP') return await decodeBitmap(sharp, bytes);
		return await decodeWithSharp(sharp, bytes, kind === 'SVG');
	} catch (error) {
		const isOutOfMemory = error instanceof RangeError && /alloc/i.test(error.message);
		if (error instanceof MazeError || isOutOfMemory) throw error;
		throw new MazeError(`this ${kind} is damaged or cut short; expected a whole one`);
	}
}

function refuseTooLarge(width: number, height: number): void {
	if (width * height <= limits.pixels) return;
	throw new LimitError(
		`this picture's ${grouped(width)} by ${grouped(height)} pixels are more than the limit of ${grouped(limits.pixels)}`,
	);
}

async function decodeWithSharp(sharp: SharpLibrary, bytes: Uint8Array, isSvg: boolean): Promise<Picture> {
	// Given as bytes, an SVG has no address of its own, and so can open no file and fetch nothing.
	const {width, height, hasAlpha} = await sharp(bytes, {limitInputPixels: false}).metadata();
	refuseTooLarge(width, height);
	const zoom = isSvg ? Math.ceil(SVG_SIZE / Math.max(width, height)) : 1;
	const image = sharp(bytes, {autoOrient: true, failOn: 'error'});
	// This draws it afresh at that size. A higher density would scale any lengths in mm, cm, in or pt twice.
	if (zoom > 1) image.resize(width * zoom, height * zoom, {fit: 'fill'});
	const picture = hasAlpha ? await onPlainGround(image) : await pixelsOf(image);
	return {...picture, zoom};
}

function decodeBitmap(sharp: SharpLibrary, bytes: Uint8Array): Promise<Picture> {
	const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
	// A negative height means that the rows run from the top.
	refuseTooLarge(file.readInt32LE(BMP_HEADER.width), Math.abs(file.readInt32LE(BMP_HEADER.height)));
	const {width, height, data} = decodeBmp(file, {toRGBA: true, maxResolutionInMP: limits.pixels / 1e6});
	const image = sharp(data, {raw: {width, height, channels: 4}});
	return usesAlpha(data) ? onPlainGround(image) : pixelsOf(image.removeAlpha());
}

/** A BMP that has no use for the fourth byte of each pixel leaves them all 0. */
function usesAlpha(rgba: Uint8Array): boolean {
	for (let alpha = 3; alpha < rgba.length; alpha += 4) {
		if (rgba[alpha] !== 0) return true;
	}
	return false;
}

/** What is clear becomes white, or black if all that is drawn is white. */
async function onPlainGround(image: Sharp): Promise<Picture> {
	const onWhite = await pixelsOf(image.flatten({background: 'white'}));
	const isBlank = onWhite.data.every(value => value > NEARLY_WHITE);
	return isBlank ? pixelsOf(image.flatten({background: 'black'})) : onWhite;
}

async function pixelsOf(image: Sharp): Promise<Picture> {
	const {data, info} = await image.toColourspace('srgb').raw().toBuffer({resolveWithObject: true});
	return {width: info.width, height: info.height, data: new Uint8Array(data.buffer, data.byteOffset, data.length)};
}

/** The bytes of a file that has the picture, with some SVG shapes drawn over it. */
export async function encodePicture(picture: Picture, shapes: string, format: PictureFormat): Promise<Uint8Array> {
	const {width, height, data} = picture;
	const {name, longestSide} = writable[format];
	if (Math.max(width, height) > longestSide) {
		throw new LimitError(
			`this picture is ${grouped(width)} by ${grouped(height)} pixels, and a ${name} can be at most ${grouped(longestSide)} either way; expected --out to end in .png`,
		);
	}

	const layers = [];
	for (let top = 0; top < height; top += SVG_PIECE) {
		for (let left = 0; left < width; left += SVG_PIECE) {
			const across = Math.min(SVG_PIECE, width - left);
			const down = Math.min(SVG_PIECE, height - top);
			const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${across}" height="${down}" viewBox="${left} ${top} ${across} ${down}">${shapes}</svg>`;
			layers.push({input: Buffer.from(svg), left, top, unlimited: true});
		}
	}
	const sharp = await loadSharp();
	const image = sharp(data, {raw: {width, height, channels: 3}});
	return image.composite(layers).toFormat(format).toBuffer();
}

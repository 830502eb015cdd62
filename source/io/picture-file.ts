// Picture files, through sharp. Only code that has a picture in hand loads this.
import {decode as decodeBmp} from 'bmp-ts';
import sharp, {type Sharp} from 'sharp';
import type {Picture} from '../formats/picture/raster.js';
import {pictureKindOf} from '../formats/text/lines/decode.js';
import {LimitError, MazeError} from '../support/errors.js';
import {limits} from '../support/limits.js';
import {grouped} from '../support/text.js';

/** A smaller SVG is drawn at a whole multiple of its size, so that its thin lines are not lost. */
const SVG_SIZE = 1000;
const SVG_DENSITY = 72;
/** An SVG cannot be drawn much larger than this in one piece. */
const SVG_PIECE = 16_000;

function refuseTooLarge(width: number, height: number): void {
	if (width * height > limits.pixels)
		throw new LimitError(
			`this picture's ${grouped(width)} by ${grouped(height)} pixels are more than the limit of ${grouped(limits.pixels)}`,
		);
}

/** A picture as it is meant to be seen: upright, and on white. Its size is judged before anything is unpacked. */
export async function decodePicture(bytes: Uint8Array): Promise<Picture> {
	const kind = pictureKindOf(bytes);
	try {
		return kind === 'BMP' ? await decodeBitmap(bytes) : await decodeWithSharp(bytes, kind === 'SVG');
	} catch (error) {
		if (error instanceof MazeError || (error instanceof RangeError && /alloc/i.test(error.message))) throw error;
		throw new MazeError(`this ${kind} is damaged or cut short; expected a whole one`);
	}
}

async function decodeWithSharp(bytes: Uint8Array, isDrawing: boolean): Promise<Picture> {
	// Given as bytes, an SVG has no address of its own, and so can open no file and fetch nothing.
	const {width, height, hasAlpha} = await sharp(bytes, {limitInputPixels: false}).metadata();
	refuseTooLarge(width, height);
	const zoom = isDrawing ? Math.ceil(SVG_SIZE / Math.max(width, height)) : 1;
	const on = (background: string): Promise<Picture> =>
		pixelsOf(sharp(bytes, {autoOrient: true, failOn: 'error', density: SVG_DENSITY * zoom}).flatten({background}));
	const onWhite = await on('white');
	const isWhiteOnClear = hasAlpha && onWhite.data.every(value => value > 235);
	return {...(isWhiteOnClear ? await on('black') : onWhite), zoom};
}

function decodeBitmap(bytes: Uint8Array): Promise<Picture> {
	const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
	refuseTooLarge(file.readInt32LE(18), Math.abs(file.readInt32LE(22)));
	const {width, height, data} = decodeBmp(file, {toRGBA: true, maxResolutionInMP: limits.pixels / 1e6});
	return pixelsOf(sharp(data, {raw: {width, height, channels: 4}}).removeAlpha());
}

async function pixelsOf(image: Sharp): Promise<Picture> {
	const {data, info} = await image.toColourspace('srgb').raw().toBuffer({resolveWithObject: true});
	return {width: info.width, height: info.height, data: new Uint8Array(data.buffer, data.byteOffset, data.length)};
}

/** The picture with SVG shapes drawn over it, in the format that a file's name ends in. */
export function encodePicture(
	{width, height, data}: Picture,
	shapes: string,
	format: 'png' | 'jpeg' | 'webp' | 'gif',
): Promise<Uint8Array> {
	const starts = (size: number): number[] =>
		Array.from({length: Math.ceil(size / SVG_PIECE)}, (_, index) => index * SVG_PIECE);
	const layers = starts(height).flatMap(top =>
		starts(width).map(left => {
			const [across, down] = [Math.min(SVG_PIECE, width - left), Math.min(SVG_PIECE, height - top)];
			const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${across}" height="${down}" viewBox="${left} ${top} ${across} ${down}">${shapes}</svg>`;
			return {input: Buffer.from(svg), left, top, unlimited: true};
		}),
	);
	return sharp(data, {raw: {width, height, channels: 3}})
		.composite(layers)
		.toFormat(format)
		.toBuffer();
}

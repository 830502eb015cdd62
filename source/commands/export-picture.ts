import {wayShapes} from '../export/picture-way.js';
import {readPicture} from '../formats/picture/picture.js';
import {wayLines} from '../formats/picture/way-line.js';
import {pictureKindOf} from '../formats/text/lines/decode.js';
import {withProgress} from '../io/counter.js';
import {isCode, loadBytes} from '../io/load.js';
import {printNotes} from '../io/output.js';
import {decodePicture, encodePicture} from '../io/picture-file.js';
import {writeOut} from '../io/write-out.js';
import {rulesOf} from '../maze/maze-rules.js';
import type {Algorithm} from '../search/algorithms.js';
import {runChosen} from '../solve/run.js';
import {MazeError} from '../support/errors.js';
import {ExitStatus} from './running/file-errors.js';
import type {Flags} from './usage/flags.js';
import {orderOption, readOptions} from './usage/options.js';

/** The picture of a maze, with the way drawn on it. */
export async function exportPicture(file: string, algorithm: Algorithm | undefined, flags: Flags): Promise<number> {
	const ending = flags.out!.split('.').at(-1)!.toLowerCase();
	const format = (['png', 'webp', 'gif'] as const).find(name => name === ending) ?? 'jpeg';
	const bytes = isCode(file) ? undefined : loadBytes(file);
	if (bytes === undefined || !pictureKindOf(bytes) || !flags.solution)
		throw new MazeError(
			`export writes a ${format.toUpperCase()} only as --solution on a picture; expected --out to end in .svg`,
		);
	const picture = await decodePicture(bytes);
	const {maze, overlay, notes} = readPicture(picture, readOptions(flags));
	const solving = await withProgress(file, runChosen(rulesOf(maze), algorithm, {order: orderOption(flags)}));
	const route = solving.route();
	printNotes(file, [...notes, solving.verdict(route)]);
	const shapes = route ? wayShapes(wayLines(overlay!, route.rooms), overlay!) : '';
	await writeOut([await encodePicture(picture, shapes, format)], flags);
	return route ? ExitStatus.success : ExitStatus.failure;
}

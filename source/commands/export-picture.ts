import {wayShapes} from '../export/picture-way.js';
import {readPicture} from '../formats/picture/picture.js';
import {wayLines} from '../formats/picture/way-line.js';
import {pictureKindOf} from '../formats/text/lines/decode.js';
import {withProgress} from '../io/counter.js';
import {isCode, loadBytes} from '../io/load.js';
import {printNotes} from '../io/output.js';
import {decodePicture, encodePicture, type PictureFormat} from '../io/picture-file.js';
import {writeOut} from '../io/write-out.js';
import {rulesOf} from '../maze/maze-rules.js';
import type {Algorithm} from '../search/algorithms.js';
import {runChosen} from '../solve/run.js';
import {MazeError} from '../support/errors.js';
import {ExitStatus} from './running/file-errors.js';
import type {Flags} from './usage/flags.js';
import {readOptions} from './usage/options.js';

/** Writes the picture of a maze with the way drawn on it, and gives the exit status. */
export async function exportPicture(file: string, algorithm: Algorithm | undefined, flags: Flags): Promise<number> {
	const format = formatOf(flags.out!);
	const bytes = isCode(file) ? undefined : loadBytes(file);
	if (bytes === undefined || !pictureKindOf(bytes) || !flags.solution) {
		throw new MazeError(
			`export writes a ${format.toUpperCase()} only as --solution on a picture; expected --out to end in .svg`,
		);
	}

	const picture = await decodePicture(bytes);
	const {maze, overlay, notes} = readPicture(picture, readOptions(flags));
	const solving = await withProgress(file, runChosen(rulesOf(maze), algorithm, {order: flags.order}));
	const route = solving.route();
	printNotes(file, [...notes, solving.verdict(route)]);

	const shapes = route ? wayShapes(wayLines(overlay!, route.rooms), overlay!) : '';
	await writeOut([await encodePicture(picture, shapes, format)], flags);
	return route ? ExitStatus.success : ExitStatus.failure;
}

/** The name is known to end in one of these, or in `.jpg` or `.jpeg`. */
function formatOf(name: string): PictureFormat {
	const ending = name.split('.').at(-1)!.toLowerCase();
	if (ending === 'png' || ending === 'webp' || ending === 'gif') return ending;
	return 'jpeg';
}

import {drawWay} from '../export/picture-way.js';
import {readPicture} from '../formats/read.js';
import {pictureKindOf} from '../formats/text/lines/decode.js';
import {withProgress} from '../io/counter.js';
import {isCode, loadBytes} from '../io/load.js';
import {printNotes} from '../io/output.js';
import {decodePng, encodePng} from '../io/png.js';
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
	const bytes = isCode(file) ? undefined : loadBytes(file);
	if (bytes === undefined || pictureKindOf(bytes) !== 'PNG' || !flags.solution)
		throw new MazeError('export writes a PNG only as --solution on a PNG maze; expected --out to end in .svg');
	const picture = decodePng(bytes);
	const {maze, ruling, notes} = readPicture(picture, readOptions(flags));
	const solving = await withProgress(file, runChosen(rulesOf(maze), algorithm, {order: orderOption(flags)}));
	const route = solving.route();
	printNotes(file, [...notes, solving.verdict(route)]);
	if (route) drawWay(picture, ruling!, maze, route);
	await writeOut([encodePng(picture)], flags);
	return route ? ExitStatus.success : ExitStatus.failure;
}

import {svgChunks, type Drawing} from './svg.js';

/** Two mazes to a sheet of A4 or Letter, or one if it is tall. */
const STYLE = `@page { margin: 12mm }
body { margin: 0 auto; max-width: 190mm; font-family: "DejaVu Sans", Verdana, sans-serif; color: #1f2637 }
h1 { font-size: 14pt; margin: 0; break-after: avoid }
header { display: flex; justify-content: space-between }
figure { margin: 0; break-inside: avoid }
svg { display: block; width: 100%; height: 118mm }
.tall svg { height: 236mm }
#key { break-before: page }`;

function* figures(drawings: readonly Drawing[]): Generator<string> {
	for (const drawing of drawings) {
		yield `<figure${drawing.rules.maze.rows > 30 ? ' class="tall"' : ''}>\n`;
		yield* svgChunks(drawing);
		yield '</figure>\n';
	}
}

/** One page to print: the mazes, and then their answers, which begin a sheet of their own. */
export function* worksheetChunks(mazes: readonly Drawing[], answers: readonly Drawing[]): Generator<string> {
	yield `<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n<title>Mazes</title>\n<style>\n${STYLE}\n</style>\n`;
	yield '<section>\n<header><h1>Find the shortest way</h1><span>Name: ____________________</span></header>\n';
	yield* figures(mazes);
	yield '</section>\n<section id="key">\n<h1>Answer key</h1>\n';
	yield* figures(answers);
	yield '</section>\n</html>\n';
}

// Editors start a Java file with a line such as `package amaze;`. The class is then called amaze.Amaze, and
// `java Amaze` cannot find it. That says nothing about the search, so a copy is graded without the line.

import {readFileSync, rmSync, writeFileSync} from 'node:fs';
import {basename, dirname, join, relative} from 'node:path';
import {wordsOf} from '../command-words.js';
import {orUndefined} from '../paths.js';
import {filesUnder, readFolder} from './folders.js';

const COMMENT = /\/\/.*|\/\*[^]*?(\*\/|$)/g;
const PACKAGE_LINE = /^\s*package\s+([^\s;]+)\s*;/;
/** It reads and writes every byte unchanged, whatever the file's real encoding. */
const ENCODING = 'latin1';

/** `mainFile` is a path from the program's folder. */
export type JavaPackage = {readonly name: string; readonly mainFile: string};

function packageOf(file: string): string | undefined {
	const source = orUndefined(() => readFileSync(file, ENCODING)) ?? '';
	return PACKAGE_LINE.exec(source.replaceAll(COMMENT, ''))?.[1];
}

/** The package of the class that a command such as `java Amaze` starts, if it has one. */
export function unwantedPackage(runCommand: string, folder: string): JavaPackage | undefined {
	const words = wordsOf(runCommand);
	if (!words.some(word => basename(word, '.exe') === 'java')) return undefined;
	const mainNames = words.map(word => (word.endsWith('.java') ? word : `${word}.java`));
	const mainFile = filesUnder(folder).find(file => mainNames.includes(basename(file)));
	if (mainFile === undefined) return undefined;
	const name = packageOf(mainFile);
	return name === undefined ? undefined : {name, mainFile: relative(folder, mainFile)};
}

/** Removes the package's name from the files beside the main one. Their lines keep their numbers. */
export function removePackage({name, mainFile}: JavaPackage, copy: string): void {
	const escaped = name.replaceAll(/\W/g, String.raw`\$&`);
	const declaration = new RegExp(String.raw`\bpackage[ \t]+${escaped}[ \t]*;`, 'g');
	const ownImport = new RegExp(String.raw`\bimport[ \t]+${escaped}\.(\w+|\*)[ \t]*;`, 'g');
	const {path, files} = readFolder(join(copy, dirname(mainFile)));
	for (const fileName of files.filter(each => each.endsWith('.java'))) {
		const file = join(path, fileName);
		const source = readFileSync(file, ENCODING);
		// The file may be read-only.
		rmSync(file);
		writeFileSync(file, source.replaceAll(declaration, '').replaceAll(ownImport, ''), ENCODING);
	}
}

import {mazeChunks} from '../formats/write.js';
import {carverNames} from '../generate/carvers/table.js';
import {difficulties} from '../generate/difficulty.js';
import {generate, type GenerateRequest} from '../generate/generate.js';
import {defaultSize} from '../generate/request.js';
import {withProgress} from '../io/counter.js';
import {writeOut} from '../io/write-out.js';
import {features, type Feature} from '../maze/features.js';
import {freshSeed} from '../support/random.js';
import {listed} from '../support/text.js';
import {ExitStatus} from './file-errors.js';
import type {Flags} from './flags.js';
import {itemsOf, UsageError, wholeNumber} from './options.js';
import {loadScreens, requireTerminal} from './terminal.js';

export default async function generateCommand([extra]: readonly string[], flags: Flags): Promise<number> {
	if (extra !== undefined) {
		throw new UsageError('amaze generate takes only flags; expected --size ROWSxCOLS or --out FILE', extra);
	}
	const request = generateRequest(flags);
	const wantsScreen = flags.play === true || flags.watch === true;
	if (wantsScreen) requireTerminal(flags.watch ? '--watch' : '--play', 'leaving it out to print the maze');
	const screens = wantsScreen ? await loadScreens() : undefined;
	const generated = await withProgress('generating', generate(request), 'steps');
	if (!wantsScreen || flags.out !== undefined) await writeOut(mazeChunks(generated.maze), flags);
	return screens ? screens.showGenerated(generated, flags) : ExitStatus.success;
}

/** Without `--seed`, each call has a fresh one. */
function generateRequest(flags: Flags): GenerateRequest {
	const {size, algorithm, difficulty} = flags;
	return {
		...(size === undefined ? defaultSize : sizeOf(size)),
		seed: wholeNumber('seed', flags.seed) ?? freshSeed(),
		algorithm: algorithm === undefined ? undefined : oneOf('algorithm', algorithm, carverNames),
		braid: flags.braid === undefined ? undefined : percentOf(flags.braid),
		features: flags.with?.flatMap(rulesIn),
		difficulty: difficulty === undefined ? undefined : oneOf('difficulty', difficulty, difficulties),
		record: flags.watch,
	};
}

function sizeOf(text: string): {rows: number; cols: number} {
	const match = /^(\d+)[x×](\d+)$/i.exec(text);
	if (match) return {rows: Number(match[1]), cols: Number(match[2])};
	throw new UsageError(`--size is "${text}"; expected ROWSxCOLS, such as 21x41`, text);
}

function percentOf(text: string): number {
	const percent = Number(/^(\d+)%?$/.exec(text)?.[1]);
	if (percent <= 100) return percent;
	throw new UsageError(`--braid is "${text}"; expected a whole percentage from 0 to 100`, text);
}

/** The names that the player's legend uses. */
const ruleAliases = new Map(
	Object.entries({pads: 'teleports', 'one-way': 'one-ways', elevators: 'floors', gates: 'switches'}),
);

function rulesIn(list: string): Feature[] {
	return itemsOf(list).flatMap(text => {
		const name = oneOf('rule', ruleAliases.get(text) ?? text, [...features, 'all'] as const, list);
		return name === 'all' ? features : name;
	});
}

function oneOf<Name extends string>(what: string, text: string, names: readonly Name[], word = text): Name {
	const name = names.find(candidate => candidate === text.trim().toLowerCase());
	if (name !== undefined) return name;
	throw new UsageError(`unknown ${what} "${text}"; expected ${listed(names, 'or')}`, word);
}

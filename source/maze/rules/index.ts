import {critters} from './critters.js';
import {elevators} from './floors.js';
import {ice} from './ice.js';
import {keysAndDoors} from './keys.js';
import {minotaur} from './minotaur.js';
import {mud} from './mud.js';
import {oneWays} from './one-ways.js';
import type {Rule} from './rule.js';
import {switches} from './switches.js';
import {teleports} from './teleports.js';
import {timed} from './timed.js';
import {wrap} from './wrap.js';

/** Every rule. All that needs to know of rooms asks this list. Add to its end, since titles name rules in its order. */
const list = [
	wrap,
	teleports,
	oneWays,
	elevators,
	timed,
	switches,
	critters,
	mud,
	ice,
	keysAndDoors,
	minotaur,
] as const;

export type RuleName = (typeof list)[number]['name'];
export const everyRule: ReadonlyArray<Rule & {readonly name: RuleName}> = list;

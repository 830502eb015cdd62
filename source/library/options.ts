import {listed} from '../support/text.js';

/** A misspelt `goals`, or `wrap: 'no'`, would otherwise give the right answer to the wrong question. */
export function checkOptions(options: object, types: Readonly<Record<string, string>>): void {
	for (const [name, value] of Object.entries(options)) {
		if (!Object.hasOwn(types, name)) {
			throw new TypeError(`unknown option "${name}"; expected ${listed(Object.keys(types), 'or')}`);
		}
		const type = Array.isArray(value) ? 'array' : typeof value;
		if (value !== undefined && !types[name]!.split(' or ').includes(type))
			throw new TypeError(`option ${name}: expected ${types[name]}, not ${type}`);
	}
}

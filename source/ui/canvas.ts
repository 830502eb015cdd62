import chalk from 'chalk';
import {renderToString} from 'ink';
import {createElement, type FunctionComponent} from 'react';
import type {Surface} from '../render/surface.js';
import type {Theme} from '../render/theme.js';
import {surfaceFromAnsi} from './ansi-cells.js';

// Ink always writes full colour here; the painter brings it down to what the terminal has.
chalk.level = 3;

const CACHED_PARTS = 200;
const cache = new Map<FunctionComponent<never>, Map<string, Surface>>();

/** Lays out a component with Ink. Props are plain data, so a part that has not changed is not laid out again. */
export function layOutPart<Props extends object>(
	component: FunctionComponent<Props>,
	props: Props,
	width: number,
): Surface {
	const parts = cache.get(component) ?? new Map<string, Surface>();
	cache.set(component, parts);
	const key = `${width}${JSON.stringify(props)}`;
	const part =
		parts.get(key) ?? surfaceFromAnsi(renderToString(createElement(component, props), {columns: width}), width);
	parts.delete(key);
	parts.set(key, part);
	if (parts.size > CACHED_PARTS) parts.delete(parts.keys().next().value!);
	return part;
}

/** What a screen draws on: Ink components for words and panels, and bare cells for the board. */
export class Canvas {
	constructor(
		readonly surface: Surface,
		readonly theme: Theme,
	) {}

	get width(): number {
		return this.surface.width;
	}

	get height(): number {
		return this.surface.height;
	}

	place<Props extends object>(
		component: FunctionComponent<Props>,
		props: Props,
		{x = 0, y, width = this.width, height}: {x?: number; y: number; width?: number; height?: number},
	): void {
		this.surface.place(layOutPart(component, props, width), x, y, height);
	}
}

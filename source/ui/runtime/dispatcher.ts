import {isWithin, type Rect} from '../../board/paint/surface.js';
import type {Input} from './decoder.js';
import {bindingFor, type Binding} from './keys.js';
import type {Mouse} from './mouse.js';

const REST_MILLISECONDS = 400;
const LONGEST_UNSAVED_MILLISECONDS = 2000;
/** Behind more input than this, Ctrl-C does not wait its turn. */
const LONGEST_WAIT = 200;

/** Inputs of one of the first two kinds need no render between them. */
type Batch = 'keys' | 'mouse' | 'alone';

/** What the top screen does with input. */
export type Controls = {
	readonly bindings: readonly Binding[];
	/** Called before any key or click. */
	onInput?(): void;
	/** Takes the keys that have no binding, perhaps several between renders. */
	readonly onText?: (key: string) => void;
	/** Without this, a paste does nothing. */
	readonly onPaste?: (text: string) => void;
};

/** Each input that has been handled is a new object, so two presses of one key can be told apart. */
export type HandledInput = {
	/** The key, if it was a letter of another alphabet that stands for no command. */
	readonly strayLetter?: string;
};

/** Points are given from the corner of its area. */
export type MouseTarget = {area(): Rect; handle(mouse: Mouse): void};

/** What the app does with input before, or instead of, any screen. */
export type Host = {
	/** Gives true to keep the input from the screen. */
	intercept(input: Input): boolean;
	onFault(thrown: unknown): void;
};

/**
 * Hands input to the top screen in order, and tells React when plain state has changed. Input waits for the render of
 * what came before it, so that no key acts on a stale screen however many arrive in one read.
 */
export class Dispatcher {
	readonly mouseTargets = new Set<MouseTarget>();
	/** Called when input pauses, and every so often if it does not: a good time to save. */
	readonly restListeners = new Set<() => void>();
	lastInput: HandledInput = {};
	private readonly subscribers = new Set<() => void>();
	private readonly queue: Input[] = [];
	private host: Host | undefined;
	private controls: Controls = {bindings: []};
	private version = 0;
	/** What has been handled since the last render. */
	private unrendered: Batch | undefined;
	private dragged: MouseTarget | undefined;
	private restTimer: NodeJS.Timeout | undefined;
	private restlessSince: number | undefined;

	/** With `speaks`, every key waits until the last has been rendered and said. */
	constructor(private readonly speaks = false) {}

	readonly subscribe = (subscriber: () => void): (() => void) => {
		this.subscribers.add(subscriber);
		return () => this.subscribers.delete(subscriber);
	};

	readonly getVersion = (): number => this.version;

	/** React renders once, in a microtask, however often this is called before then. */
	readonly refresh = (): void => {
		this.version++;
		for (const subscriber of this.subscribers) subscriber();
	};

	readonly push = (input: Input): void => {
		if ('key' in input && input.key === 'ctrl+c' && this.queue.length > LONGEST_WAIT) this.queue.length = 0;
		this.queue.push(input);
		if (this.queue.length === 1) this.drain();
	};

	/** For a click that stands for a key, which takes the click's own place in the order. */
	pressNext(key: string): void {
		this.queue.unshift({key});
	}

	setHost(host: Host): void {
		this.host = host;
	}

	setControls(controls: Controls): void {
		this.controls = controls;
	}

	rest(): void {
		clearTimeout(this.restTimer);
		this.restlessSince = undefined;
		for (const listener of this.restListeners) listener();
		this.refresh();
	}

	private drain(): void {
		for (let [input] = this.queue; input; [input] = this.queue) {
			const batch = this.batchOf(input);
			if (this.unrendered && (this.unrendered !== batch || batch === 'alone')) return;
			// React renders an external store's change in a microtask, and so before this.
			if (!this.unrendered) setImmediate(() => (this.speaks ? setImmediate(() => this.resume()) : this.resume()));
			this.unrendered = batch;
			this.queue.shift();
			this.lastInput = {};
			try {
				if (!this.host?.intercept(input)) this.deliver(input);
			} catch (thrown) {
				this.host?.onFault(thrown);
			}
			this.refresh();
			this.restSoon();
		}
	}

	private resume(): void {
		this.unrendered = undefined;
		this.drain();
	}

	private batchOf(input: Input): Batch {
		if (this.speaks) return 'alone';
		if ('mouse' in input) return ['press', 'zoom'].includes(input.mouse.kind) ? 'alone' : 'mouse';
		if (!('key' in input)) return 'alone';
		const found = bindingFor(this.controls.bindings, input.key);
		return (found ? found.binding.isBatched : this.controls.onText !== undefined) ? 'keys' : 'alone';
	}

	private deliver(input: Input): void {
		const {controls} = this;
		if ('mouse' in input) return this.deliverMouse(input.mouse);
		if ('paste' in input) return this.deliverPaste(input.paste, input.isUnmarked);
		if (!('key' in input)) return;
		controls.onInput?.();
		const found = bindingFor(controls.bindings, input.key);
		if (found) found.binding.run(found.index);
		else if (controls.onText) controls.onText(input.key);
		else if (/^(?![a-z])\p{L}$/iu.test(input.key)) this.lastInput = {strayLetter: input.key};
	}

	private deliverPaste(text: string, isUnmarked = false): void {
		const {onText, onPaste} = this.controls;
		// At a prompt, a line that came in one read may as well be a quick answer with its Enter.
		const [, answer] = (isUnmarked && onText && /^(.*)\r$/.exec(text)) || [];
		onPaste?.(answer ?? text);
		if (answer !== undefined) this.pressNext('enter');
	}

	/** A drag stays with what was pressed. */
	private deliverMouse(mouse: Mouse): void {
		const isDragging = mouse.kind === 'drag' || mouse.kind === 'release';
		const targets = isDragging ? [] : [...this.mouseTargets].filter(each => isWithin(mouse, each.area()));
		if (isDragging && this.dragged && this.mouseTargets.has(this.dragged)) targets.push(this.dragged);
		if (mouse.kind === 'press') {
			[this.dragged] = targets;
			this.controls.onInput?.();
		}
		for (const target of targets) {
			const {x, y} = target.area();
			target.handle({...mouse, x: mouse.x - x, y: mouse.y - y});
		}
	}

	private restSoon(): void {
		this.restlessSince ??= performance.now();
		if (performance.now() - this.restlessSince > LONGEST_UNSAVED_MILLISECONDS) return;
		clearTimeout(this.restTimer);
		this.restTimer = setTimeout(() => this.rest(), REST_MILLISECONDS);
	}
}

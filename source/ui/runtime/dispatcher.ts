import {isWithin, type Rect} from '../../board/paint/surface.js';
import type {Input} from './decoder.js';
import {IdleTimer} from './idle-timer.js';
import {findKey, type Binding} from './keys.js';
import type {Mouse} from './mouse.js';

/** Behind more input than this, Ctrl-C does not wait its turn. */
const LONGEST_QUEUE = 200;
/** A letter of some other alphabet than the English one. */
const foreignLetter = /^(?![a-z])\p{L}$/iu;

/** A run of `keys`, or of `mouse` input, needs just one render at its end. Anything else gets one to itself. */
type Batch = 'keys' | 'mouse' | 'alone';

/** What the top screen does with input. */
export type Controls = {
	readonly bindings: readonly Binding[];
	/** Called before any key or click. */
	readonly onInput?: () => void;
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

/** A part of the screen that takes the mouse. It is given points counted from the corner of its area. */
export type MouseTarget = {area(): Rect; handle(mouse: Mouse): void};

/** What the app does with input before, or instead of, any screen. */
export type Host = {
	/** Gives true to keep the input from the screen. */
	intercept(input: Input): boolean;
	/** Takes whatever a screen's handler throws. */
	onFault(thrown: unknown): void;
};

/**
 * Hands input to the top screen, in order. Each input waits for the render of what came before it, so that no key acts on
 * a stale screen however many arrive in one read. Moves and the like need not wait, so fifty arrows make one frame.
 */
export class Dispatcher {
	readonly mouseTargets = new Set<MouseTarget>();
	readonly idleTimer = new IdleTimer();
	lastInput: HandledInput = {};
	private readonly subscribers = new Set<() => void>();
	private readonly queue: Input[] = [];
	private host: Host | undefined;
	private controls: Controls = {bindings: []};
	/** The kind of input that has been handled since the last render. */
	private unrendered: Batch | undefined;
	private dragged: MouseTarget | undefined;

	/** For a screen reader, every key waits until the last has been rendered and said. */
	constructor(private readonly hasScreenReader: boolean) {}

	/** For React's `useSyncExternalStore`, to watch `lastInput`. */
	readonly subscribe = (subscriber: () => void): (() => void) => {
		this.subscribers.add(subscriber);
		return () => this.subscribers.delete(subscriber);
	};

	push(input: Input): void {
		const isCtrlC = 'key' in input && input.key === 'ctrl+c';
		if (isCtrlC && this.queue.length > LONGEST_QUEUE) this.queue.length = 0;
		this.queue.push(input);
		if (this.queue.length === 1) this.drain();
	}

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

	/** Handles as much of the queue as can be handled before the next render. */
	private drain(): void {
		while (this.queue.length > 0) {
			const batch = this.batchOf(this.queue[0]!);
			if (this.unrendered === undefined) this.drainAfterRender();
			else if (batch !== this.unrendered || batch === 'alone') return;
			this.unrendered = batch;
			this.handle(this.queue.shift()!);
		}
	}

	/** React renders in a microtask, and so before the next turn of the event loop. Speech takes one turn more. */
	private drainAfterRender(): void {
		const goOn = (): void => {
			this.unrendered = undefined;
			this.drain();
		};
		if (this.hasScreenReader) setImmediate(() => setImmediate(goOn));
		else setImmediate(goOn);
	}

	private batchOf(input: Input): Batch {
		if (this.hasScreenReader) return 'alone';
		if ('mouse' in input) return input.mouse.kind === 'press' || input.mouse.kind === 'zoom' ? 'alone' : 'mouse';
		if (!('key' in input)) return 'alone';
		const found = findKey(this.controls.bindings, input.key);
		const isBatched = found ? found.binding.isBatched : this.controls.onText !== undefined;
		return isBatched ? 'keys' : 'alone';
	}

	private handle(input: Input): void {
		this.lastInput = {};
		try {
			if (!this.host?.intercept(input)) this.deliver(input);
		} catch (thrown) {
			this.host?.onFault(thrown);
		}
		for (const subscriber of this.subscribers) subscriber();
		this.idleTimer.noteInput();
	}

	private deliver(input: Input): void {
		if ('key' in input) this.deliverKey(input.key);
		else if ('mouse' in input) this.deliverMouse(input.mouse);
		else if ('paste' in input) this.deliverPaste(input.paste, input.isUnmarked ?? false);
	}

	private deliverKey(pressed: string): void {
		const {bindings, onInput, onText} = this.controls;
		onInput?.();
		const found = findKey(bindings, pressed);
		if (found) found.binding.run(found.key);
		else if (onText) onText(pressed);
		else if (foreignLetter.test(pressed)) this.lastInput = {strayLetter: pressed};
	}

	private deliverPaste(text: string, isUnmarked: boolean): void {
		const {onText, onPaste} = this.controls;
		// At a prompt, one line that came in one read may as well be a quick answer with its Enter.
		const isAnswer = isUnmarked && onText !== undefined && /^.*\r$/.test(text);
		onPaste?.(isAnswer ? text.slice(0, -1) : text);
		if (isAnswer) this.pressNext('enter');
	}

	private deliverMouse(mouse: Mouse): void {
		const targets = this.targetsOf(mouse);
		if (mouse.kind === 'press') {
			this.dragged = targets[0];
			this.controls.onInput?.();
		}
		for (const target of targets) {
			const {x, y} = target.area();
			target.handle({...mouse, x: mouse.x - x, y: mouse.y - y});
		}
	}

	/** A drag stays with what was pressed. Anything else goes to what is under the mouse. */
	private targetsOf(mouse: Mouse): MouseTarget[] {
		const targets = [...this.mouseTargets];
		if (mouse.kind === 'drag' || mouse.kind === 'release') return targets.filter(target => target === this.dragged);
		return targets.filter(target => isWithin(mouse, target.area()));
	}
}

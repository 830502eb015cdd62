import {useStdin} from 'ink';
import {useLayoutEffect, useState} from 'react';
import type {Options} from '../contexts.js';
import {InputDecoder} from '../runtime/decoder.js';
import {Dispatcher, type Host} from '../runtime/dispatcher.js';

/** Feeds standard input to the screens. */
export function useDispatcher(host: Host, {onAsk: ask, onSpeak}: Options): Dispatcher {
	const {stdin} = useStdin();
	const [dispatcher] = useState(() => new Dispatcher(onSpeak !== undefined));
	useLayoutEffect(() => dispatcher.setHost(host));
	useLayoutEffect(() => {
		const decoder = new InputDecoder(input => dispatcher.push(input), ask);
		const feed = (text: string): void => decoder.feed(text);
		stdin.setEncoding('utf8');
		stdin.on('data', feed);
		return () => {
			stdin.off('data', feed);
		};
	}, [stdin, dispatcher, ask]);
	return dispatcher;
}

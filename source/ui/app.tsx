import {Box, useApp} from 'ink';
import {useLayoutEffect, useMemo, useState, useSyncExternalStore, type ReactElement} from 'react';
import {say} from '../board/paint/phrase.js';
import type {Extent} from '../board/paint/surface.js';
import {mazeErrorOrThrow} from '../support/errors.js';
import {Boundary} from './components/boundary.js';
import {StyledText} from './components/line.js';
import {
	LayerContext,
	ServicesContext,
	SizeContext,
	ThemeContext,
	useServices,
	useSize,
	type Layer,
	type Options,
} from './contexts.js';
import {useDispatcher} from './hooks/use-dispatcher.js';
import {useStack} from './hooks/use-stack.js';
import {useThemeChoice} from './hooks/use-theme-choice.js';
import {isDialog, type Screen} from './navigation.js';
import type {Input} from './runtime/decoder.js';
import {TaskRunner} from './runtime/task-runner.js';
import {AnswerScreen} from './screens/answer.js';
import {CarvingScreen} from './screens/carving.js';
import {ChoiceDialog, PromptDialog} from './screens/dialogs.js';
import {EditorScreen} from './screens/editor/editor.js';
import {PaletteDialog} from './screens/editor/palette.js';
import {HelpScreen} from './screens/help.js';
import {MenuScreen} from './screens/home/menu.js';
import {LabScreen} from './screens/lab/lab.js';
import {MakingScreen} from './screens/making.js';
import {PlayerScreen} from './screens/player/player.js';
import {PointingScreen} from './screens/pointing.js';
import {RandomScreen} from './screens/random.js';
import {ShareScreen} from './screens/share.js';
import {SymbolsScreen} from './screens/symbols.js';

const SMALLEST = {width: 30, height: 8};

export type AppProps = {
	readonly first: Screen;
	readonly options: Options;
	readonly size: Extent;
	/** Sees every key first, and gives true for those that are the terminal's own. */
	readonly onTerminalKey?: (key: string) => boolean;
};

function faultDialog({message}: Error): Screen {
	return {screen: 'choice', title: 'That could not be done', text: message, choices: []};
}

/** A stack of screens. Those beneath the top stay mounted, so that Esc comes back to them as they were. */
export function App({first, options, size, onTerminalKey}: AppProps): ReactElement {
	const {exit} = useApp();
	const [stack, navigation] = useStack(first);
	const [theming, setIsLight] = useThemeChoice(options);
	const [tasks] = useState(() => new TaskRunner());
	const isTooSmall = !options.onSpeak && (size.width < SMALLEST.width || size.height < SMALLEST.height);

	/** Gives true for input that no screen is to see. */
	function intercept(input: Input): boolean {
		tasks.makeWayForInput();
		if ('isLight' in input) setIsLight(input.isLight);
		if (!('key' in input)) return isTooSmall;
		if (input.key === 'ctrl+c') {
			exit();
			return true;
		}
		// A suspended program may never be resumed, so its work is saved first.
		if (input.key === 'ctrl+z') dispatcher.idleTimer.fire();
		if (onTerminalKey?.(input.key)) return true;
		return isTooSmall && input.key !== 'escape';
	}

	/** Such as a folder that has gone, or too little memory: no reason to lose the game or the drawing. */
	function onFault(thrown: unknown): void {
		navigation.open(faultDialog(mazeErrorOrThrow(thrown)));
	}

	const dispatcher = useDispatcher({intercept, onFault}, options);
	const services = useMemo(() => ({options, dispatcher, tasks, navigation}), [options, dispatcher, tasks, navigation]);
	useLayoutEffect(() => {
		if (stack.length === 0) exit();
	}, [stack, exit]);

	// The top screen is shown and, if it is a dialog, so is what lies beneath it.
	const firstShown = isTooSmall ? Infinity : stack.findLastIndex(({screen}) => !isDialog(screen));
	const layerAt = (index: number): Layer => ({
		isFirst: index === 0,
		isTop: index === stack.length - 1,
		isShown: index >= firstShown,
	});
	return (
		<ServicesContext value={services}>
			<ThemeContext value={theming}>
				<SizeContext value={size}>
					<RenderAfterInput />
					{isTooSmall && <TooSmall {...size} />}
					{stack.map(({id, screen}, index) => (
						<StackedScreen key={id} screen={screen} layer={layerAt(index)} />
					))}
				</SizeContext>
			</ThemeContext>
		</ServicesContext>
	);
}

function StackedScreen({screen, layer}: {screen: Screen; layer: Layer}): ReactElement {
	const {exit} = useApp();
	const {navigation} = useServices();
	const {width} = useSize();

	function onFault(fault: Error): void {
		if (layer.isFirst) exit(fault);
		else navigation.replace(faultDialog(fault));
	}

	return (
		<LayerContext value={layer}>
			<Box
				display={layer.isShown ? 'flex' : 'none'}
				position={isDialog(screen) ? 'absolute' : 'relative'}
				width={width}
			>
				<Boundary onFault={onFault}>
					<ScreenView {...screen} />
				</Boundary>
			</Box>
		</LayerContext>
	);
}

/**
 * React puts off a change of state that comes from outside it, but shows a change in an external store at once, together
 * with all that is waiting. By watching the last input, this makes a key's effect show before the next key is handled.
 */
function RenderAfterInput(): undefined {
	const {dispatcher} = useServices();
	useSyncExternalStore(dispatcher.subscribe, () => dispatcher.lastInput);
	return undefined;
}

function ScreenView(props: Screen): ReactElement {
	switch (props.screen) {
		case 'menu':
			return <MenuScreen {...props} />;
		case 'player':
			return <PlayerScreen {...props} />;
		case 'lab':
			return <LabScreen {...props} />;
		case 'editor':
			return <EditorScreen {...props} />;
		case 'carving':
			return <CarvingScreen {...props} />;
		case 'pointing':
			return <PointingScreen {...props} />;
		case 'symbols':
			return <SymbolsScreen {...props} />;
		case 'answer':
			return <AnswerScreen {...props} />;
		case 'random':
			return <RandomScreen {...props} />;
		case 'making':
			return <MakingScreen {...props} />;
		case 'share':
			return <ShareScreen {...props} />;
		case 'palette':
			return <PaletteDialog {...props} />;
		case 'help':
			return <HelpScreen {...props} />;
		case 'choice':
			return <ChoiceDialog {...props} />;
		case 'prompt':
			return <PromptDialog {...props} />;
	}
}

function TooSmall({width, height}: Extent): ReactElement {
	const hasSpaceToExplain = width >= 20;
	const text = hasSpaceToExplain
		? `Terminal too small: amaze needs ${SMALLEST.width}x${SMALLEST.height}.`
		: 'too small';
	return (
		<Box width={width} height={height}>
			<StyledText phrases={[say(text)]} wraps />
		</Box>
	);
}

import {Box, useApp} from 'ink';
import {useLayoutEffect, useMemo, type ReactElement} from 'react';
import {say} from '../board/paint/phrase.js';
import type {Extent} from '../board/paint/surface.js';
import {mazeErrorOrThrow} from '../support/errors.js';
import {Boundary} from './components/boundary.js';
import {Line} from './components/line.js';
import {LayerContext, ServicesContext, SizeContext, ThemeContext, type Options} from './contexts.js';
import {useDispatcher} from './hooks/use-dispatcher.js';
import {useStack} from './hooks/use-stack.js';
import {useThemeChoice} from './hooks/use-theme-choice.js';
import {isDialog, type Route} from './navigation.js';
import {Answer} from './screens/answer.js';
import {Carving} from './screens/carving.js';
import {ChoiceDialog, PromptDialog} from './screens/dialogs.js';
import {Editor} from './screens/editor/editor.js';
import {Palette} from './screens/editor/palette.js';
import {Help} from './screens/help.js';
import {Menu} from './screens/home/menu.js';
import {Lab} from './screens/lab/lab.js';
import {Making} from './screens/making.js';
import {Player} from './screens/player/player.js';
import {RandomMaze} from './screens/random.js';
import {Share} from './screens/share.js';
import {Symbols} from './screens/symbols.js';

const SMALLEST = {width: 30, height: 8};

export type AppProps = {
	readonly first: Route;
	readonly options: Options;
	readonly size: Extent;
	/** Sees every key first, and gives true for those that are the terminal's own. */
	readonly onTerminalKey?: (key: string) => boolean;
};

const faultDialog = ({message}: Error): Route => ({
	screen: 'choice',
	title: 'That could not be done',
	text: message,
	choices: () => [],
});

/** A stack of screens. Those beneath the top stay mounted, so that Esc comes back to them as they were. */
export function App({first, options, size, onTerminalKey}: AppProps): ReactElement {
	const {exit} = useApp();
	const [stack, navigation] = useStack(first);
	const [theming, setIsLight] = useThemeChoice(options);
	const isTooSmall = size.width < SMALLEST.width || size.height < SMALLEST.height;
	const dispatcher = useDispatcher(
		{
			intercept(input) {
				if ('isLight' in input) setIsLight(input.isLight);
				if (!('key' in input)) return isTooSmall;
				if (input.key === 'ctrl+z') dispatcher.rest();
				if (input.key === 'ctrl+c') exit();
				return input.key === 'ctrl+c' || onTerminalKey?.(input.key) === true || (isTooSmall && input.key !== 'escape');
			},
			// Such as a folder that has gone, or too little memory: no reason to lose the game or the drawing.
			onFault: thrown => navigation.open(faultDialog(mazeErrorOrThrow(thrown))),
		},
		options.onAsk,
	);
	const services = useMemo(() => ({options, dispatcher, navigation}), [options, dispatcher, navigation]);
	useLayoutEffect(() => {
		if (stack.length === 0) exit();
	}, [stack, exit]);

	const firstShown = isTooSmall ? Infinity : stack.findLastIndex(({route}) => !isDialog(route));
	return (
		<ServicesContext value={services}>
			<ThemeContext value={theming}>
				<SizeContext value={size}>
					{isTooSmall && <TooSmall {...size} />}
					{stack.map(({id, route}, index) => (
						<LayerContext
							key={id}
							value={{isFirst: index === 0, isTop: index === stack.length - 1, isShown: index >= firstShown}}
						>
							<Box
								display={index >= firstShown ? 'flex' : 'none'}
								position={isDialog(route) ? 'absolute' : 'relative'}
								width={size.width}
							>
								<Boundary onFault={fault => (index === 0 ? exit(fault) : navigation.replace(faultDialog(fault)))}>
									<Screen route={route} />
								</Boundary>
							</Box>
						</LayerContext>
					))}
				</SizeContext>
			</ThemeContext>
		</ServicesContext>
	);
}

function Screen({route}: {route: Route}): ReactElement {
	switch (route.screen) {
		case 'menu':
			return <Menu {...route} />;
		case 'player':
			return <Player {...route} />;
		case 'lab':
			return <Lab {...route} />;
		case 'editor':
			return <Editor {...route} />;
		case 'carving':
			return <Carving {...route} />;
		case 'symbols':
			return <Symbols {...route} />;
		case 'answer':
			return <Answer {...route} />;
		case 'random':
			return <RandomMaze {...route} />;
		case 'making':
			return <Making {...route} />;
		case 'share':
			return <Share {...route} />;
		case 'palette':
			return <Palette {...route} />;
		case 'help':
			return <Help {...route} />;
		case 'choice':
			return <ChoiceDialog {...route} />;
		case 'prompt':
			return <PromptDialog {...route} />;
	}
}

function TooSmall({width, height}: Extent): ReactElement {
	const text = width < 20 ? 'too small' : `Terminal too small: amaze needs ${SMALLEST.width}x${SMALLEST.height}.`;
	return (
		<Box width={width} height={height}>
			<Line phrases={[say(text)]} wraps />
		</Box>
	);
}

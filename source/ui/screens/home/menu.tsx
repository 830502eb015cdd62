import {Box} from 'ink';
import {useLayoutEffect, type ReactElement} from 'react';
import {say} from '../../../board/paint/phrase.js';
import {drawLogo, LOGO_LINES} from '../../../board/panels/logo.js';
import {plural} from '../../../support/text.js';
import {Cells} from '../../components/cells.js';
import {Frame} from '../../components/frame.js';
import {Message} from '../../components/status.js';
import {useLayer, useServices, useSize, useTheme} from '../../contexts.js';
import {useJobs} from '../../hooks/use-jobs.js';
import {useMeasuredBox} from '../../hooks/use-measured-box.js';
import {useScreenKeys} from '../../hooks/use-screen-keys.js';
import type {MenuProps} from '../../navigation.js';
import {List} from './list.js';
import {Preview} from './preview.js';

const [LIST_WIDTH, WIDE_LIST_WIDTH, WIDEST] = [33, 35, 170];
/** Below this width there is no preview. */
const NARROW = 56;
const strides = [-1, 1, -1, 1, -10, 10, -Infinity, Infinity, -10, 10, -Infinity, Infinity];

/** A list of mazes beside a preview of the chosen one: home, the lab's lessons or a folder. */
export function MenuScreen({browsing}: MenuProps): ReactElement {
	const {width, height} = useSize();
	const {navigation, dispatcher} = useServices();
	const {isTop} = useLayer();
	useLayoutEffect(() => {
		if (isTop) browsing.comeBack();
		dispatcher.refresh();
	}, [isTop, browsing, dispatcher]);
	useJobs(browsing.jobs);

	const {listing, selected, entry, jobs, notice} = browsing;
	const {title, facts, entries, hasLogo} = listing;
	const open = (index: number): void => browsing.open(index, navigation.open);
	const moveBy = (lines: number): void => browsing.select(browsing.selected + lines);
	const bindings = useScreenKeys({
		bindings: [
			{
				keys: ['enter', 'right', 'space'],
				label: 'enter',
				hint: entry?.spec.verb ?? 'play',
				help: 'open the chosen line',
				when: entry !== undefined,
				run: () => open(selected),
			},
			{
				keys: ['up', 'down', 'k', 'j', 'pageup', 'pagedown', 'home', 'end', '[', ']', '0', '$'],
				label: '↑↓',
				hint: 'choose',
				help: 'choose; also pgup, pgdn',
				isBatched: true,
				run: index => moveBy(strides[index]!),
			},
			...entries.flatMap(({spec: {shortcut}, label}, index) =>
				shortcut ? [{keys: [shortcut[0]], hint: shortcut[1], help: label.toLowerCase(), run: () => open(index)}] : [],
			),
		],
		escape: browsing.isOpening ? {hint: 'stop', run: () => jobs.cancel('entry')} : undefined,
		onInput: () => browsing.interrupt(),
		onPaste: text => browsing.paste(text, navigation.open),
	});

	const trouble = notice ?? entry?.fault ?? (entry ? undefined : 'There are no maze files here.');
	const about = entry?.spec.about ?? entry?.loaded?.help ?? entry?.loaded?.notes?.join('; ') ?? '';
	const isRoomy = width >= 100 && height >= 30;
	return (
		<Frame
			title={title}
			facts={facts}
			bindings={bindings}
			speech={[
				entry && `${entry.label.trim()}, ${selected + 1} of ${entries.length}.`,
				entry?.spec.hasStars && entry.best && `${plural(entry.stars, 'star')}.`,
				trouble ?? about,
			]
				.filter(Boolean)
				.join(' ')}
			status={<Message phrases={[trouble ? say(trouble, 'warning') : say(about)]} />}
		>
			<Box
				flexGrow={1}
				paddingX={Math.max(isRoomy ? 3 : 1, (width - WIDEST) >> 1)}
				paddingY={isRoomy ? 1 : 0}
				columnGap={isRoomy ? 3 : 1}
			>
				<Box
					flexDirection="column"
					flexShrink={0}
					width={width < NARROW ? width - 2 : isRoomy ? WIDE_LIST_WIDTH : LIST_WIDTH}
				>
					{hasLogo && isRoomy && <Logo />}
					<List entries={entries} selected={selected} upNext={listing.upNext} onMove={moveBy} onOpen={open} />
				</Box>
				{entry && width >= NARROW && (
					<Preview entry={entry} loadedSoFar={jobs.progressOf('entry')} onClick={() => open(selected)} />
				)}
			</Box>
		</Frame>
	);
}

function Logo(): ReactElement | undefined {
	const theme = useTheme();
	const place = useMeasuredBox();
	if (theme.ascii) return undefined;
	return <Cells place={place} height={LOGO_LINES + 1} flexShrink={0} draw={surface => drawLogo(surface, theme)} />;
}

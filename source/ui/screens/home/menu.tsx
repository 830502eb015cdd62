import {Box} from 'ink';
import {useMemo, type ReactElement} from 'react';
import {say, type Phrase} from '../../../board/paint/phrase.js';
import {drawLogo, LOGO_LINES} from '../../../board/panels/logo.js';
import type {Extent} from '../../../board/paint/surface.js';
import {plural} from '../../../support/text.js';
import {Cells} from '../../components/cells.js';
import {Frame} from '../../components/frame.js';
import {Message} from '../../components/status.js';
import {useSize, useTheme} from '../../contexts.js';
import {useMeasuredBox} from '../../hooks/use-measured-box.js';
import type {MenuProps} from '../../navigation.js';
import {List} from './list.js';
import {itemsOf, type Item} from './menu-state.js';
import {Preview} from './preview.js';
import {starsOf} from './stars.js';
import {useLoadListed, useLoadSelected} from './use-loading.js';
import {useMenuKeys} from './use-menu-keys.js';
import {useMenuState} from './use-menu-state.js';
import {useOpening} from './use-opening.js';
import {usePar} from './use-par.js';

/** A list of mazes beside a preview of the selected one: home, the lab's lessons or a folder. */
export function MenuScreen({menu}: MenuProps): ReactElement {
	const [state, dispatch] = useMenuState(menu);
	const {listing, details, selected, notice} = state;
	const items = useMemo(() => itemsOf({listing, details}), [listing, details]);
	const item = items[selected];
	useLoadListed(listing, dispatch);
	const loadedSoFar = useLoadSelected(state, item, dispatch);
	const par = usePar(item, dispatch);
	const openers = useOpening(state, items, dispatch);
	const bindings = useMenuKeys(state, items, openers, dispatch);
	const layout = layoutFor(useSize());
	const message = messageFor(item, notice);

	return (
		<Frame
			title={listing.title}
			facts={listing.facts}
			bindings={bindings}
			speech={speechFor(items, selected, message.text)}
			status={<Message phrases={[message]} />}
		>
			<Box flexGrow={1} paddingX={layout.paddingX} paddingY={layout.paddingY} columnGap={layout.gap}>
				<Box flexDirection="column" flexShrink={0} width={layout.listWidth}>
					{listing.hasLogo && layout.fitsLogo && <Logo />}
					<List
						items={items}
						selected={selected}
						upNext={listing.upNext}
						onMove={lines => dispatch({type: 'move', lines})}
						onOpen={openers.open}
					/>
				</Box>
				{item && layout.fitsPreview && (
					<Preview item={item} par={par} loadedSoFar={loadedSoFar} onClick={() => openers.open(selected)} />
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

type Layout = {
	readonly listWidth: number;
	readonly paddingX: number;
	readonly paddingY: number;
	readonly gap: number;
	readonly fitsLogo: boolean;
	readonly fitsPreview: boolean;
};

const SMALLEST_ROOMY = {width: 100, height: 30};
const LEAST_WIDTH_FOR_PREVIEW = 56;
/** In a wider terminal the menu is centred. */
const GREATEST_WIDTH = 170;

const compact: Layout = {listWidth: 33, paddingX: 1, paddingY: 0, gap: 1, fitsLogo: false, fitsPreview: true};
const roomy: Layout = {listWidth: 35, paddingX: 3, paddingY: 1, gap: 3, fitsLogo: true, fitsPreview: true};

function layoutFor({width, height}: Extent): Layout {
	if (width < LEAST_WIDTH_FOR_PREVIEW) return {...compact, listWidth: width - 2 * compact.paddingX, fitsPreview: false};
	const layout = width >= SMALLEST_ROOMY.width && height >= SMALLEST_ROOMY.height ? roomy : compact;
	const centringPadding = Math.floor((width - GREATEST_WIDTH) / 2);
	return {...layout, paddingX: Math.max(layout.paddingX, centringPadding)};
}

/** The status line: any trouble, or else what there is to say of the selected entry. */
function messageFor(item: Item | undefined, notice: string | undefined): Phrase {
	if (notice !== undefined) return say(notice, 'warning');
	if (item === undefined) return say('There are no maze files here.', 'warning');
	if (item.fault !== undefined) return say(item.fault, 'warning');
	return say(item.about ?? item.playable?.help ?? item.playable?.notes?.join('; ') ?? '');
}

function speechFor(items: readonly Item[], selected: number, message: string): string {
	const item = items[selected];
	if (item === undefined) return message;
	const sentences = [`${item.label.trim()}, ${selected + 1} of ${items.length}.`];
	if (item.hasStars && item.best) sentences.push(`${plural(starsOf(item.best), 'star')}.`);
	if (message !== '') sentences.push(message);
	return sentences.join(' ');
}

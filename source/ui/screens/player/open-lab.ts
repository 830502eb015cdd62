import type {LabSetup} from '../../../lab/state/lab-state.js';
import type {Algorithm} from '../../../search/algorithms.js';
import {searchOfView} from '../../../solve/view-searches.js';
import type {Navigation, PlayerProps} from '../../navigation.js';
import {withHelp} from './handlers.js';
import type {Player} from './use-player.js';

/** What the lab is to show. The maze and the place to search from are the player's. */
type Subject = Omit<LabSetup, 'maze' | 'from'>;

/** The search behind the open view. Undefined with no view, and in a replay. */
export function searchOnShow({views: {open}, play: {game}}: Player): Algorithm | undefined {
	if (open === undefined || open.kind === 'replay') return undefined;
	return searchOfView(open.kind, game.rules);
}

/** The open view as the lab shows it. Only the walk's steps are its search's own, so the others open at their start. */
export function subjectOfView(player: Player): Subject | undefined {
	const search = searchOnShow(player);
	if (search === undefined) return undefined;
	const {kind, playback} = player.views.open!;
	const subject = {algorithms: [search], paused: true};
	if (kind === 'walk') return {...subject, step: playback.step};
	if (kind === 'reachable') return {...subject, overlays: {heat: true}};
	return subject;
}

/** Opens the lab from where the player stands or, once the maze is won, from its start. */
export function openLab(player: Player, props: PlayerProps, navigation: Navigation, subject: Subject): void {
	const {game} = player.play;
	const {maze, title, source} = props;
	const from = game.isWon ? undefined : game.position;
	const open = (): void => navigation.open({screen: 'lab', maze, title, source, from, ...subject});
	// A view has been counted as help already, and stays open to come back to.
	if (searchOnShow(player)) open();
	else withHelp(player, navigation, open);
}

// The style sheet of a page of steps. On a phone it is one column. On a wider screen all but the footer fits the window.

import {colourOf, paleColourOf} from './svg-marks.js';

export const STYLE = `body { margin: 0; font: 16px/1.3 system-ui, sans-serif; color: ${colourOf('text')}; background: #fff; --zoom: 1 }
header, main, aside, footer { padding: 4px 12px }
header { display: grid; grid-template-columns: minmax(0, 1fr) auto; gap: 4px 12px; align-items: center }
header { position: sticky; top: 0; z-index: 1; background: #fff; border-bottom: 1px solid ${colourOf('fog')} }
h1 { font-size: 1.2em; margin: 0; white-space: nowrap; overflow: hidden; text-overflow: ellipsis }
h2 { font-size: 1.05em; margin: 0; color: ${colourOf('accent')} }
p, ol { margin: .4em 0 }
nav { grid-area: 2 / 1 / 3 / 3; display: grid; grid-template-columns: repeat(5, minmax(0, 1fr)); gap: 4px; align-items: center }
button { font: inherit; min-width: 44px; min-height: 44px; touch-action: manipulation }
.zoom { font-size: .8em; padding: 0 4px }
input { grid-column: span 3; flex: 1 1 60px; min-width: 0; min-height: 44px }
output { min-width: 9em; text-align: right; font-variant-numeric: tabular-nums }
main { display: grid; gap: 6px 24px; grid-template-columns: minmax(0, 1fr) }
section { display: grid; grid-template-columns: minmax(0, 1fr) }
.heading { display: flex; flex-wrap: wrap; gap: 0 12px; align-items: baseline }
.board { overflow: auto; max-height: 55vh }
.board > svg { display: block; width: calc(100% * var(--zoom)); height: auto; max-height: calc(55vh * var(--zoom)) }
.sentence { min-height: 3.9em; font-weight: 600 }
.frontier, .printed, ol { white-space: pre-wrap; overflow-wrap: anywhere; font-family: ui-monospace, monospace; font-size: .9em }
ol { list-style: none; padding: 0 }
li { padding: 1px 6px }
li.lit { background: ${paleColourOf('examined')}; outline: 1px solid ${colourOf('accent')} }
.key, aside, footer { color: ${colourOf('muted')}; font-size: .9em }
.item { white-space: nowrap; margin-right: .6em }
.swatch { width: 1.4em; height: 1.4em; vertical-align: middle }

@media (min-width: 760px) and (min-height: 540px) {
	body { font-size: clamp(14px, 2vh, 22px) }
	.screen { display: grid; height: 100vh; grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr) }
	header { display: flex; gap: 16px }
	h1 { max-width: 25% }
	nav { flex: 1; display: flex; white-space: nowrap }
	main { grid-auto-rows: minmax(0, 1fr) }
	section { grid-template-rows: auto minmax(0, 1fr) auto auto }
	.board { max-height: none }
	.board > svg { height: calc(100% * var(--zoom)); max-height: none }
	.alone section { grid-template-columns: minmax(0, 1fr) 25em; column-gap: 24px }
	.alone .panel { grid-area: 1 / 2 / -1; overflow: auto }
	.alone .sentence { min-height: 6.5em }
	.race { grid-template-columns: repeat(2, minmax(0, 1fr)) }
	.race p, .race ol { margin: 0 }
	/* With two rows of boards there is no space for pseudocode. */
	.race:has(section:nth-child(3)) ol { display: none }
	.race .sentence { height: 3.9em; overflow: auto; font-weight: normal }
	.race .frontier { white-space: pre; overflow: hidden; text-overflow: ellipsis }
	.race .printed { max-height: 2.6em; overflow: auto }
}

@media (min-width: 1200px) and (min-height: 540px) {
	.race .sentence { min-height: 0; height: 2.6em }
}`;

// The byte that the step table and the searches keep for each room or state. This file imports nothing, because only
// then does the bundler write these numbers into the hot loops.

/** Set on a room whose exits are not simply its four neighbours, or that is a goal. */
export const ASK_RULES = 0x10;

/** Set once a search has reached the state. */
export const SEEN = 0x80;

/** A move in a maze's graph is an action, with this set if it steps off another pad than the one stood on. */
export const JUMP = 0x08;
export const ACTION = 0x07;

/** With SEEN, these bits hold the move that led in. */
export const WAY_IN = 0x0f;

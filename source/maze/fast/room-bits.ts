// The byte that a search keeps for each state. From its highest bit to its lowest:
//
//     SEEN  (a spare bit)  HAS_STORED_PARENT  ASK_RULES  JUMP  and three bits of ACTION
//
// Until a state is seen, the step table uses the four lowest bits for the directions in which it can be entered, and the
// spare bit if it can be entered by waiting.
// This file imports nothing, because only then does the bundler write these numbers into the hot loops.

/** Set once a search has reached the state. */
export const SEEN = 0x80;

/** Set by the step table on a room whose exits are not simply its four neighbours, or that is a goal. */
export const ASK_RULES = 0x10;

/** A move in a maze's graph is an action, with this set if it steps off another pad than the one stood on. */
export const JUMP = 0x08;
export const ACTION = 0x07;

/** Set with SEEN where the state's parent is not one plain step back, and so has been stored. */
export const HAS_STORED_PARENT = 0x20;

/** With SEEN, these bits hold the move that led in. */
export const WAY_IN = 0x0f;

// The four directions of `Action` and its wait, as constants that can be written into a hot loop.
export const UP = 0;
export const DOWN = 1;
export const LEFT = 2;
export const RIGHT = 3;
export const WAIT = 6;

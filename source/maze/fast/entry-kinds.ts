// What a move into a room comes to, as far as its cell can tell.
// This file imports nothing, because only then does the bundler write these numbers into the hot loops.

/** It is always refused. */
export const BARRED = 0;
/** It ends there, and changes nothing. */
export const PLAIN = 1;
/** The same, except that the room is shut at times. */
export const PLAIN_IF_OPEN = 2;
/** It goes straight on, and the room does nothing else. */
export const SLIDES = 3;
/** Anything else. */
export const FOR_THE_RULES = 4;

// These stand in for the room in which a move ends.

export const REFUSED = -1;
/** Only the rules can tell. */
export const UNKNOWN = -2;

// The files that programs are given, and how a teacher's own differ from native ones.
import {writeMaze} from '../formats/write.js';
import type {Maze} from '../maze/maze.js';

export const nativeFile = (maze: Maze): Uint8Array => new TextEncoder().encode(writeMaze({...maze, title: undefined}));

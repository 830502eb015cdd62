// All that the package exports. Each is documented where it is declared, and `docs/library.md` is the guide.

export {checkAnswer, checkLog} from './library/check.js';
export {startGame, type Game, type MoveResult} from './library/game.js';
export {graphOf, searchGraph, type Graph, type GraphSolution} from './library/graph.js';
export {parseMaze, writeMaze, type ParseOptions} from './library/maze.js';
export {solve, stepSearch, type SearchOptions, type Solution} from './library/search.js';
export type {
	AlgorithmName,
	AnswerFault,
	CheckResult,
	Direction,
	FormatName,
	GraphEdge,
	GraphListing,
	GraphNode,
	GraphState,
	LogResult,
	Maze,
	Move,
	Place,
	PlaceInput,
	SearchState,
	SearchStep,
} from './library/types.js';
export {MazeError, type FilePlace} from './support/errors.js';

export {startGame, type Direction, type Game, type Move, type MoveResult} from './library/game.js';
export {graphOf, searchGraph, type Graph, type GraphSolution, type GraphState} from './library/graph.js';
export {parseMaze, writeMaze, type Maze, type ParseOptions, type PlaceInput} from './library/maze.js';
export {checkAnswer, checkLog, solve, stepSearch, type SearchOptions, type Solution} from './library/search.js';
export {MazeError, type FilePlace} from './support/errors.js';

export type {AnswerFault, CheckResult} from './marking/check/result.js';
export type {FormatName} from './formats/format-names.js';
export type {Place} from './maze/maze.js';
export type {AlgorithmName} from './search/algorithms.js';
export type {GraphEdge, GraphListing, GraphNode} from './solve/graph-listing.js';
export type {SearchState, SearchStep} from './solve/trace.js';
export type {LogResult} from './marking/log/judge-log.js';

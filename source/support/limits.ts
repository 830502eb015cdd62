/** Every limit that input can run into. docs/limits.md explains them. */
export const limits = {
	fileBytes: 1_000_000_000,
	rooms: 250_000_000,
	/** Pixels in a picture. */
	pixels: 250_000_000,
	/** Lines of a grid in any format but the native one. */
	gridLines: 10_000_000,
	/** Lines of settings and comments below a grid. */
	textLines: 1_000_000,
	settingBytes: 5_000_000,
	/** Brackets within brackets: a table of rows of cells. */
	nesting: 2,
	/** Rooms on all critters' beats together, counted once for each turn of a beat. */
	critterTurns: 4_000_000,
	/** States one search may meet when critters make them too many to set room aside for. */
	searchStates: 4_000_000,
	/** Times that relaxation or iterative deepening may go into a state again. */
	reentries: 20_000_000,
	/** Moves the checker may try on one answer, beyond a few for each room that the answer allows. */
	checkMoves: 3_000_000,
	/** Frontier entries the lab keeps, over all the searches on screen. */
	recordedEntries: 4_400_000,
	/** Every change copies the maze, so the editor does not grow one past this. A larger file can still be opened. */
	editedRooms: 25_000_000,
	/** Edges of a graph that is listed whole. */
	listedEdges: 1_000_000,
	/** Mazes from one `amaze generate --count`. */
	generatedMazes: 1000,
	/** Characters in a share code, which must fit in one argument; and the bytes of the file that it holds. */
	codeLength: 100_000,
	sharedBytes: 4_000_000,
	/** Rooms on a page of steps, and the steps of each search on it. */
	pageRooms: 20_000,
	pageSteps: 100_000,
	/** Rooms in an SVG drawing. */
	drawnRooms: 4_100_000,
	/** What one run of a confined program may use. Threads count as processes. */
	programMemoryBytes: 2_000_000_000,
	programDiskBytes: 256_000_000,
	programProcesses: 256,
	/** A student's zip, once unpacked. */
	unzippedBytes: 256_000_000,
} as const;

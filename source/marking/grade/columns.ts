export type ColumnOptions = {
	/** How many columns, from the first, are set flush left. The rest are set flush right. */
	readonly flushLeft: number;
	readonly gap: string;
	/** The cells of a terminal that a text takes. A Chinese character takes two. */
	readonly widthOf: (text: string) => number;
};

/** A line for each row, padded so that the columns line up. */
export function alignColumns(rows: ReadonlyArray<readonly string[]>, options: ColumnOptions): string[] {
	const {flushLeft, gap, widthOf} = options;
	const widths = rows[0]!.map((_, column) => Math.max(...rows.map(row => widthOf(row[column]!))));

	function pad(cell: string, column: number): string {
		const spaces = ' '.repeat(widths[column]! - widthOf(cell));
		return column < flushLeft ? cell + spaces : spaces + cell;
	}

	return rows.map(row => row.map(pad).join(gap));
}

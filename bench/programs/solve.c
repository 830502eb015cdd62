/* Reads a one-floor maze of . # S G inside a wall, searches it breadth-first, and prints what amaze solve --no-echo does. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv) {
	FILE *file = argc == 2 ? fopen(argv[1], "rb") : NULL;
	int rows, cols;
	if (!file || fscanf(file, "%d %d ", &rows, &cols) != 2) return 2;
	const int stride = cols + 1, size = rows * stride;
	const int offsets[4] = {-stride, stride, -1, 1};
	char *grid = malloc(size), *way_in = calloc(size, 1);
	int *queue = malloc(size * sizeof *queue);
	if (!grid || !way_in || !queue || fread(grid, 1, size, file) != (size_t)size) return 2;

	const int start = (char *)memchr(grid, 'S', size) - grid;
	int head = 0, tail = 0, goal = -1, steps = 0;
	queue[tail++] = start;
	way_in[start] = 1;
	while (head < tail) {
		const int room = queue[head++];
		if (grid[room] == 'G') {
			goal = room;
			break;
		}
		for (int direction = 0; direction < 4; direction++) {
			const int next = room + offsets[direction];
			if (grid[next] == '#' || way_in[next]) continue;
			way_in[next] = direction + 1;
			queue[tail++] = next;
		}
	}
	if (goal < 0) return 2;

	for (int room = goal; room != start; room -= offsets[way_in[room] - 1], steps++) {
		if (grid[room] == '.') grid[room] = 'X';
	}
	fwrite(grid, 1, size, stdout);
	printf("Solution takes %d steps.\n", steps);
	return 0;
}

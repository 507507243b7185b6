/* Solves the cube on each line of the input, on the host, for callgrind to count. */
#include <puzzles.h>
#include <stdio.h>

int main(void) {
    char stickers[64], moves[PUZZLES_CUBE_SOLUTION_CAPACITY];
    while (fgets(stickers, sizeof stickers, stdin)) {
        if (puzzles_cube_solve(stickers, moves, sizeof moves, NULL) != PUZZLES_OK) return 1;
        puts(moves);
    }
    return 0;
}

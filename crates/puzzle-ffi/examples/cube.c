/* Solves a cube for a robot that cannot turn the top face. */
#include <puzzles.h>
#include <stdio.h>

int main(int argc, char **argv) {
    const char *scan = argc > 1 ? argv[1] : "DRLUUBFBRBLURRLRUBLRDDFDLFUFUFFDBRDUBRUFLLFDDBFLUBLRBD";
    puzzles_cube *cube = NULL;
    puzzles_cube_options *options = NULL;
    puzzles_cube_solution *solution = NULL;
    puzzles_cube_turn turns[40];
    size_t count = 0;

    bool failed = puzzles_cube_from_stickers(scan, &cube) ||
                  puzzles_cube_options_new(&options) ||
                  puzzles_cube_options_set_without(options, PUZZLES_CUBE_FACE_U) ||
                  puzzles_cube_solver_solve(NULL, cube, options, NULL, &solution) ||
                  puzzles_cube_solution_turns(solution, turns, 40, &count);
    if (failed) {
        char message[512];
        puzzles_last_error_message(message, sizeof message, NULL);
        fprintf(stderr, "error: %s\n", message);
    }
    for (size_t index = 0; !failed && index < count; index++)
        printf("%c: %d quarter turns\n", "URFDLB"[turns[index].face], (int)turns[index].amount);

    puzzles_cube_solution_free(solution);
    puzzles_cube_options_free(options);
    puzzles_cube_free(cube);
    return failed;
}

/* Sorts a stack in the fewest flips that can be found. */
#include <puzzles.h>
#include <stdio.h>

int main(int argc, char **argv) {
    static size_t flips[2 * PUZZLES_REVERSE_MAX_SIZE];
    puzzles_reverse_stack *stack = NULL;
    puzzles_reverse_solution *solution = NULL;
    size_t count = 0;

    bool failed =
        puzzles_reverse_stack_parse(argc > 1 ? argv[1] : "2 3 4 5 1 6 7 8 9", &stack) ||
        puzzles_reverse_solve(stack, NULL, NULL, &solution) ||
        puzzles_reverse_solution_flips(solution, flips, sizeof flips / sizeof *flips, &count);
    if (failed) {
        char message[512];
        puzzles_last_error_message(message, sizeof message, NULL);
        fprintf(stderr, "error: %s\n", message);
    }
    for (size_t index = 0; !failed && index < count; index++) printf("flip %zu\n", flips[index]);

    puzzles_reverse_solution_free(solution);
    puzzles_reverse_stack_free(stack);
    return failed;
}

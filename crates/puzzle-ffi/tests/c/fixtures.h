/* A good handle of each type, for the program that misuse.py writes. */
#include "check.h"

/* A twisty puzzle of six states, whose moves have the names of a cube's. */
#define TWO_SWAPS "Set P 3 1\nMove R\nP\n2 1 3\nEnd\nMove U\nP\n1 3 2\nEnd\n"

#define MAKE(type, call)                       \
    static puzzles_##type *make_##type(void) { \
        puzzles_##type *out;                   \
        OK(call);                              \
        return out;                            \
    }

/* As MAKE, where `call` needs `from`, a handle of another type. */
#define DERIVE(type, source, call)                \
    static puzzles_##type *make_##type(void) {    \
        puzzles_##source *from = make_##source(); \
        puzzles_##type *out;                      \
        OK(call);                                 \
        puzzles_##source##_free(from);            \
        return out;                               \
    }

static size_t found;

static puzzles_status solve_by_layers(const puzzles_cube *cube, puzzles_cube_solution **out) {
    puzzles_cube_options *options;
    OK(puzzles_cube_options_new(&options));
    OK(puzzles_cube_options_set_method(options, PUZZLES_CUBE_METHOD_LAYERS));
    OK(puzzles_cube_solver_solve(NULL, cube, options, NULL, out));
    puzzles_cube_options_free(options);
    return PUZZLES_OK;
}

/* Keeps the first of a comparison: that of the algorithmic strategy, which gives reasons. */
#define FIRST_OF_FOUR(type, compare, argument)                                                     \
    static puzzles_status first_##type(const puzzles_reverse_stack *stack, puzzles_##type **out) { \
        puzzles_##type *all[4];                                                                    \
        (void)stack;                                                                               \
        OK(compare(argument, NULL, all, COUNT(all), &found));                                      \
        while (--found) puzzles_##type##_free(all[found]);                                         \
        *out = all[0];                                                                             \
        return PUZZLES_OK;                                                                         \
    }

FIRST_OF_FOUR(reverse_solution, puzzles_reverse_compare, stack)
FIRST_OF_FOUR(reverse_histogram, puzzles_reverse_compare_all, 3)

static puzzles_status scramble_three_edges(puzzles_cube_scrambler **out) {
    OK(puzzles_cube_scrambler_new(out));
    OK(puzzles_cube_scrambler_set_seed(*out, 1));
    return puzzles_cube_scrambler_set_pieces(*out, "UF UR UB");
}

static puzzles_status open_at_first_line(puzzles_lines **out) {
    write_file("inputs", "id,scramble\n7,R U\n");
    OK(puzzles_lines_open("inputs", NULL, true, out));
    return puzzles_lines_next(*out, &found);
}

MAKE(lines, open_at_first_line(&out))
MAKE(rng, puzzles_rng_from_seed(1, &out))
MAKE(control, puzzles_control_new(&out))
MAKE(cube, puzzles_cube_from_moves(3, "R U", &out))
MAKE(cube_cache, puzzles_cube_cache_at("tables", &out))
MAKE(cube_drawing, puzzles_cube_drawing_new(DEEP, &out))
MAKE(cube_game, puzzles_cube_game_from_stickers(DEEP, &out))
MAKE(cube_input, puzzles_cube_input_parse("R U", 0, NULL, &out))
MAKE(cube_options, puzzles_cube_options_new(&out))
MAKE(cube_repair, puzzles_cube_stickers_repairs(MISREAD, &out, 1, &found))
MAKE(cube_scrambler, scramble_three_edges(&out))
MAKE(cube_solver, puzzles_cube_solver_new(&out))
DERIVE(cube_lesson, cube_input, puzzles_cube_lesson_new(from, NULL, &out))
DERIVE(cube_scramble, cube_scrambler, puzzles_cube_scrambler_scramble(from, &out))
DERIVE(cube_solution, cube, solve_by_layers(from, &out))
DERIVE(cube_instructions, cube_solution, puzzles_cube_solution_instructions(from, &out))
MAKE(reverse_options, puzzles_reverse_options_new(&out))
MAKE(reverse_stack, puzzles_reverse_stack_parse("3 1 4 2", &out))
DERIVE(reverse_game, reverse_stack, puzzles_reverse_game_new(from, &out))
DERIVE(reverse_solution, reverse_stack, first_reverse_solution(from, &out))
DERIVE(reverse_histogram, reverse_stack, first_reverse_histogram(from, &out))
MAKE(bridgit_game, puzzles_bridgit_game_from_text(3, 1, "1 7", &out))
DERIVE(bridgit_proof, bridgit_game, puzzles_bridgit_game_proof(from, &out))
MAKE(twisty, puzzles_twisty_parse(TWO_SWAPS, &out))
DERIVE(text, twisty, puzzles_twisty_apply(from, "R", "U", &out))
DERIVE(save, bridgit_game, puzzles_save_from_bridgit(from, &out))

/* Checks the status of a call whose numbers or text are absurd: any that is documented will do. */
#define SURVIVES(status) CHECK((status) != PUZZLES_PANIC && (status) != PUZZLES_OTHER)

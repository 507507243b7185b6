/* Sheets of algorithms, and scrambles to their cases. */
#include "check.h"

static size_t occurrences(const char *text, const char *part) {
    size_t count = 0;
    for (; (text = strstr(text, part)); text++) count++;
    return count;
}

static void sheets(void) {
    puzzles_cube_options *options;
    puzzles_text *text;
    const char *sheet;
    OK(puzzles_cube_options_new(&options));
    OK(puzzles_cube_options_set(options, "moves", "R U"));
    OK(puzzles_cube_options_set_count(options, 1));
    OK(puzzles_cube_options_set_max_length(options, 3));
    sheet = RESULT(puzzles_cube_solver_algs, NULL, "f2l", options, NULL, false);
    CHECK(occurrences(sheet, "\"case\":") == 41);
    HAS(sheet, "\"solution\":\"R U R'\"");
    HAS(sheet, "\"kind\":\"unreachable\"");

    FAILS(puzzles_cube_solver_algs(NULL, "vls", options, NULL, false, &text), UNKNOWN_NAME);
    OK(puzzles_cube_options_set_goal(options, "cross"));
    FAILS(puzzles_cube_solver_algs(NULL, "f2l", options, NULL, false, &text), CONFLICTING_OPTIONS);
    puzzles_cube_options_free(options);
}

static void stopped_sheets(void) {
    puzzles_control *control;
    OK(puzzles_control_new(&control));
    OK(puzzles_control_stop(control));
    SAME(RESULT(puzzles_cube_solver_algs, NULL, "pll", NULL, control, false), "[]");
    HAS(RESULT(puzzles_cube_solver_algs, NULL, "pll", NULL, control, true), "<html");
    puzzles_control_free(control);
}

static void check_pll_scramble(const puzzles_cube_scrambler *scrambler) {
    puzzles_cube_scramble *scramble;
    puzzles_cube *cube;
    OK(puzzles_cube_scrambler_scramble(scrambler, &scramble));
    OK(puzzles_cube_scramble_cube(scramble, &cube));
    GIVES(bool, true, puzzles_cube_goal_is_met, "oll", cube);
    GIVES(bool, false, puzzles_cube_is_solved, cube);
    puzzles_cube_free(cube);
    puzzles_cube_scramble_free(scramble);
}

static void scrambles(void) {
    puzzles_cube_scrambler *scrambler;
    OK(puzzles_cube_scrambler_new(&scrambler));
    OK(puzzles_cube_scrambler_set_seed(scrambler, 7));
    OK(puzzles_cube_scrambler_set_pieces(scrambler, "pll"));
    check_pll_scramble(scrambler);
    OK(puzzles_cube_scrambler_set_pieces(scrambler, "DF DB DR"));
    OK(puzzles_cube_scrambler_set(scrambler, "pieces", "pll"));
    check_pll_scramble(scrambler);
    FAILS(puzzles_cube_scrambler_set_pieces(scrambler, "vls"), UNKNOWN_PIECE);
    puzzles_cube_scrambler_free(scrambler);
}

int main(void) {
    sheets();
    stopped_sheets();
    scrambles();
    return 0;
}

/* The three games, their saves, and the cube's lesson. */
#include "check.h"

/* Saves to a file, frees `save`, and gives what loads from there. */
static puzzles_save *through_a_file(puzzles_save *save) {
    OK(puzzles_save_save(save, "game", PUZZLES_IF_EXISTS_REPLACE));
    puzzles_save_free(save);
    OK(puzzles_save_load("game.SAV", &save));
    return save;
}

static void cube_game(void) {
    puzzles_cube_game *game;
    puzzles_reverse_game *other;
    puzzles_cube_turn turn = {PUZZLES_CUBE_FACE_F, PUZZLES_CUBE_AMOUNT_HALF};
    puzzles_save *save;
    OK(puzzles_cube_game_from_stickers(PUZZLES_CUBE_SOLVED, &game));
    OK(puzzles_cube_game_turn(game, turn));
    OK(puzzles_save_from_cube(game, &save));
    puzzles_cube_game_free(game);
    save = through_a_file(save);
    FAILS(puzzles_save_to_reverse(save, &other), WRONG_SAVE_KIND);
    OK(puzzles_save_to_cube(save, &game));
    GIVES(bool, false, puzzles_cube_game_is_solved, game);
    OK(puzzles_cube_game_undo(game, &turn));
    CHECK(turn.face == PUZZLES_CUBE_FACE_F);
    OK(puzzles_cube_game_undo(game, &turn));
    CHECK(turn.amount == 0);
    HAS(TEXT(puzzles_cube_game_stickers, game), "WWWWWWWWWRRRRRRRRR");
    FAILS(puzzles_save_parse("hello", &save), FOREIGN_SAVE);
    puzzles_save_free(save);
    puzzles_cube_game_free(game);
}

static void reverse_solving(void) {
    int64_t numbers[] = {20, 30, 40, 50, -1, 60};
    puzzles_reverse_stack *stack;
    puzzles_reverse_solution *solution;
    puzzles_reverse_histogram *histograms[4];
    size_t flips[2], count;
    OK(puzzles_reverse_stack_from_numbers(numbers, COUNT(numbers), &stack));
    SAME(TEXT(puzzles_reverse_stack_to_string, stack), "2 3 4 5 1 6");
    OK(puzzles_reverse_solve(stack, NULL, NULL, &solution));
    SAME(TEXT(puzzles_reverse_solution_to_string, solution), "4 5");
    GIVES(bool, true, puzzles_reverse_solution_is_optimal, solution);
    OK(puzzles_reverse_solution_flips(solution, flips, COUNT(flips), &count));
    OK(puzzles_reverse_stack_apply(stack, flips, count));
    GIVES(size_t, 0, puzzles_reverse_stack_hint, stack);
    FAILS(puzzles_reverse_stack_parse("1 2 2", &stack), REPEATED_NUMBER);
    puzzles_reverse_solution_free(solution);
    puzzles_reverse_stack_free(stack);

    OK(puzzles_reverse_stack_sorted(4, &stack));
    count = 0;
    for (bool more = true; more; count++) OK(puzzles_reverse_stack_next(stack, &more));
    CHECK(count == 24);
    SAME(TEXT(puzzles_reverse_stack_to_string, stack), "4 3 2 1");
    SAME(TEXT(puzzles_reverse_strategy_name, PUZZLES_REVERSE_STRATEGY_SEARCH), "search");
    puzzles_reverse_stack_free(stack);

    OK(puzzles_reverse_compare_all(5, NULL, histograms, COUNT(histograms), &count));
    GIVES(size_t, 5, puzzles_reverse_histogram_worst, histograms[3]);
    while (count--) puzzles_reverse_histogram_free(histograms[count]);
}

static void reverse_burnt(void) {
    puzzles_reverse_solution *solution;
    OK(puzzles_reverse_solve_burnt("-2 -1 3", NULL, NULL, &solution));
    SAME(TEXT(puzzles_reverse_solution_to_string, solution), "2");
    puzzles_reverse_solution_free(solution);

    /* As plain pancakes, one flip would sort these. */
    OK(puzzles_reverse_solve_burnt("-1 -2", NULL, NULL, &solution));
    GIVES(size_t, 4, puzzles_reverse_solution_length, solution);
    GIVES(bool, true, puzzles_reverse_solution_is_optimal, solution);
    puzzles_reverse_solution_free(solution);
    FAILS(puzzles_reverse_solve_burnt("1 -1", NULL, NULL, &solution), REPEATED_NUMBER);
}

static void reverse_game(puzzles_rng *rng) {
    puzzles_reverse_game *game;
    puzzles_save *save;
    size_t flip;
    OK(puzzles_reverse_game_deal(PUZZLES_REVERSE_DEFAULT_SIZE, rng, &game));
    FAILS(puzzles_reverse_game_flip(game, 10), FLIP_TOO_MANY);
    OK(puzzles_reverse_game_flip(game, 3));
    GIVES(size_t, 3, puzzles_reverse_game_undo, game);
    OK(puzzles_save_from_reverse(game, &save));
    puzzles_reverse_game_free(game);
    save = through_a_file(save);
    OK(puzzles_save_to_reverse(save, &game));
    GIVES(size_t, 3, puzzles_reverse_game_redo, game);
    while (OK(puzzles_reverse_game_hint(game, &flip)), flip) OK(puzzles_reverse_game_flip(game, flip));
    GIVES(bool, true, puzzles_reverse_game_is_won, game);
    FAILS(puzzles_reverse_game_flip(game, 2), GAME_OVER);
    puzzles_save_free(save);
    puzzles_reverse_game_free(game);
}

static void bridgit_players(puzzles_rng *rng) {
    const int32_t players[] = {PUZZLES_BRIDGIT_PLAYER_CLASSIC, PUZZLES_BRIDGIT_PLAYER_SHANNON};
    puzzles_bridgit_game *game;
    size_t cell, cells[41], count;
    OK(puzzles_bridgit_game_new(5, PUZZLES_BRIDGIT_SIDE_DOWN, &game));
    for (int move = 0; !puzzles_bridgit_player_choose(players[move % 2], game, rng, &cell); move++)
        OK(puzzles_bridgit_game_play(game, cell));
    GIVES(int32_t, PUZZLES_BRIDGIT_SIDE_DOWN, puzzles_bridgit_game_winner, game);
    OK(puzzles_bridgit_game_bridge(game, cells, COUNT(cells), &count));
    CHECK(count >= 5);
    GIVES(int32_t, PUZZLES_BRIDGIT_SIDE_DOWN, puzzles_bridgit_game_owner, game, cells[0]);
    puzzles_bridgit_game_free(game);
    FAILS(puzzles_bridgit_game_new(1000000000, PUZZLES_BRIDGIT_SIDE_DOWN, &game), BAD_SIZE);
}

static void bridgit_analysis(void) {
    puzzles_bridgit_game *game, *copy;
    puzzles_bridgit_proof *proof;
    puzzles_bridgit_blunder blunders[3];
    puzzles_save *save;
    int32_t player, side;
    size_t count;
    /* On the smallest board, after 1 and 4, only 5 keeps the win. */
    OK(puzzles_bridgit_game_from_text(2, PUZZLES_BRIDGIT_SIDE_DOWN, "1 4", &game));
    GIVES(int32_t, PUZZLES_BRIDGIT_SIDE_DOWN, puzzles_bridgit_game_forced_winner, game);
    OK(puzzles_bridgit_game_proof(game, &proof));
    OK(puzzles_bridgit_proof_check(proof, game));
    FAILS(puzzles_bridgit_game_play(game, 4), CELL_TAKEN);
    OK(puzzles_bridgit_game_play(game, 2));
    FAILS(puzzles_bridgit_proof_check(proof, game), BAD_PROOF);
    OK(puzzles_bridgit_game_review(game, NULL, blunders, COUNT(blunders), &count));
    CHECK(count == 1 && blunders[0].number == 3 && blunders[0].cell == 2);
    CHECK(blunders[0].winning_move == 5 && blunders[0].side == PUZZLES_BRIDGIT_SIDE_DOWN);

    OK(puzzles_bridgit_game_from_board(TEXT(puzzles_bridgit_game_board, game), &copy));
    GIVES(size_t, 5, puzzles_bridgit_game_best_move, copy);
    OK(puzzles_save_from_bridgit_against(game, PUZZLES_BRIDGIT_PLAYER_EASY,
                                         PUZZLES_BRIDGIT_SIDE_ACROSS, &save));
    save = through_a_file(save);
    OK(puzzles_save_opponent(save, &player, &side));
    CHECK(player == PUZZLES_BRIDGIT_PLAYER_EASY && side == PUZZLES_BRIDGIT_SIDE_ACROSS);
    puzzles_save_free(save);
    puzzles_bridgit_proof_free(proof);
    puzzles_bridgit_game_free(copy);
    puzzles_bridgit_game_free(game);
}

static void bridgit_geometry(void) {
    puzzles_bridgit_place place, from, to;
    puzzles_bridgit_square square;
    GIVES(size_t, 41, puzzles_bridgit_size_cell_count, 5);
    GIVES(size_t, 2, puzzles_bridgit_size_neighbour, 5, 1, PUZZLES_BRIDGIT_DIRECTION_RIGHT);
    GIVES(size_t, 0, puzzles_bridgit_size_neighbour, 5, 1, PUZZLES_BRIDGIT_DIRECTION_UP);
    OK(puzzles_bridgit_size_place(5, 2, &place));
    OK(puzzles_bridgit_size_square(5, place.row, place.column, &square));
    CHECK(place.row == 1 && square.cell == 2);
    OK(puzzles_bridgit_size_joins(5, 2, PUZZLES_BRIDGIT_SIDE_DOWN, &from, &to));
    OK(puzzles_bridgit_size_square(5, from.row, from.column, &square));
    CHECK(square.is_shore && square.side == PUZZLES_BRIDGIT_SIDE_DOWN && to.row == 2);
}

/* Asks for the whole hint, and gives its last line: the moves. */
static const char *hinted_moves(puzzles_cube_lesson *lesson) {
    const char *hint = "";
    for (int level = 1; level <= 3; level++) hint = RESULT(puzzles_cube_lesson_hint, lesson);
    CHECK(strchr(hint, '\n') != NULL);
    return strrchr(hint, '\n') + 1;
}

/* Makes the hinted moves until the feedback is `last`. Until then, each must end a step. */
static void follow_hints(puzzles_cube_lesson *lesson, int32_t last) {
    for (int steps = 0; steps < 100; steps++) {
        int32_t feedback;
        OK(puzzles_cube_lesson_play(lesson, hinted_moves(lesson), &feedback));
        if (feedback == last) return;
        CHECK(feedback == PUZZLES_CUBE_FEEDBACK_STEP_DONE ||
              feedback == PUZZLES_CUBE_FEEDBACK_STAGE_DONE);
    }
    CHECK(!"the hints lead to that feedback");
}

static puzzles_status new_lesson(const char *written, const char *method,
                                 puzzles_cube_lesson **out) {
    puzzles_cube_input *input;
    puzzles_cube_options *options;
    OK(puzzles_cube_input_parse(written, 0, NULL, &input));
    OK(puzzles_cube_options_new(&options));
    OK(puzzles_cube_options_set(options, "method", method));
    OK(puzzles_cube_options_set(options, "scheme", "blue-red"));
    puzzles_status status = puzzles_cube_lesson_new(input, options, out);
    puzzles_cube_options_free(options);
    puzzles_cube_input_free(input);
    return status;
}

static void cube_lesson(const char *method) {
    puzzles_cube_lesson *lesson;
    int32_t feedback;
    FAILS(new_lesson("UUUUBBRRRRFFDDDDFFLLLLBB", method, &lesson), CONFLICTING_OPTIONS);
    OK(new_lesson(DEEP, method, &lesson));
    FAILS(puzzles_cube_lesson_play(lesson, "R 2'", &feedback), STRAY_COUNT);
    FAILS(puzzles_cube_lesson_play(lesson, "(R U)501", &feedback), OUT_OF_RANGE);
    GIVES(bool, false, puzzles_cube_lesson_undo, lesson);
    GIVES(int32_t, PUZZLES_CUBE_FEEDBACK_CONTINUE, puzzles_cube_lesson_play, lesson, "");
    HAS(RESULT(puzzles_cube_lesson_hint, lesson), "Find the white centre");
    HAS(TEXT(puzzles_cube_lesson_to_json, lesson), "\"lit\":[40]"); /* the left centre */
    GIVES(int32_t, PUZZLES_CUBE_FEEDBACK_REPLANNED, puzzles_cube_lesson_play, lesson, "B");

    follow_hints(lesson, PUZZLES_CUBE_FEEDBACK_STAGE_DONE);
    GIVES(int32_t, PUZZLES_CUBE_FEEDBACK_SLIP, puzzles_cube_lesson_play, lesson, "B L");
    SAME(hinted_moves(lesson), "L' B'");
    GIVES(bool, true, puzzles_cube_lesson_undo, lesson);
    GIVES(bool, true, puzzles_cube_lesson_undo, lesson);
    GIVES(bool, true, puzzles_cube_lesson_redo, lesson);
    SAME(hinted_moves(lesson), "B'");
    OK(puzzles_cube_lesson_play(lesson, "B'", &feedback));
    GIVES(bool, false, puzzles_cube_lesson_redo, lesson);

    follow_hints(lesson, PUZZLES_CUBE_FEEDBACK_SOLVED);
    HAS(TEXT(puzzles_cube_lesson_to_json, lesson), "\"solved\":true");
    SAME(RESULT(puzzles_cube_lesson_hint, lesson), "");
    SAME(TEXT(puzzles_cube_feedback_message, PUZZLES_CUBE_FEEDBACK_SOLVED), "You solved the cube!");
    puzzles_cube_lesson_free(lesson);
}

int main(void) {
    puzzles_rng *rng;
    OK(puzzles_rng_from_seed(1, &rng));
    cube_game();
    reverse_solving();
    reverse_burnt();
    reverse_game(rng);
    bridgit_players(rng);
    cube_lesson("beginner");
    cube_lesson("cfop");
    bridgit_analysis();
    bridgit_geometry();
    puzzles_rng_free(rng);
    return 0;
}

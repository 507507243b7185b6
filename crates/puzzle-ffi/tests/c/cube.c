/* States, moves, faults, drawings and scrambles. */
#include "check.h"

static void group(void) {
    puzzles_cube *cube, *inverse, *product, *pocket;
    OK(puzzles_cube_from_moves(PUZZLES_CUBE_SIZE_THREE, "R U", &cube));
    GIVES(size_t, 105, puzzles_cube_order, cube);
    OK(puzzles_cube_inverse(cube, &inverse));
    OK(puzzles_cube_then(cube, inverse, &product));
    GIVES(bool, true, puzzles_cube_is_solved, product);
    OK(puzzles_cube_apply_text(product, "R U"));
    FAILS(puzzles_cube_apply_text(product, "F Q"), UNKNOWN_MOVE);
    GIVES(bool, true, puzzles_cube_equals, cube, product);
    GIVES(bool, false, puzzles_cube_equals, cube, inverse);

    /* With the right face in front, what was R U is undone by U' F'. */
    FAILS(puzzles_cube_regrip(product, PUZZLES_CUBE_FACE_U, PUZZLES_CUBE_FACE_D), OUT_OF_RANGE);
    OK(puzzles_cube_regrip(product, PUZZLES_CUBE_FACE_U, PUZZLES_CUBE_FACE_R));
    OK(puzzles_cube_apply_text(product, "U' F'"));
    GIVES(bool, true, puzzles_cube_is_solved, product);
    SAME(TEXT(puzzles_cube_metric_name, PUZZLES_CUBE_METRIC_AXIAL_QTM), "axial-qtm");

    OK(puzzles_cube_new(PUZZLES_CUBE_SIZE_TWO, &pocket));
    GIVES(int32_t, 2, puzzles_cube_get_size, pocket);
    FAILS(puzzles_cube_then(cube, pocket, &product), BAD_SIZE);
    puzzles_cube_free(pocket);
    puzzles_cube_free(product);
    puzzles_cube_free(inverse);
    puzzles_cube_free(cube);
}

static void forms(void) {
    puzzles_cube *cube, *again;
    puzzles_cube_pieces pieces;
    uint8_t faces[54];
    size_t count;
    OK(puzzles_cube_from_stickers(DEEP, &cube));
    OK(puzzles_cube_to_array(cube, faces, sizeof faces, &count));
    OK(puzzles_cube_from_array(faces, count, &again));
    SAME(TEXT(puzzles_cube_stickers, again), DEEP);
    puzzles_cube_free(again);

    OK(puzzles_cube_to_pieces(cube, &pieces));
    OK(puzzles_cube_from_pieces(&pieces, &again));
    SAME(TEXT(puzzles_cube_stickers, again), DEEP);
    pieces.flips[0] ^= 1;
    FAILS(puzzles_cube_from_pieces(&pieces, &again), FLIPPED_EDGE);
    puzzles_cube_free(again);
    puzzles_cube_free(cube);
}

static void moves(void) {
    puzzles_cube_turn turns[4];
    size_t count;
    int32_t top, front;
    SAME(TEXT(puzzles_cube_moves_parse, "[R: U]"), "R U R'");
    SAME(TEXT(puzzles_cube_moves_simplify, "r U U R'"), "Rw U2 R'");
    SAME(TEXT(puzzles_cube_moves_inverse, "R U2"), "U2 R'");
    SAME(TEXT(puzzles_cube_moves_mirror, "R U", PUZZLES_CUBE_FACE_R), "L' U'");
    GIVES(size_t, 3, puzzles_cube_moves_length, "R L2 U", PUZZLES_CUBE_METRIC_HTM);
    GIVES(size_t, 4, puzzles_cube_moves_length, "R L2 U", PUZZLES_CUBE_METRIC_QTM);
    GIVES(size_t, 2, puzzles_cube_moves_length, "R L2 U", PUZZLES_CUBE_METRIC_AXIAL);
    GIVES(size_t, 3, puzzles_cube_moves_length, "R L2 U", PUZZLES_CUBE_METRIC_AXIAL_QTM);
    OK(puzzles_cube_moves_turns("x U' B2", turns, COUNT(turns), &count));
    CHECK(turns[0].face == PUZZLES_CUBE_FACE_F);
    CHECK(turns[0].amount == PUZZLES_CUBE_AMOUNT_COUNTERCLOCKWISE);
    SAME(TEXT(puzzles_cube_moves_from_turns, turns, count), "F' U2");
    OK(puzzles_cube_moves_grip("x", &top, &front));
    CHECK(top == PUZZLES_CUBE_FACE_F && front == PUZZLES_CUBE_FACE_D);
}

static void errors(void) {
    char start[8];
    size_t from, to, needed;
    FAILS(puzzles_cube_moves_parse("R\xe2\x80\x99 U Q", start, sizeof start, NULL), UNKNOWN_MOVE);
    OK(puzzles_last_error_span(&from, &to));
    CHECK(from == 5 && to == 6);
    FAILS(puzzles_last_error_message(start, sizeof start, &needed), BUFFER_TOO_SMALL);
    CHECK(strlen(start) == 7 && strlen(last_error()) + 1 == needed);
    HAS(last_error(), "character 6");
    OK(puzzles_last_error_kind(scratch(), SCRATCH, NULL));
    SAME(scratch(), "unknown_move");
}

static void repairs(void) {
    puzzles_cube_repair *repair;
    puzzles_cube_drawing *drawing;
    size_t count;
    OK(puzzles_cube_stickers_repairs(MISREAD, &repair, 1, &count));
    CHECK(count == 1);
    SAME(TEXT(puzzles_cube_repair_kind, repair), "misread_sticker");
    HAS(TEXT(puzzles_cube_repair_to_string, repair), "top sticker 3");
    OK(puzzles_cube_check(TEXT(puzzles_cube_repair_stickers, repair), NULL));
    GIVES(uint64_t, 1 << 2, puzzles_cube_repair_changed, repair);
    SAME(TEXT(puzzles_cube_stickers_key, MISREAD), "wrgyob");
    SAME(TEXT(puzzles_cube_stickers_checked, "?uuurrrrffffddddllllbbbb"),
         "uuuurrrrffffddddllllbbbb");

    OK(puzzles_cube_drawing_new(MISREAD, &drawing));
    OK(puzzles_cube_drawing_set_marked(drawing, 1 << 2));
    HAS(TEXT(puzzles_cube_drawing_to_string, drawing), "w  w [g]");
    HAS(TEXT(puzzles_cube_drawing_ansi, drawing), "\033[");
    HAS(TEXT(puzzles_cube_drawing_svg, drawing, PUZZLES_CUBE_VIEW_CORNERS), "<svg");
    FAILS(puzzles_cube_drawing_set_scheme(drawing, "plaid"), UNKNOWN_NAME);
    puzzles_cube_drawing_free(drawing);
    puzzles_cube_repair_free(repair);
}

static void scrambles(void) {
    puzzles_cube_scrambler *scrambler;
    puzzles_cube_scramble *made[2];
    OK(puzzles_cube_scrambler_new(&scrambler));
    OK(puzzles_cube_scrambler_set_seed(scrambler, 7));
    OK(puzzles_cube_scrambler_set_fmc(scrambler, true));
    OK(puzzles_cube_scrambler_scrambles(scrambler, COUNT(made), NULL, made));
    for (size_t index = 0; index < COUNT(made); index++) {
        puzzles_cube *state, *turned;
        const char *text = TEXT(puzzles_cube_scramble_to_string, made[index]);
        CHECK(strncmp(text, "R' U' F ", 8) == 0);
        OK(puzzles_cube_from_moves(PUZZLES_CUBE_SIZE_THREE, text, &turned));
        OK(puzzles_cube_scramble_cube(made[index], &state));
        GIVES(bool, true, puzzles_cube_equals, state, turned);
        puzzles_cube_free(turned);
        puzzles_cube_free(state);
        puzzles_cube_scramble_free(made[index]);
    }
    OK(puzzles_cube_scrambler_set_size(scrambler, PUZZLES_CUBE_SIZE_TWO));
    FAILS(puzzles_cube_scrambler_scramble(scrambler, made), CONFLICTING_OPTIONS);
    puzzles_cube_scrambler_free(scrambler);
}

int main(void) {
    group();
    forms();
    moves();
    errors();
    repairs();
    scrambles();
    return 0;
}

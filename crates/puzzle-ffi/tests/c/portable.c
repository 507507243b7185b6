/* The calls with no handle, which the full library and the firmware must answer alike. */
#include "check.h"

#define POCKET "UUUURRRRFFFFDDDDLLLLBBBB"

static char moves[PUZZLES_CUBE_SOLUTION_CAPACITY];

static bool always(void *asked) {
    *(bool *)asked = true;
    return true;
}

static void names(void) {
    SAME(puzzles_version(), PUZZLES_VERSION);
    SAME(puzzles_status_name(PUZZLES_OK), "ok");
    SAME(puzzles_status_name(106), "twisted_corner");
    SAME(puzzles_status_name(-1), "unknown");
}

static void checking(void) {
    uint64_t marked = 1;
    OK(puzzles_cube_check(DEEP, &marked));
    CHECK(marked == 0);
    OK(puzzles_cube_check(POCKET, NULL));
    FAILS(puzzles_cube_check(MISREAD, &marked), WRONG_COUNT);
    CHECK(marked == 1 << 2);
    FAILS(puzzles_cube_check("", NULL), WRONG_LENGTH);
    FAILS(puzzles_cube_check("UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB", NULL),
          FLIPPED_EDGE);
    FAILS(puzzles_cube_check(NULL, NULL), NULL_POINTER);
    FAILS(puzzles_cube_check("U\xff", NULL), BAD_ENCODING);
}

static void applying(void) {
    char cube[PUZZLES_CUBE_STICKERS_CAPACITY] = PUZZLES_CUBE_SOLVED;
    const char *turned = "UULUUFUUFRRUBRRURRFFDFFUFFFDDRDDDDDDBLLLLLLLLBRRBBBBBB";
    OK(puzzles_cube_apply(cube, "[R, U]", cube, sizeof cube, NULL));
    SAME(cube, turned);
    FAILS(puzzles_cube_apply(cube, "R Q", cube, sizeof cube, NULL), UNKNOWN_MOVE);
    SAME(cube, turned);
    FAILS(puzzles_cube_apply(DEEP, "((((R)999)999)999)999", cube, sizeof cube, NULL),
          TOO_MANY_MOVES);
    SAME(cube, "");
    FAILS(puzzles_cube_apply(POCKET, "M", cube, sizeof cube, NULL), NO_SUCH_LAYER);
}

static void solving(void) {
    char cube[PUZZLES_CUBE_STICKERS_CAPACITY];
    size_t needed = 0;
    OK(puzzles_cube_solve(DEEP, moves, sizeof moves, &needed));
    CHECK(needed == strlen(moves) + 1 && needed <= 3 * 20);
    SAME(TEXT(puzzles_cube_apply, DEEP, moves), PUZZLES_CUBE_SOLVED);
    SAME(TEXT(puzzles_cube_solve, PUZZLES_CUBE_SOLVED), "");

    OK(puzzles_cube_apply(PUZZLES_CUBE_SOLVED, "R U", cube, sizeof cube, NULL));
    FAILS(puzzles_cube_solve(cube, moves, 5, &needed), BUFFER_TOO_SMALL);
    CHECK(needed == 6 && moves[0] == '\0');
    OK(puzzles_cube_solve(cube, moves, 6, NULL));
    SAME(moves, "U' R'");
    FAILS(puzzles_cube_solve(cube, NULL, 6, NULL), NULL_POINTER);
#ifdef FIRMWARE
    FAILS(puzzles_cube_solve(POCKET, moves, sizeof moves, NULL), NEEDS_HEAP);
#endif
}

static puzzles_status within(size_t max_length, uint64_t nodes, puzzles_stop_fn stop, void *user) {
    return puzzles_cube_solve_within(DEEP, max_length, nodes, stop, user, moves, sizeof moves, NULL);
}

static void limits(void) {
    bool asked = false;
    OK(within(24, 0, NULL, NULL));
    SAME(TEXT(puzzles_cube_apply, DEEP, moves), PUZZLES_CUBE_SOLVED);
    FAILS(within(5, 0, NULL, NULL), NO_SOLUTION);
    FAILS(within(15, 1000, NULL, NULL), OUT_OF_BUDGET);
    FAILS(within(15, 0, always, &asked), STOPPED);
    CHECK(asked);
}

static puzzles_status without(int32_t face, size_t max_length) {
    return puzzles_cube_solve_without(DEEP, face, max_length, 0, NULL, NULL, moves, sizeof moves,
                                      NULL);
}

static void five_faces(void) {
    OK(without(PUZZLES_CUBE_FACE_B, 30));
    CHECK(!strchr(moves, 'B'));
    SAME(TEXT(puzzles_cube_apply, DEEP, moves), PUZZLES_CUBE_SOLVED);
    FAILS(without(PUZZLES_CUBE_FACE_U, 5), NO_SOLUTION);
    FAILS(without(6, 0), BAD_ENUM);
    FAILS(without(-1, 0), BAD_ENUM);
}

int main(void) {
    names();
    checking();
    applying();
    solving();
    limits();
    five_faces();
    return 0;
}

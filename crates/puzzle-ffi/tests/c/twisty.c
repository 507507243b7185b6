/* Twisty puzzles: definitions, states, solutions, scrambles and counts. */
#include "check.h"

/* Both define four beads, with a swap of the first two and a shift of all. */
#define RING_TWS "Set B 4 1\nMove swap\nB\n2 1 3 4\nEnd\nMove shift\nB\n2 3 4 1\nEnd\n"
#define RING_JSON                                                                       \
    "{\"orbits\": [{\"orbitName\": \"B\", \"numPieces\": 4, \"numOrientations\": 1}],"  \
    " \"defaultPattern\": {\"B\": {\"pieces\": [0, 1, 2, 3]}},"                         \
    " \"moves\": {\"swap\": {\"B\": {\"permutation\": [1, 0, 2, 3]}},"                  \
    " \"shift\": {\"B\": {\"permutation\": [1, 2, 3, 0]}}}}"

static void check_ring(puzzles_twisty *ring) {
    SAME(RESULT(puzzles_twisty_apply, ring, "swap", "shift"),
         "{\"B\":{\"pieces\":[0,2,3,1],\"orientation\":[0,0,0,0]}}");
    HAS(RESULT(puzzles_twisty_count, ring, NULL, NULL), "\"total\":24,\"complete\":true");
    SAME(RESULT(puzzles_twisty_count, ring, "{\"moves\": \"shift\", \"metric\": \"qtm\"}", NULL),
         "{\"counts\":[1,2,1],\"total\":4,\"complete\":true}");
    puzzles_twisty_free(ring);
}

static void definitions(void) {
    puzzles_twisty *ring;
    OK(puzzles_twisty_parse(RING_TWS, &ring));
    check_ring(ring);
    write_file("ring.json", RING_JSON);
    OK(puzzles_twisty_load("ring.json", &ring));
    check_ring(ring);

    FAILS(puzzles_twisty_parse("Set B 2 1\nMove a\nB\n1 1\nEnd\n", &ring), BAD_DEFINITION);
    SAME(last_error(), "line 4: the permutation has 1 twice");
    FAILS(puzzles_twisty_parse("megaminx", &ring), BAD_DEFINITION);
    FAILS(puzzles_twisty_load("absent.tws", &ring), IO);
}

static void solving(const puzzles_twisty *ring) {
    const char *pattern = "{\"B\": {\"pieces\": [0, 2, 3, 1]}}";
    SAME(RESULT(puzzles_twisty_solve, ring, pattern, NULL, NULL),
         "[{\"solution\":\"shift' swap\",\"length\":2,\"optimal\":true,\"lower_bound\":2,"
         "\"cut_short\":false}]");
    HAS(RESULT(puzzles_twisty_solve, ring, "Scramble s\nB\n2 1 3 4\nEnd\n", NULL, NULL),
        "\"solution\":\"swap\"");
    HAS(RESULT(puzzles_twisty_solve, ring, "swap", "{\"to\": \"swap shift2\"}", NULL),
        "\"solution\":\"shift2\"");
    HAS(RESULT(puzzles_twisty_solve, ring, "swap", "{\"count\": 2}", NULL), "},{");
}

static void failures(const puzzles_twisty *ring) {
    puzzles_text *text;
    FAILS(puzzles_twisty_solve(ring, "swap", "{\"moves\": \"shift\"}", NULL, &text), UNREACHABLE);
    FAILS(puzzles_twisty_solve(ring, "swap", "{\"max_length\": 0}", NULL, &text), NO_SOLUTION);
    FAILS(puzzles_twisty_solve(ring, "swap", "{\"count\": 0}", NULL, &text), BAD_COUNT);
    FAILS(puzzles_twisty_solve(ring, "swap", "{\"seed\": 1}", NULL, &text), UNKNOWN_OPTION);
    FAILS(puzzles_twisty_solve(ring, "swap", "count=2", NULL, &text), BAD_VALUE);
    FAILS(puzzles_twisty_solve(ring, "{\"B\": {\"pieces\": [0]}}", NULL, NULL, &text), BAD_STATE);
    FAILS(puzzles_twisty_apply(ring, "swap", "R", &text), UNKNOWN_MOVE);
    FAILS(puzzles_twisty_count(ring, "{\"moves\": \"R\"}", NULL, &text), UNKNOWN_MOVE);
    FAILS(puzzles_twisty_scramble(ring, 1000001, NULL, NULL, &text), OUT_OF_RANGE);
}

static void stopping(const puzzles_twisty *ring) {
    puzzles_control *control;
    puzzles_text *text;
    OK(puzzles_control_new(&control));
    OK(puzzles_control_stop(control));
    FAILS(puzzles_twisty_scramble(ring, 1, NULL, control, &text), STOPPED);
    HAS(RESULT(puzzles_twisty_count, ring, NULL, control), "\"complete\":false");
    puzzles_control_free(control);
}

static void scrambles(const puzzles_twisty *ring) {
    char first[256], moves[128];
    strcpy(first, RESULT(puzzles_twisty_scramble, ring, 1, "{\"seed\": 7}", NULL));
    SAME(RESULT(puzzles_twisty_scramble, ring, 1, "{\"seed\": 7}", NULL), first);
    CHECK(sscanf(first, "[{\"scramble\":\"%127[^\"]", moves) == 1);
    HAS(first, RESULT(puzzles_twisty_apply, ring, moves, ""));
    SAME(RESULT(puzzles_twisty_scramble, ring, 0, NULL, NULL), "[]");
}

static void built_in(void) {
    puzzles_twisty *skewb;
    OK(puzzles_twisty_parse("skewb", &skewb));
    HAS(RESULT(puzzles_twisty_solve, skewb, "R U' L", NULL, NULL), "\"solution\":\"L' U R'\"");
    HAS(RESULT(puzzles_twisty_count, skewb, "{\"memory\": \"100kB\"}", NULL), "[1,8,48,288,");
    puzzles_twisty_free(skewb);
}

int main(void) {
    puzzles_twisty *ring;
    definitions();
    OK(puzzles_twisty_parse(RING_TWS, &ring));
    solving(ring);
    failures(ring);
    stopping(ring);
    scrambles(ring);
    puzzles_twisty_free(ring);
    built_in();
    return 0;
}

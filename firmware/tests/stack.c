/* Measures the stack that each call needs, by painting it, and fails past the documented bound.
 * Usage: stack CUBES, a file with one cube a line. */
#define _POSIX_C_SOURCE 200809L
#include <pthread.h>

#include "check.h"

enum { STACK = 1 << 20, PAINT = 0xA5, BOUND = 48 << 10 };

static unsigned char *stack;
static size_t depth;
static FILE *cubes;
static char text[PUZZLES_CUBE_SOLUTION_CAPACITY];

static void check(void) {
    char unknown[] = DEEP;
    for (size_t index = 0; index < 54; index += 3) unknown[index] = '?';
    OK(puzzles_cube_check(DEEP, NULL));
    CHECK(puzzles_cube_check(unknown, NULL) != PUZZLES_WRONG_LENGTH);
    FAILS(puzzles_cube_check(MISREAD, NULL), WRONG_COUNT);
}

static void apply(void) {
    char moves[8 * PUZZLES_CUBE_MAX_NESTING] = "";
    for (int level = 0; level < PUZZLES_CUBE_MAX_NESTING; level++) strcat(moves, "[R: ");
    strcat(moves, "U");
    for (int level = 0; level < PUZZLES_CUBE_MAX_NESTING; level++) strcat(moves, "]");
    OK(puzzles_cube_apply(DEEP, moves, text, sizeof text, NULL));
}

static void solve(void) {
    char line[80];
    int solved = 0;
    for (; solved < 200 && fgets(line, sizeof line, cubes); solved++)
        OK(puzzles_cube_solve(line, text, sizeof text, NULL));
    CHECK(solved > 0);
}

/* The superflip takes the first phase to its deepest, and so does a budget spent on improving. */
static void solve_deeply(void) {
    char superflip[PUZZLES_CUBE_STICKERS_CAPACITY];
    OK(puzzles_cube_apply(PUZZLES_CUBE_SOLVED, SUPERFLIP, superflip, sizeof superflip, NULL));
    OK(puzzles_cube_solve_within(superflip, 0, 50000000, NULL, NULL, text, sizeof text, NULL));
    OK(puzzles_cube_solve_within(DEEP, 0, 50000000, NULL, NULL, text, sizeof text, NULL));
    FAILS(puzzles_cube_solve_within(DEEP, 11, 0, NULL, NULL, text, sizeof text, NULL), NO_SOLUTION);
}

typedef struct {
    const char *name;
    void (*run)(void);
} job;

static void *run_and_measure(void *work) {
    unsigned char *deepest = stack;
    ((job *)work)->run();
    while (*deepest == PAINT) deepest++;
    depth = (size_t)((unsigned char *)__builtin_frame_address(0) - deepest);
    return NULL;
}

int main(int argc, char **argv) {
    job jobs[] = {{"check", check}, {"apply", apply}, {"solve", solve}, {"deep", solve_deeply}};
    CHECK(argc == 2 && (cubes = fopen(argv[1], "r")));
    CHECK(posix_memalign((void **)&stack, 4096, STACK) == 0);
    for (size_t index = 0; index < COUNT(jobs); index++) {
        pthread_attr_t attributes;
        pthread_t thread;
        memset(stack, PAINT, STACK);
        CHECK(pthread_attr_init(&attributes) == 0);
        CHECK(pthread_attr_setstack(&attributes, stack, STACK) == 0);
        CHECK(pthread_create(&thread, &attributes, run_and_measure, &jobs[index]) == 0);
        CHECK(pthread_join(thread, NULL) == 0);
        printf("stack of %s: %zu bytes\n", jobs[index].name, depth);
        CHECK(depth <= BOUND);
    }
    return 0;
}

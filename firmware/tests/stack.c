/* Measures the stack that each call needs, by filling it with a pattern first, and fails past the
 * documented bound. This is for the large build on the host; boards/ measures the others. */
#include <puzzles.h>

#define DEEP "DRLUUBFBRBLURRLRUBLRDDFDLFUFUFFDBRDUBRUFLLFDDBFLUBLRBD"
#define UNKNOWNS "?RL?UB?BR?LU?RL?UB?RD?FD?FU?UF?DB?DU?RU?LL?DD?FL?BL?BD"
#define MISREAD "wwgwwwwww rrrrrrrrr ggggggggg yyyyyyyyy ooooooooo bbbbbbbbb"
#define SUPERFLIP "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"
#define TIMES_32(text) TIMES_2(TIMES_2(TIMES_2(TIMES_2(TIMES_2(text)))))
#define TIMES_2(text) text text
#define NOINLINE __attribute__((noinline))

enum { BOUND = 128 << 10, PAINTED = 2 * BOUND, PAINT = 0xA5 };

ptrdiff_t write(int file, const void *bytes, size_t count);

static char cube[PUZZLES_CUBE_STICKERS_CAPACITY], moves[PUZZLES_CUBE_SOLUTION_CAPACITY];

static puzzles_status turn(const char *from, const char *by) {
    return puzzles_cube_apply(from, by, cube, sizeof cube, NULL);
}

static puzzles_status solve(const char *stickers, size_t max_length, uint64_t nodes) {
    return puzzles_cube_solve_within(stickers, max_length, nodes, NULL, NULL, moves, sizeof moves,
                                     NULL);
}

static bool check(void) {
    return !puzzles_cube_check(DEEP, NULL) &&
           puzzles_cube_check(UNKNOWNS, NULL) != PUZZLES_WRONG_LENGTH &&
           puzzles_cube_check(MISREAD, NULL) == PUZZLES_WRONG_COUNT;
}

static bool apply_nested(void) { return !turn(DEEP, TIMES_32("[R: ") "U" TIMES_32("]")); }

static bool solve_many(void) {
    bool failed = turn(DEEP, "");
    for (int round = 0; round < 100 && !failed; round++)
        failed = turn(cube, round % 7 ? "R U F' L2 D B" : "F D' L") ||
                 puzzles_cube_solve(cube, moves, sizeof moves, NULL);
    return !failed && !turn(cube, moves) && cube[0] == 'U' && cube[53] == 'B';
}

/* The superflip takes the first phase to its deepest, and so does a budget spent on improving. */
static bool solve_deeply(void) {
    return !turn(PUZZLES_CUBE_SOLVED, SUPERFLIP) && !solve(cube, 0, 30000000) &&
           !solve(DEEP, 0, 30000000) && solve(DEEP, 11, 0) == PUZZLES_NO_SOLUTION;
}

static NOINLINE void paint(uintptr_t *bottom) {
    volatile unsigned char stack[PAINTED];
    for (size_t index = 0; index < PAINTED; index++) stack[index] = PAINT;
    *bottom = (uintptr_t)stack;
}

static void print(const char *text) {
    while (*text) write(1, text++, 1);
}

static void print_number(size_t number) {
    if (number > 9) print_number(number / 10);
    write(1, &"0123456789"[number % 10], 1);
}

static NOINLINE bool measure(const char *name, bool (*job)(void)) {
    uintptr_t deepest, top = (uintptr_t)__builtin_frame_address(0);
    paint(&deepest);
    bool worked = job();
    while (*(volatile unsigned char *)deepest == PAINT) deepest++;
    print(name);
    print_number(top - deepest);
    print(worked ? " bytes of stack\n" : " bytes of stack, but a call failed\n");
    return worked && top - deepest <= BOUND;
}

int main(void) {
    return !(measure("check: ", check) && measure("apply, 32 brackets deep: ", apply_nested) &&
             measure("solve: ", solve_many) && measure("solve, deepest: ", solve_deeply));
}

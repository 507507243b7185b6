/* What the C tests share. A failed check prints its place and ends the program. */
#include <puzzles.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DEEP "DRLUUBFBRBLURRLRUBLRDDFDLFUFUFFDBRDUBRUFLLFDDBFLUBLRBD"
#define MISREAD "wwgwwwwww rrrrrrrrr ggggggggg yyyyyyyyy ooooooooo bbbbbbbbb"
#define SUPERFLIP "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2"

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define CHECK(truth) check_that(truth, #truth, "it is false", __FILE__, __LINE__)
#define OK(call) FAILS(call, OK)
#define FAILS(call, status) check_status(call, PUZZLES_##status, #call, __FILE__, __LINE__)

/* Checks the one result of `function`, whose other arguments follow. */
#define GIVES(type, expected, function, ...) \
    do {                                     \
        type given;                          \
        OK(function(__VA_ARGS__, &given));   \
        CHECK(given == (expected));          \
    } while (0)

/* The text that `function` gives, whose other arguments follow. It lasts until the next. */
#define TEXT(function, ...) (OK(function(__VA_ARGS__, scratch(), SCRATCH, NULL)), scratch())
#define SAME(text, expected) check_text(text, expected, true, __FILE__, __LINE__)
#define HAS(text, part) check_text(text, part, false, __FILE__, __LINE__)

enum { SCRATCH = 1 << 16 };

static inline char *scratch(void) {
    static char text[SCRATCH];
    return text;
}

static inline void check_that(bool truth, const char *what, const char *found, const char *file,
                              int line) {
    if (truth) return;
    fprintf(stderr, "%s:%d: %s: %s\n", file, line, what, found);
    exit(1);
}

static inline void check_status(puzzles_status status, puzzles_status expected, const char *call,
                                const char *file, int line) {
    check_that(status == expected, call, puzzles_status_name(status), file, line);
}

static inline void check_text(const char *text, const char *expected, bool whole, const char *file,
                              int line) {
    bool matches = whole ? strcmp(text, expected) == 0 : strstr(text, expected) != NULL;
    check_that(matches, expected, text, file, line);
}

#ifndef FIRMWARE
static inline const char *last_error(void) {
    OK(puzzles_last_error_message(scratch(), SCRATCH, NULL));
    return scratch();
}

/* As TEXT, for a function that gives a puzzles_text. */
#define RESULT(function, ...) (OK(function(__VA_ARGS__, result())), take_result())

static inline puzzles_text **result(void) {
    static puzzles_text *text;
    return &text;
}

static inline const char *take_result(void) {
    const char *text = TEXT(puzzles_text_to_string, *result());
    puzzles_text_free(*result());
    return text;
}

static inline void write_file(const char *path, const char *contents) {
    FILE *file = fopen(path, "w");
    CHECK(file && fputs(contents, file) >= 0 && fclose(file) == 0);
}
#endif

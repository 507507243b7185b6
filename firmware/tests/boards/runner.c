/* Makes the calls that the file `requests` lists, on bare metal, and measures each.
 *
 * A request is a line of a call's name and its arguments, and a reply is a line of the status, the
 * bytes of stack, the instructions and the text. Tabs part the fields. */
#include <puzzles.h>

#include "board.h"

enum { OPEN = 1, WRITE_TEXT = 4, READ = 6, EXIT = 0x20, APPLICATION_EXIT = 0x20026 };
enum { PAINT = 0xA5, MAX_FIELDS = 8, MAX_TURNS = 28 };

static char line[1024], text[PUZZLES_CUBE_SOLUTION_CAPACITY], *fields[MAX_FIELDS];
static puzzles_status status;

/* What a robot lends to a call. No two are needed at once, and the smallest board has 16 KiB. */
static union {
    uint32_t colours[2 * 54];
    float likelihoods[54 * 6];
    uint32_t work[PUZZLES_CUBE_PLAN_WORK(1, MAX_FIELDS, MAX_TURNS)];
} lent;
static puzzles_cube_scan_result scanned;
static size_t field_count;

static _Noreturn void finish(uintptr_t code) {
    for (;;) semihost(EXIT, (uintptr_t[]){APPLICATION_EXIT, code});
}

void abort(void) { finish(134); }

static bool read_request(intptr_t file) {
    field_count = 0;
    fields[field_count++] = line;
    for (char *at = line; at < line + sizeof line; at++) {
        if (semihost(READ, (intptr_t[]){file, (intptr_t)at, 1})) return false;
        if (*at == '\n') return !(*at = '\0');
        if (*at == '\t' && field_count < MAX_FIELDS) *at = '\0', fields[field_count++] = at + 1;
    }
    abort();
}

static uint32_t number(size_t field) {
    uint32_t value = 0;
    for (const char *digit = fields[field]; *digit; digit++)
        value = 10 * value + (uint32_t)(*digit - '0');
    return value;
}

static void print(const char *piece) { semihost(WRITE_TEXT, piece); }

static void print_number(uint32_t value) {
    if (value > 9) print_number(value / 10);
    print((char[]){(char)('0' + value % 10), '\0'});
}

static bool after_polls(void *polls) { return (*(uint32_t *)polls)-- == 0; }

static void check(void) { status = puzzles_cube_check(fields[1], NULL); }

static void apply(void) {
    status = puzzles_cube_apply(fields[1], fields[2], text, sizeof text, NULL);
}

static void solve(void) { status = puzzles_cube_solve(fields[1], text, sizeof text, NULL); }

static void within(void) {
    uint32_t polls = number(4);
    status = puzzles_cube_solve_within(fields[1], number(2), number(3), after_polls, &polls, text,
                                       sizeof text, NULL);
}

static void without(void) {
    status = puzzles_cube_solve_without(fields[1], (int32_t)number(2), number(3), 0, NULL,
                                        NULL, text, sizeof text, NULL);
}

/* Reads colours of six hexadecimal digits, with nothing between, and counts them. */
static size_t read_colours(const char *digits) {
    size_t at = 0;
    for (; digits[at]; at++) {
        uint32_t digit = (uint32_t)(digits[at] - (digits[at] > '9' ? 'a' - 10 : '0'));
        lent.colours[at / 6] = (at % 6 ? lent.colours[at / 6] << 4 : 0) | digit;
    }
    return at / 6;
}

static void give_stickers(void) {
    for (size_t at = 0; scanned.sure && at < sizeof scanned.stickers; at++)
        text[at] = scanned.stickers[at];
}

static void scan(void) {
    status = puzzles_cube_scan(lent.colours, read_colours(fields[1]), NULL, &scanned);
    give_stickers();
}

/* The field has the likely colour of each sticker, as a digit. */
static void likelihoods(void) {
    for (size_t at = 0; at < 54 * 6; at++)
        lent.likelihoods[at] = (size_t)(fields[1][at / 6] - '0') == at % 6 ? 0.95f : 0.01f;
    status = puzzles_cube_scan_likelihoods(lent.likelihoods, 54, NULL, &scanned);
    give_stickers();
}

static void layout(void) {
    bool sure;
    size_t scans = read_colours(fields[1]) / 54;
    status = puzzles_cube_find_layout(lent.colours, 54, scans, NULL, &sure, text, sizeof text,
                                      NULL);
}

/* After the moves come the actions of a robot with one state. The text has their indices. */
static void plan(void) {
    static puzzles_cube_action actions[MAX_FIELDS];
    static uint16_t steps[sizeof text - 1];
    puzzles_cube_robot robot = {actions, (uint16_t)(field_count - 2), 0, 0};
    size_t count = 0;
    for (size_t at = 0; at < robot.action_count; at++)
        actions[at].moves = fields[at + 2], actions[at].milliseconds = 1000;
    status = puzzles_cube_plan(&robot, fields[1], lent.work, sizeof lent.work / sizeof *lent.work,
                               steps, sizeof steps / sizeof *steps, &count);
    if (status != PUZZLES_OK) return;
    for (size_t at = 0; at < count; at++) text[at] = (char)('0' + steps[at]);
    text[count] = '\0';
}

static const struct {
    const char *name;
    void (*job)(void);
} CALLS[] = {
    {"check", check},     {"apply", apply}, {"solve", solve},   {"within", within},
    {"without", without}, {"scan", scan},   {"layout", layout}, {"likelihoods", likelihoods},
    {"plan", plan},
};

static bool is_same(const char *one, const char *other) {
    while (*one && *one == *other) one++, other++;
    return *one == *other;
}

/* The stack that it finds includes the frames of this program's own calls. */
static __attribute__((noinline)) void measure(void (*job)(void)) {
    volatile unsigned char *top = __builtin_frame_address(0), *deepest = stack_bottom;
    /* This leaves room for this function's own frame. */
    for (volatile unsigned char *at = stack_bottom; at < top - 64; at++) *at = PAINT;
    text[0] = '\0';
    uint32_t instructions = count_instructions(job);
    while (*deepest == PAINT) deepest++;
    if (deepest == stack_bottom) abort();

    print(puzzles_status_name(status)), print("\t");
    print_number((uint32_t)(top - deepest)), print("\t");
    print_number(instructions), print("\t");
    print(text), print("\n");
}

void run(void) {
    intptr_t file = semihost(OPEN, (uintptr_t[]){(uintptr_t) "requests", 0, sizeof "requests" - 1});
    while (read_request(file))
        for (size_t call = 0; call < sizeof CALLS / sizeof *CALLS; call++)
            if (is_same(CALLS[call].name, fields[0])) measure(CALLS[call].job);
    finish(0);
}

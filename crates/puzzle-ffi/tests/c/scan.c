/* From colours to a cube, which the full library and the firmware must answer alike. */
#include <math.h>

#include "check.h"

#define POCKET "UUUUBBRRRRFFDDDDFFLLLLBB"
#define OTHER "UULUUFUUFRRUBRRURRFFDFFUFFFDDRDDDDDDBLLLLLLLLBRRBBBBBB"

static const char FACES[] = "URFDLB";
static const uint32_t PALETTE[] = {0xe0e0d8, 0xb02028, 0x18a048, 0xe0d028, 0xf06c20, 0x1c48b0};

static puzzles_cube_scan_result scan;
static uint32_t colours[2 * 54];

static size_t face_of(char letter) { return (size_t)(strchr(FACES, letter) - FACES); }

/* Reads each sticker a few levels off its colour. */
static void photograph(const char *stickers, uint32_t *readings) {
    for (uint32_t at = 0; stickers[at]; at++) {
        readings[at] = PALETTE[face_of(stickers[at])] + (at % 5 << 16) + (at % 7 << 8) + at % 3;
    }
}

/* The same, by a camera that sees the right face last and upside down, and the back second. */
static void photograph_by_robot(const char *stickers, uint32_t *readings) {
    char seen[PUZZLES_CUBE_STICKERS_CAPACITY];
    strcpy(seen, stickers);
    for (int at = 0; at < 9; at++) {
        seen[9 + at] = stickers[45 + at];
        seen[45 + at] = stickers[17 - at];
    }
    photograph(seen, readings);
}

static void scanning(void) {
    photograph(DEEP, colours);
    colours[7] = PUZZLES_CUBE_NO_COLOUR;
    OK(puzzles_cube_scan(colours, 54, NULL, &scan));
    SAME(scan.stickers, DEEP);
    CHECK(scan.sure && scan.doubtful == 0);
    CHECK((scan.colours[1] & 0xf0f0f0) == 0xb02020);

    colours[0] = PALETTE[5];
    OK(puzzles_cube_scan(colours, 54, NULL, &scan));
    SAME(scan.stickers, DEEP);
    CHECK(!scan.sure && scan.doubtful == 1);

    photograph(POCKET, colours);
    OK(puzzles_cube_scan(colours, 24, NULL, &scan));
    SAME(scan.stickers, POCKET);
    FAILS(puzzles_cube_scan(colours, 25, NULL, &scan), WRONG_LENGTH);
    FAILS(puzzles_cube_scan(colours, 24, "URFDLL", &scan), UNKNOWN_NAME);
    colours[3] = 0x1000000;
    FAILS(puzzles_cube_scan(colours, 24, NULL, &scan), BAD_COLOUR);
}

static void classifying(void) {
    static float likelihoods[54 * 6];
    for (size_t at = 0; at < COUNT(likelihoods); at++) {
        likelihoods[at] = 5 - at % 6 == face_of(DEEP[at / 6]) ? 0.95f : 0.01f;
    }
    OK(puzzles_cube_scan_likelihoods(likelihoods, 54, NULL, &scan));
    SAME(scan.stickers, DEEP);
    CHECK(scan.sure && scan.colours[0] == PUZZLES_CUBE_NO_COLOUR);
    likelihoods[100] = NAN;
    FAILS(puzzles_cube_scan_likelihoods(likelihoods, 54, NULL, &scan), BAD_LIKELIHOOD);
}

static void finding_the_layout(void) {
    char layout[PUZZLES_CUBE_LAYOUT_CAPACITY];
    bool sure = false;
    photograph_by_robot(DEEP, colours);
    photograph_by_robot(OTHER, colours + 54);
    OK(puzzles_cube_find_layout(colours, 54, 2, NULL, &sure, layout, sizeof layout, NULL));
    SAME(layout, "U0,B0,F0,D0,L0,R2");
    CHECK(sure);
    OK(puzzles_cube_scan(colours + 54, 54, layout, &scan));
    SAME(scan.stickers, OTHER);

    photograph(PUZZLES_CUBE_SOLVED, colours);
    OK(puzzles_cube_find_layout(colours, 54, 1, "U0m", &sure, layout, sizeof layout, NULL));
    CHECK(!sure && strlen(layout) + 1 == sizeof layout);
    FAILS(puzzles_cube_find_layout(colours, 54, 0, NULL, &sure, layout, sizeof layout, NULL),
          NO_LAYOUT);
}

int main(void) {
    scanning();
    classifying();
    finding_the_layout();
    return 0;
}

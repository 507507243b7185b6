/* The perfect player against Shannon's machine. */
#include <puzzles.h>
#include <stdio.h>

int main(void) {
    const int32_t players[] = {PUZZLES_BRIDGIT_PLAYER_PERFECT, PUZZLES_BRIDGIT_PLAYER_SHANNON};
    puzzles_bridgit_game *game = NULL;
    puzzles_rng *rng = NULL;
    char picture[2048];
    int32_t winner = 0;
    size_t cell;

    bool failed = puzzles_rng_new(&rng) ||
                  puzzles_bridgit_game_new(5, PUZZLES_BRIDGIT_SIDE_DOWN, &game);
    for (int move = 0; !failed && !winner; move++)
        failed = puzzles_bridgit_player_choose(players[move % 2], game, rng, &cell) ||
                 puzzles_bridgit_game_play(game, cell) ||
                 puzzles_bridgit_game_winner(game, &winner);
    failed = failed || puzzles_bridgit_game_draw(game, false, picture, sizeof picture, NULL);
    if (!failed)
        printf("%s\n%s wins\n", picture, winner == PUZZLES_BRIDGIT_SIDE_DOWN ? "down" : "across");

    puzzles_bridgit_game_free(game);
    puzzles_rng_free(rng);
    return failed;
}

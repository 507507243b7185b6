/* The life of a cached table: missing, damaged, rebuilt and removed. */
#include "check.h"

static char table[64];

static void count_warning(const char *message, void *count) {
    HAS(message, table);
    ++*(int *)count;
}

/* The smallest table for optimal search, and options that ask for it. */
static puzzles_cube_options *smallest_optimal(void) {
    puzzles_cube_options *options;
    uint64_t bytes;
    OK(puzzles_cube_table_all(scratch(), SCRATCH, NULL));
    CHECK(sscanf(strstr(scratch(), "optimal"), "%63s", table) == 1);
    OK(puzzles_cube_table_bytes(table, &bytes));
    OK(puzzles_cube_options_new(&options));
    OK(puzzles_cube_options_set_optimal(options, true));
    OK(puzzles_cube_options_set_memory(options, bytes));
    SAME(TEXT(puzzles_cube_options_tables, options), table);
    return options;
}

int main(void) {
    puzzles_cube_options *options = smallest_optimal();
    puzzles_cube_cache *cache;
    puzzles_cube_solver *solver;
    char path[128];
    FILE *file;
    int warnings = 0;
    OK(puzzles_cube_cache_at("own-tables", &cache));
    OK(puzzles_cube_cache_set_loading(cache, PUZZLES_CUBE_LOADING_SHARED));
    OK(puzzles_cube_cache_on_warning(cache, count_warning, &warnings));
    FAILS(puzzles_cube_cache_inspect(cache, table), MISSING_TABLE);
    GIVES(bool, false, puzzles_cube_cache_remove, cache, table);

    CHECK(system("mkdir -p own-tables") == 0);
    snprintf(path, sizeof path, "own-tables/%s.table", table);
    CHECK((file = fopen(path, "w")) && fputs("junk", file) >= 0 && fclose(file) == 0);
    FAILS(puzzles_cube_cache_verify(cache, table, NULL), DAMAGED_TABLE);

    OK(puzzles_cube_solver_with_cache(cache, &solver));
    OK(puzzles_cube_solver_prepare(solver, options, NULL));
    CHECK(warnings == 1);
    OK(puzzles_cube_cache_verify(cache, table, NULL));
    GIVES(bool, false, puzzles_cube_cache_build, cache, table, NULL);
    GIVES(bool, true, puzzles_cube_cache_remove, cache, table);
    GIVES(bool, false, puzzles_cube_cache_has, cache, table);
    puzzles_cube_solver_free(solver);
    puzzles_cube_cache_free(cache);
    puzzles_cube_options_free(options);
    return 0;
}

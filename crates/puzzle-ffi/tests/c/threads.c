/* A shared solver, errors for each thread apart, progress and cancellation. */
#define _POSIX_C_SOURCE 200809L
#include <math.h>
#include <pthread.h>
#include <semaphore.h>

#include "check.h"

static puzzles_cube_solver *solver;
static puzzles_control *control;
static pthread_barrier_t all_have_failed;
static sem_t searching;

static void *solve_and_fail(void *argument) {
    size_t number = *(size_t *)argument, start, end;
    char moves[] = "RRRRRRRR";
    puzzles_rng *rng;
    OK(puzzles_rng_from_seed(number, &rng));
    for (int round = 0; round < 10; round++) {
        puzzles_cube *cube;
        puzzles_cube_solution *solution;
        puzzles_cube_turn turns[40];
        size_t count;
        OK(puzzles_cube_random(2 + round % 2, rng, &cube));
        OK(puzzles_cube_solver_solve(solver, cube, NULL, NULL, &solution));
        OK(puzzles_cube_solution_turns(solution, turns, COUNT(turns), &count));
        OK(puzzles_cube_apply_turns(cube, turns, count));
        GIVES(bool, true, puzzles_cube_is_solved, cube);
        puzzles_cube_solution_free(solution);
        puzzles_cube_free(cube);
    }
    puzzles_rng_free(rng);

    moves[number] = 'Q';
    FAILS(puzzles_cube_moves_parse(moves, NULL, 0, NULL), UNKNOWN_MOVE);
    pthread_barrier_wait(&all_have_failed);
    OK(puzzles_last_error_span(&start, &end));
    CHECK(start == number);
    return NULL;
}

static void sharing(void) {
    pthread_t threads[6];
    size_t numbers[] = {0, 1, 2, 3, 4, 5};
    CHECK(pthread_barrier_init(&all_have_failed, NULL, COUNT(threads)) == 0);
    for (size_t index = 0; index < COUNT(threads); index++)
        CHECK(pthread_create(&threads[index], NULL, solve_and_fail, &numbers[index]) == 0);
    for (size_t index = 0; index < COUNT(threads); index++) pthread_join(threads[index], NULL);
    SAME(last_error(), "");
}

static void hear(const puzzles_progress *progress, void *semaphore) {
    CHECK(progress->activity == PUZZLES_ACTIVITY_SEARCHING);
    if (progress->best > 0) sem_post(semaphore);
}

static void *stop_once_searching(void *unused) {
    CHECK(sem_wait(&searching) == 0);
    OK(puzzles_control_stop(control));
    return unused;
}

static void cancelling(void) {
    pthread_t stopper;
    puzzles_cube *cube;
    puzzles_cube_solution *solution;
    puzzles_status status;
    CHECK(sem_init(&searching, 0, 0) == 0);
    OK(puzzles_cube_from_stickers(DEEP, &cube));
    OK(puzzles_control_set_time(control, 600));
    OK(puzzles_control_on_progress(control, hear, &searching));
    CHECK(pthread_create(&stopper, NULL, stop_once_searching, NULL) == 0);
    OK(puzzles_cube_solver_solve(solver, cube, NULL, control, &solution));
    GIVES(bool, true, puzzles_control_is_stopped, control);
    GIVES(bool, true, puzzles_cube_solution_was_cut_short, solution);
    pthread_join(stopper, NULL);
    puzzles_cube_solution_free(solution);

    OK(puzzles_cube_solver_solve_many(solver, &cube, 1, NULL, control, &solution, &status));
    CHECK(status == PUZZLES_STOPPED && !solution);
    OK(puzzles_control_resume(control));
    GIVES(bool, false, puzzles_control_is_stopped, control);
    puzzles_cube_free(cube);
}

static bool read_flag(void *flag) { return *(bool *)flag; }

static void settings(void) {
    bool flag = false;
    FAILS(puzzles_control_set_time(control, NAN), BAD_TIME);
    FAILS(puzzles_control_set_time(control, -1), BAD_TIME);
    FAILS(puzzles_control_set_threads(control, PUZZLES_MAX_THREADS + 1), BAD_THREADS);
    OK(puzzles_control_stop_when(control, read_flag, &flag));
    GIVES(bool, false, puzzles_control_is_stopped, control);
    flag = true;
    GIVES(bool, true, puzzles_control_is_stopped, control);
}

int main(void) {
    OK(puzzles_cube_solver_new(&solver));
    OK(puzzles_control_new(&control));
    sharing();
    cancelling();
    settings();
    puzzles_control_free(control);
    puzzles_cube_solver_free(solver);
    return 0;
}

/* A robot's plans. The firmware has only the first part. */
#include "check.h"

enum { LEFT, HOME, RIGHT };
static const puzzles_cube_action actions[] = {
    {HOME, HOME, "x'", 1100},   {HOME, LEFT, "y", 1000},   {LEFT, HOME, "y'", 1000},
    {HOME, LEFT, "D'", 1500},   {LEFT, HOME, "D", 1500},   {LEFT, LEFT, "x'", 1100},
    {HOME, RIGHT, "D", 1500},   {RIGHT, HOME, "y", 1000},  {RIGHT, RIGHT, "", 0},
};
static const puzzles_cube_robot holder = {actions, COUNT(actions), HOME, 1 << HOME};
static uint32_t work[PUZZLES_CUBE_PLAN_WORK(3, COUNT(actions), 32)];

static void a_plan_solves_the_cube(void) {
    char moves[PUZZLES_CUBE_SOLUTION_CAPACITY], cube[PUZZLES_CUBE_STICKERS_CAPACITY] = DEEP;
    uint16_t plan[256];
    size_t count;
    int state = HOME;
    OK(puzzles_cube_solve(cube, moves, sizeof moves, NULL));
    OK(puzzles_cube_plan(&holder, moves, work, COUNT(work), plan, COUNT(plan), &count));
    for (size_t index = 0; index < count; index++) {
        CHECK(actions[plan[index]].from == state);
        state = actions[plan[index]].to;
        OK(puzzles_cube_apply(cube, actions[plan[index]].moves, cube, sizeof cube, NULL));
    }
    CHECK(state == HOME);
    SAME(cube, PUZZLES_CUBE_SOLVED);
}

static void the_plan_is_the_quickest_and_faults_are_named(void) {
    puzzles_cube_robot robot = holder;
    uint16_t plan[4];
    size_t count;
    OK(puzzles_cube_plan(&robot, "F", work, PUZZLES_CUBE_PLAN_WORK(3, 9, 1), plan, 4, &count));
    CHECK(count == 3);
    robot.ends = 0;
    OK(puzzles_cube_plan(&robot, "F", work, COUNT(work), plan, 4, &count));
    CHECK(count == 2 && plan[0] == 0 && plan[1] == 6);
    FAILS(puzzles_cube_plan(&robot, "F", work, COUNT(work), plan, 1, &count), BUFFER_TOO_SMALL);
    CHECK(count == 2);
    FAILS(puzzles_cube_plan(&robot, "F", work, 100, plan, 4, &count), TOO_LITTLE_MEMORY);
    FAILS(puzzles_cube_plan(&robot, "F", work, 2, plan, 4, &count), TOO_LITTLE_MEMORY);
    FAILS(puzzles_cube_plan(&robot, "F Q", work, COUNT(work), plan, 4, &count), UNKNOWN_MOVE);
    robot.action_count = 3;
    FAILS(puzzles_cube_plan(&robot, "F", work, COUNT(work), plan, 4, &count), UNREACHABLE);
    robot.actions = NULL;
    FAILS(puzzles_cube_plan(&robot, "F", work, COUNT(work), plan, 4, &count), NULL_POINTER);
}

#ifndef FIRMWARE
static void a_solve_has_the_robot_inside(void) {
    puzzles_cube_options *options;
    puzzles_cube_solution *solution;
    puzzles_cube *cube;
    write_file("mine.json", TEXT(puzzles_cube_robot_to_json, "flipper"));
    OK(puzzles_cube_options_new(&options));
    FAILS(puzzles_cube_options_set(options, "robot", "{}"), BAD_ROBOT);
    OK(puzzles_cube_options_set(options, "robot", "mine.json"));
    OK(puzzles_cube_from_moves(PUZZLES_CUBE_SIZE_THREE, "F D'", &cube));
    OK(puzzles_cube_solver_solve(NULL, cube, options, NULL, &solution));
    SAME(TEXT(puzzles_cube_solution_actions, solution), "turn right\nflip\nturn left\n");
    HAS(TEXT(puzzles_cube_solution_to_json, solution), "\"seconds\":2.8,");
    SAME(TEXT(puzzles_cube_robot_plan, "six-motors", "L R"),
         "{\"seconds\":0.1,\"actions\":[{\"name\":\"R L\",\"moves\":\"R L\",\"seconds\":0.1}]}");
    puzzles_cube_solution_free(solution);
    puzzles_cube_free(cube);
    puzzles_cube_options_free(options);
}
#endif

int main(void) {
    a_plan_solves_the_cube();
    the_plan_is_the_quickest_and_faults_are_named();
#ifndef FIRMWARE
    a_solve_has_the_robot_inside();
#endif
    return 0;
}

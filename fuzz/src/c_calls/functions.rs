//! The functions to call, each with the methods of `Caller` that draw its arguments.
//!
//! Left out are those that take a callback, touch files, make tables or search without a limit.

use super::caller::Call;

macro_rules! functions {
    ($($module:path { $($function:ident($($argument:ident),*))* })*) => {
        &[$($(|caller| {
            use $module as module;
            // SAFETY: each method gives an argument that keeps the contract until `returned`.
            let status = unsafe { module::$function($(caller.$argument()),*) };
            caller.returned(status);
        },)*)*]
    };
}

pub const ALL: &[Call] = functions! {
    puzzles::bridgit::analysis {
        puzzles_bridgit_game_forced_winner(handle, out)
        puzzles_bridgit_game_winning_moves(handle, room, length, out)
        puzzles_bridgit_game_best_move(handle, out)
        puzzles_bridgit_game_review(handle, limit, room, length, out)
        puzzles_bridgit_player_choose(value, handle, changed, out)
    }
    puzzles::bridgit::board {
        puzzles_bridgit_game_board(handle, page, length, out)
        puzzles_bridgit_game_size(handle, out)
        puzzles_bridgit_game_to_move(handle, out)
        puzzles_bridgit_game_owner(handle, value, out)
        puzzles_bridgit_game_cells_of(handle, value, room, length, out)
        puzzles_bridgit_game_legal_moves(handle, room, length, out)
        puzzles_bridgit_game_winner(handle, out)
        puzzles_bridgit_game_is_finished(handle, out)
        puzzles_bridgit_game_bridge(handle, room, length, out)
        puzzles_bridgit_game_draw(handle, value, page, length, out)
        puzzles_bridgit_game_svg(handle, value, page, length, out)
    }
    puzzles::bridgit::game {
        puzzles_bridgit_game_new(value, value, made)
        puzzles_bridgit_game_from_moves(value, value, array, length, made)
        puzzles_bridgit_game_from_text(value, value, text, made)
        puzzles_bridgit_game_from_cells(value, array, length, array, length, value, made)
        puzzles_bridgit_game_from_board(text, made)
        puzzles_bridgit_game_clone(handle, made)
        puzzles_bridgit_game_play(changed, value)
        puzzles_bridgit_game_undo(changed, out)
        puzzles_bridgit_game_redo(changed, out)
        puzzles_bridgit_game_played(handle, room, length, out)
        puzzles_bridgit_game_undone(handle, room, length, out)
        puzzles_bridgit_game_start(handle, page, length, out)
    }
    puzzles::bridgit::geometry {
        puzzles_bridgit_size_cell_count(value, out)
        puzzles_bridgit_size_grid_width(value, out)
        puzzles_bridgit_size_square(value, value, value, out)
        puzzles_bridgit_size_place(value, value, out)
        puzzles_bridgit_size_joins(value, value, value, out, out)
        puzzles_bridgit_size_neighbour(value, value, value, out)
        puzzles_bridgit_size_partner(value, value, value, out)
    }
    puzzles::bridgit::proof {
        puzzles_bridgit_game_proof(handle, made)
        puzzles_bridgit_proof_new(value, value, array, length, array, length, made)
        puzzles_bridgit_proof_winner(handle, out)
        puzzles_bridgit_proof_first_move(handle, out)
        puzzles_bridgit_proof_tree(handle, value, room, length, out)
        puzzles_bridgit_proof_check(handle, handle)
    }
    puzzles::control {
        puzzles_control_new(made)
        puzzles_control_set_time(changed, value)
        puzzles_control_set_nodes(changed, value)
        puzzles_control_set_threads(changed, value)
        puzzles_control_stop(handle)
        puzzles_control_resume(handle)
        puzzles_control_is_stopped(handle, out)
    }
    puzzles::cube::cache {
        puzzles_cube_table_all(page, length, out)
        puzzles_cube_table_bytes(text, out)
    }
    puzzles::cube::drawing {
        puzzles_cube_drawing_new(text, made)
        puzzles_cube_drawing_set_scheme(changed, text)
        puzzles_cube_drawing_set_marked(changed, value)
        puzzles_cube_drawing_to_string(handle, page, length, out)
        puzzles_cube_drawing_ansi(handle, page, length, out)
        puzzles_cube_drawing_svg(handle, value, page, length, out)
    }
    puzzles::cube::game {
        puzzles_cube_game_new(handle, text, made)
        puzzles_cube_game_from_stickers(text, made)
        puzzles_cube_game_turn(changed, value)
        puzzles_cube_game_undo(changed, out)
        puzzles_cube_game_redo(changed, out)
        puzzles_cube_game_start(handle, made)
        puzzles_cube_game_cube(handle, made)
        puzzles_cube_game_scheme(handle, page, length, out)
        puzzles_cube_game_stickers(handle, page, length, out)
        puzzles_cube_game_is_solved(handle, out)
        puzzles_cube_game_played(handle, room, length, out)
        puzzles_cube_game_undone(handle, room, length, out)
    }
    puzzles::cube::moves {
        puzzles_cube_moves_parse(text, page, length, out)
        puzzles_cube_moves_from_turns(array, length, page, length, out)
        puzzles_cube_moves_inverse(text, page, length, out)
        puzzles_cube_moves_mirror(text, value, page, length, out)
        puzzles_cube_moves_simplify(text, page, length, out)
        puzzles_cube_moves_length(text, value, out)
        puzzles_cube_moves_turns(text, room, length, out)
        puzzles_cube_moves_grip(text, out, out)
    }
    puzzles::cube::options {
        puzzles_cube_options_new(made)
        puzzles_cube_options_set_max_length(changed, value)
        puzzles_cube_options_set_count(changed, value)
        puzzles_cube_options_set_to(changed, handle)
        puzzles_cube_options_set_without(changed, value)
        puzzles_cube_options_set_method(changed, value)
        puzzles_cube_options_tables(handle, page, length, out)
    }
    puzzles::cube::repairs {
        puzzles_cube_stickers_checked(text, page, length, out)
        puzzles_cube_stickers_key(text, page, length, out)
        puzzles_cube_stickers_repairs(text, several, length, out)
        puzzles_cube_repair_kind(handle, page, length, out)
        puzzles_cube_repair_changed(handle, out)
        puzzles_cube_repair_stickers(handle, page, length, out)
        puzzles_cube_repair_to_string(handle, page, length, out)
    }
    puzzles::cube::scrambles {
        puzzles_cube_scrambler_new(made)
        puzzles_cube_scrambler_set_size(changed, value)
        puzzles_cube_scrambler_set_seed(changed, value)
        puzzles_cube_scrambler_set_fmc(changed, value)
        puzzles_cube_scrambler_set_pieces(changed, text)
        puzzles_cube_scrambler_scramble(handle, made)
        puzzles_cube_scramble_cube(handle, made)
        puzzles_cube_scramble_turns(handle, room, length, out)
        puzzles_cube_scramble_to_string(handle, page, length, out)
    }
    puzzles::cube::sol {
        puzzles_cube_instructions_new(value, array, length, made)
        puzzles_cube_solution_instructions(handle, made)
        puzzles_cube_instructions_set_scheme(changed, text)
        puzzles_cube_instructions_to_string(handle, page, length, out)
        puzzles_cube_sol_describe(value, page, length, out)
        puzzles_cube_sol_read(text, room, length, out)
    }
    puzzles::cube::solution {
        puzzles_cube_solution_to_string(handle, page, length, out)
        puzzles_cube_solution_turns(handle, room, length, out)
        puzzles_cube_solution_length(handle, out)
        puzzles_cube_solution_lower_bound(handle, out)
        puzzles_cube_solution_is_optimal(handle, out)
        puzzles_cube_solution_was_cut_short(handle, out)
        puzzles_cube_solution_stage_count(handle, out)
        puzzles_cube_solution_stage_name(handle, value, page, length, out)
        puzzles_cube_solution_stage_purpose(handle, value, page, length, out)
        puzzles_cube_solution_stage_moves(handle, value, page, length, out)
        puzzles_cube_solution_step_count(handle, value, out)
        puzzles_cube_solution_step_purpose(handle, value, value, page, length, out)
        puzzles_cube_solution_step_moves(handle, value, value, page, length, out)
    }
    puzzles::cube::solver {
        puzzles_cube_solver_solve(shared, handle, handle, limit, made)
        puzzles_cube_solver_solutions(shared, handle, handle, limit, several, length, out)
        puzzles_cube_solver_check(shared, value, handle)
    }
    puzzles::cube::state {
        puzzles_cube_new(value, made)
        puzzles_cube_from_stickers(text, made)
        puzzles_cube_from_moves(value, text, made)
        puzzles_cube_from_pieces(one, made)
        puzzles_cube_from_array(array, length, made)
        puzzles_cube_random(value, changed, made)
        puzzles_cube_clone(handle, made)
        puzzles_cube_apply_text(changed, text)
        puzzles_cube_apply_turns(changed, array, length)
        puzzles_cube_then(handle, handle, made)
        puzzles_cube_inverse(handle, made)
        puzzles_cube_regrip(changed, value, value)
        puzzles_cube_order(handle, out)
        puzzles_cube_get_size(handle, out)
        puzzles_cube_is_solved(handle, out)
        puzzles_cube_equals(handle, handle, out)
        puzzles_cube_stickers(handle, page, length, out)
        puzzles_cube_to_array(handle, room, length, out)
        puzzles_cube_to_pieces(handle, out)
        puzzles_cube_goal_is_met(text, handle, out)
    }
    puzzles::portable::calls {
        puzzles_cube_check(text, out)
        puzzles_cube_apply(text, text, page, length, out)
    }
    puzzles::reverse::compare {
        puzzles_reverse_compare(handle, limit, several, length, out)
    }
    puzzles::names {
        puzzles_cube_face_name(value, page, length, out)
        puzzles_cube_metric_name(value, page, length, out)
        puzzles_cube_method_name(value, page, length, out)
        puzzles_reverse_strategy_name(value, page, length, out)
        puzzles_bridgit_side_name(value, page, length, out)
        puzzles_bridgit_player_name(value, page, length, out)
    }
    puzzles::reverse::game {
        puzzles_reverse_game_new(handle, made)
        puzzles_reverse_game_deal(value, changed, made)
        puzzles_reverse_game_flip(changed, value)
        puzzles_reverse_game_undo(changed, out)
        puzzles_reverse_game_redo(changed, out)
        puzzles_reverse_game_start(handle, made)
        puzzles_reverse_game_stack(handle, made)
        puzzles_reverse_game_played(handle, room, length, out)
        puzzles_reverse_game_undone(handle, room, length, out)
        puzzles_reverse_game_move_count(handle, out)
        puzzles_reverse_game_is_won(handle, out)
        puzzles_reverse_game_hint(handle, out)
        puzzles_reverse_game_hint_reason(handle, page, length, out)
    }
    puzzles::reverse::solve {
        puzzles_reverse_options_new(made)
        puzzles_reverse_options_set_strategy(changed, value)
        puzzles_reverse_solve(handle, handle, limit, made)
        puzzles_reverse_solution_flips(handle, room, length, out)
        puzzles_reverse_solution_length(handle, out)
        puzzles_reverse_solution_lower_bound(handle, out)
        puzzles_reverse_solution_is_optimal(handle, out)
        puzzles_reverse_solution_nodes(handle, out)
        puzzles_reverse_solution_reason(handle, value, page, length, out)
        puzzles_reverse_solution_to_string(handle, page, length, out)
    }
    puzzles::reverse::stack {
        puzzles_reverse_stack_parse(text, made)
        puzzles_reverse_stack_from_numbers(array, length, made)
        puzzles_reverse_stack_sorted(value, made)
        puzzles_reverse_stack_random(value, changed, made)
        puzzles_reverse_stack_clone(handle, made)
        puzzles_reverse_stack_inverse(handle, made)
        puzzles_reverse_stack_next(changed, out)
        puzzles_reverse_stack_flip(changed, value)
        puzzles_reverse_stack_apply(changed, array, length)
        puzzles_reverse_stack_numbers(handle, room, length, out)
        puzzles_reverse_stack_size(handle, out)
        puzzles_reverse_stack_is_sorted(handle, out)
        puzzles_reverse_stack_gaps(handle, out)
        puzzles_reverse_stack_lower_bound(handle, out)
        puzzles_reverse_stack_hint(handle, out)
        puzzles_reverse_stack_hint_reason(handle, page, length, out)
        puzzles_reverse_stack_to_string(handle, page, length, out)
    }
    puzzles::rng {
        puzzles_rng_from_seed(value, made)
    }
    puzzles::save {
        puzzles_save_from_cube(handle, made)
        puzzles_save_from_cube_entry(text, made)
        puzzles_save_from_reverse(handle, made)
        puzzles_save_from_bridgit(handle, made)
        puzzles_save_from_bridgit_against(handle, value, value, made)
        puzzles_save_parse(text, made)
        puzzles_save_to_string(handle, page, length, out)
        puzzles_save_kind(handle, page, length, out)
        puzzles_save_to_cube(handle, made)
        puzzles_save_to_cube_entry(handle, page, length, out)
        puzzles_save_to_reverse(handle, made)
        puzzles_save_to_bridgit(handle, made)
        puzzles_save_opponent(handle, out, out)
    }
};

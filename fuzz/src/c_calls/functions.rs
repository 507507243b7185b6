//! The functions to call, each with the methods of `Caller` that generate its arguments.
//!
//! Left out are those that take a callback, touch files, make tables or search without a limit.

use super::caller::Call;

macro_rules! functions {
    ($($module:path { $($function:ident($($argument:ident),*))* })*) => {
        &[$($(|caller| {
            use $module as module;
            // SAFETY: each method gives an argument that keeps the contract until `finish_call`.
            let status = unsafe { module::$function($(caller.$argument()),*) };
            caller.finish_call(status);
        },)*)*]
    };
}

pub const ALL: &[Call] = functions! {
    puzzles::bridgit::analysis {
        puzzles_bridgit_game_forced_winner(handle, out)
        puzzles_bridgit_game_winning_moves(handle, array_buffer, length, out)
        puzzles_bridgit_game_best_move(handle, out)
        puzzles_bridgit_game_review(handle, search_control, array_buffer, length, out)
        puzzles_bridgit_player_choose(value, handle, handle_mut, out)
    }
    puzzles::bridgit::board {
        puzzles_bridgit_game_board(handle, text_buffer, length, out)
        puzzles_bridgit_game_size(handle, out)
        puzzles_bridgit_game_to_move(handle, out)
        puzzles_bridgit_game_owner(handle, value, out)
        puzzles_bridgit_game_cells_of(handle, value, array_buffer, length, out)
        puzzles_bridgit_game_legal_moves(handle, array_buffer, length, out)
        puzzles_bridgit_game_winner(handle, out)
        puzzles_bridgit_game_is_finished(handle, out)
        puzzles_bridgit_game_bridge(handle, array_buffer, length, out)
        puzzles_bridgit_game_draw(handle, value, text_buffer, length, out)
        puzzles_bridgit_game_svg(handle, value, text_buffer, length, out)
    }
    puzzles::bridgit::game {
        puzzles_bridgit_game_new(value, value, new_handle)
        puzzles_bridgit_game_from_moves(value, value, array, length, new_handle)
        puzzles_bridgit_game_from_text(value, value, text, new_handle)
        puzzles_bridgit_game_from_cells(value, array, length, array, length, value, new_handle)
        puzzles_bridgit_game_from_board(text, new_handle)
        puzzles_bridgit_game_clone(handle, new_handle)
        puzzles_bridgit_game_play(handle_mut, value)
        puzzles_bridgit_game_undo(handle_mut, out)
        puzzles_bridgit_game_redo(handle_mut, out)
        puzzles_bridgit_game_played(handle, array_buffer, length, out)
        puzzles_bridgit_game_undone(handle, array_buffer, length, out)
        puzzles_bridgit_game_start(handle, text_buffer, length, out)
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
        puzzles_bridgit_game_proof(handle, new_handle)
        puzzles_bridgit_proof_new(value, value, array, length, array, length, new_handle)
        puzzles_bridgit_proof_winner(handle, out)
        puzzles_bridgit_proof_first_move(handle, out)
        puzzles_bridgit_proof_tree(handle, value, array_buffer, length, out)
        puzzles_bridgit_proof_check(handle, handle)
    }
    puzzles::control {
        puzzles_control_new(new_handle)
        puzzles_control_set_time(handle_mut, value)
        puzzles_control_set_nodes(handle_mut, value)
        puzzles_control_set_threads(handle_mut, value)
        puzzles_control_stop(handle)
        puzzles_control_resume(handle)
        puzzles_control_is_stopped(handle, out)
    }
    puzzles::cube::cache {
        puzzles_cube_table_all(text_buffer, length, out)
        puzzles_cube_table_bytes(text, out)
    }
    puzzles::cube::drawing {
        puzzles_cube_drawing_new(text, new_handle)
        puzzles_cube_drawing_set_scheme(handle_mut, text)
        puzzles_cube_drawing_set_marked(handle_mut, value)
        puzzles_cube_drawing_to_string(handle, text_buffer, length, out)
        puzzles_cube_drawing_ansi(handle, text_buffer, length, out)
        puzzles_cube_drawing_svg(handle, value, text_buffer, length, out)
    }
    puzzles::cube::game {
        puzzles_cube_game_new(handle, text, new_handle)
        puzzles_cube_game_from_stickers(text, new_handle)
        puzzles_cube_game_turn(handle_mut, value)
        puzzles_cube_game_undo(handle_mut, out)
        puzzles_cube_game_redo(handle_mut, out)
        puzzles_cube_game_start(handle, new_handle)
        puzzles_cube_game_cube(handle, new_handle)
        puzzles_cube_game_scheme(handle, text_buffer, length, out)
        puzzles_cube_game_stickers(handle, text_buffer, length, out)
        puzzles_cube_game_is_solved(handle, out)
        puzzles_cube_game_played(handle, array_buffer, length, out)
        puzzles_cube_game_undone(handle, array_buffer, length, out)
    }
    puzzles::cube::moves {
        puzzles_cube_moves_parse(text, text_buffer, length, out)
        puzzles_cube_moves_from_turns(array, length, text_buffer, length, out)
        puzzles_cube_moves_inverse(text, text_buffer, length, out)
        puzzles_cube_moves_mirror(text, value, text_buffer, length, out)
        puzzles_cube_moves_simplify(text, text_buffer, length, out)
        puzzles_cube_moves_length(text, value, out)
        puzzles_cube_moves_turns(text, array_buffer, length, out)
        puzzles_cube_moves_grip(text, out, out)
    }
    puzzles::cube::options {
        puzzles_cube_options_new(new_handle)
        puzzles_cube_options_set_max_length(handle_mut, value)
        puzzles_cube_options_set_count(handle_mut, value)
        puzzles_cube_options_set_to(handle_mut, handle)
        puzzles_cube_options_set_without(handle_mut, value)
        puzzles_cube_options_set_method(handle_mut, value)
        puzzles_cube_options_tables(handle, text_buffer, length, out)
    }
    puzzles::cube::repairs {
        puzzles_cube_stickers_checked(text, text_buffer, length, out)
        puzzles_cube_stickers_key(text, text_buffer, length, out)
        puzzles_cube_stickers_repairs(text, new_handles, length, out)
        puzzles_cube_repair_kind(handle, text_buffer, length, out)
        puzzles_cube_repair_changed(handle, out)
        puzzles_cube_repair_stickers(handle, text_buffer, length, out)
        puzzles_cube_repair_to_string(handle, text_buffer, length, out)
    }
    puzzles::cube::scrambles {
        puzzles_cube_scrambler_new(new_handle)
        puzzles_cube_scrambler_set_size(handle_mut, value)
        puzzles_cube_scrambler_set_seed(handle_mut, value)
        puzzles_cube_scrambler_set_fmc(handle_mut, value)
        puzzles_cube_scrambler_set_pieces(handle_mut, text)
        puzzles_cube_scrambler_scramble(handle, new_handle)
        puzzles_cube_scramble_cube(handle, new_handle)
        puzzles_cube_scramble_turns(handle, array_buffer, length, out)
        puzzles_cube_scramble_to_string(handle, text_buffer, length, out)
    }
    puzzles::cube::sol {
        puzzles_cube_instructions_new(value, array, length, new_handle)
        puzzles_cube_solution_instructions(handle, new_handle)
        puzzles_cube_instructions_set_scheme(handle_mut, text)
        puzzles_cube_instructions_to_string(handle, text_buffer, length, out)
        puzzles_cube_sol_describe(value, text_buffer, length, out)
        puzzles_cube_sol_read(text, array_buffer, length, out)
    }
    puzzles::cube::solution {
        puzzles_cube_solution_to_string(handle, text_buffer, length, out)
        puzzles_cube_solution_turns(handle, array_buffer, length, out)
        puzzles_cube_solution_length(handle, out)
        puzzles_cube_solution_lower_bound(handle, out)
        puzzles_cube_solution_is_optimal(handle, out)
        puzzles_cube_solution_was_cut_short(handle, out)
        puzzles_cube_solution_stage_count(handle, out)
        puzzles_cube_solution_stage_name(handle, value, text_buffer, length, out)
        puzzles_cube_solution_stage_purpose(handle, value, text_buffer, length, out)
        puzzles_cube_solution_stage_moves(handle, value, text_buffer, length, out)
        puzzles_cube_solution_step_count(handle, value, out)
        puzzles_cube_solution_step_purpose(handle, value, value, text_buffer, length, out)
        puzzles_cube_solution_step_moves(handle, value, value, text_buffer, length, out)
    }
    puzzles::cube::solver {
        puzzles_cube_solver_solve(shared_solver, handle, handle, search_control, new_handle)
        puzzles_cube_solver_solutions(
            shared_solver, handle, handle, search_control, new_handles, length, out
        )
        puzzles_cube_solver_check(shared_solver, value, handle)
    }
    puzzles::cube::state {
        puzzles_cube_new(value, new_handle)
        puzzles_cube_from_stickers(text, new_handle)
        puzzles_cube_from_moves(value, text, new_handle)
        puzzles_cube_from_pieces(pointer, new_handle)
        puzzles_cube_from_array(array, length, new_handle)
        puzzles_cube_random(value, handle_mut, new_handle)
        puzzles_cube_clone(handle, new_handle)
        puzzles_cube_apply_text(handle_mut, text)
        puzzles_cube_apply_turns(handle_mut, array, length)
        puzzles_cube_then(handle, handle, new_handle)
        puzzles_cube_inverse(handle, new_handle)
        puzzles_cube_regrip(handle_mut, value, value)
        puzzles_cube_order(handle, out)
        puzzles_cube_get_size(handle, out)
        puzzles_cube_is_solved(handle, out)
        puzzles_cube_equals(handle, handle, out)
        puzzles_cube_stickers(handle, text_buffer, length, out)
        puzzles_cube_to_array(handle, array_buffer, length, out)
        puzzles_cube_to_pieces(handle, out)
        puzzles_cube_goal_is_met(text, handle, out)
    }
    puzzles::portable::calls {
        puzzles_cube_check(text, out)
        puzzles_cube_apply(text, text, text_buffer, length, out)
    }
    puzzles::reverse::compare {
        puzzles_reverse_compare(handle, search_control, new_handles, length, out)
    }
    puzzles::names {
        puzzles_cube_face_name(value, text_buffer, length, out)
        puzzles_cube_metric_name(value, text_buffer, length, out)
        puzzles_cube_method_name(value, text_buffer, length, out)
        puzzles_reverse_strategy_name(value, text_buffer, length, out)
        puzzles_bridgit_side_name(value, text_buffer, length, out)
        puzzles_bridgit_player_name(value, text_buffer, length, out)
    }
    puzzles::reverse::game {
        puzzles_reverse_game_new(handle, new_handle)
        puzzles_reverse_game_deal(value, handle_mut, new_handle)
        puzzles_reverse_game_flip(handle_mut, value)
        puzzles_reverse_game_undo(handle_mut, out)
        puzzles_reverse_game_redo(handle_mut, out)
        puzzles_reverse_game_start(handle, new_handle)
        puzzles_reverse_game_stack(handle, new_handle)
        puzzles_reverse_game_played(handle, array_buffer, length, out)
        puzzles_reverse_game_undone(handle, array_buffer, length, out)
        puzzles_reverse_game_move_count(handle, out)
        puzzles_reverse_game_is_won(handle, out)
        puzzles_reverse_game_hint(handle, out)
        puzzles_reverse_game_hint_reason(handle, text_buffer, length, out)
    }
    puzzles::reverse::solve {
        puzzles_reverse_options_new(new_handle)
        puzzles_reverse_options_set_strategy(handle_mut, value)
        puzzles_reverse_solve(handle, handle, search_control, new_handle)
        puzzles_reverse_solution_flips(handle, array_buffer, length, out)
        puzzles_reverse_solution_length(handle, out)
        puzzles_reverse_solution_lower_bound(handle, out)
        puzzles_reverse_solution_is_optimal(handle, out)
        puzzles_reverse_solution_nodes(handle, out)
        puzzles_reverse_solution_reason(handle, value, text_buffer, length, out)
        puzzles_reverse_solution_to_string(handle, text_buffer, length, out)
    }
    puzzles::reverse::stack {
        puzzles_reverse_stack_parse(text, new_handle)
        puzzles_reverse_stack_from_numbers(array, length, new_handle)
        puzzles_reverse_stack_sorted(value, new_handle)
        puzzles_reverse_stack_random(value, handle_mut, new_handle)
        puzzles_reverse_stack_clone(handle, new_handle)
        puzzles_reverse_stack_inverse(handle, new_handle)
        puzzles_reverse_stack_next(handle_mut, out)
        puzzles_reverse_stack_flip(handle_mut, value)
        puzzles_reverse_stack_apply(handle_mut, array, length)
        puzzles_reverse_stack_numbers(handle, array_buffer, length, out)
        puzzles_reverse_stack_size(handle, out)
        puzzles_reverse_stack_is_sorted(handle, out)
        puzzles_reverse_stack_gaps(handle, out)
        puzzles_reverse_stack_lower_bound(handle, out)
        puzzles_reverse_stack_hint(handle, out)
        puzzles_reverse_stack_hint_reason(handle, text_buffer, length, out)
        puzzles_reverse_stack_to_string(handle, text_buffer, length, out)
    }
    puzzles::rng {
        puzzles_rng_from_seed(value, new_handle)
    }
    puzzles::save {
        puzzles_save_from_cube(handle, new_handle)
        puzzles_save_from_cube_entry(text, new_handle)
        puzzles_save_from_reverse(handle, new_handle)
        puzzles_save_from_bridgit(handle, new_handle)
        puzzles_save_from_bridgit_against(handle, value, value, new_handle)
        puzzles_save_parse(text, new_handle)
        puzzles_save_to_string(handle, text_buffer, length, out)
        puzzles_save_kind(handle, text_buffer, length, out)
        puzzles_save_to_cube(handle, new_handle)
        puzzles_save_to_cube_entry(handle, text_buffer, length, out)
        puzzles_save_to_reverse(handle, new_handle)
        puzzles_save_to_bridgit(handle, new_handle)
        puzzles_save_opponent(handle, out, out)
    }
};

/// These follow all other calls. A seed names a call by its index, so add any new one at the end.
pub const LAST: &[Call] = functions! {
    puzzles::cube::solution {
        puzzles_cube_solution_to_json(handle, text_buffer, length, out)
    }
    puzzles::reverse::solve {
        puzzles_reverse_solve_burnt(text, handle, search_control, new_handle)
    }
    puzzles::twisty {
        puzzles_twisty_parse(text, new_handle)
        puzzles_twisty_apply(handle, text, text, new_handle)
    }
    puzzles::text {
        puzzles_text_to_string(handle, text_buffer, length, out)
    }
    puzzles::portable::scan {
        puzzles_cube_scan(colours, length, text, out)
        puzzles_cube_scan_likelihoods(likelihoods, length, text, out)
        puzzles_cube_find_layout(colours, length, scan_count, text, out, text_buffer, length, out)
    }
    puzzles::cube::input {
        puzzles_cube_input_parse(text, value, text, new_handle)
    }
    puzzles::cube::lesson {
        puzzles_cube_lesson_new(handle, handle, new_handle)
        puzzles_cube_lesson_play(handle_mut, text, out)
        puzzles_cube_lesson_undo(handle_mut, out)
        puzzles_cube_lesson_redo(handle_mut, out)
        puzzles_cube_lesson_hint(handle_mut, new_handle)
        puzzles_cube_lesson_to_json(handle, text_buffer, length, out)
        puzzles_cube_feedback_message(value, text_buffer, length, out)
    }
};

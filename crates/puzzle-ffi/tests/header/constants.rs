//! The header's macros, with the values that the engines have.

use puzzle_core::cube::{self, Cube, Size};
use puzzle_core::{Threads, bridgit, reverse, twisty};

/// A search holds at most 80 turns, and each takes at most three bytes with its separator.
const SOLUTION_CAPACITY: usize = 256;

pub fn defines() -> String {
    let version = format!("{:?}", env!("CARGO_PKG_VERSION"));
    let solved = format!("\"{}\"", Cube::SOLVED);
    let no_colour = format!("{:#X}u", puzzle_ffi_base::scan::NO_COLOUR);
    let defines: &[(&str, &dyn ToString, &str)] = &[
        ("VERSION", &version, "The version of this header."),
        ("VERSION_MAJOR", &env!("CARGO_PKG_VERSION_MAJOR"), "Its first number."),
        ("VERSION_MINOR", &env!("CARGO_PKG_VERSION_MINOR"), "Its second number."),
        ("VERSION_PATCH", &env!("CARGO_PKG_VERSION_PATCH"), "Its third number."),
        ("MAX_THREADS", &Threads::MAX, "The most threads that can be asked for."),
        ("CUBE_SOLVED", &solved, "The stickers of the solved 3x3x3."),
        ("CUBE_STICKERS_CAPACITY", &(Size::Three.stickers() + 1), "Room for stickers as letters."),
        (
            "CUBE_SOLUTION_CAPACITY",
            &SOLUTION_CAPACITY,
            "Room for the moves of `puzzles_cube_solve`.",
        ),
        (
            "CUBE_PLAN_WORK(states, actions, turns)",
            &"(4 * (actions) + 24 * (states) * (17 + (turns)))",
            "Enough `work` for `puzzles_cube_plan`, if no action turns faces of two axes.",
        ),
        ("CUBE_LAYOUT_CAPACITY", &"U0m,R0m,F0m,D0m,L0m,B0m\0".len(), "Room for a camera's layout."),
        ("CUBE_NO_COLOUR", &no_colour, "In place of a colour that was not seen."),
        ("CUBE_MAX_NESTING", &cube::MAX_NESTING, "The deepest that brackets may nest."),
        ("CUBE_MAX_MOVES", &cube::MAX_MOVES, "The most moves that a text may come to."),
        ("CUBE_MAX_COUNT", &cube::goals::MAX_COUNT, "The most solutions of one search."),
        (
            "CUBE_MAX_UNKNOWNS_TO_REPAIR",
            &cube::MAX_UNKNOWNS_TO_REPAIR,
            "With more, no repair is sought.",
        ),
        (
            "REVERSE_DEFAULT_SIZE",
            &reverse::DEFAULT_SIZE,
            "The numbers that the classic game deals.",
        ),
        ("REVERSE_MAX_SIZE", &reverse::MAX_SIZE, "The most numbers in a stack."),
        (
            "REVERSE_MAX_COMPARE_SIZE",
            &reverse::MAX_COMPARE_SIZE,
            "The most for comparing all stacks.",
        ),
        ("BRIDGIT_DEFAULT_SIZE", &bridgit::Size::default(), "The size of the classic board."),
        ("BRIDGIT_MIN_SIZE", &bridgit::Size::MIN, "The smallest size of a board."),
        ("BRIDGIT_MAX_SIZE", &bridgit::Size::MAX, "The largest size of a board."),
        ("TWISTY_MAX_COUNT", &twisty::MAX_COUNT, "The most solutions of one search."),
        (
            "TWISTY_MAX_DEFINITION_BYTES",
            &twisty::MAX_DEFINITION_BYTES,
            "The most bytes in a definition or a state.",
        ),
    ];
    let define = |(name, value, meaning): &(&str, &dyn ToString, &str)| {
        format!("\n/** {meaning} */\n#define PUZZLES_{name} {}", value.to_string())
    };
    defines.iter().map(define).collect()
}

//! Saving and loading `.SOL` files.
#![cfg(all(feature = "std", feature = "cube"))]

use std::fs;

use puzzle_core::Diagnostic;
use puzzle_core::cube::Turn;
use puzzle_core::cube::sol::{self, Instructions};
use puzzle_core::files::IfExists;

#[test]
fn a_saved_solution_loads_by_either_name_and_is_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let name = folder.path().join("monday");
    let saved = sol::save(&name, &Instructions::new(Turn::ALL), IfExists::Refuse).unwrap();
    assert_eq!(saved, folder.path().join("monday.SOL"));
    let again = sol::save(&name, &Instructions::new([]), IfExists::Refuse);
    assert_eq!(again.unwrap_err().kind(), "file_exists");
    assert_eq!(sol::load(&name).unwrap(), Turn::ALL);
    assert_eq!(sol::load(&saved).unwrap(), Turn::ALL);
}

#[test]
fn an_error_names_the_file_and_the_line() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("notes");
    assert_eq!(sol::load(&path).unwrap_err().kind(), "io");
    fs::write(&path, "Turn top face half\nTurn it over\n").unwrap();
    assert!(sol::load(&path).unwrap_err().to_string().contains("notes: line 2:"));
}

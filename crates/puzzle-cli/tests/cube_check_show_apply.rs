//! `puzzles cube check`, `show` and `apply`, run as a user runs them.

use std::fs;

use assert_cmd::Command;
use serde_json::{Value, json};

const SOLVED: &str = "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";
const MISREAD: &str = "gwwwwwwww rrrrrrrrr ggggggggg yyyyyyyyy ooooooooo bbbbbbbbb";

struct Run {
    status: i32,
    stdout: String,
    stderr: String,
}

fn cube_with_input(arguments: &[&str], input: &str) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_puzzles"));
    let output = command.arg("cube").args(arguments).write_stdin(input).output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|all| String::from_utf8(all).unwrap());
    Run { status: output.status.code().unwrap(), stdout, stderr }
}

fn cube(arguments: &[&str]) -> Run {
    cube_with_input(arguments, "")
}

fn json_of(arguments: &[&str]) -> Value {
    serde_json::from_str(&cube(&[arguments, &["--json"]].concat()).stdout).unwrap()
}

#[test]
fn every_listed_input_has_its_meaning() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../data/cube-inputs.tsv");
    let table = fs::read_to_string(path).unwrap();
    let rows: Vec<Vec<&str>> = table.lines().map(|row| row.split('\t').collect()).collect();
    let inputs: Vec<&str> = rows.iter().map(|row| row[0]).collect();
    let run = cube_with_input(&["check", "--file", "-", "--json"], &inputs.join("\n"));
    assert_eq!((run.status, run.stdout.lines().count()), (1, rows.len()));
    let mut kinds = Vec::new();
    for (row, line) in rows.iter().zip(run.stdout.lines()) {
        let answer: Value = serde_json::from_str(line).unwrap();
        assert_eq!(answer["stickers"].as_str().unwrap_or("error"), row[1], "{}", row[3]);
        kinds.extend(answer["error"]["kind"].as_str().map(str::to_owned));
    }
    let expected = "stray_count impossible_piece impossible_piece twisted_corner flipped_edge \
        swapped_pieces wrong_length";
    assert_eq!(kinds.join(" "), expected);
}

#[test]
fn a_sticker_error_comes_with_a_marked_net_and_repairs() {
    let run = cube(&["check", MISREAD]);
    assert_eq!((run.status, run.stdout.as_str()), (1, ""));
    for part in ["too many are 'g'", "|[g] w  w |", "'w' top", "read top sticker 1 as 'w', not 'g'"]
    {
        assert!(run.stderr.contains(part), "{}", run.stderr);
    }
    let error = &json_of(&["check", MISREAD])["error"];
    assert_eq!((&error["kind"], &error["marked"]), (&json!("wrong_count"), &json!([0])));
    assert_eq!(error["repairs"][0]["stickers"], MISREAD.replacen('g', "w", 1).replace(' ', ""));
}

#[test]
fn filled_in_stickers_are_reported() {
    let run = cube(&["check", &SOLVED.replacen('R', "?", 2)]);
    assert_eq!((run.status, run.stdout.as_str()), (0, "ok: this 3x3x3 is solved\n"));
    assert!(run.stderr.contains(SOLVED));
}

#[test]
fn the_size_and_the_form_are_guessed_unless_given() {
    let small = "UUUURRRRFFFFDDDDLLLLBBBB";
    let kind = |arguments: &[&str]| json_of(arguments)["error"]["kind"].clone();
    assert_eq!(json_of(&["check", small])["size"], 2);
    assert_eq!(json_of(&["check", "--scramble", small])["size"], 3);
    assert_eq!(json_of(&["check", "--size", "2", "R L'"])["solved"], true);
    assert_eq!(json_of(&["check", "--scramble", SOLVED])["solved"], false);
    assert_eq!(kind(&["check", "--size", "3", small]), "wrong_length");
    assert_eq!(kind(&["check", "--size", "2", SOLVED]), "wrong_length");
    assert_eq!(kind(&["check", &format!("{SOLVED}B")]), "wrong_length");
    assert_eq!(kind(&["check", "--stickers", "R U"]), "wrong_length");
    assert_eq!(kind(&["check", " "]), "empty_input");
    assert_eq!(cube(&["check", "--size", "4", "R"]).status, 2);
}

#[test]
fn applying_in_two_pieces_equals_applying_whole() {
    for (size, first, second) in [("3", "r U M'", "x F"), ("2", "L y D", "B2 x F")] {
        let halfway = cube(&["apply", "--size", size, first]).stdout;
        let whole = cube(&["apply", "--size", size, first, second]);
        assert_eq!(whole.status, 0);
        assert_eq!(cube(&["apply", second, "--on", halfway.trim()]).stdout, whole.stdout);
    }
}

#[test]
fn a_bad_line_does_not_stop_the_rest() {
    let run = cube_with_input(&["apply", "--on", "R", "--file", "-"], "R Q\nR'\n");
    assert_eq!(run.stdout, format!("error: line 1: 'Q' at character 3 is not a move\n{SOLVED}\n"));
    assert!(run.stderr.ends_with("  R Q\n    ^\n"), "{}", run.stderr);
    assert!(cube(&["apply", "R", "--on", MISREAD]).stderr.starts_with("error: in --on: "));
}

#[test]
fn show_draws_a_net_in_the_colours_as_held() {
    let run = cube(&["show", "y", "--scheme", "white-green"]);
    assert!(run.stdout.contains("| G  G  G | R  R  R | B  B  B | O  O  O |"), "{}", run.stdout);
    assert!(!run.stdout.contains('\u{1b}'));
    assert!(cube(&["show", "--help"]).stdout.contains("so that the front face is above it"));
}

#[test]
fn show_replaces_an_svg_but_no_other_file() {
    let folder = tempfile::tempdir().unwrap();
    let [picture, notes] = ["cube.svg", "cubes.txt"].map(|name| folder.path().join(name));
    for path in [&picture, &notes] {
        fs::write(path, "R U").unwrap();
    }
    let draw = |path: &str| cube(&["show", "R", "--view", "corners", "--svg", path]);
    assert_eq!([&picture, &notes].map(|path| draw(path.to_str().unwrap()).status), [0, 1]);
    assert_eq!(fs::read_to_string(picture).unwrap(), draw("-").stdout);
    assert_eq!(fs::read_to_string(notes).unwrap(), "R U");
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let stickers = SOLVED.replace('U', "\u{1b}").replacen('R', "\u{7}", 1);
    for command in ["check", "show"] {
        let run = cube(&[command, &stickers]);
        assert_eq!(run.status, 1);
        assert!(!(run.stdout + &run.stderr).contains(['\u{1b}', '\u{7}']));
    }
}

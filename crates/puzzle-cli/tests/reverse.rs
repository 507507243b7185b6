//! `puzzles reverse`, as a user runs it.

use assert_cmd::Command;
use serde_json::{Value, json};

/// The exit status, standard output and standard error.
fn run(arguments: &[&str], input: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_puzzles"));
    let output = command.arg("reverse").args(arguments).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn object(arguments: &[&str]) -> Value {
    serde_json::from_str(&run(&[arguments, &["--json"]].concat(), "").1).unwrap()
}

#[test]
fn a_stack_can_be_one_argument_or_many() {
    let expected =
        json!({"line": 1, "flips": [4, 5], "length": 2, "optimal": true, "lower_bound": 2});
    let stacks: [&[&str]; 4] = [
        &["234516789"],
        &["2", "3", "4", "5", "1"],
        &["-4,-3,0,8,-9"],
        &["-4", "-3", "0", "8", "-9"],
    ];
    for stack in stacks {
        assert_eq!(object(&[&["solve"], stack].concat()), expected);
    }
    assert_eq!(run(&["solve", "[2, 3, 4, 5, 1]"], ""), (0, "4 5\n".into(), String::new()));
}

#[test]
fn a_bad_line_takes_its_place_among_the_answers() {
    let (status, answers, notes) = run(&["solve", "--file", "-"], "2 1\n3 3\n1 2\n321\n");
    assert_eq!(status, 1);
    assert_eq!(answers, "2\nerror: line 2: 3 is repeated, at places 1 and 2\n\n3\n");
    assert!(notes.contains("line 3: already sorted"));
    assert_eq!(object(&["solve", "1 x"])["error"]["kind"], "bad_number");
}

#[test]
fn an_unfinished_proof_is_still_an_answer() {
    let pairs = (0..40).map(|place| (place ^ 1).to_string()).collect::<Vec<_>>().join(" ");
    let arguments = ["solve", &pairs, "--strategy", "optimal", "--time", "10ms"];
    let (status, _, note) = run(&arguments, "");
    assert!(status == 0 && note.contains("not proved optimal"));
    let answer = object(&arguments);
    assert_eq!(answer["optimal"], false);
    assert!(answer["lower_bound"].as_u64() < answer["length"].as_u64());
}

#[test]
fn the_heuristic_explains_each_flip() {
    let (_, text, _) = run(&["solve", "23451", "--strategy", "heuristic", "--explain"], "");
    assert_eq!(
        text,
        "   2 3 4 5 1\n4: 5 4 3 2 1  put 2 next to 1\n5: 1 2 3 4 5  put 5 in its place\n"
    );
    let answer = object(&["solve", "21", "--strategy", "heuristic"]);
    assert_eq!(answer["reasons"], json!(["put 2 in its place"]));
}

#[test]
fn strategies_are_compared_on_one_stack_or_on_all() {
    let one = object(&["compare", "2413"]);
    assert_eq!(one["strategies"]["algorithmic"]["flips"], json!([2, 4, 3, 2]));
    assert_eq!(one["lower_bound"], 4);
    let all = object(&["compare", "--size", "4"]);
    assert_eq!(all["strategies"]["optimal"]["histogram"], json!([1, 3, 6, 11, 3]));
    assert!(run(&["compare", "--size", "4"], "").1.contains("11 ████████"));
}

#[test]
fn wrong_usage_is_status_2() {
    let cases: [&[&str]; 6] = [
        &["solve"],
        &["solve", "--bogus"],
        &["solve", "21", "--strategy", "best"],
        &["compare"],
        &["compare", "--size", "99"],
        &["compare", "21", "--size", "3"],
    ];
    for arguments in cases {
        assert_eq!(run(arguments, "").0, 2, "{arguments:?}");
    }
}

#[test]
fn a_signed_stack_is_burnt_only_with_the_flag() {
    assert_eq!(run(&["solve", "--burnt", "-2 1 3"], ""), (0, "2 1\n".into(), String::new()));
    let (status, flips, warning) = run(&["solve", "-2 1 3"], "");
    assert!(status == 0 && flips == "\n" && warning.contains("--burnt"));
    assert!(!run(&["solve", "-20 10 5"], "").2.contains("--burnt"));
}

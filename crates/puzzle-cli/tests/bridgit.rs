//! `puzzles bridgit analyze`, run as a user would.

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use serde_json::{Value, json};

fn analyze(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_puzzles"));
    command.args(["bridgit", "analyze"]).args(arguments.split_whitespace());
    command
}

fn objects(run: &Assert) -> Vec<Value> {
    let text = std::str::from_utf8(&run.get_output().stdout).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn no_moves_is_the_empty_board() {
    let answer = &objects(&analyze("--json").assert().success())[0];
    assert_eq!(answer["winning_moves"], (1..=41).collect::<Value>());
    let verdict = "across to move wins; best move: 1; winning moves: 1 2 3 4 5\n";
    analyze("--size 2 --first across").assert().success().stdout(verdict);
}

#[test]
fn a_finished_game_has_a_bridge_and_a_review() {
    let expected = json!({
        "line": 1, "to_move": null, "winner": "across", "winning_moves": [], "best_move": null,
        "finished": true, "bridge": [4, 5], "position": "size=2 down=1,2 across=4,5 to_move=down",
        "review": [{ "number": 3, "side": "down", "cell": 2, "winning_move": 5 }],
    });
    assert_eq!(
        objects(&analyze("--size 2 1 4 2 5 --review --json").assert().success()),
        [expected]
    );
}

#[test]
fn a_position_has_its_own_size_and_turn() {
    let run = analyze("size=2 down=1 across=- to_move=across --proof --json").assert().success();
    let answer = &objects(&run)[0];
    assert_eq!((&answer["to_move"], &answer["winner"]), (&json!("across"), &json!("down")));
    assert_eq!(answer["proof"]["trees"].as_array().unwrap().len(), 2);
}

#[test]
fn a_file_is_answered_in_order_past_its_bad_lines() {
    let lines = "1 4\r\n\r\n1 1\r\n6\r\nx\r\n1 2 4 5\r\n-";
    let run = analyze("--size 2 --file - --json --threads 2").write_stdin(lines).assert().code(1);
    let summary =
        |answer: &Value| json!([answer["line"], answer["error"]["kind"], answer["best_move"]]);
    let expected = json!([
        [1, null, 5],
        [3, "cell_taken", null],
        [4, "off_board", null],
        [5, "bad_syntax", null],
        [6, "game_over", null],
        [7, null, 1],
    ]);
    assert_eq!(objects(&run).iter().map(summary).collect::<Value>(), expected);
}

#[test]
fn a_bad_move_is_underlined() {
    let message = "error: move 3: cell 13 is already taken by across\n  1 13 13\n       ^^\n";
    analyze("1 13 13").assert().code(1).stdout("").stderr(message);
}

#[test]
fn wrong_usage_exits_with_2() {
    for arguments in
        ["--size 1", "--size 1000000000", "--first up", "1 --file -", "--file - --svg a"]
    {
        analyze(arguments).assert().code(2).stdout("");
    }
}

#[test]
fn writes_a_picture_or_says_why_not() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.svg");
    analyze("1 13 --svg").arg(&path).assert().success();
    assert!(std::fs::read_to_string(path).unwrap().starts_with("<svg "));
    let run = analyze("--json --svg").arg(folder.path().join("no/board.svg")).assert().code(1);
    assert_eq!(objects(&run)[0]["error"]["kind"], "io");
}

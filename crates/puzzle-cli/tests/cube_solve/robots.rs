//! `cube solve --robot`, `cube plan` and `cube robot`.

use serde_json::json;

use crate::support::{RANDOM_CUBE, Workdir, solves};

#[test]
fn a_plan_is_its_actions_one_a_line() {
    let run = Workdir::new().run("cube solve --robot flipper", &["F D'"]);
    assert_eq!(run.stdout, "turn right\nflip\nturn left\n");
    assert!(run.stderr.contains("3 actions, 2.8 s"));
}

#[test]
fn a_printed_robot_can_be_edited_and_used() {
    let folder = Workdir::new();
    let file = folder.run("cube robot holder", &[]).stdout.replace("1.1}", "7}");
    std::fs::write(folder.path("mine.json"), file).unwrap();
    let run = folder.run("cube solve --robot mine.json --nodes 1000 --json", &[RANDOM_CUBE]);
    let answer = &run.objects()[0];
    let actions = answer["actions"].as_array().unwrap();
    assert!(actions.contains(&json!({"name": "flip", "moves": "x'", "seconds": 7})));
    let moves: Vec<_> = actions.iter().map(|action| action["moves"].as_str().unwrap()).collect();
    assert_eq!(answer["solution"], moves.join(" "));
    assert!(solves(RANDOM_CUBE, &moves.join(" ")));
    assert!(solves(RANDOM_CUBE, answer["turns"].as_str().unwrap()));
}

#[test]
fn given_moves_are_planned_one_line_each() {
    let folder = Workdir::new();
    std::fs::write(folder.path("moves.txt"), "R L'\nF2 R\nU\n").unwrap();
    let run = folder.run("cube plan --robot five-motors --file moves.txt", &[]);
    assert!(run.stdout.starts_with("R L'\nF2\tR\n"));
    assert!(
        run.stderr.contains("cannot make these moves in this order: it can turn only R F D L B")
    );
    assert_eq!(run.status, Some(1));
}

#[test]
fn a_mistyped_state_gets_a_warning() {
    let folder = Workdir::new();
    let file = folder.run("cube robot flipper --json", &[]).stdout;
    for (field, warning) in [("to", "no action follows"), ("from", "no actions lead to")] {
        let [good, bad] = ["ready", "redy"].map(|state| format!(r#""{field}":"{state}""#));
        std::fs::write(folder.path("typo.json"), file.replacen(&good, &bad, 1)).unwrap();
        let run = folder.run("cube solve --robot typo.json D", &[]);
        assert_eq!(run.stdout, "turn left\n");
        assert!(run.stderr.contains(&format!("{warning} the state \"redy\"")), "{}", run.stderr);
    }
}

#[test]
fn a_bad_robot_is_an_error_with_its_place() {
    let folder = Workdir::new();
    std::fs::write(folder.path("bad.json"), "{\"start\": \"a\",\n\"actions\": [{}]}").unwrap();
    let run = folder.run("cube solve --robot bad.json --json R", &[]);
    let error = &run.objects()[0]["error"];
    assert_eq!(error["kind"], "bad_robot");
    assert_eq!(error["message"], "bad.json: line 2, actions[0]: there is no \"name\"");
    assert_eq!(folder.run("cube solve --robot flipper --metric qtm R", &[]).status, Some(2));
}

//! The methods that solve in stages.

use serde_json::Value;

use crate::support::{RANDOM_CUBE, Workdir, solves};

/// The `moves` of each of `parts`, one after another.
fn joined(parts: &Value) -> String {
    let moves = parts.as_array().unwrap().iter().map(|part| part["moves"].as_str().unwrap());
    moves.filter(|moves| !moves.is_empty()).collect::<Vec<_>>().join(" ")
}

#[test]
fn steps_join_to_the_solution_and_read_back_from_the_text_and_from_a_sol_file() {
    for method in ["layers", "beginner", "cfop"] {
        let (workdir, solve) = (Workdir::new(), format!("cube solve --method {method}"));
        let answer = &workdir.run(&solve, &[RANDOM_CUBE, "--json", "--sol", "steps"]).objects()[0];
        assert_eq!(joined(&answer["stages"]), answer["solution"]);
        for stage in answer["stages"].as_array().unwrap() {
            assert_eq!(joined(&stage["steps"]), stage["moves"]);
        }
        assert!(solves(RANDOM_CUBE, answer["solution"].as_str().unwrap()));
        assert!(solves(RANDOM_CUBE, &workdir.run(&solve, &[RANDOM_CUBE]).stdout));
        let applied = workdir.run("cube apply --json --sol steps.SOL --on", &[RANDOM_CUBE]);
        assert_eq!(applied.objects()[0]["solved"], true);
    }
}

#[test]
fn the_text_says_how_to_hold_the_cube_in_the_colours_that_were_typed_or_named() {
    let colour = |face| "YBRWGO".chars().nth("URFDLB".find(face).unwrap()).unwrap();
    let typed: String = RANDOM_CUBE.chars().map(colour).collect();
    let run = |more: &[&str]| Workdir::new().run("cube solve --method beginner", more).stdout;
    let text = run(&[&typed]);
    assert!(
        text.starts_with("// Start with the yellow centre on top and the red centre in front.")
    );
    assert_eq!(text, run(&[RANDOM_CUBE, "--scheme", "YBRWGO"]));
    assert!(text.lines().all(|line| line.len() <= 80));
}

use std::fs;

use crate::support::{RANDOM_CUBE, Workdir, data, solves};

#[test]
fn every_kind_of_input_gives_its_stated_result() {
    let workdir = Workdir::new();
    for row in data("cube-inputs.tsv").lines() {
        let [input, meaning, most, why] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let run = workdir.run("cube solve --json", &[input]);
        let answer = &run.objects()[0];
        if meaning == "error" {
            assert_eq!(run.status, Some(1), "{why}");
            assert!(
                answer["error"]["kind"].is_string() && answer["error"]["message"].is_string(),
                "{why}"
            );
        } else {
            assert_eq!(run.status, Some(0), "{why}");
            assert!(solves(meaning, answer["solution"].as_str().unwrap()), "{why}");
            assert!(answer["length"].as_u64().unwrap() <= most.parse().unwrap(), "{why}");
        }
    }
    assert!(!workdir.path("cache").exists(), "the built-in solver wrote a file");
}

#[test]
fn a_file_gets_one_line_for_each_input() {
    let workdir = Workdir::new();
    fs::write(workdir.path("cubes"), format!("Monday\n\n1. R U\n2. R Q\n{RANDOM_CUBE}\n")).unwrap();
    let run = workdir.run("cube solve --file cubes", &[]);
    let lines: Vec<_> = run.stdout.lines().collect();
    assert_eq!((run.status, lines.len(), lines[1]), (Some(1), 4, "U' R'"));
    assert!(lines[0].starts_with("error: line 1: ") && lines[2].starts_with("error: line 4: "));
    assert!(solves(RANDOM_CUBE, lines[3]));

    let run = workdir.run("cube solve --file cubes --json", &[]);
    assert!(
        run.objects()
            .iter()
            .map(|object| &object["line"])
            .eq(&[1, 3, 4, 5].map(serde_json::Value::from))
    );
    assert_eq!(run.stderr, "");
}

#[test]
fn the_portable_path_gives_the_same_answers() {
    let workdir = Workdir::new();
    fs::write(workdir.path("cubes"), &data("cubes-random.txt")[..55 * 50]).unwrap();
    let portable = workdir
        .command("cube solve --file cubes", &[])
        .env("PUZZLES_SIMD", "off")
        .output()
        .unwrap();
    assert_eq!(workdir.run("cube solve --file cubes", &[]).stdout.as_bytes(), portable.stdout);
    assert!(portable.status.success());
}

#[test]
fn options_combine() {
    let run = Workdir::new()
        .run("cube solve --json --metric qtm --without B --count 3 --to", &["F2 D", RANDOM_CUBE]);
    assert_eq!(run.objects().len(), 3);
    for answer in run.objects() {
        let moves = answer["solution"].as_str().unwrap();
        assert!(solves(RANDOM_CUBE, &format!("{moves} D' F2")) && !moves.contains('B'));
        assert_eq!(answer["length"], moves.split(' ').count() + moves.matches('2').count());
    }
}

#[test]
fn several_solutions_share_their_inputs_line_and_optimal_ones_are_all_shortest() {
    let workdir = Workdir::new();
    fs::write(workdir.path("cubes"), "R L\nR2 L2 U2 D2\n").unwrap();
    let run = workdir.run("cube solve --optimal --count 3 --file cubes", &[]);
    assert_eq!(run.stdout, "R' L'\nU2 D2 R2 L2\tR2 L2 U2 D2\n");
    let pocket = workdir.run("cube solve --size 2 --optimal --memory 1MB --count 3 R U", &[]);
    assert_eq!(pocket.stdout, "U' R'\n");
}

#[test]
fn wrong_usage_is_status_two() {
    for flags in [
        "--method layers --optimal",
        "--method beginner --size 2",
        "--method cfop --cross pink",
        "--cross white",
        "--scheme white-red",
        "--size 2 --goal cross",
        "--count 0",
        "--time NaNs",
        "--threads 100000",
        "--memory 7",
        "--file x",
    ] {
        let run = Workdir::new().run(&format!("cube solve R {flags}"), &[]);
        assert_eq!((run.status, run.stdout.as_str()), (Some(2), ""), "{flags}");
        assert!(run.stderr.starts_with("error: "), "{flags}");
    }
}

#[test]
fn a_sol_file_is_replaced_only_by_force() {
    let workdir = Workdir::new();
    workdir.run("cube solve --sol steps", &[RANDOM_CUBE]);
    let kept = fs::read(workdir.path("steps.SOL")).unwrap();
    let refused = workdir.run("cube solve R --sol steps", &[]);
    assert!(refused.status == Some(1) && refused.stderr.contains("--force"));
    assert_eq!(fs::read(workdir.path("steps.SOL")).unwrap(), kept);
    assert_eq!(workdir.run("cube solve R --sol steps --force", &[]).status, Some(0));
    assert!(
        fs::read_to_string(workdir.path("steps.SOL"))
            .unwrap()
            .contains("Turn right face counterclockwise")
    );
}

#[test]
fn a_scramble_gives_the_stickers_printed_with_it() {
    let workdir = Workdir::new();
    for (size, flags) in [("3", ""), ("3", " --fmc"), ("2", "")] {
        let drawn = workdir
            .run(&format!("cube scramble --json --count 3 --seed 5 --size {size}{flags}"), &[])
            .objects();
        assert_eq!(drawn.len(), 3);
        for scramble in drawn {
            let made =
                workdir.run("cube apply --size", &[size, scramble["scramble"].as_str().unwrap()]);
            assert_eq!(made.stdout.trim_end(), scramble["stickers"]);
        }
    }
}

#[test]
fn a_users_control_characters_never_reach_the_terminal() {
    for flags in ["cube solve", "cube solve --json", "cube solve R --metric", "cube solve --file"] {
        let run = Workdir::new().run(flags, &["R \u{1b}]0;title\u{7} \u{9b}2J"]);
        assert_ne!(run.status, Some(0));
        assert!(
            (run.stdout + &run.stderr).chars().all(|symbol| symbol == '\n' || !symbol.is_control()),
            "{flags}"
        );
    }
}

#[test]
fn several_solutions_are_numbered() {
    let objects = Workdir::new().run("cube solve --json --count 3", &[RANDOM_CUBE]).objects();
    let numbers: Vec<_> = objects.iter().map(|each| (&each["number"], &each["count"])).collect();
    assert_eq!(serde_json::json!(numbers), serde_json::json!([[1, 3], [2, 3], [3, 3]]));
}

#[test]
fn a_scramble_of_some_pieces_is_never_empty() {
    let workdir = Workdir::new();
    let run = workdir.run("cube scramble --seed 1 --count 20 --pieces", &["UF UR"]);
    assert_eq!(run.stdout.lines().filter(|line| line.contains(' ')).count(), 20);
    assert_eq!(workdir.run("cube scramble --pieces", &["UF URF"]).status, Some(2));
}

#[test]
fn a_dash_prints_the_file_and_other_files_are_not_replaced() {
    let workdir = Workdir::new();
    assert!(
        workdir
            .run("cube solve R --sol -", &[])
            .stdout
            .contains("Turn right face counterclockwise")
    );
    assert!(workdir.run("bridgit analyze 1 --svg -", &[]).stdout.starts_with("<svg"));
    std::fs::write(workdir.path("notes.txt"), "mine").unwrap();
    assert_eq!(workdir.run("bridgit analyze 1 --svg notes.txt", &[]).status, Some(1));
    assert_eq!(std::fs::read_to_string(workdir.path("notes.txt")).unwrap(), "mine");
}

#[test]
fn completions_offer_the_values_of_flags() {
    let script = Workdir::new().run("completions bash", &[]).stdout;
    for words in ["htm qtm axial axial-qtm", "cross xcross eo eoline", "optimal-23mb"] {
        assert!(script.contains(words), "{words}");
    }
}

//! Chosen moves, goals and sheets.

use serde_json::json;

use crate::support::{Workdir, solves};

#[test]
fn an_answer_names_the_face_and_the_slot_that_it_chose() {
    let run = Workdir::new().run("cube solve --goal xcross:any --json", &["R U2 F' L D B2 R'"]);
    let answer = &run.objects()[0];
    assert_eq!([&answer["face"], &answer["slot"]], [&json!("L"), &json!("UB")]);
}

#[test]
fn a_sheet_is_json_and_a_page() {
    let folder = Workdir::new();
    let rows = folder.run("cube algs --set pll --count 1 --json --html pll.html", &[]).objects();
    assert_eq!(rows.len(), 21);
    let page = std::fs::read_to_string(folder.path("pll.html")).unwrap();
    assert_eq!(page.matches("<svg").count(), 21);
    for row in rows {
        let moves = row["algorithms"][0]["solution"].as_str().unwrap();
        assert!(solves(row["stickers"].as_str().unwrap(), moves), "{row}");
    }
}

#[test]
fn a_page_does_not_replace_another_kind_of_file() {
    let folder = Workdir::new();
    std::fs::write(folder.path("notes.txt"), "mine").unwrap();
    assert_eq!(folder.run("cube algs --set f2l --html notes.txt", &[]).status, Some(1));
    assert_eq!(std::fs::read_to_string(folder.path("notes.txt")).unwrap(), "mine");
}

#[test]
fn options_with_no_meaning_are_refused() {
    let refused = [
        ("cube algs --set pll --goal cross", "its own goal"),
        ("cube algs --set pll --without RUF", "leave no moves"),
        ("cube solve R --moves R,U --without R", "also to be left out"),
        ("cube solve R --costs R=2 --max-length 3", "no maximum length"),
        ("cube solve R --costs M=2", "not among the moves"),
        ("cube solve R --size 2 --moves M,U", "no slices"),
        ("cube scramble --pieces zbl", "or zbll"),
    ];
    for (words, reason) in refused {
        let run = Workdir::new().run(words, &[]);
        assert!(run.status == Some(2) && run.stderr.contains(reason), "{words}: {}", run.stderr);
    }
}

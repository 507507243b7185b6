//! Which cell of a table is read, and what is said when that is in doubt.

use std::io::{self, BufReader, Read};

use puzzle_core::Diagnostic;
use puzzle_core::input::{Line, LineWarning, Lines, Puzzle};

fn text(line: Line) -> String {
    line.text.unwrap_or_else(|error| error.kind().to_owned())
}

fn lines(file: &str) -> Lines<&[u8]> {
    Lines::new(file.as_bytes())
}

fn check<'a>(cases: &[(&'a str, &[&str])], read: impl Fn(Lines<&'a [u8]>) -> Lines<&'a [u8]>) {
    for (file, expected) in cases {
        assert_eq!(read(lines(file)).map(text).collect::<Vec<_>>(), *expected, "{file:?}");
    }
}

#[test]
fn no_comment_changes_which_cell_is_read() {
    let comments = [
        "F D L",
        "x2 D // cross",
        "best #3",
        "#3 of the day",
        "// F D",
        ":(",
        "[F, D",
        "a; b, c\td",
        "5\" cube",
        "\"F D\"",
        "y\nF D\n\nscramble\nL",
        "scramble",
        "cube",
        "3 1 2",
        "{\"scramble\":\"F\"}",
        "Skewb",
        "new lube, cube, and timer",
        "bad; scramble\tsorry|moves",
        "good,R U;F D\tL B\nthen OLL",
        "\nL D2 B,F D2 L\nend",
        "# 1",
        "#N/A",
        "",
    ];
    for delimiter in [",", ";", "\t", "|"] {
        for comment in comments {
            let needs_quotes = comment.contains(['"', '\n']) || comment.contains(delimiter);
            let quoted = format!("\"{}\"", comment.replace('"', "\"\""));
            let cell = if needs_quotes { &quoted } else { comment };
            for place in 0..3 {
                let row = |comment, cells: [&str; 2]| {
                    let mut cells = cells.to_vec();
                    cells.insert(place, comment);
                    cells.join(delimiter) + "\r\n"
                };
                let file = row("Note", ["Scramble", "Time"])
                    + &row(cell, ["R U", "9.5"])
                    + &row(cell, ["B", "DNF"]);
                check(&[(&file, &["R U", "B"])], |lines| lines);
            }
        }
    }
}

#[test]
fn a_stray_quote_loses_no_row() {
    check(
        &[
            ("note;scramble;time\n\"oops;R U;1\nfine;F;2\n\"again;D;3\n", &["R U", "F", "D"]),
            ("scramble,note\nR U,\"oops\nF,fine\nD,\"again\nL,5\" cube\n", &["R U", "F", "D", "L"]),
        ],
        |lines| lines,
    );
}

#[test]
fn a_row_may_be_short_but_not_long() {
    check(
        &[
            (
                "id,stack,best\n1,3 1 2\n2\n3,2 1,1,,\n4,3,1,2",
                &["3 1 2", "empty_input", "2 1", "too_many_cells"],
            ),
            ("id,stack\n1,[3, 1, 2]\n2, \"2, 1\"", &["[3,1,2]", "2, 1"]),
            ("stack;best;note\n3,1,2\n2,1;4;x", &["3,1,2", "2,1"]),
            ("moves\n1 7, 2 6", &["1 7, 2 6"]),
            ("scramble,note\n[R, U]\nR U; F", &["[R,U]", "R U; F"]),
            ("Stack\n3,1,2\n101,3 1 2\n2 1;;", &["3,1,2", "too_many_cells", "2 1"]),
        ],
        |lines| lines,
    );
}

#[test]
fn titles_and_headers_are_skipped_but_inputs_above_them_are_not() {
    check(
        &[
            ("Drills\n\nWeek 12;;\nsep=;\nTime;Scramble;\n9,5;R U;", &["R U"]),
            ("Scrambles\nNo.,Scramble\n1,R U", &["R U"]),
            ("#,Scramble,2024\n1,R U,x\n# a remark, or two\n#,Scramble,2024\n3,D,x", &["R U", "D"]),
            ("Club night\nwho,mix\nAl,R U\nF D,L", &["R U", "L"]),
            ("R U\nR Q F\nid,scramble\n1,F", &["R U", "R Q F", "F"]),
            ("id,scramble\n1,R U\nscramble,solution\nF,F'", &["R U", "F"]),
            ("F2L\n12.03.2024 Club night\n| id | scramble |\n|---|---|\n| 1 | R U |", &["R U"]),
            ("\"Time\n(s)\",Scramble (WCA),Moves\n9.5,R U,F D", &["R U"]),
            ("Scrambles, week 3\nCube,3x3\nDate,Monday\nid,time,scramble\n1,9.5,R U", &["R U"]),
            ("R U Q, cube\nF D", &["R U Q, cube", "F D"]),
            ("note,more,scramble\n#2,\"a\nb\",R U", &["R U"]),
            ("name,scramble\nAnn,F\nscramble,name\nD,Bo", &["F", "D"]),
            ("cube,moves\n3x3,R U", &["R U"]),
            ("name,scramble,note\nBob,n/a,moves\nCy,F D,L B", &["n/a", "F D"]),
            ("scramble,note\n#N/A,y", &["#N/A"]),
            ("R U Q W // x\n1. 9.50   F D", &["R U Q W // x", "F D"]),
            ("Monday\nR U\nmoves\nF", &["Monday", "R U", "moves", "F"]),
            ("```csv\nscramble\nR U\n```", &["R U"]),
        ],
        |lines| lines,
    );
}

#[test]
fn a_column_is_chosen_by_name_or_number() {
    let by = |column: &'static str| {
        move |lines: Lines<&'static [u8]>| lines.column(column.parse().unwrap())
    };
    check(&[("Title\nscramble,Mix\nL,R U", &["R U"]), ("mix\nR U", &["R U"])], by("mix"));
    check(
        &[("scramble,x\nL,R U\nF,D", &["missing_column"]), ("R U\nF", &["missing_column"])],
        by("mix"),
    );
    check(&[(r#"[{"scramble":"L","mix":"R U"}]"#, &["R U"])], by("mix"));
    check(
        &[
            ("L D,R U,good; fast\nF,B\nD", &["R U", "B", "empty_input"]),
            ("scramble,solution\nR U,U' R'", &["U' R'"]),
            ("Title, one\n1;R U", &["one", "R U"]),
            ("first;second\n101;3,1,2", &["3,1,2"]),
            (r#"{"scramble":"L"}"#, &["bad_json"]),
        ],
        by("2"),
    );
    check(&[("R U\nF D,good\n", &["R U", "F D"])], by("1"));
    assert!(["", "0"].iter().all(|text| text.parse::<puzzle_core::input::Column>().is_err()));
}

#[test]
fn labels_are_given_back() {
    for (file, id, input) in [
        ("7 3 1 2", "7", "3 1 2"),
        ("7,3,1,2", "7", "3,1,2"),
        ("7; 3 1 2", "7", "3 1 2"),
        ("7. 12.34   R U", "7", "R U"),
        ("R: F D", "R", "F D"),
        ("case 7\tR U", "case 7", "R U"),
        ("7 3 1 2\t2", "7", "3 1 2"),
        ("\"case, 7\",R U", "case, 7", "R U"),
        ("name,stack\ncase 7,2 1", "case 7", "2 1"),
        ("stack,id\n2 1,7", "7", "2 1"),
        (r#"{"id":7,"stack":[2,1]}"#, "7", "2 1"),
        ("#7 2 1", "#7", "2 1"),
        ("stack\n7 2 1", "7", "2 1"),
        ("7", "7", "empty_input"),
    ] {
        let line = lines(file).ids(true).next().unwrap();
        assert_eq!((line.id.clone().unwrap(), text(line)), (id.into(), input.into()), "{file}");
    }
    check(&[("stack,best\n2 1,1", &["missing_column"])], |lines| lines.ids(true));
}

#[test]
fn only_the_first_ambiguous_line_gets_a_warning() {
    let warnings = |file| lines(file).filter_map(|line| line.warning).collect::<Vec<_>>();
    for file in [
        "101,3 1 2\n102,2 1",
        "101 3 1 2",
        "0,3,1,2",
        "4;3,1,2",
        "4,[3,1,2]",
        "101 [30,10,20]",
        "R U, F D",
        "101 2 0 1",
        "1 21; 3 4",
    ] {
        assert_eq!(warnings(file), [LineWarning::ReadWhole], "{file}");
    }
    assert_eq!(warnings("101\t3 1 2\n102\t2 1"), [LineWarning::GuessedColumn(2)]);
    assert_eq!(warnings("note,scramble\n#3,R U"), [LineWarning::CommentReadAsRow]);
    assert_eq!(warnings("id,moves\n1,7\nmoves,id\n7,2"), [LineWarning::NewHeader]);
    assert_eq!(warnings("scramble,note\nR U,\"hi\nF D,5\""), [LineWarning::RowsInACell]);
    assert_eq!(warnings("F2L,R U"), [LineWarning::GuessedColumn(2)]);
    assert_eq!(warnings("puzzle,scramble\n2,R U"), [LineWarning::NumberNotTakenForSize]);
    assert_eq!(warnings("size,moves\n,7"), [LineWarning::NoSize]);
    for file in [
        "4 3 1 2",
        "3, 1, 2",
        "1. R, U, F",
        "[R, U] F (5f, 5q)",
        "R U // a b, c",
        "\"R U, F\"",
        "id,stack\n101,3 1 2",
    ] {
        assert_eq!(warnings(file), [], "{file}");
    }
}

#[test]
fn a_rows_puzzle_and_size_are_obeyed_or_refused() {
    let read = |lines: Lines<&[u8]>| {
        let size = |line: Line| line.text.map(|_| line.size).map_err(|error| error.kind());
        lines.map(size).next().unwrap()
    };
    for (column, value, expected) in [
        ("Puzzle", "333", Ok(Some(3))),
        ("puzzle", "2x2x2 Cube", Ok(Some(2))),
        ("Event", "3×3 Blindfolded", Ok(Some(3))),
        ("cube_type", "222oh", Ok(Some(2))),
        ("size", "2", Ok(Some(2))),
        ("cube", "2x2", Ok(Some(2))),
        ("puzzle", "2", Ok(None)),
        ("cube", "my old one", Ok(None)),
        ("event", "Club night", Ok(None)),
        ("Event Name", "Mini 2x2 final", Ok(Some(2))),
        ("event", "3x3 2024", Ok(Some(3))),
        ("puzzle", "Rubik's Cube 3 x 3", Ok(Some(3))),
        ("puzzle", "Rubik's Pocket Cube", Ok(Some(2))),
        ("board", "3x3", Ok(Some(3))),
        ("puzzle", "Puzzle 1", Ok(None)),
        ("category", "omega", Ok(None)),
        ("event", "Skewb Final", Err("other_puzzle")),
        ("event", "Square-1", Err("other_puzzle")),
        ("puzzle", "Helicopter Cube", Err("other_puzzle")),
        ("puzzle", "Ivy", Err("other_puzzle")),
        ("puzzle", "444", Err("other_puzzle")),
        ("puzzle", "2x2x3", Err("other_puzzle")),
        ("event", "Pyraminx", Err("other_puzzle")),
        ("puzzle", "Bridg-It", Err("other_puzzle")),
        ("size", "big", Err("bad_size")),
    ] {
        let file = format!("{column},scramble\n{value},R U");
        assert_eq!(read(lines(&file).puzzle(Puzzle::Cube)), expected, "{file}");
    }
    assert_eq!(read(lines("puzzle,category,scramble\n333,2x2,R U")), Ok(Some(3)));
    assert_eq!(read(lines("puzzle,scramble\n222,R U").size(3)), Err("bad_size"));
    assert_eq!(read(lines("game,moves\n444,1 7")), Ok(None));
    assert_eq!(read(lines("puzzle,stack\neasy,2 1")), Ok(None));
    assert_eq!(read(lines("\"skewb\";\"Main\";\"30171\";\"R U\"")), Err("other_puzzle"));
    assert_eq!(read(lines("1. 4.20    R U    3/9/2024, 6:02:11 PM    2x2")), Ok(Some(2)));
}

/// A pipe that is held open: to read past what has been sent would be to wait.
struct OpenPipe<'a>(&'a [u8]);

impl Read for OpenPipe<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        assert!(!self.0.is_empty(), "it waited for more");
        self.0.read(buffer)
    }
}

#[test]
fn no_line_waits_for_the_next() {
    for sent in [
        "R U\n",
        "R U\r",
        "not a cube\n",
        "hello, world\n",
        "\"R U\n",
        "1. 9.87[oops\n",
        "{\"scramble\":\"R\"}\n",
        "Title\nid,scramble\n1,R U\n",
        "{\n\"scramble\": \"R\"\n}\n",
        "\"R U\nF D\n",
        "R /* U\n",
    ] {
        let utf16: Vec<u8> =
            format!("\u{feff}{sent}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [sent.as_bytes(), &utf16] {
            assert!(Lines::new(BufReader::new(OpenPipe(bytes))).next().is_some(), "{sent:?}");
        }
    }
}

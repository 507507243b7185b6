//! The inputs in what timers, spreadsheets and word processors write.

use std::io::{self, BufReader, Read};

use puzzle_core::Diagnostic;
use puzzle_core::input::Lines;

/// Each input, or the kind of its error.
fn inputs(file: impl Read) -> Vec<String> {
    let lines = Lines::new(BufReader::new(file));
    lines.map(|line| line.text.unwrap_or_else(|error| error.kind().to_owned())).collect()
}

#[test]
fn a_scramble_is_found_on_any_line_that_holds_it() {
    for line in [
        "1. 12.34   R U'   @2024-01-31 12:00:00",
        "2. (1:02.34) R U'",
        "3. DNF(12.34)[a pop, again]   R U'",
        "4) 14.56+ R U'",
        "5. (9.87[pb]) R U'",
        "6. 12.34=4.00+8.34 R U'",
        "7. DNF R U'",
        "8: R U'",
        "9.\tR U'",
        "10. R U'   @2024-01-31 12:00:00",
        "12.34 R U'",
        "R U' #easy",
        "R U'\t# easy",
        "‘R U'’",
        "\"R U'\",",
        "R U';;",
        "\tR U'\t",
        "R U'\t2",
        "R U'\tU R'\t2",
        "R U'\t// a pair, at last",
        "1\t12.34\t2024-01-31 12:00\tR U'",
        "1,R U',12.34",
        "1;12.34;;R U';2024-01-31 12:00:00",
        "\"12.34\";\"R U'\";\"2024-01-31T12:00:00.000+01:00\"",
        "\"333\";\"Normal\";\"12340\";\"1706702400000\";\"R U'\";\"0\";\"\"",
    ] {
        assert_eq!(inputs(line.as_bytes()), ["R U'"], "{line}");
    }
}

#[test]
fn delimiters_inside_an_input_make_no_columns() {
    for line in [
        "3\t1\t2",
        "3, 1, 2",
        "3;1;2",
        "[3, 1, 2]",
        "1 21; 3 4",
        "1.5 2.5",
        "R\tU'\tF2",
        "R U, F D",
        "[R, U] F (5f, 5q)",
        "R U // 1, 2; 3",
        "size=5 down=1,17,20 across=13 to_move=across",
        "UU UU\tRR RR\tFF FF\tDD DD\tLL LL\tBB BB",
    ] {
        assert_eq!(inputs(line.as_bytes()), [line.replace('\t', " ")]);
    }
}

#[test]
fn a_header_names_the_column() {
    let file = "No.;Time;Comment;Scramble;Date\n\
                1;12.34;\"bad cross; again\";R U;2024-01-31 12:00:00\n\
                2;9.87;scramble;F;2024-01-31 12:01:00\n\
                ;;;;\n\
                3;DNF;lost;;2024-01-31 12:02:00\n";
    assert_eq!(inputs(file.as_bytes()), ["header_line", "R U", "F", "empty_input"]);
    assert_eq!(inputs(&b"moves,Stack\n2,3 1 2\n1,21"[..]), ["header_line", "3 1 2", "21"]);
}

#[test]
fn short_rows_follow_the_rows_before_them() {
    let lines = Lines::new(&b"7\t1 21\n8\t5\n1\t2\t3"[..]);
    let read: Vec<_> = lines.map(|line| (line.text.unwrap(), line.guessed_column)).collect();
    assert_eq!(read, [("1 21".into(), Some(2)), ("5".into(), Some(2)), ("1 2 3".into(), None)]);
}

#[test]
fn only_the_input_itself_must_be_text() {
    let file = b"R U # caf\xe9\n\x93F D\x94\tcaf\xe9\nR \xe9\n// \xe9";
    assert_eq!(inputs(&file[..]), ["R U", "F D", "bad_encoding"]);
}

#[test]
fn a_word_processors_line_ends_end_lines() {
    let text = "# one\u{2028}R\u{2029}U\u{85}F";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [text.as_bytes(), &utf16] {
        assert_eq!(inputs(file), ["R", "U", "F"]);
    }
}

#[test]
fn a_file_that_is_not_text_gets_one_error() {
    assert_eq!(inputs(&b"PK\x03\x04\x14\0\n\x80\nR\n"[..]), ["bad_encoding"]);
    assert_eq!(inputs(io::repeat(0)), ["bad_encoding"]);
}

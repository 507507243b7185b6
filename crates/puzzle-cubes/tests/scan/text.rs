use puzzle_base::Diagnostic;
use puzzle_cubes::scan::Readings;

fn repeated(first: &str, rest: &str) -> String {
    format!("{first} {}", [rest; 23].join(" "))
}

#[test]
fn every_usual_spelling_of_a_colour_is_read() {
    let expected = Readings::from_colours([None].into_iter().chain([Some([0xab, 0, 0x10]); 23]));
    for (missing, colour) in [
        ("?", "ab0010"),
        ("\u{feff}-,", "#AB0010,"),
        ("[null,", "\"0xab0010\","),
        ("None", "(171, 0, 16)"),
        ("??????", "rgb(171,0,16);\r\n"),
    ] {
        assert_eq!(repeated(missing, colour).parse(), expected, "{colour}");
    }
}

#[test]
fn a_bad_colour_has_its_place() {
    for (first, rest, span) in [
        ("é#12345g", "ab0010", 0..8),
        ("ab0010 1234", "ab0010", 7..11),
        ("#fff", "ab0010", 0..4),
        ("+12345", "ab0010", 0..6),
        ("1 2 256", "1 2 3", 4..7),
        ("(1, 2) (3, 4, 5, 6)", "1 2 3", 4..5),
        ("0.5 0.5 0.5", "1 2 3", 0..3),
        ("1 ? 3", "1 2 3", 2..3),
    ] {
        let error = repeated(first, rest).parse::<Readings>().unwrap_err();
        assert_eq!((error.kind(), error.span()), ("bad_colour", Some(span)), "{first}");
    }
    let error = "ab0010 ".repeat(55).parse::<Readings>().unwrap_err();
    assert_eq!(error.to_string(), "a scan has 54 readings, or 24 for a 2x2x2, but this has 55");
}

#[test]
fn likelihoods_are_read_at_any_scale() {
    let expected = [[1.0; 6]].into_iter().chain([[0.0, 0.7, 0.1, 0.1, 0.1, 0.0]; 23]);
    let text = repeated("?", "[0, 7e-90, 1e-90, 1e-90, 1e-90, 0]");
    assert_eq!(Readings::parse_likelihoods(&text), Readings::from_likelihoods(expected));
    for (bad, span) in [("1 1 nan 1 1 1", 4..7), ("1 1 -1 1 1 1", 4..6), ("[1 1 1 1 1]", 9..10)] {
        let error = Readings::parse_likelihoods(&repeated(bad, "1 0 0 0 0 0")).unwrap_err();
        assert_eq!((error.kind(), error.span()), ("bad_likelihood", Some(span)));
    }
}

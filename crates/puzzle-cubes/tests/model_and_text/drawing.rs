use proptest::prelude::*;
use puzzle_cubes::{Colour, Cube, Drawing, Face, Scheme, Stickers, View};

use crate::geometric_cube;
use crate::support::{ALL_LAYERS, legal_stickers, moves, with_changes};

fn attributes<'a>(svg: &'a str, name: &str) -> Vec<&'a str> {
    let polygons = svg.lines().filter(|line| line.starts_with("<polygon"));
    let start = format!("{name}=\"");
    polygons.map(|line| line.split_once(&start).unwrap().1.split('"').next().unwrap()).collect()
}

proptest! {
    #[test]
    fn each_sticker_has_its_colour_in_svg(stickers in legal_stickers()) {
        let fill = |&symbol| {
            let [red, green, blue] = Colour::from_symbol(symbol).unwrap().rgb();
            format!("#{red:02x}{green:02x}{blue:02x}")
        };
        let expected: Vec<String> = stickers.symbols().iter().map(fill).collect();
        for &view in View::ALL {
            let svg = Drawing::new(&stickers).svg(view).to_string();
            prop_assert_eq!(&attributes(&svg, "fill"), &expected);
        }
    }

    #[test]
    fn a_scheme_follows_the_centres(moves in moves(ALL_LAYERS)) {
        let painted = |cube: Cube, scheme: Scheme| cube.stickers().with_key(scheme.key());
        let real = geometric_cube::turned(painted(Cube::SOLVED, Scheme::WHITE_RED).symbols(), &moves);
        let drawn = painted(Cube::SOLVED.apply(&moves), Scheme::WHITE_RED.regrip(moves.grip()));
        prop_assert_eq!(drawn.symbols(), real);
    }
}

#[test]
fn the_stickers_of_a_piece_touch_in_the_corner_views() {
    let svg = Drawing::new(&Cube::SOLVED.stickers()).svg(View::Corners).to_string();
    let outlines = attributes(&svg, "points");
    let above = [[8, 9], [9, 20], [20, 8], [5, 10], [7, 19], [23, 12]];
    let below = [[33, 53], [53, 42], [42, 33], [30, 43], [34, 52], [50, 39]];
    for [a, b] in above.into_iter().chain(below) {
        let shared = outlines[a].split(' ').filter(|&at| outlines[b].split(' ').any(|p| p == at));
        assert_eq!(shared.count(), 2, "{a} and {b}");
    }
}

#[test]
fn the_net_marks_stickers() {
    let stickers: Stickers = "wwww bbrr rrgg yyyy ggoo oo?b".parse().unwrap();
    let drawing = Drawing::new(&stickers).marked([1, 22].into_iter().collect());
    let expected = [
        "       +-top--+",
        "       | w [w]|",
        "       | w  w |",
        "+-left-+front-+right-+-back-+",
        "| g  g | r  r | b  b | o  o |",
        "| o  o | g  g | r  r |[?] b |",
        "+------+bottom+------+------+",
        "       | y  y |",
        "       | y  y |",
        "       +------+",
    ];
    assert_eq!(drawing.to_string(), expected.join("\n"));
    assert_eq!(drawing.svg(View::Net).to_string().matches("<circle").count(), 2);
    assert_eq!(drawing.ansi().to_string().matches("48;5;231m").count(), 4);
}

#[test]
fn odd_symbols_stay_out_of_drawings() {
    let solved = Cube::SOLVED.stickers();
    let odd = with_changes(&solved.with_key(['\u{1b}', '<', '&', '🟩', '"', 'b']), &[(0, '\u{7}')]);
    assert_eq!(
        Drawing::new(&odd).to_string(),
        Drawing::new(&with_changes(&solved, &[(0, '*')])).to_string()
    );
    assert!(!Drawing::new(&odd).svg(View::Net).to_string().contains(['&', '\u{1b}', '\u{7}']));
}

#[test]
fn schemes_have_names() {
    let names = Face::ALL.map(|face| Scheme::WHITE_RED.colour(face).name());
    assert_eq!(names, ["white", "blue", "red", "yellow", "green", "orange"]);
    assert_eq!("white-green".parse(), Ok(Scheme::default()));
    assert_eq!(["White-Red", "wbrygo"].map(str::parse), [Ok(Scheme::WHITE_RED); 2]);
    for bad in ["white-yellow", "white-white", "WWGYOB", "WRGYO", "WRGYOBW", ""] {
        assert!(bad.parse::<Scheme>().is_err(), "{bad}");
    }
}

//! Stickers that are accepted can be solved, and every repair of the others is accepted. As a
//! mask, they are what a solution ends with.

use std::sync::LazyLock;

use puzzle_core::cube::{
    self, AnyCube, Drawing, Input, Method, Options, Size, Stickers, View, layers, pocket,
};

use crate::cube_search::solve_briefly;
use crate::errors::{self, accepted};

/// Reads `bytes` as the stickers of either cube.
pub fn check(bytes: &[u8]) {
    let text = &*String::from_utf8_lossy(bytes);
    let input = accepted(text.parse::<Input>(), text);
    let Some(stickers) = accepted(text.parse::<Stickers>(), text) else { return };
    assert_eq!(stickers.to_string().parse().as_ref(), Ok(&stickers));
    check_drawing(&Drawing::new(&stickers));
    if stickers.symbols().contains(&Stickers::UNKNOWN) {
        check_mask(&stickers);
    }
    match AnyCube::try_from(&stickers) {
        Ok(cube) => {
            assert!(input.is_some_and(|input| input.cube() == cube && input.scramble().is_none()));
            check_reading(&stickers, cube);
            check_solving(cube);
        }
        Err(error) => {
            errors::check(&error, text);
            assert!(error.stickers().iter().all(|index| index < stickers.symbols().len()));
            check_repairs(&stickers);
        }
    }
}

/// The cube shows every sticker that was known.
fn check_reading(stickers: &Stickers, cube: AnyCube) {
    let filled = stickers.checked().unwrap();
    for (&given, &read) in stickers.symbols().iter().zip(filled.symbols()) {
        assert!(read != Stickers::UNKNOWN && (given == read || given == Stickers::UNKNOWN));
    }
    assert_eq!(cube.stickers().with_key(filled.key()), filled);
    assert_eq!(AnyCube::try_from(&filled.to_string().parse::<Stickers>().unwrap()), Ok(cube));
}

fn check_solving(cube: AnyCube) {
    static POCKET: LazyLock<pocket::Solver> =
        LazyLock::new(|| pocket::Solver::new(pocket::Options::new()).unwrap());
    let turns = match cube {
        AnyCube::Rubik(cube) => {
            for method in [Method::Beginner, Method::Cfop] {
                let solution = cube::solve(cube, &Options::new().method(method)).unwrap();
                assert!(cube.apply(solution.moves()).is_solved());
            }
            layers::solve(cube).turns().collect()
        }
        AnyCube::Pocket(cube) => POCKET.solve(cube).unwrap().remove(0),
    };
    assert!(cube.apply(turns).is_solved());
}

fn check_mask(mask: &Stickers) {
    let cube = AnyCube::solved(mask.size()).apply_text("R U").unwrap();
    let Some(solution) = solve_briefly(cube, Options::new().mask(mask.clone())) else { return };
    // Other symbols name faces by the mask's own centres.
    if !mask.symbols().iter().all(|&symbol| "URFDLB?".contains(symbol)) {
        return;
    }
    let end = cube.apply(solution.moves());
    let is_met = if mask.size() == Size::Three {
        known_pairs(mask, end).iter().all(|(wanted, shown)| wanted == shown)
    } else {
        // A Pocket Cube may end up held in any way, and one of its corners then names its colours.
        let tilts = ["", "x", "x2", "x'", "z", "z'"].into_iter();
        let mut grips =
            tilts.flat_map(|tilt| ["", "y", "y2", "y'"].map(|it| format!("{tilt} {it}")));
        grips.any(|grip| is_renaming(&known_pairs(mask, end.apply_text(&grip).unwrap())))
    };
    assert!(is_met, "{solution}");
}

/// Each known symbol of `mask`, with the one that `cube` shows in its place.
fn known_pairs(mask: &Stickers, cube: AnyCube) -> Vec<(char, char)> {
    let shown = cube.stickers();
    let pairs = mask.symbols().iter().copied().zip(shown.symbols().iter().copied());
    pairs.filter(|&(wanted, _)| wanted != Stickers::UNKNOWN).collect()
}

fn is_renaming(pairs: &[(char, char)]) -> bool {
    pairs.iter().all(|one| pairs.iter().all(|other| (one.0 == other.0) == (one.1 == other.1)))
}

fn check_repairs(stickers: &Stickers) {
    for repair in stickers.repairs() {
        errors::check_printable(&repair.to_string());
        assert!(AnyCube::try_from(repair.stickers()).is_ok(), "{repair}");
        let pairs = stickers.symbols().iter().zip(repair.stickers().symbols());
        for (index, (&old, &new)) in pairs.enumerate() {
            assert!(old == new || old == Stickers::UNKNOWN || repair.changed().contains(index));
        }
    }
}

/// The text is printable ASCII whatever the symbols are, and the SVG contains none of them.
fn check_drawing(drawing: &Drawing) {
    assert!(drawing.to_string().bytes().all(|byte| matches!(byte, b' '..=b'~' | b'\n')));
    let svg = drawing.svg(View::Net).to_string();
    assert!(svg.is_ascii() && !svg.contains('&'));
    assert_eq!(svg.matches('<').count(), svg.matches('>').count());
}

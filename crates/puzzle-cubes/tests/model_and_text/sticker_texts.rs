use proptest::prelude::*;
use puzzle_base::Diagnostic;
use puzzle_cubes::pocket::PocketCube;
use puzzle_cubes::{Cube, Order, Size, Stickers};

use crate::support::cubes;

const SOLVED_CUBIES: &str = "UF UR UB UL DF DR DB DL FR FL BR BL UFR URB UBL ULF DRF DFL DLB DBR";

fn repairs(text: &str, kind: &str) -> Vec<Stickers> {
    let stickers: Stickers = text.parse().unwrap();
    stickers
        .repairs()
        .filter(|repair| repair.kind() == kind)
        .map(|repair| repair.stickers().clone())
        .collect()
}

proptest! {
    #[test]
    fn every_order_reads_back(cube in cubes()) {
        for stickers in [cube.stickers(), PocketCube::from(cube).stickers()] {
            for &order in Order::COMMON {
                let text: String = stickers.in_order(order).collect();
                prop_assert_eq!(order.to_string().parse(), Ok(order));
                prop_assert_eq!(&Stickers::parse_in_order(&text, None, order).unwrap(), &stickers);
                if text.parse::<Stickers>().unwrap().checked().is_err() {
                    prop_assert!(repairs(&text, "other_order").contains(&stickers));
                }
            }
        }
    }

    #[test]
    fn comments_and_punctuation_are_not_stickers(cube in cubes()) {
        for stickers in [cube.stickers(), PocketCube::from(cube).stickers()] {
            let faces: Vec<String> = stickers.symbols().chunks(stickers.size().per_face()).map(String::from_iter).collect();
            for gap in [",", " | ", "-", ".", "/", " // a face\n", "/* a face */"] {
                // With the note, a 2x2x2 comes to 54 symbols.
                let text = faces.join(gap) + " //" + &"note".repeat(7);
                prop_assert_eq!(&text.parse::<Stickers>().unwrap(), &stickers);
            }
            let marks = stickers.with_key(['/', '*', ',', '.', '-', '|']);
            prop_assert_eq!(marks.to_string().parse::<Stickers>().unwrap(), marks);
        }
    }
}

#[test]
fn the_net_is_read_row_by_row() {
    let net = "UU UU  FF RR BB LL  LL FF RR BB  DD DD";
    let stickers = Stickers::parse_in_order(net, None, "NET".parse().unwrap()).unwrap();
    assert_eq!(stickers, PocketCube::from_moves("U").unwrap().stickers());
    assert!(
        ["", "URFDL", "URFDLL", "URFDLBU", "nett"]
            .iter()
            .all(|text| text.parse::<Order>().is_err())
    );
}

#[test]
fn cubie_strings_are_cubes() {
    let after_r = "UF FR UB UL DF BR DB DL DR FL UR BL FDR FRU UBL ULF BRD DFL DLB BUR";
    assert_eq!(Cube::from_stickers(SOLVED_CUBIES), Ok(Cube::SOLVED));
    for text in
        [after_r.to_owned(), after_r.to_lowercase().replace(' ', ", "), format!("{after_r} //R")]
    {
        let stickers = Stickers::parse_in_order(&text, None, Order::NET).unwrap();
        assert_eq!(Cube::try_from(&stickers).unwrap(), Cube::from_moves("R").unwrap());
    }
    let fault = |text: &str| Cube::from_stickers(text).unwrap_err();
    assert_eq!(fault(&SOLVED_CUBIES.replacen("UF", "FU", 1)).kind(), "flipped_edge");
    assert!(fault(&SOLVED_CUBIES[3..]).to_string().ends_with("word 12"));
    assert_eq!(Stickers::parse(SOLVED_CUBIES, Size::Two).unwrap_err().kind(), "wrong_length");
}

#[test]
fn several_faces_entered_turned_are_found() {
    let stickers = Cube::random(&mut puzzle_base::Rng::from_seed(1)).stickers();
    let mut symbols = stickers.symbols().to_vec();
    for face in [0, 3, 5] {
        symbols[9 * face..9 * face + 9].reverse();
    }
    assert_eq!(repairs(&String::from_iter(symbols), "turned_faces"), [stickers]);
}

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::model::{Amount, Face, Layers, Move, Turn};

/// One turn in words, such as `Turn right face counterclockwise`.
pub fn describe(turn: Turn) -> String {
    describe_move(turn.into())
}

/// Any move in words, such as `Turn whole cube clockwise, as seen from the top`.
pub fn describe_move(step: Move) -> String {
    let Turn { face, amount } = step.direction();
    let (face, amount) = (face.name(), amount_name(amount));
    match step.layers() {
        Layers::Face => format!("Turn {face} face {amount}"),
        Layers::Wide => format!("Turn {face} two layers {amount}"),
        Layers::Slice => format!("Turn middle layer {amount}, as seen from the {face}"),
        Layers::Whole => format!("Turn whole cube {amount}, as seen from the {face}"),
    }
}

/// The move that `line` describes, whatever its case and spacing, and with or without its comma.
pub(super) fn described_move(line: &str) -> Option<Move> {
    const MOST_WORDS: usize = 9;
    let words = line.split(|symbol: char| symbol.is_whitespace() || symbol == ',');
    let words = words.filter(|word| !word.is_empty()).take(MOST_WORDS + 1);
    let words: Vec<_> = words.map(str::to_ascii_lowercase).collect();
    let (layers, face, amount) = match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["turn", face, "face", amount] => (Layers::Face, face, amount),
        ["turn", face, "two", "layers", amount] => (Layers::Wide, face, amount),
        ["turn", "middle", "layer", amount, "as", "seen", "from", "the", face] => {
            (Layers::Slice, face, amount)
        }
        ["turn", "whole", "cube", amount, "as", "seen", "from", "the", face] => {
            (Layers::Whole, face, amount)
        }
        _ => return None,
    };
    let face = Face::ALL.into_iter().find(|known| known.name() == face)?;
    let amount = Amount::ALL.into_iter().find(|&known| amount_name(known) == amount)?;
    Some(Move::new(layers, Turn::new(face, amount)))
}

fn amount_name(amount: Amount) -> &'static str {
    match amount {
        Amount::Clockwise => "clockwise",
        Amount::Half => "half",
        Amount::Counterclockwise => "counterclockwise",
    }
}

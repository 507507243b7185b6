use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::model::{Amount, Face, Layers, Move, Turn};

/// One turn in words, such as `Turn right face counterclockwise`.
pub fn describe(turn: Turn) -> String {
    describe_move(turn.into())
}

/// Any move in words, such as `Turn whole cube: right face to front, top face stays`.
pub fn describe_move(step: Move) -> String {
    let (face, amount) = (step.direction().face.name(), amount_name(step.direction().amount));
    match step.layers() {
        Layers::Face => format!("Turn {face} face {amount}"),
        Layers::Wide => format!("Turn {face} two layers {amount}"),
        Layers::Slice => format!("Turn middle layer {amount}, as seen from the {face}"),
        Layers::Whole => {
            let to = if step.direction().face == Face::U { Face::F } else { Face::U };
            let (from, to) = (step.grip().inverse().face(to).name(), to.name());
            format!("Turn whole cube: {from} face to {to}, {face} face stays")
        }
    }
}

/// The move that `line` describes, whatever its case and spacing, and with or without its punctuation.
pub(super) fn described_move(line: &str) -> Option<Move> {
    const MOST_WORDS: usize = 10;
    let words = line.split(|symbol: char| symbol.is_whitespace() || ",:".contains(symbol));
    let words = words.filter(|word| !word.is_empty()).take(MOST_WORDS + 1);
    let words: Vec<_> = words.map(str::to_ascii_lowercase).collect();
    let (layers, face, amount) = match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["turn", face, "face", amount] => (Layers::Face, face, amount),
        ["turn", face, "two", "layers", amount] => (Layers::Wide, face, amount),
        ["turn", "middle", "layer", amount, "as", "seen", "from", "the", face] => {
            (Layers::Slice, face, amount)
        }
        ["turn", "whole", "cube", from, "face", "to", to, axis, "face", "stays"] => {
            return rotation(named_face(from)?, named_face(to)?, named_face(axis)?);
        }
        _ => return None,
    };
    let amount = Amount::ALL.into_iter().find(|&known| amount_name(known) == amount)?;
    Some(Move::new(layers, Turn::new(named_face(face)?, amount)))
}

/// The rotation about `axis` that moves the face `from` to `to`, which is another.
fn rotation(from: Face, to: Face, axis: Face) -> Option<Move> {
    let all = Amount::ALL.map(|amount| Move::new(Layers::Whole, Turn::new(axis, amount)));
    all.into_iter().find(|step| from != to && step.grip().face(from) == to)
}

fn named_face(name: &str) -> Option<Face> {
    Face::ALL.into_iter().find(|face| face.name() == name)
}

fn amount_name(amount: Amount) -> &'static str {
    match amount {
        Amount::Clockwise => "clockwise",
        Amount::Half => "half",
        Amount::Counterclockwise => "counterclockwise",
    }
}

use core::str::FromStr;

use puzzle_base::{NameError, named};

use super::symbols::{MAX_REPEATS, is_prime, only_letter};
use crate::group::{Amount, Face, Metric, Turn};

/// Reads a letter or a name, such as `U`, `top` or `up`.
impl FromStr for Face {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        (only_letter(text).and_then(Self::from_letter))
            .or_else(|| named(text, &Self::ALL, Self::name))
            .or_else(|| named(text, &[(Self::U, "up"), (Self::D, "down")], |x| x.1).map(|x| x.0))
            .ok_or(NameError::new("a face", "U, R, F, D, L or B"))
    }
}

impl FromStr for Metric {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        named(text, Self::ALL, Self::name)
            .or_else(|| named(text, &[Self::Stm], Self::name))
            .ok_or(NameError::new("a metric", "htm, qtm, stm, axial or axial-qtm"))
    }
}

impl FromStr for Turn {
    type Err = NameError;

    fn from_str(text: &str) -> Result<Self, NameError> {
        read_turn(text.trim()).ok_or(NameError::new("one face turn", "the likes of R, U' or F2"))
    }
}

/// Reads a capital face letter, and then a count and a prime in either order, both optional.
fn read_turn(text: &str) -> Option<Turn> {
    let mut symbols = text.chars();
    let face = symbols.next().filter(char::is_ascii_uppercase).and_then(Face::from_letter)?;
    let (suffix, prime) = (symbols.as_str(), |symbol| is_prime(symbol, true));
    let without_prime = suffix.strip_prefix(prime).or_else(|| suffix.strip_suffix(prime));
    let count = read_count(without_prime.unwrap_or(suffix))?;
    let turn = Turn::new(face, Amount::from_quarters((count % 4) as u8)?);
    Some(if without_prime.is_some() { turn.inverse() } else { turn })
}

fn read_count(text: &str) -> Option<usize> {
    match text {
        "" => Some(1),
        "²" => Some(2),
        _ if text.starts_with('+') => None,
        _ => text.parse().ok().filter(|&count| count <= MAX_REPEATS),
    }
}

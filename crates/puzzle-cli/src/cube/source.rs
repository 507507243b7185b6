//! From the text of a CUBE to a cube, or to a failure that helps someone with the cube in hand.

use std::fmt::Write as _;

use clap::Args;
use puzzle_core::cube::{
    AnyCube, Cube, Drawing, Face, Grip, Moves, MovesError, Repair, Scheme, Size, StickerError,
    StickerSet, Stickers,
};
use serde_json::{Value, json};

use super::guess;
use crate::answer::{Exit, Failure};
use crate::choices::cube_sizes;
use crate::output::{self, Origin, harmless};

/// How to read a CUBE.
#[derive(Debug, Args)]
pub(crate) struct Source {
    /// 3 for the Rubik's Cube, 2 for the Pocket Cube [default: 3, or 2 for 24 stickers]
    #[arg(long, value_name = "N", value_parser = cube_sizes())]
    pub(crate) size: Option<Size>,
    /// Read CUBE as stickers
    #[arg(long, conflicts_with = "scramble")]
    stickers: bool,
    /// Read CUBE as moves made on a solved cube
    #[arg(long)]
    scramble: bool,
}

/// A cube, and how it was written.
#[derive(Debug)]
pub(crate) struct Given {
    pub(crate) cube: AnyCube,
    /// In the symbols that were typed, with the unknown ones filled in. Face letters for a scramble.
    pub(crate) stickers: Stickers,
    /// The stickers that were unknown.
    pub(crate) filled: StickerSet,
    /// How a scramble moved the colours that name the faces.
    pub(crate) grip: Grip,
}

impl Source {
    pub(crate) fn read(&self, text: &str) -> Result<Given, Failure> {
        if self.scramble {
            Ok(self.read_scramble(text)?)
        } else if self.stickers || guess::is_stickers(text, self.size) {
            self.read_stickers(text)
        } else if text.trim().is_empty() {
            // An empty variable in a script must not pass for a solved cube.
            Err(Failure::new("empty_input", "the cube is empty: give its stickers or a scramble"))
        } else {
            Ok(self.read_scramble(text)?)
        }
    }

    /// How to read a second cube, which need not be written like the first.
    pub(crate) fn unforced(&self) -> Self {
        Self { size: self.size, stickers: false, scramble: false }
    }

    /// Reads the CUBE of an option such as `--on`. If that fails, it has been reported.
    pub(crate) fn read_option(
        &self,
        flag: &str,
        text: &str,
        as_json: bool,
    ) -> Result<AnyCube, Exit> {
        let given = self.read(text).map_err(|mut failure| {
            failure.0.message.insert_str(0, &format!("in {flag}: "));
            output::result(Origin::argument(text), Err(failure), as_json)
        })?;
        if let Some(note) = given.note().filter(|_| !as_json) {
            output::aside(&note);
        }
        Ok(given.cube)
    }

    fn read_scramble(&self, text: &str) -> Result<Given, MovesError> {
        let size = self.size.unwrap_or_default();
        let moves = Moves::parse(text, size)?;
        let (cube, grip) = match AnyCube::solved(size) {
            AnyCube::Rubik(solved) => (AnyCube::Rubik(solved.apply(&moves)), moves.grip()),
            AnyCube::Pocket(solved) => {
                (AnyCube::Pocket(solved.apply(&moves)), solved.grip_after(&moves))
            }
        };
        Ok(Given { cube, stickers: cube.stickers(), filled: StickerSet::EMPTY, grip })
    }

    fn read_stickers(&self, text: &str) -> Result<Given, Failure> {
        let size = self.size.unwrap_or_else(|| guess::size_of(text));
        let entered = Stickers::parse(text, size).map_err(|error| {
            let could_be_moves = !self.stickers && Cube::from_moves(text).is_ok();
            let hint = "If these are moves and not stickers, add --scramble.";
            let failure = Failure::from(error);
            if could_be_moves { failure.explained(hint.to_owned()) } else { failure }
        })?;
        Given::checked(&entered).map_err(|error| explained(error, &entered))
    }
}

/// The fields that every JSON answer about a state has.
pub(crate) fn state_json(cube: AnyCube) -> Value {
    json!({ "size": cube.size().width(), "stickers": cube.to_string(), "solved": cube.is_solved() })
}

impl Given {
    fn checked(entered: &Stickers) -> Result<Self, StickerError> {
        let filled = entered.showing(Stickers::UNKNOWN);
        let stickers = if filled.is_empty() { entered.clone() } else { entered.checked()? };
        let cube = AnyCube::try_from(&stickers)?;
        Ok(Self { cube, stickers, filled, grip: Grip::SAME })
    }

    /// The colours as the cube is now held: those `asked` for, or else those that were typed.
    pub(crate) fn scheme(&self, asked: Option<Scheme>) -> Option<Scheme> {
        asked.or(Scheme::from_key(self.stickers.key())).map(|scheme| scheme.regrip(self.grip))
    }

    /// What to tell the user if unknown stickers were filled in.
    pub(crate) fn note(&self) -> Option<String> {
        (!self.filled.is_empty()).then(|| {
            format!(
                "only one cube fits the unknown stickers: {}",
                harmless(&self.stickers.to_string())
            )
        })
    }
}

/// The fault with its marked net and its repairs.
fn explained(error: StickerError, entered: &Stickers) -> Failure {
    let repairs: Vec<Repair> = entered.repairs().collect();
    let net = Drawing::new(entered).marked(error.stickers());
    let legend: Vec<String> = (entered.key().into_iter().zip(Face::ALL))
        .filter(|&(symbol, _)| !entered.showing(symbol).is_empty())
        .map(|(symbol, face)| format!("{symbol:?} {}", face.name()))
        .collect();
    let mut text = net.ansi().to_string();
    if !legend.is_empty() {
        let _ = write!(text, "\nColours: {}.", legend.join(", "));
    }
    if !repairs.is_empty() {
        text += "\nIf it was entered wrongly, any one of these repairs gives a legal cube:";
    }
    for repair in &repairs {
        let _ = write!(text, "\n  {}  {repair}", harmless(&repair.stickers().to_string()));
    }
    Failure::from(error)
        .explained(text)
        .with_field("marked", indices(error.stickers()))
        .with_field("repairs", repairs.iter().map(repair_json).collect::<Value>())
}

fn repair_json(repair: &Repair) -> Value {
    json!({
        "kind": repair.kind(),
        "message": repair.to_string(),
        "changed": indices(repair.changed()),
        "stickers": repair.stickers().to_string(),
    })
}

pub(crate) fn indices(stickers: StickerSet) -> Value {
    stickers.iter().collect()
}

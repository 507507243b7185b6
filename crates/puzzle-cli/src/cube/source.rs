//! From the text of a CUBE to a cube.

use clap::Args;
use puzzle_core::Threads;
use puzzle_core::cube::{
    AnyCube, Cube, Input, InputError, Moves, MovesWarning, Order, Scheme, Size, StickerSet,
    Stickers,
};
use puzzle_core::input::Puzzle;
use serde_json::{Value, json};

use super::fault;
use crate::answer::{Answer, Exit, Failure};
use crate::choices::{cube_sizes, offering};
use crate::inputs::{Expected, Inputs};
use crate::output::{self, Origin, harmless};

/// How to read a CUBE.
#[derive(Clone, Copy, Debug, Args)]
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
    /// The order that stickers are written in: the six faces, as in ULFRBD, or net for the printed
    /// net row by row [default: URFDLB]
    #[arg(long, value_parser = offering::<Order>(Order::COMMON), hide_possible_values = true)]
    #[arg(conflicts_with = "scramble")]
    order: Option<Order>,
}

/// A cube, and how it was written.
#[derive(Debug)]
pub(crate) struct Given {
    pub(crate) input: Input,
    /// In the symbols that were typed, with the unknown ones filled in. Face letters for a scramble.
    pub(crate) stickers: Stickers,
    /// The stickers that were unknown.
    pub(crate) filled: StickerSet,
    warning: Option<MovesWarning>,
}

impl Source {
    pub(crate) fn expected<'a>(&self, what: &'a str) -> Expected<'a> {
        Expected { what, puzzle: Puzzle::Cube, size: self.size.map(Size::width) }
    }

    /// As [`Inputs::answer`], with each input read as a cube.
    pub(crate) fn answer(
        &self,
        inputs: &Inputs,
        words: &[String],
        at_once: Threads,
        answer: impl Fn(&Given) -> Result<Answer, Failure> + Sync,
    ) -> Exit {
        inputs.answer(self.expected("a cube"), words, at_once, |text, size| {
            answer(&self.read(text, size)?)
        })
    }

    /// The size that a row names, or else that of `--size`.
    pub(crate) fn size_of_row(&self, named: Option<usize>) -> Result<Option<Size>, Failure> {
        let refuse = |width| {
            Failure::new(
                "bad_size",
                format!("this row is for size {width}, but the cubes are of size 2 or 3"),
            )
        };
        let find = |width| {
            Size::ALL
                .iter()
                .copied()
                .find(|size| size.width() == width)
                .ok_or_else(|| refuse(width))
        };
        Ok(named.map(find).transpose()?.or(self.size))
    }

    /// Reads `text`, whose row may name its size.
    fn read(&self, text: &str, named_size: Option<usize>) -> Result<Given, Failure> {
        let size = self.size_of_row(named_size)?;
        if self.stickers || !self.scramble && Input::is_stickers(text, size) {
            return self.read_stickers(text, size);
        } else if !self.scramble && Input::is_blank(text) {
            return Err(InputError::Empty.into());
        }
        let size = size.unwrap_or_default();
        let input = Input::from_moves(Moves::parse(text, size)?, size);
        let (stickers, warning) = (input.cube().stickers(), MovesWarning::find(text));
        Ok(Given { input, stickers, filled: StickerSet::EMPTY, warning })
    }

    /// Whether `--stickers` or `--scramble` was given.
    pub(crate) fn is_forced(&self) -> bool {
        self.stickers || self.scramble
    }

    /// How to read a second cube, which need not be written like the first.
    pub(crate) fn unforced(&self) -> Self {
        Self { stickers: false, scramble: false, ..*self }
    }

    /// Reads the CUBE of an option such as `--on`. If that fails, it has been reported.
    pub(crate) fn read_option(&self, flag: &str, text: &str, as_json: bool) -> Result<Input, Exit> {
        let given = self.read(text, None).map_err(|mut failure| {
            failure.0.message.insert_str(0, &format!("in {flag}: "));
            output::result(Origin::argument(text), Err(failure), as_json)
        })?;
        if let Some(warning) = given.warning {
            output::warning(&format!("in {flag}: {warning}"));
        }
        if let Some(note) = given.note().filter(|_| !as_json) {
            output::aside(&note);
        }
        Ok(given.input)
    }

    fn read_stickers(&self, text: &str, size: Option<Size>) -> Result<Given, Failure> {
        let order = self.order.unwrap_or_default();
        let entered = Input::stickers_in(text, size, order).map_err(|error| {
            let could_be_moves = !self.stickers && Cube::from_moves(text).is_ok();
            let hint = "If these are moves and not stickers, add --scramble.";
            let failure = Failure::from(error);
            if could_be_moves { failure.explained(hint.to_owned()) } else { failure }
        })?;
        let explained = |error| fault::explained(error, &entered, text, order);
        let filled = entered.showing(Stickers::UNKNOWN);
        let stickers = if filled.is_empty() {
            entered.clone()
        } else {
            entered.checked().map_err(explained)?
        };
        let input = Input::from_stickers(&stickers).map_err(explained)?;
        Ok(Given { input, stickers, filled, warning: None })
    }
}

/// The fields that every JSON answer about a state has.
pub(crate) fn state_json(cube: AnyCube) -> Value {
    json!({ "size": cube.size().width(), "stickers": cube.to_string(), "solved": cube.is_solved() })
}

impl Given {
    pub(crate) fn cube(&self) -> AnyCube {
        self.input.cube()
    }

    /// The colours as the cube is now held: those `asked` for, or else those that were typed.
    pub(crate) fn scheme(&self, asked: Option<Scheme>) -> Option<Scheme> {
        asked
            .or(Scheme::from_key(self.stickers.key()))
            .map(|scheme| scheme.regrip(self.input.grip()))
    }

    /// `answer`, with what the user should know of how the cube was read.
    pub(crate) fn annotate(&self, mut answer: Answer) -> Answer {
        let notes = [self.note(), answer.note.take()].into_iter().flatten();
        answer.with_note(notes.reduce(|all, next| all + "\n" + &next)).with_warning(self.warning)
    }

    /// What to tell the user if unknown stickers were filled in.
    fn note(&self) -> Option<String> {
        (!self.filled.is_empty()).then(|| {
            format!(
                "only one cube fits the unknown stickers: {}",
                harmless(&self.stickers.to_string())
            )
        })
    }
}

pub(crate) fn indices(stickers: StickerSet) -> Value {
    stickers.iter().collect()
}

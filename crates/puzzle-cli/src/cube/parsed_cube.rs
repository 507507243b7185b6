use puzzle_core::cube::{AnyCube, Input, MovesWarning, Scheme, StickerSet, Stickers};

use crate::output::{Answer, sanitize};

/// A cube, and how it was written.
#[derive(Debug)]
pub(crate) struct ParsedCube {
    pub(crate) input: Input,
    /// In the symbols that were typed, with unknown ones filled in. Face letters for a scramble.
    pub(crate) stickers: Stickers,
    /// The stickers that were unknown.
    pub(crate) filled: StickerSet,
    pub(super) warning: Option<MovesWarning>,
}

impl ParsedCube {
    pub(crate) fn cube(&self) -> AnyCube {
        self.input.cube()
    }

    /// The colours as the cube is now held: those `asked` for, or else those that were typed.
    pub(crate) fn scheme(&self, asked: Option<Scheme>) -> Option<Scheme> {
        asked
            .or(Scheme::from_key(self.stickers.key()))
            .map(|scheme| scheme.regrip(self.input.grip()))
    }

    /// `answer`, with notes and warnings on how the cube was read.
    pub(crate) fn annotate(&self, mut answer: Answer) -> Answer {
        let notes = [self.note(), answer.note.take()].into_iter().flatten();
        answer.with_note(notes.reduce(|all, next| all + "\n" + &next)).with_warning(self.warning)
    }

    /// What to tell the user if unknown stickers were filled in.
    pub(super) fn note(&self) -> Option<String> {
        (!self.filled.is_empty()).then(|| {
            format!(
                "only one cube fits the unknown stickers: {}",
                sanitize(&self.stickers.to_string())
            )
        })
    }
}

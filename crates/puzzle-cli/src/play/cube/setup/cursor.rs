//! Where the cursor goes. It passes over the centres, and stops after the last sticker.

use puzzle_core::cube::{Size, Stickers, setup};

use super::net;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cursor {
    At(usize),
    End,
}

impl Cursor {
    pub(super) fn first_blank(stickers: &Stickers) -> Self {
        (setup::outer_stickers(stickers.size()))
            .find(|&index| stickers.symbols()[index] == Stickers::UNKNOWN)
            .map_or(Self::End, Self::At)
    }

    pub(super) fn index(self) -> Option<usize> {
        match self {
            Self::At(index) => Some(index),
            Self::End => None,
        }
    }

    pub(super) fn next(self, size: Size) -> Self {
        let is_later = |&other: &usize| self.index().is_some_and(|index| other > index);
        setup::outer_stickers(size).find(is_later).map_or(Self::End, Self::At)
    }

    pub(super) fn previous(self, size: Size) -> Self {
        let is_earlier = |&other: &usize| self.index().is_none_or(|index| other < index);
        setup::outer_stickers(size).rfind(is_earlier).map_or(self, Self::At)
    }

    /// The nearest sticker of the net in a direction. From the end, that is the last sticker.
    pub(super) fn step(self, size: Size, [right, down]: [i32; 2]) -> Self {
        let Self::At(index) = self else { return self.previous(size) };
        let ([column, row], width) = (net::place(size, index), size.width() as i32);
        let sticker_after = |steps: i32| {
            let place = [
                (column + steps * right).rem_euclid(4 * width),
                (row + steps * down).rem_euclid(3 * width),
            ];
            setup::outer_stickers(size).find(|&at| net::place(size, at) == place)
        };
        (1..=4 * width).find_map(sticker_after).map_or(self, Self::At)
    }
}

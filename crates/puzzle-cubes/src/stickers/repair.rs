//! The smallest changes that make impossible stickers a cube's.

use core::fmt;

use super::fill::Fit;
use super::naming::Scan;
use super::wording::Spot;
use super::{StickerSet, Stickers};
use crate::{Amount, Face, Turn};

/// The most unknown stickers with which [`Stickers::repairs`] still looks for repairs.
pub const MAX_UNKNOWNS_TO_REPAIR: usize = 4;

/// A small change that makes impossible stickers a cube's. It prints as an instruction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Repair {
    change: Change,
    changed: StickerSet,
    result: Stickers,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Change {
    Reread { index: usize, old: char, new: char },
    Swap([usize; 2]),
    TurnFace(Turn),
}

impl Repair {
    /// `misread_sticker`, `swapped_stickers` or `turned_face`.
    pub fn kind(&self) -> &'static str {
        match self.change {
            Change::Reread { .. } => "misread_sticker",
            Change::Swap(_) => "swapped_stickers",
            Change::TurnFace(_) => "turned_face",
        }
    }

    /// The stickers that it changes.
    pub fn changed(&self) -> StickerSet {
        self.changed
    }

    /// All the stickers after it, in the same symbols. Exactly one cube fits them.
    pub fn stickers(&self) -> &Stickers {
        &self.result
    }
}

impl fmt::Display for Repair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spot = |index| Spot::new(self.result.size, index);
        match self.change {
            Change::Reread { index, old, new } => {
                write!(f, "read {} as {new:?}, not {old:?}", spot(index))
            }
            Change::Swap([first, second]) => write!(f, "swap {} and {}", spot(first), spot(second)),
            Change::TurnFace(Turn { face, amount }) => {
                let how = match amount {
                    Amount::Clockwise => "a quarter turn clockwise",
                    Amount::Half => "half a turn",
                    Amount::Counterclockwise => "a quarter turn counterclockwise",
                };
                write!(f, "rotate the stickers of the {} face {how}", face.name())
            }
        }
    }
}

impl Stickers {
    /// Each way to mend one misread sticker, two swapped stickers or one face entered turned.
    ///
    /// They come in that order, and no two give the same stickers. There are none if some cube fits
    /// already, or if more than [`MAX_UNKNOWNS_TO_REPAIR`] stickers are unknown.
    pub fn repairs(&self) -> impl Iterator<Item = Repair> {
        let scan = Scan::new(self);
        let wanted = self.showing(Self::UNKNOWN).len() <= MAX_UNKNOWNS_TO_REPAIR
            && matches!(scan.fit(), Fit::None);
        let changes = wanted.then(|| self.changes(scan.palette)).into_iter().flatten();
        changes.filter_map(|change| {
            let result = self.after(change);
            matches!(Scan::new(&result).fit(), Fit::One(..)).then(|| Repair {
                change,
                changed: self.difference(&result),
                result,
            })
        })
    }

    fn changes(&self, palette: [char; 6]) -> impl Iterator<Item = Change> {
        let indices = 0..self.size.stickers();
        let rereads = indices.clone().flat_map(move |index| {
            palette.map(|new| Change::Reread { index, old: self.symbols[index], new })
        });
        let swaps = (indices.clone())
            .flat_map(move |first| (first + 1..indices.end).map(move |second| [first, second]))
            .filter(|&[first, second]| self.symbols[first] != self.symbols[second]);
        let turns = Turn::ALL.into_iter().filter(|&turn| self.is_new_turn(turn));
        // Moving stickers about cannot mend their counts.
        let can_move = self.counts().count() <= 6
            && self.counts().all(|(_, count)| count <= self.size.per_face());
        let moves = swaps.map(Change::Swap).chain(turns.map(Change::TurnFace));
        rereads.chain(moves.take_while(move |_| can_move))
    }

    /// Whether turning a face does what no swap, and no smaller amount, does.
    fn is_new_turn(&self, turn: Turn) -> bool {
        let turned = |amount| self.after(Change::TurnFace(Turn::new(turn.face, amount)));
        let result = turned(turn.amount);
        let mut smaller = Amount::ALL.into_iter().take_while(|&amount| amount < turn.amount);
        self.difference(&result).len() > 2 && smaller.all(|amount| turned(amount) != result)
    }

    fn after(&self, change: Change) -> Self {
        let mut result = self.clone();
        match change {
            Change::Reread { index, new, .. } => result.symbols[index] = new,
            Change::Swap([first, second]) => result.symbols.swap(first, second),
            Change::TurnFace(turn) => (0..turn.amount as u8).for_each(|_| result.rotate(turn.face)),
        }
        result
    }

    /// Turns the stickers of one face a quarter turn clockwise, and no others.
    fn rotate(&mut self, face: Face) {
        let (width, before) = (self.size.width(), self.symbols);
        let start = face as usize * self.size.per_face();
        for index in 0..self.size.per_face() {
            let (row, column) = (index / width, index % width);
            self.symbols[start + index] = before[start + (width - 1 - column) * width + row];
        }
    }

    fn difference(&self, other: &Self) -> StickerSet {
        (0..self.size.stickers()).filter(|&at| self.symbols[at] != other.symbols[at]).collect()
    }
}

//! The smallest changes that make impossible stickers a cube's.

use core::{array, fmt, mem};

use super::face_colours::NumberedStickers;
use super::fill_unknowns::FitCount;
use super::message_parts::StickerName;
use super::order::Order;
use super::piece_slots::Place;
use super::set::StickerSet;
use super::sticker_string::Stickers;
use crate::model::{Amount, Face, Turn};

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
    Reread {
        index: usize,
        old: char,
        new: char,
    },
    Swap([usize; 2]),
    /// How far each face turns, if at all.
    TurnFaces([Option<Amount>; 6]),
    Reorder(Order),
}

impl Repair {
    /// `misread_sticker`, `swapped_stickers`, `turned_face`, `turned_faces` or `other_order`.
    pub fn kind(&self) -> &'static str {
        match self.change {
            Change::Reread { .. } => "misread_sticker",
            Change::Swap(_) => "swapped_stickers",
            Change::TurnFaces(amounts) if turns(amounts).count() == 1 => "turned_face",
            Change::TurnFaces(_) => "turned_faces",
            Change::Reorder(_) => "other_order",
        }
    }

    /// Whether it reads the faces in another order.
    #[doc(hidden)]
    pub fn is_reordering(&self) -> bool {
        matches!(self.change, Change::Reorder(_))
    }

    /// Whether it rotates the stickers of more than one face.
    #[doc(hidden)]
    pub fn turns_several_faces(&self) -> bool {
        matches!(self.change, Change::TurnFaces(amounts) if turns(amounts).count() > 1)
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
        let name = |index| StickerName::new(self.result.size, index);
        match self.change {
            Change::Reread { index, old, new } => {
                write!(f, "read {} as {new:?}, not {old:?}", name(index))
            }
            Change::Swap([first, second]) => write!(f, "swap {} and {}", name(first), name(second)),
            Change::TurnFaces(amounts) => {
                let mut lead = "rotate the stickers of";
                turns(amounts).try_for_each(|Turn { face, amount }| {
                    let how = match amount {
                        Amount::Clockwise => "a quarter turn clockwise",
                        Amount::Half => "half a turn",
                        Amount::Counterclockwise => "a quarter turn counterclockwise",
                    };
                    write!(
                        f,
                        "{} the {} face {how}",
                        mem::replace(&mut lead, ", and of"),
                        face.name()
                    )
                })
            }
            Change::Reorder(order) => write!(f, "read the stickers in the order {order}"),
        }
    }
}

fn turns(amounts: [Option<Amount>; 6]) -> impl Iterator<Item = Turn> {
    Face::ALL.into_iter().zip(amounts).filter_map(|(face, amount)| Some(Turn::new(face, amount?)))
}

impl Stickers {
    /// Each way to fix one misread sticker, two swapped stickers, one face entered turned or
    /// stickers written in another [common order](Order::COMMON). If there is none, each way to fix
    /// several faces entered turned.
    ///
    /// They come in that order. There are none if some cube fits already, or if more than
    /// [`MAX_UNKNOWNS_TO_REPAIR`] stickers are unknown.
    pub fn repairs(&self) -> impl Iterator<Item = Repair> {
        let numbered = NumberedStickers::new(self);
        let wanted = self.showing(Self::UNKNOWN).len() <= MAX_UNKNOWNS_TO_REPAIR
            && matches!(numbered.fit(), FitCount::None);
        // Moving stickers cannot fix their counts.
        let counts_are_right = self.counts().count() <= 6
            && self.counts().all(|(_, count)| count <= self.size.per_face());
        let rereads = wanted.then(|| self.rereads(numbered.palette)).into_iter().flatten();
        let moves = (wanted && counts_are_right).then(|| self.single_moves()).into_iter().flatten();
        let mut single = rereads.chain(moves).filter_map(|change| self.repair(change)).peekable();
        let several =
            (wanted && counts_are_right && single.peek().is_none()).then(|| self.several_turns());
        single.chain(several.into_iter().flatten().filter_map(|change| self.repair(change)))
    }

    fn repair(&self, change: Change) -> Option<Repair> {
        let result = self.after(change);
        let fits = !result.repeats_a_colour_on_a_piece()
            && matches!(NumberedStickers::new(&result).fit(), FitCount::One(..));
        fits.then(|| Repair { change, changed: self.difference(&result), result })
    }

    /// This rules out nearly every change, at a fraction of the cost of fitting a cube.
    fn repeats_a_colour_on_a_piece(&self) -> bool {
        Place::all(self.size).any(|place| {
            let mut symbols = place.indices(self.size).map(|index| self.symbols[index]);
            let first = symbols.next().filter(|&first| first != Self::UNKNOWN);
            symbols.any(|other| Some(other) == first)
        })
    }

    fn rereads(&self, palette: [char; 6]) -> impl Iterator<Item = Change> {
        (0..self.size.stickers()).flat_map(move |index| {
            palette.map(|new| Change::Reread { index, old: self.symbols[index], new })
        })
    }

    fn single_moves(&self) -> impl Iterator<Item = Change> {
        let indices = 0..self.size.stickers();
        let swaps = (indices.clone())
            .flat_map(move |first| (first + 1..indices.end).map(move |second| [first, second]))
            .filter(|&[first, second]| self.symbols[first] != self.symbols[second]);
        // A turn that changes two stickers is a swap.
        let turns = (Turn::ALL.into_iter().filter(|&turn| self.is_least_turn(turn)).map(one_face))
            .filter(|&change| self.difference(&self.after(change)).len() > 2);
        let orders = Order::COMMON.iter().copied().map(Change::Reorder);
        swaps.map(Change::Swap).chain(turns).chain(orders)
    }

    fn several_turns(&self) -> impl Iterator<Item = Change> {
        let is_least = Turn::ALL.map(|turn| self.is_least_turn(turn));
        (0..1_u16 << 12)
            .map(|code| array::from_fn(|face| Amount::from_quarters((code >> (2 * face)) as u8)))
            .filter(move |&amounts| turns(amounts).all(|turn| is_least[turn.index()]))
            .map(Change::TurnFaces)
    }

    /// Whether `turn` changes the stickers of its face, in a way that no smaller amount does.
    fn is_least_turn(&self, turn: Turn) -> bool {
        let turned = |amount| self.after(one_face(Turn::new(turn.face, amount)));
        let result = turned(turn.amount);
        let mut smaller = Amount::ALL.into_iter().take_while(|&amount| amount < turn.amount);
        result != *self && smaller.all(|amount| turned(amount) != result)
    }

    fn after(&self, change: Change) -> Self {
        let mut result = self.clone();
        match change {
            Change::Reread { index, new, .. } => result.symbols[index] = new,
            Change::Swap([first, second]) => result.symbols.swap(first, second),
            Change::TurnFaces(amounts) => {
                for turn in turns(amounts) {
                    (0..turn.amount as u8).for_each(|_| result.rotate(turn.face));
                }
            }
            Change::Reorder(order) => {
                for (position, &symbol) in self.symbols().iter().enumerate() {
                    result.symbols[order.index(self.size, position)] = symbol;
                }
            }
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

fn one_face(turn: Turn) -> Change {
    Change::TurnFaces(Face::ALL.map(|face| (face == turn.face).then_some(turn.amount)))
}

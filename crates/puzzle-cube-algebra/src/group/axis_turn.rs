use super::cubies::Cubies;
use super::turn::{Amount, Face, Turn};

/// Any turn of one or both faces of an axis, such as `R L2`. There are 45.
///
/// Neighbouring turns of one axis always merge into one of these, or into nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[doc(hidden)]
pub struct AxisTurn(u8);

impl AxisTurn {
    pub const COUNT: usize = 45;

    #[inline]
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self::from_index)
    }

    #[inline]
    pub const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The turn of U, R or F by `near` clockwise quarters, and of its opposite by `far`.
    #[inline]
    pub const fn new(axis: usize, [near, far]: [u8; 2]) -> Option<Self> {
        match near % 4 + far % 4 * 4 {
            0 => None,
            both => Some(Self(axis as u8 * 15 + both - 1)),
        }
    }

    #[inline]
    pub const fn axis(self) -> usize {
        self.index() / 15
    }

    /// The clockwise quarter turns of U, R or F, and of its opposite.
    #[inline]
    pub const fn quarters(self) -> [u8; 2] {
        let both = self.0 % 15 + 1;
        [both % 4, both / 4]
    }

    /// Both turns as one, or nothing if they cancel. They must share their axis.
    #[inline]
    pub fn merge(self, other: Self) -> Option<Self> {
        debug_assert_eq!(self.axis(), other.axis());
        let ([near, far], [more_near, more_far]) = (self.quarters(), other.quarters());
        Self::new(self.axis(), [near + more_near, far + more_far])
    }

    /// The turn that undoes this one.
    #[must_use]
    #[inline]
    pub fn inverse(self) -> Self {
        Self::new(self.axis(), self.quarters().map(|quarters| 4 - quarters)).unwrap_or(self)
    }

    /// Its one or two face turns.
    #[inline]
    pub fn turns(self) -> impl Iterator<Item = Turn> {
        let near = Face::ALL[self.axis()];
        let faces = [near, near.opposite()].into_iter().zip(self.quarters());
        faces.filter_map(|(face, quarters)| Some(Turn::new(face, Amount::from_quarters(quarters)?)))
    }

    /// This turn with `change` made to each of its face turns.
    #[must_use]
    pub fn map(self, change: impl Fn(Turn) -> Turn) -> Self {
        let parts = self.turns().map(|turn| Self::from(change(turn)));
        parts.reduce(|near, far| near.merge(far).unwrap_or(near)).unwrap_or(self)
    }

    /// The solved cube after this turn.
    #[inline]
    pub fn cubies(self) -> &'static Cubies {
        &EFFECTS[self.index() % EFFECTS.len()]
    }

    /// Whether phase 2 may use it: it keeps pieces oriented, and the slice edges in their slice.
    #[inline]
    pub const fn is_phase2_turn(self) -> bool {
        let [near, far] = self.quarters();
        self.axis() == 0 || (near % 2 == 0 && far % 2 == 0)
    }
}

/// What each axis turn does. It is padded to a power of two, so a look-up needs no bounds check.
static EFFECTS: [Cubies; 64] = {
    let mut effects = [Cubies::SOLVED; 64];
    let mut index = 0;
    while index < AxisTurn::COUNT {
        let turn = AxisTurn::from_index(index);
        let mut side = 0;
        while side < 2 {
            if let Some(amount) = Amount::from_quarters(turn.quarters()[side]) {
                let face = Face::ALL[turn.axis() + 3 * side];
                effects[index] = effects[index].then(Cubies::of(Turn::new(face, amount)));
            }
            side += 1;
        }
        index += 1;
    }
    effects
};

impl From<Turn> for AxisTurn {
    #[inline]
    fn from(turn: Turn) -> Self {
        let weight = if (turn.face as u8) < 3 { 1 } else { 4 };
        Self(turn.face.axis() as u8 * 15 + turn.amount as u8 * weight - 1)
    }
}

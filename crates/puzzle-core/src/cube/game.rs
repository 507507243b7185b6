use super::{AnyCube, Scheme, Size, StickerError, Stickers, Turn};
use crate::History;

/// A cube of either size in somebody's hands: its colours, and its turns with undo and redo.
///
/// ```
/// use puzzle_core::cube::{Cube, Game, Scheme};
///
/// let mut game = Game::new(Cube::from_moves("R")?, Scheme::WHITE_GREEN);
/// game.turn("R'".parse()?);
/// assert!(game.is_solved());
/// game.undo();
/// assert!(game.stickers().to_string().starts_with("WWGWWGWWG"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    start: AnyCube,
    start_scheme: Scheme,
    history: History<Turn>,
    cube: AnyCube,
    scheme: Scheme,
}

impl Game {
    /// A game that starts from `cube`, whose faces have the colours of `scheme`.
    pub fn new(cube: impl Into<AnyCube>, scheme: Scheme) -> Self {
        let cube = cube.into();
        Self { start: cube, start_scheme: scheme, history: History::new(), cube, scheme }
    }

    /// The cube before the first turn.
    pub fn start(&self) -> AnyCube {
        self.start
    }

    /// The colours of [`Game::start`].
    pub fn start_scheme(&self) -> Scheme {
        self.start_scheme
    }

    /// The cube now.
    pub fn cube(&self) -> AnyCube {
        self.cube
    }

    /// The colours of [`Game::cube`]. A Pocket Cube's change as its down-back-left corner does.
    pub fn scheme(&self) -> Scheme {
        self.scheme
    }

    /// The size of the cube.
    pub fn size(&self) -> Size {
        self.cube.size()
    }

    /// The stickers now, as the first letters of their colours.
    pub fn stickers(&self) -> Stickers {
        self.cube.stickers().with_key(self.scheme.key())
    }

    /// The turns that stand, and those that can be redone.
    pub fn history(&self) -> &History<Turn> {
        &self.history
    }

    /// Whether each face has one colour.
    pub fn is_solved(&self) -> bool {
        self.cube.is_solved()
    }

    /// Turns a face.
    pub fn turn(&mut self, turn: Turn) {
        self.history.push(turn);
        self.advance(turn);
    }

    /// Takes back the last turn, if there is one, and gives it.
    pub fn undo(&mut self) -> Option<Turn> {
        self.history.undo().copied().inspect(|turn| self.advance(turn.inverse()))
    }

    /// Makes the turn that was last taken back, if there is one, and gives it.
    pub fn redo(&mut self) -> Option<Turn> {
        self.history.redo().copied().inspect(|&turn| self.advance(turn))
    }

    /// Makes the turns of `played`, and leaves those of `undone` to be redone.
    #[doc(hidden)]
    pub fn replay(&mut self, played: &[Turn], undone: &[Turn]) {
        played.iter().chain(undone).for_each(|&turn| self.turn(turn));
        for _ in undone {
            self.undo();
        }
    }

    fn advance(&mut self, turn: Turn) {
        if let AnyCube::Pocket(cube) = self.cube {
            self.scheme = self.scheme.regrip(cube.grip_after([turn]));
        }
        self.cube = self.cube.apply([turn]);
    }
}

/// The solved 3x3x3 in the default colours.
impl Default for Game {
    fn default() -> Self {
        Self::new(AnyCube::solved(Size::default()), Scheme::default())
    }
}

/// A game in the colours that the symbols spell, or else in the default ones.
impl TryFrom<&Stickers> for Game {
    type Error = StickerError;

    fn try_from(stickers: &Stickers) -> Result<Self, StickerError> {
        let stickers = stickers.checked()?;
        let scheme = Scheme::from_key(stickers.key()).unwrap_or_default();
        Ok(Self::new(AnyCube::try_from(&stickers)?, scheme))
    }
}

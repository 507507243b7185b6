use super::error::ReadError;
use super::fields::{FieldReader, FieldWriter};
use crate::bridgit::{Game, Player, Side};

/// The computer's part in a game of Bridg-It.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Opponent {
    /// How it plays.
    pub player: Player,
    /// The side that it has.
    pub side: Side,
}

/// A game of Bridg-It, against the computer or between two people.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BridgitMatch {
    /// The game.
    pub game: Game,
    /// The computer, unless two people play.
    pub opponent: Option<Opponent>,
}

impl BridgitMatch {
    /// `game` against `opponent`, or between two people.
    pub fn new(game: Game, opponent: Option<Opponent>) -> Self {
        Self { game, opponent }
    }

    pub(super) fn write(&self, fields: &mut FieldWriter) {
        fields.text("start", self.game.start());
        fields.numbers("moves", self.game.history().played());
        fields.numbers("undone", self.game.history().undone());
        if let Some(opponent) = self.opponent {
            fields.text("opponent", opponent.player.name());
            fields.text("opponent_side", opponent.side.name());
        } else {
            fields.null("opponent");
        }
    }

    pub(super) fn read(fields: &FieldReader<'_>) -> Result<Self, ReadError> {
        let opponent = if fields.is_null("opponent")? {
            None
        } else {
            Some(Opponent {
                player: fields.parsed("opponent")?,
                side: fields.parsed("opponent_side")?,
            })
        };
        let game = Game::from_moves(fields.parsed("start")?, &fields.numbers("moves")?)
            .map_err(|error| ReadError::field("moves", error))?
            .with_undone(&fields.numbers("undone")?)
            .map_err(|error| ReadError::field("undone", error))?;
        Ok(Self { game, opponent })
    }
}

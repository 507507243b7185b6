use super::ReadError;
use super::fields::{Reader, Writer};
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

    pub(super) fn write(&self, fields: &mut Writer) {
        fields.add("start", self.game.start().to_string());
        fields.add("moves", self.game.history().played());
        fields.add("undone", self.game.history().undone());
        fields.add("opponent", self.opponent.map(|opponent| opponent.player.name()));
        if let Some(opponent) = self.opponent {
            fields.add("opponent_side", opponent.side.name());
        }
    }

    pub(super) fn read(fields: &Reader<'_>) -> Result<Self, ReadError> {
        let opponent = match fields.get::<Option<String>>("opponent", "a string or null")? {
            Some(_) => Some(Opponent {
                player: fields.parsed("opponent")?,
                side: fields.parsed("opponent_side")?,
            }),
            None => None,
        };
        let mut game = Game::from_moves(fields.parsed("start")?, &fields.numbers("moves")?)
            .map_err(|error| ReadError::field("moves", error))?;
        let undone = fields.numbers("undone")?;
        for &cell in &undone {
            game.play(cell).map_err(|error| ReadError::field("undone", error))?;
        }
        for _ in undone {
            game.undo();
        }
        Ok(Self { game, opponent })
    }
}

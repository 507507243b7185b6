//! What is agreed before a game.

use clap::ValueEnum;
use puzzle_core::bridgit::{Game, Player, Side, Size, SizeError};
use puzzle_core::save::{BridgitMatch, Opponent};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(super) enum First {
    #[value(alias = "me", alias = "player", alias = "human")]
    You,
    #[value(alias = "computer")]
    Opponent,
}

impl First {
    pub(super) fn usual_opponent(self) -> Player {
        if self == Self::You { Player::Perfect } else { Player::Classic }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::play) enum Change {
    Size(usize),
    Side,
    First,
    Opponent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::play) struct Terms {
    pub(super) size: Size,
    /// The player's.
    pub(super) side: Side,
    pub(super) first: First,
    /// None if two people play.
    pub(super) computer: Option<Player>,
}

impl Default for Terms {
    fn default() -> Self {
        let first = First::Opponent;
        Self {
            size: Size::default(),
            side: Side::Across,
            first,
            computer: Some(first.usual_opponent()),
        }
    }
}

impl Terms {
    pub(super) fn of(saved: &BridgitMatch) -> Self {
        let start = saved.game.start();
        let side = saved.opponent.map_or(Side::Across, |opponent| opponent.side.opponent());
        let first = if start.to_move() == side { First::You } else { First::Opponent };
        Self {
            size: start.size(),
            side,
            first,
            computer: saved.opponent.map(|opponent| opponent.player),
        }
    }

    pub(super) fn opponent(self) -> Option<Opponent> {
        self.computer.map(|player| Opponent { player, side: self.side.opponent() })
    }

    pub(super) fn starter(self) -> Side {
        if self.first == First::You { self.side } else { self.side.opponent() }
    }

    pub(super) fn game(self) -> Game {
        Game::new(self.size, self.starter())
    }

    pub(super) fn is_playable(self) -> bool {
        (self.first, self.computer) != (First::You, Some(Player::Classic))
    }

    /// `you`, the computer player's name or, between two people, the side's.
    pub(super) fn name(self, side: Side) -> &'static str {
        match self.computer {
            Some(_) if side == self.side => "you",
            Some(player) => player.name(),
            None => side.name(),
        }
    }

    pub(super) fn change(&mut self, change: Change) -> Result<(), SizeError> {
        match change {
            Change::Size(size) => self.size = Size::new(size)?,
            Change::Side => self.side = self.side.opponent(),
            Change::First => {
                let was_usual = self.computer == Some(self.first.usual_opponent());
                self.first = if self.first == First::You { First::Opponent } else { First::You };
                if was_usual || !self.is_playable() {
                    self.computer = Some(self.first.usual_opponent());
                }
            }
            Change::Opponent => {
                let mut after = Player::ALL.iter().copied();
                if let Some(current) = self.computer {
                    after.find(|&player| player == current);
                }
                self.computer =
                    after.find(|&next| Self { computer: Some(next), ..*self }.is_playable());
            }
        }
        Ok(())
    }

    pub(super) fn describe_opponent(self) -> &'static str {
        match (self.computer, self.first) {
            (Some(Player::Classic), _) => {
                "Classic starts in the top left cell, and cannot be beaten."
            }
            (Some(Player::Perfect), First::You) => "Perfect can be beaten, if you make no mistake.",
            (Some(Player::Perfect), _) => "Perfect starts, and so cannot be beaten.",
            (Some(Player::Shannon), _) => "Shannon's machine is strong, but can be beaten.",
            (Some(_), _) => "Easy takes a win and blocks a loss, and little more.",
            (None, _) => "Two people take turns.",
        }
    }
}

pub(super) fn goal(side: Side) -> &'static str {
    match side {
        Side::Down => "from top to bottom",
        Side::Across => "from left to right",
    }
}
